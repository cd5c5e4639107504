"""The Python names that the released manual shows, used as it shows them."""

import numpy as np
import pytest

import bestmove
from bestmove import Opponent, Outcome, Position, Side, Solver, Status, Verdict, hanoi, nim

EXAMPLE = "0305146a032501"
SCORES = (-6, -2, -1, None, -8, -6, -6)
SOLUTION = {
    "score": -1,
    "move": 3,
    "outcome": Outcome.LOSS,
    "winner": Side.RED,
    "stones_to_go": 22,
    "lower": -1,
    "upper": -1,
}


def is_the_solution(solution):
    return {name: getattr(solution, name) for name in SOLUTION} == SOLUTION and not solution.stopped


def test_constants():
    assert bestmove.NO_SCORE == -128 and Status(6).name == "GAME_OVER" and Side.YELLOW == 2
    assert f"{Side.RED} {Outcome.LOSS} {Verdict.BLUNDER}" == "red loss blunder"


def test_positions():
    position = Position("334", "moves0", first=Side.RED)
    assert (position.code, position.state, position.stones) == (0x01010106020101, "01010106020101", 3)
    assert (position.to_move, position.is_over, position.winner) == (Side.YELLOW, False, None)
    assert position.legal_moves == (1, 2, 3, 4, 5, 6, 7) and position.cells[5] == (0, 0, 0, 1, 1, 0, 0)
    assert position.play(1).to("moves") == "4451" and position.mirrored().to("moves") == "443"
    assert str(position) == position.to("grid") and Position("1212121").winner is Side.RED
    board = np.array(position.cells)
    sources = [position, "dde", position.cells, board, {"board": board.ravel(), "mark": 2}]
    assert {*map(Position, sources), Position([4, 4, 5], "moves")} == {position}


@pytest.mark.parametrize("of", [bestmove, Solver(table_mb=4, threads=2, book=False, time_limit=600)])
def test_questions(of):
    assert is_the_solution(of.solve(position=EXAMPLE, weak=False, move=True))
    assert of.solve(EXAMPLE, weak=True).outcome is Outcome.LOSS and of.solve(EXAMPLE, move=False).score == -1
    assert of.best_move(position=EXAMPLE) == 3 and of.best_moves(position=EXAMPLE) == (3,)
    assert of.best_line(position=EXAMPLE).moves == tuple(map(int, "3355555622221111177777"))
    review = of.review(position=EXAMPLE, move=2)
    assert (review.verdict, review.score, review.best_score, review.best_moves) == (
        Verdict.SLOWER,
        -2,
        -1,
        (3,),
    )
    analysis = of.analyze(position=EXAMPLE)
    assert (analysis.scores, analysis.best_moves) == (SCORES, (3,)) and is_the_solution(analysis.moves[3])

    batch = of.solve_batch([EXAMPLE, "?"], weak=False, move=True, strict=False)
    assert (
        isinstance(batch, bestmove.Batch) and {name: getattr(batch, name)[0] for name in SOLUTION} == SOLUTION
    )
    assert batch.status.tolist() == [Status.OK, Status.INVALID_POSITION] and batch.code[0] == int(EXAMPLE, 16)
    scores = of.analyze_batch(batch.code[:1]).score
    assert scores.tolist() == [[score or bestmove.NO_SCORE for score in SCORES]]


def test_a_solvers_life():
    with Solver(table_mb=4, book=False) as solver:
        solver.cancel()
        with pytest.raises(bestmove.StoppedError):
            solver.best_moves("-")
        solver.resume()
        solver.clear()
        assert is_the_solution(solver.solve(EXAMPLE))
        assert Opponent(level=2, seed=7, solver=solver).move(position="4") == 3


def test_the_contests():
    assert bestmove.next_move(state=EXAMPLE) == 3 and bestmove.points(best_moves=21) == 2790
    assert hanoi.count(discs=26) == 972051 and hanoi.prove(discs=8) == 73
    assert hanoi.solve(discs=3) == "".join(hanoi.stream(discs=3)) == "AABDD"
    assert hanoi.check(discs=3, answer="AABDD") == 5
    assert nim.solve(piles=[1, 11, 11]) == 3
    assert nim.plan(piles=[1, 11, 11]) == (3, (1, 13, 12))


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
    assert issubclass(bestmove.StoppedError, bestmove.Error)
