"""Boards as other tools give them, alone and in batches."""

import io
import json

import bitbully
import numpy as np
import pandas as pd
import polars as pl
import pyspiel
import pytest
from games import AMBIGUOUS, random_game, rows
from pettingzoo.classic.connect_four import connect_four

import bestmove
from bestmove import Position, Side

GAMES = [random_game(stones, seed=stones) for stones in range(24, 32)]
BOARDS = np.array([rows(moves) for moves in GAMES])
CODES = [Position(moves).code for moves in GAMES]
# Its first 20 digits are between 2**63 and 2**64.
LONG = "1673117543653721467272335632226655571144"
NAMES = [f"{column}{row}" for column in "abcdefg" for row in range(1, 7)]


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


def polars_frame(columns):
    return pl.DataFrame({str(name): cells for name, cells in columns.items()})


@pytest.mark.parametrize("frame", [pd.DataFrame, polars_frame])
def test_data_frames(frame):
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
        assert codes(frame(columns)) == CODES, list(columns)
    with pytest.raises(bestmove.InvalidPositionError, match="pass that column alone"):
        codes(frame({"left": GAMES, "right": GAMES}))


# Such games fit a uint64, an Int128, and no type but Python's own.
@pytest.mark.parametrize("lengths", [(18, 19, 20), (19, 30, 37), (20, 38, 40)])
def test_a_column_of_moves_is_moves_whatever_its_type(lengths):
    games = [LONG[:stones] for stones in lengths]
    expected = [Position(game).code for game in games]
    text = "".join(f"{game} 0\n" for game in games)
    table = pd.read_csv(io.StringIO(text), sep=" ", names=["moves", "score"])
    tables = [table, pd.DataFrame({"moves": pd.Series(map(int, games), dtype=object), "score": 0})]
    if max(lengths) <= 20:
        assert table["moves"].dtype == np.uint64
        tables.append(pl.DataFrame({"moves": pl.Series(list(map(int, games)), dtype=pl.UInt64), "score": 0}))
    if max(lengths) <= 38:
        tables.append(pl.DataFrame({"moves": pl.Series(list(map(int, games)), dtype=pl.Int128), "score": 0}))
    for table in tables:
        assert codes(table) == codes(table["moves"]) == codes(table[["moves"]]) == expected


def test_the_name_of_a_column_says_what_its_numbers_are():
    assert codes(pd.Series(CODES, dtype=np.uint64)) == codes(pl.Series("code", CODES, pl.UInt64)) == CODES
    for name in ["moves", "state"]:
        column = pd.Series([int(AMBIGUOUS)], name=name)
        assert codes(column) == codes(column.to_frame().assign(id=1)) == [Position(AMBIGUOUS, name).code]


def test_a_mark_that_is_not_to_move_is_refused():
    observation = {"board": BOARDS[0].ravel().tolist(), "mark": 2}
    for call in [Position, bestmove.solve, bestmove.analyze, lambda one: codes([one])]:
        with pytest.raises(bestmove.InvalidPositionError, match="mark"):
            call(observation)
    assert codes([observation, observation | {"mark": 1}], strict=False) == [0, CODES[0]]


def test_which_row_comes_first():
    assert codes(BOARDS[:, ::-1], first_row="bottom") == codes(BOARDS, first_row="top") == CODES
    assert codes(BOARDS[:, ::-1], first_row="top", strict=False) == [0] * len(CODES)
    assert Position(BOARDS[0, ::-1], first_row="bottom").code == CODES[0]
    with pytest.raises(bestmove.InvalidArgumentError, match="first_row"):
        Position("4", first_row="left")


def test_symbols_may_be_words_or_numbers():
    words = np.array(["nothing_at_all", "the_first_side", "the_second_side"])
    assert codes(words[BOARDS], symbols=",".join(words)) == codes(BOARDS - 1, symbols="-1,0,1") == CODES
    assert Position(BOARDS[0] - 1, symbols="-1,0,1").code == CODES[0]


def test_digits_then_letters():
    with pytest.raises(bestmove.InvalidPositionError, match='format="moves36"'):
        Position("19ab", size=(11, 4))
    position = Position("19ab", "moves36", size=(11, 4))
    assert position.moves == (1, 9, 10, 11) and position.to("moves36") == "19ab"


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
    with pytest.raises(bestmove.InvalidPositionError, match=r"first=Side\."):
        codes(tensors)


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
