"""Every name of the released Python package, with its keywords, and its pickles."""

import dataclasses
import pickle
import typing
from pathlib import Path

import numpy as np
import pytest

import bestmove
from bestmove import Opponent, Outcome, Position, Side, Solver, Status, Verdict, hanoi, nim

EXAMPLE = "0305146a032501"
SCORES = (-6, -2, -1, None, -8, -6, -6)
SOLUTION = bestmove.Solution(
    score=-1,
    move=3,
    outcome=Outcome.LOSS,
    winner=Side.RED,
    stones_to_go=22,
    lower=-1,
    upper=-1,
    stopped=False,
)
LINE = bestmove.Line(moves=tuple(map(int, "3355555622221111177777")), complete=True)
REVIEW = bestmove.Review(move=2, verdict=Verdict.SLOWER, score=-2, best_score=-1, best_moves=(3,))
NAMES = """
    NO_SCORE Analysis Batch Error Format GameOverError IllegalMoveError InvalidArgumentError InvalidMovesError
    InvalidPositionError Line NoPlanError Opponent OutOfMemoryError Outcome Position PositionLike PositionWarning
    Review Side Solution Solver Status StoppedError Verdict analyze analyze_batch best_line best_move best_moves
    hanoi next_move nim points review solve solve_batch
"""
STATUSES = """
    OK NULL_POINTER INVALID_ARGUMENT BUFFER_TOO_SMALL INVALID_UTF8 INVALID_POSITION GAME_OVER OUT_OF_MEMORY
    NO_PLAN INVALID_MOVES INTERNAL STOPPED ILLEGAL_MOVE
"""


def test_constants():
    assert all(name in bestmove.__all__ and hasattr(bestmove, name) for name in NAMES.split())
    assert bestmove.NO_SCORE == -128 and bestmove.__version__.count(".") == 2
    assert [Status[name] for name in STATUSES.split()] == list(range(13))
    assert [Side.RED, Side.YELLOW, Outcome.LOSS, Outcome.DRAW, Outcome.WIN] == [1, 2, 1, 2, 3]
    assert [Verdict.BEST, Verdict.SLOWER, Verdict.BLUNDER] == [0, 1, 2]
    assert f"{Side.RED} {Outcome.WIN:>4} {Verdict.BEST!s}" == "red  win best"
    assert {"moves", "moves0", "state", "grid", "json", "uci"} <= set(typing.get_args(bestmove.Format))


def test_positions():
    position = Position(source="334", format="moves0", first=Side.RED)
    assert (position.code, position.state, position.moves) == (0x01010106020101, "01010106020101", (4, 4, 5))
    assert (position.stones, position.to_move, position.is_over, position.winner) == (
        3,
        Side.YELLOW,
        False,
        None,
    )
    assert position.legal_moves == (1, 2, 3, 4, 5, 6, 7) and position.cells[5] == (0, 0, 0, 1, 1, 0, 0)
    assert position.play(column=1).moves == (4, 4, 5, 1) and position.mirrored().to(format="moves") == "443"
    assert str(position) == position.to("grid") and repr(position) == "Position('445', 'moves')"
    board = np.array(position.cells)
    sources = [position, b"445", position.cells, board, {"board": board.ravel(), "mark": 2}]
    assert {
        *map(Position, sources),
        Position([4, 4, 5], "moves"),
        Position.from_code(code=position.code),
    } == {position}
    assert Position().stones == 0 and Position("1212121").winner is Side.RED
    with pytest.warns(bestmove.PositionWarning):
        Position("26351613261565")


@pytest.mark.parametrize("of", [bestmove, Solver(table_mb=4, threads=2, book=False, time_limit=600)])
def test_questions(of):
    assert of.solve(position=EXAMPLE, weak=False, move=True) == SOLUTION
    assert of.solve(EXAMPLE, weak=True).outcome is Outcome.LOSS and of.solve(EXAMPLE, move=False).score == -1
    assert of.best_move(position=EXAMPLE) == 3 and of.best_moves(position=EXAMPLE) == (3,)
    assert of.best_line(position=EXAMPLE) == LINE and of.review(position=EXAMPLE, move=2) == REVIEW
    analysis = of.analyze(position=EXAMPLE)
    assert (analysis.scores, analysis.best_moves, analysis.stopped) == (SCORES, (3,), False)
    assert analysis == bestmove.Analysis(moves=analysis.moves) and analysis.moves[3] == SOLUTION

    batch = of.solve_batch(positions=[EXAMPLE, "?"], format="state", weak=False, move=True, strict=False)
    assert isinstance(batch, bestmove.Batch) and len(batch) == 2
    for name in ["score", "move", "outcome", "winner", "stones_to_go", "lower", "upper"]:
        assert getattr(batch, name)[0] == getattr(SOLUTION, name) and getattr(batch, name).dtype == np.int32
    assert batch.status.tolist() == [Status.OK, Status.INVALID_POSITION]
    assert batch.code.tolist() == [int(EXAMPLE, 16), 0]
    scores = of.analyze_batch(positions=batch.code[:1], format=None, strict=True).score
    assert scores.tolist() == [[score or bestmove.NO_SCORE for score in SCORES]]


def test_a_solvers_life():
    with Solver(table_mb=4, book=False) as solver:
        solver.cancel()
        with pytest.raises(bestmove.StoppedError):
            solver.best_moves("-")
        solver.resume()
        solver.clear()
        assert solver.solve(EXAMPLE) == SOLUTION and solver.nodes > 0 and solver.time_limit is None
        solver.time_limit = 0.001
        assert solver.solve("-").stopped
        assert Opponent(level=2, seed=7, solver=solver).move(position="4") == 3
    solver.close()
    with pytest.raises(bestmove.InvalidArgumentError):
        solver.solve(EXAMPLE)


def test_the_contests():
    assert bestmove.next_move(state=EXAMPLE) == 3 and bestmove.points(best_moves=21) == 2790
    assert hanoi.count(discs=26) == 972051 and hanoi.prove(discs=8) == 73
    assert hanoi.solve(discs=3) == "".join(hanoi.stream(discs=3)) == "AABDD"
    assert hanoi.check(discs=3, answer="AABDD") == 5
    assert nim.solve(piles=[1, 11, 11]) == 3
    assert nim.plan(piles=[1, 11, 11]) == nim.Plan(stones=3, piles=(1, 13, 12)) == (3, (1, 13, 12))


def test_exceptions():
    for kind, call in [
        (bestmove.InvalidArgumentError, lambda: bestmove.points(22)),
        (bestmove.InvalidPositionError, lambda: Position("448")),
        (bestmove.GameOverError, lambda: bestmove.solve("1212121")),
        (bestmove.IllegalMoveError, lambda: Position(EXAMPLE).play(4)),
        (bestmove.InvalidMovesError, lambda: hanoi.check(2, "AA")),
        (bestmove.NoPlanError, lambda: nim.solve([5])),
    ]:
        with pytest.raises(kind) as raised:
            call()
        assert isinstance(raised.value, bestmove.Error) and isinstance(raised.value, ValueError)
    assert {bestmove.Error, MemoryError} <= set(bestmove.OutOfMemoryError.__mro__)
    assert issubclass(bestmove.StoppedError, bestmove.Error) and issubclass(
        bestmove.PositionWarning, UserWarning
    )


def things_to_pickle():
    solver = Solver(table_mb=4, threads=2, book=False, time_limit=600)
    values = [Position("445"), Position(EXAMPLE), SOLUTION, bestmove.analyze(EXAMPLE), LINE, REVIEW]
    values += [Status.STOPPED, nim.plan([1, 11, 11])]
    batch = bestmove.solve_batch([EXAMPLE])
    return values, solver, Opponent(2, 7, solver), batch, bestmove.GameOverError("over")


def test_pickles():
    values, solver, opponent, batch, error = pickle.loads(
        (Path(__file__).parent / "files/objects.pickle").read_bytes()
    )
    fresh_values, fresh_solver, _, fresh_batch, _ = things_to_pickle()
    assert values == fresh_values and list(map(repr, values)) == list(map(repr, fresh_values))
    assert repr(solver) == repr(fresh_solver) and solver.solve(values[1]) == SOLUTION
    assert opponent.move("4") == 3
    assert np.array_equal(dataclasses.astuple(batch), dataclasses.astuple(fresh_batch))
    assert type(error) is bestmove.GameOverError and error.args == ("over",)
