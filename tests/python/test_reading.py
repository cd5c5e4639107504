"""Boards as other tools give them, alone and in batches."""

import json
import warnings

import bitbully
import numpy as np
import pyspiel
import pytest
from games import random_game, rows
from pettingzoo.classic.connect_four import connect_four

import bestmove
from bestmove import Position, Side

GAMES = [random_game(stones, seed=stones) for stones in range(24, 32)]
BOARDS = np.array([rows(moves) for moves in GAMES])
CODES = [Position(moves).code for moves in GAMES]
NAMES = [f"{column}{row}" for column in "abcdefg" for row in range(1, 7)]


class Frame:
    """What the package uses of a data frame of pandas or Polars."""

    def __init__(self, columns):
        self.columns = columns

    def __getitem__(self, name):
        return self.columns[name]

    def __array__(self, dtype=None, copy=None):
        return np.array(list(self.columns.values())).T


def codes(positions, **settings):
    return bestmove.solve_batch(positions, move=False, **settings).code.tolist()


@pytest.mark.parametrize(
    "boards",
    [
        np.where(BOARDS == 2, -1.0, BOARDS),
        BOARDS[:, None, ::-1],
        np.stack([BOARDS == 1, BOARDS == 2], axis=1),
        np.eye(3, dtype=np.float32)[BOARDS],
        np.array([".", "x", "o"])[BOARDS],
    ],
)
def test_arrays_and_lists_in_any_shape_and_symbols(boards):
    assert codes(boards) == codes(boards.tolist()) == codes(list(boards)) == CODES
    assert [Position(board).code for board in boards] == CODES


def test_settings_are_named_and_taken():
    columns, letters = BOARDS.transpose(0, 2, 1), np.array(["e", "W", "K"])[BOARDS]
    with pytest.raises(bestmove.InvalidPositionError, match="transpose=True"):
        codes(columns)
    assert codes(columns, transpose=True) == codes(letters, symbols="eWK") == CODES
    assert codes((3 - BOARDS) % 3, first=Side.YELLOW) == codes((3 - BOARDS) % 3, symbols="021") == CODES
    for symbols in ["", "ee", "e" * 99]:
        with pytest.raises(bestmove.InvalidArgumentError, match="three"):
            Position("4", symbols=symbols)


def test_a_list_may_mix_its_forms():
    items = [BOARDS[0], GAMES[1], {"board": BOARDS[2].ravel()}, BOARDS[3].ravel().tolist(), [[0] * 7]]
    assert codes(items, strict=False) == [*CODES[:4], 0]


def test_data_frames():
    flat = BOARDS.reshape(len(GAMES), 42).T
    letters = np.array([Position(moves).to("uci").split(",") for moves in GAMES]).T
    label = {"class": ["win"] * len(GAMES)}
    for columns in [
        dict(enumerate(flat)),
        {
            name + "_": cells
            for name, cells in zip("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOP", flat, strict=True)
        },
        {"best": flat[0], **{f"cell{index}": flat[index] for index in reversed(range(42))}},
        dict(zip(NAMES, BOARDS[:, ::-1].transpose(2, 1, 0).reshape(42, -1), strict=True)),
        {**dict(zip(NAMES, letters, strict=True)), **label},
        dict(enumerate([*letters, label["class"]])),
        {"score": np.zeros(len(GAMES)), "Moves": GAMES},
        {"anything": GAMES},
    ]:
        assert codes(Frame(columns)) == CODES, list(columns)
    with pytest.raises(bestmove.InvalidPositionError, match="pass that column alone"):
        codes(Frame({"left": GAMES, "right": GAMES}))


def test_open_spiel():
    tensors = []
    for moves, code in zip(GAMES, CODES, strict=True):
        state = pyspiel.load_game("connect_four").new_initial_state()
        for move in moves:
            state.apply_action(int(move) - 1)
        tensors.append(state.observation_tensor(0))
        assert Position(state.to_json()).code == Position(json.loads(state.to_json())).code == code
    assert (
        codes(tensors, first=Side.RED) == codes(np.reshape(tensors, (-1, 3, 6, 7)), first=Side.RED) == CODES
    )
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        codes(tensors)
    assert ["first=Side.YELLOW" in str(warning.message) for warning in caught] == [True]


@pytest.mark.parametrize("moves", ["4455", "445", "1212121", "71212121"])
def test_pettingzoo_for_either_player(moves):
    env = connect_four.env()
    env.reset()
    for move in moves:
        env.step(int(move) - 1)
    for seen in [env.observe("player_0"), env.observe("player_1"), env.last(), str(env.last())]:
        assert Position(seen) == Position(moves)


def test_bitbully():
    boards = [bitbully.Board([int(move) - 1 for move in moves]).to_array() for moves in GAMES]
    assert codes(boards, transpose=True) == CODES
