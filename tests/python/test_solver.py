import itertools
import math
import subprocess
import sys

import pytest
from bitbully.bitbully_core import BitBullyCore, BoardCore
from games import AMBIGUOUS, NEEDS_A_SEARCH, RED_HAS_WON, WIN_AT_ONCE, naive_scores, random_game

import bestmove
from bestmove import Opponent, Outcome, Position, Side, Solver, Verdict


def outcome(score):
    return Outcome.WIN if score > 0 else Outcome.LOSS if score < 0 else Outcome.DRAW


def test_next_move():
    assert bestmove.next_move("01010101010101") == 4
    assert bestmove.next_move(WIN_AT_ONCE.upper().encode()) == 1
    for state in (RED_HAS_WON, AMBIGUOUS):
        with pytest.raises(bestmove.GameOverError, match="red has won"):
            bestmove.next_move(state)
    with pytest.raises(TypeError, match="not NoneType"):
        bestmove.next_move(None)
    for state, words in [
        ("445", "length of 3"),
        ("0101010g010101", "character 8"),
        ("-".ljust(14), "character 1"),
        ("01010101010180", "code 80"),
    ]:
        with pytest.raises(bestmove.InvalidPositionError, match=words):
            bestmove.next_move(state)


def test_every_question_against_minimax():
    verdicts = set()
    for seed in range(12):
        moves = random_game(32 + seed % 4, seed)
        scores = naive_scores(moves)
        legal = {column: score for column, score in enumerate(scores, 1) if score is not None}
        score = max(legal.values())
        best = tuple(column for column in legal if legal[column] == score)

        analysis, solution, weak = (
            bestmove.analyze(moves),
            bestmove.solve(moves),
            bestmove.solve(moves, weak=True),
        )
        assert (analysis.scores, analysis.best_moves, analysis.stopped) == (scores, best, False)
        assert (solution.score, solution.outcome, legal[solution.move]) == (score, outcome(score), score)
        assert weak.outcome == outcome(legal[weak.move]) == outcome(score)
        assert bestmove.best_moves(moves) == best
        assert bestmove.best_move(moves) == min(best, key=lambda column: abs(column - 4))

        line = bestmove.best_line(moves)
        end = Position(moves + "".join(map(str, line.moves)))
        assert line.complete and end.is_over
        assert (end.winner, len(line.moves)) == (solution.winner, solution.stones_to_go)

        for column, own in legal.items():
            worse = Verdict.SLOWER if outcome(own) == outcome(score) else Verdict.BLUNDER
            verdict = Verdict.BEST if own == score else worse
            review = bestmove.review(moves, column)
            assert (review.move, review.verdict, review.best_moves) == (column, verdict, best)
            assert (
                (review.score, review.best_score) == (review.result.score, review.best.score) == (own, score)
            )
            verdicts.add(verdict)
    assert verdicts == set(Verdict)


def test_middle_games_against_bitbully(solver):
    peer = BitBullyCore()
    for seed in range(20):
        moves, board = random_game(16 + seed % 5, seed), BoardCore()
        assert board.setBoard([int(move) - 1 for move in moves])
        assert solver.solve(moves).score == peer.mtdf(board, 0), moves


def test_a_score_is_seen_by_the_side_to_move():
    lost = bestmove.solve("33445")
    assert (lost.score, lost.outcome, lost.winner, lost.stones_to_go) == (-18, Outcome.LOSS, Side.RED, 2)
    assert f"{lost.winner} {lost.outcome:>5}" == "red  loss"


@pytest.mark.parametrize("question", ["solve", "analyze", "best_move", "best_moves", "best_line"])
def test_a_finished_game_has_no_answer(question):
    with pytest.raises(bestmove.GameOverError, match="red has won"):
        getattr(bestmove, question)(RED_HAS_WON)


# A short limit is kept in place, and a long one on a second thread.
@pytest.mark.parametrize("seconds", [0, 0.01, 0.21])
def test_time_limit(solver, seconds):
    solver.time_limit = seconds
    solution = solver.solve("")
    assert solution.stopped and solution.score is None and solution.lower <= 1 <= solution.upper
    assert solver.analyze("").stopped
    assert solver.best_line("") == bestmove.Line(moves=(), complete=False, stopped=True)
    with pytest.raises(bestmove.StoppedError):
        solver.best_moves("")
    solver.time_limit = None
    assert not solver.solve(NEEDS_A_SEARCH).stopped


def test_the_book_can_be_switched_off(solver):
    solver.time_limit = 0
    assert solver.solve("").score is None
    assert Solver(time_limit=0).solve("").score == 1


def test_tables_carry_over_until_cleared(solver):
    def cost():
        before = solver.nodes
        solver.solve(NEEDS_A_SEARCH)
        return solver.nodes - before

    first, again = cost(), cost()
    solver.clear()
    assert first > again < cost()


@pytest.mark.parametrize(
    "options",
    [
        {"table_mb": 0},
        {"table_mb": 2**20 + 1},
        {"table_mb": 2**64 + 1},
        {"threads": 0},
        {"threads": 257},
        {"time_limit": -1},
        {"time_limit": math.nan},
    ],
)
def test_absurd_options(options):
    with pytest.raises(bestmove.InvalidArgumentError, match=f"(?i){next(iter(options.values()))}"):
        Solver(**options)


def test_a_closed_solver_says_so(solver):
    solver.close()
    with pytest.raises(bestmove.Error, match="closed"):
        solver.solve(WIN_AT_ONCE)


def test_points():
    assert [bestmove.points(count) for count in (0, 1, 9, 10, 20, 21)] == [0, 1, 256, 343, 2780, 2790]
    with pytest.raises(bestmove.InvalidArgumentError, match="22"):
        bestmove.points(22)


def test_opponents():
    def answers(level, seed, position):
        return list(map(Opponent(level, seed).move, itertools.repeat(position, 30)))

    assert answers(1, 7, "") == answers(1, 7, "") != answers(1, 8, "")
    assert set(answers(2, 7, "12131")) == {1}
    for seed in range(5):
        moves = random_game(20, seed)
        assert set(answers(5, seed, moves)) <= set(bestmove.best_moves(moves))
    with pytest.raises(bestmove.InvalidArgumentError, match="from 1 to 5"):
        Opponent(6)
    with pytest.raises(bestmove.StoppedError):
        Opponent(5, solver=Solver(book=False, time_limit=0)).move("")


def test_refused_memory_is_an_exception():
    script = """
import resource, bestmove
resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
try:
    bestmove.Solver(table_mb=4096)
except MemoryError as error:
    print(type(error).__name__, error, bestmove.solve("33445").score)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed == "OutOfMemoryError cannot allocate a table of 4096 MiB -18\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits the address space")
def test_the_default_table_shrinks_to_what_the_system_grants():
    script = """if True:
        import resource, bestmove
        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + (40 << 20),) * 2)
        try:
            bestmove.Solver(table_mb=64)
        except bestmove.OutOfMemoryError:
            print(bestmove.next_move("01010101010101"), bestmove.next_move("0305090e38020d"))
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "4 3\n"
