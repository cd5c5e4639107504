import numpy as np
import pytest
from games import AMBIGUOUS, RED_HAS_WON, WIN_AT_ONCE, naive_scores, random_game, rows

import bestmove
from bestmove import NO_SCORE, Outcome, Position, Side, Solver, Status

GAMES = [random_game(33 + seed % 4, seed) for seed in range(10)]
COLUMNS = np.array([[NO_SCORE if score is None else score for score in naive_scores(game)] for game in GAMES])
SCORES = COLUMNS.max(axis=1)
BOARDS = np.array([rows(game) for game in GAMES])
TO_MOVE = np.array([1 + len(game) % 2 for game in GAMES])[:, None, None]
PLANES = np.stack([BOARDS == TO_MOVE, BOARDS == 3 - TO_MOVE], axis=-1)
CODES = np.array([Position(game).code for game in GAMES], np.uint64)

INPUTS = {
    "strings": GAMES,
    "tuple": tuple(GAMES),
    "array of strings": np.array(GAMES),
    "array of bytes": np.array(GAMES, "S"),
    "array of objects": np.array(GAMES, object),
    "mixed": [Position(GAMES[0]), rows(GAMES[1]), *GAMES[2:]],
    "boards": BOARDS,
    "flat boards": BOARDS.reshape(-1, 42).astype(np.float32),
    "boards in column order": np.asfortranarray(BOARDS),
    "planes": PLANES.astype(np.int8),
    "planes of booleans": PLANES,
    "codes": CODES,
    "codes with a stride": np.repeat(CODES, 2)[::2],
}


@pytest.mark.parametrize("name", INPUTS)
def test_every_kind_of_input(name):
    batch = bestmove.solve_batch(INPUTS[name])
    assert batch.code.tolist() == CODES.tolist() and batch.score.tolist() == SCORES.tolist()
    assert COLUMNS[np.arange(len(batch)), batch.move - 1].tolist() == SCORES.tolist()
    assert bestmove.analyze_batch(INPUTS[name]).score.tolist() == COLUMNS.tolist()


def test_threads_keep_the_order():
    batch = Solver(table_mb=1, threads=3).solve_batch(iter(GAMES * 100))
    assert batch.score.tolist() == SCORES.tolist() * 100


def test_scores_without_moves_take_no_search_in_the_book():
    solver = bestmove.Solver()
    alone = solver.solve("745646212747", move=False)
    assert (alone.score, alone.move) == (5, 0)
    assert solver.solve_batch(["745646212747"], move=False).score.tolist() == [5]
    assert solver.nodes == 0
    assert solver.solve("745646212747").move in solver.best_moves("745646212747")
    assert bestmove.solve_batch(GAMES, move=False).score.tolist() == list(SCORES)


def test_weak_and_zero_based():
    from_zero = [Position(game).to("moves0") for game in GAMES]
    batch = bestmove.solve_batch(from_zero, format="moves0", weak=True)
    assert batch.outcome.tolist() == (Outcome.DRAW + np.sign(SCORES)).tolist()


@pytest.mark.parametrize("nothing", [[], np.empty((0, 6, 7)), np.empty(0, np.uint64)])
def test_an_empty_batch(nothing):
    assert bestmove.solve_batch(nothing).score.shape == (0,)
    assert bestmove.analyze_batch(nothing).score.shape == (0, 7)


def test_a_bad_item_is_named_or_marked():
    items = [WIN_AT_ONCE, RED_HAS_WON, "48", "4\ud800"]
    for ask in (bestmove.solve_batch, bestmove.analyze_batch):
        with pytest.raises(bestmove.InvalidPositionError, match=r"index 2: .*8"):
            ask(items)
    batch = bestmove.solve_batch(items, strict=False)
    assert batch.status.tolist() == [
        Status.OK,
        Status.GAME_OVER,
        Status.INVALID_POSITION,
        Status.INVALID_UTF8,
    ]
    assert batch.score.tolist() == [18, NO_SCORE, NO_SCORE, NO_SCORE]
    assert batch.winner.tolist() == [Side.RED, Side.RED, 0, 0]


def test_a_missing_value_is_a_bad_item():
    items = np.array([WIN_AT_ONCE, None, np.nan], object)
    with pytest.raises(TypeError, match=r"index 1: .*NoneType"):
        bestmove.solve_batch(items)
    assert bestmove.solve_batch(items, strict=False).score.tolist() == [18, NO_SCORE, NO_SCORE]


def test_a_nul_does_not_cut_a_text_short():
    with pytest.raises(bestmove.InvalidPositionError, match="index 1"):
        bestmove.solve_batch([WIN_AT_ONCE, WIN_AT_ONCE + "\0"])


def test_arrays_refuse_just_what_single_positions_refuse():
    rng = np.random.default_rng(1)
    for sound, values in [(BOARDS, [-1, 0, 1, 2, 3]), (PLANES, [0, 1, 2])]:
        items = np.repeat(sound.astype(np.int8), 30, axis=0)
        for item in items:
            item.flat[rng.integers(item.size)] = rng.choice(values)
        codes = bestmove.solve_batch(items, strict=False).code
        assert 0 < np.count_nonzero(codes) < len(codes)
        for item, code in zip(items, codes, strict=True):
            if code:
                assert Position(item).code == code
            else:
                with pytest.raises(bestmove.InvalidPositionError, match="index 0"):
                    bestmove.solve_batch(item[None])


def test_what_is_no_batch():
    with pytest.raises(TypeError, match="list"):
        bestmove.solve_batch("445")
    for array in (BOARDS[0], BOARDS.transpose(0, 2, 1), np.array([445, 4453])):
        with pytest.raises(bestmove.InvalidPositionError, match="shape"):
            bestmove.solve_batch(array)


def test_digits_that_are_also_a_state_need_their_format():
    with pytest.raises(bestmove.InvalidPositionError, match=r'index 1: .*format="state"'):
        bestmove.solve_batch([WIN_AT_ONCE, AMBIGUOUS])


def test_one_game_from_0_puts_the_others_in_doubt():
    games = ["121212", "010101"]
    for call in [bestmove.solve_batch, bestmove.analyze_batch, bestmove.label]:
        with pytest.raises(bestmove.InvalidPositionError, match=r'index 0: .*format="moves0"'):
            call(games)
    assert bestmove.solve_batch(games, strict=False).status.tolist() == [Status.INVALID_POSITION] * 2
    assert bestmove.solve_batch(games, format="moves0").move.tolist() == [2, 1]


def test_the_time_limit_is_for_each_item(solver):
    solver.time_limit = 0.01
    batch = solver.solve_batch(["", "1", WIN_AT_ONCE])
    assert batch.status.tolist() == [Status.STOPPED, Status.STOPPED, Status.OK]
    assert batch.lower[0] <= 1 <= batch.upper[0]
