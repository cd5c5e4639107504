"""Boards of other sizes, with OpenSpiel as the outside judge of the rules."""

import pickle
import random
import threading

import numpy as np
import pyspiel
import pytest

import bestmove
from bestmove import Position


def openspiel(columns, rows, connect):
    return pyspiel.load_game("connect_four", {"columns": columns, "rows": rows, "x_in_row": connect})


@pytest.mark.parametrize(
    "board",
    [(3, 3, 3), (4, 5, 3), (6, 7, 4), (8, 8, 4), (9, 7, 5), (12, 4, 4), (16, 7, 6), (7, 16, 5), (3, 16, 6)],
)
def test_the_rules_are_openspiels(board):
    rng, where = random.Random(1), {"size": board[:2], "connect": board[2]}
    for _ in range(25):
        state, position = openspiel(*board).new_initial_state(), Position(**where)
        while not state.is_terminal():
            assert position.legal_moves == tuple(action + 1 for action in state.legal_actions())
            action = rng.choice(state.legal_actions())
            state.apply_action(action)
            position = position.play(action + 1)
        assert position.is_over and Position(str(state), **where) == position
        assert (
            position.winner == {1: bestmove.Side.RED, -1: bestmove.Side.YELLOW, 0: None}[state.returns()[0]]
        )


def test_every_call_takes_a_position_or_a_size():
    where = {"size": (4, 4), "connect": 3}
    position = Position("22", **where)
    analysis = bestmove.analyze(position)
    assert analysis == bestmove.analyze("bb", **where) == pickle.loads(pickle.dumps(analysis))
    assert len(analysis.scores) == 4 and bestmove.solve("22", **where).score == max(analysis.scores)
    assert bestmove.best_moves(position) == analysis.best_moves
    assert bestmove.best_line(position).moves[0] == bestmove.best_move(position)
    assert bestmove.review(position, bestmove.Opponent().move(position)).verdict == bestmove.Verdict.BEST


def test_a_wide_position_is_a_value():
    position = Position([16, 1, 12], "moves", size=(16, 7), connect=5)
    assert (position.to("moves"), position.to("moves0"), position.mirrored().moves) == (
        "pal",
        "15,0,11",
        (1, 16, 5),
    )
    assert (
        position
        == eval(repr(position))
        == pickle.loads(pickle.dumps(position))
        == Position(position.to("json"))
    )
    assert (
        position
        == Position.from_code(position.code, size=(16, 7), connect=5)
        != Position("pal", size=(16, 7))
    )
    assert np.shape(position.cells) == (7, 16)


def test_batches_take_texts_positions_and_arrays():
    texts, where = ["hiaia", "eeff", "h"], {"size": (9, 7), "connect": 3}
    positions = [Position(text, **where) for text in texts]
    scores = [list(bestmove.analyze(position).scores) for position in positions]
    boards = np.array([position.cells for position in positions])
    for batch in (
        bestmove.analyze_batch(positions),
        *(bestmove.analyze_batch(items, **where) for items in (texts, boards)),
    ):
        assert batch.score.tolist() == scores
        assert batch.code[:, 0].tolist() == [position.code for position in positions]


def test_an_item_on_another_board_costs_its_own_place():
    other = Position("1", size=(4, 4))
    for items in (["33445", other.to("json")], ["33445", other]):
        assert bestmove.solve_batch(items, strict=False).status.tolist() == [
            0,
            bestmove.Status.INVALID_POSITION,
        ]
        with pytest.raises(bestmove.InvalidPositionError, match=r"index 1.*size=\(4, 4\)"):
            bestmove.solve_batch(items)


def test_a_wrong_size_names_its_cause():
    with pytest.raises(bestmove.InvalidArgumentError, match="3 to 16 columns"):
        Position(size=(17, 4))
    with pytest.raises(bestmove.InvalidArgumentError, match="columns, rows"):
        Position(size="8x7")
    with pytest.raises(bestmove.InvalidPositionError, match=r"9 columns by 7 rows.*size="):
        Position(np.zeros((7, 9), int))


def test_an_opponent_can_always_move_in_time():
    opponent = bestmove.Opponent(solver=bestmove.Solver(table_mb=1, time_limit=0.01))
    with pytest.raises(bestmove.StoppedError):
        opponent.move("5", size=(9, 7))
    found = opponent.move_in_time("5", size=(9, 7))
    assert found.stopped and found.lower < 0 < found.upper and 1 <= found.move <= 9


def test_a_long_search_shows_its_progress_and_keeps_a_checkpoint(solver, tmp_path):
    empty = Position(size=(8, 8))
    solver.set_checkpoint(tmp_path / "saved", size=(8, 8))
    search = threading.Thread(target=solver.solve, args=[empty])
    search.start()
    while (progress := solver.progress) is None or progress.nodes < 2_000_000:
        search.join(0.01)
    solver.cancel()
    search.join()
    assert progress.position == empty and progress.lower < 0 < progress.upper and solver.progress is None
    before = (tmp_path / "saved").stat().st_size
    solver.save_checkpoint()
    assert (tmp_path / "saved").stat().st_size >= max(before, 100)
    with pytest.raises(bestmove.InvalidBookError, match="for 8x8, not 7x6"):
        solver.solve("4")
