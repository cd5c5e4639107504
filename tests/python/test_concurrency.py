"""Threads, Ctrl-C and processes. Each slow search would outlast the tests, so its end shows that it was stopped."""

import contextlib
import copy
import multiprocessing
import os
import pickle
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from games import NEEDS_A_SEARCH, RED_HAS_WON, random_game

import bestmove
from bestmove import Opponent, Position, Solver

GAMES = [NEEDS_A_SEARCH, *(random_game(16, seed) for seed in range(7))]

# Nobody has waited for the end of these.
VAST = Position(size=(12, 8))
SLOW_CALLS = {
    "solve": lambda solver: solver.solve(VAST),
    "analyze": lambda solver: solver.analyze(VAST),
    "best_moves": lambda solver: solver.best_moves(VAST),
    "best_line": lambda solver: solver.best_line(VAST),
    "review": lambda solver: solver.review(VAST, 1),
    "batch": lambda solver: solver.solve_batch([VAST] * 100),
    "opponent": lambda solver: Opponent(5, solver=solver).move(VAST),
    "hanoi": lambda _: bestmove.hanoi.prove(30),
}


@contextlib.contextmanager
def ctrl_c_soon(handler=signal.default_int_handler):
    # A shell's background job starts with Ctrl-C ignored.
    before = signal.signal(signal.SIGINT, handler)
    timer = threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("name", SLOW_CALLS)
def test_ctrl_c_stops_a_call_and_leaves_the_solver_usable(name, threads):
    solver = Solver(book=False, threads=threads)
    rescued = threading.Event()
    rescue = threading.Timer(60, lambda: (rescued.set(), solver.cancel()))
    rescue.start()
    with pytest.raises(KeyboardInterrupt), ctrl_c_soon():
        SLOW_CALLS[name](solver)
    rescue.cancel()
    assert not rescued.is_set(), "the search went on after Ctrl-C"
    assert solver.solve(GAMES[0]).score == bestmove.solve(GAMES[0]).score


class Watched(list):
    """A list that remembers how far it has been read."""

    def __getitem__(self, part):
        self.reached = part.stop
        return super().__getitem__(part)


def test_ctrl_c_leaves_the_rest_of_a_long_batch_untouched(solver):
    items = Watched(["1"] * 10_000_000)
    with pytest.raises(KeyboardInterrupt), ctrl_c_soon():
        solver.solve_batch(items)
    assert items.reached < 100_000


def test_a_signals_handler_may_use_the_solver_that_it_interrupts(solver):
    seen = []

    def handler(*_):
        seen.extend([solver.nodes, solver.solve(GAMES[0]).score])
        solver.cancel()

    with ctrl_c_soon(handler):
        assert solver.solve(VAST).stopped
    assert seen == [0, bestmove.solve(GAMES[0]).score]


def test_a_call_on_the_main_thread_starts_no_other(solver, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("a thread was started"))
    solver.time_limit = 0.3
    assert solver.solve_batch([VAST]).status[0] == bestmove.Status.STOPPED


def test_another_thread_runs_during_a_search_and_can_cancel_it(solver):
    threading.Timer(0.15, solver.cancel).start()
    assert solver.solve(VAST).stopped
    with pytest.raises(bestmove.StoppedError):
        solver.best_moves("1")
    solver.resume()
    assert not solver.solve(GAMES[0]).stopped


def test_threads_with_their_own_solvers_or_a_shared_one(solver):
    expected = list(map(bestmove.best_move, GAMES))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(bestmove.best_move, GAMES)) == expected
        assert list(pool.map(solver.best_move, GAMES)) == expected


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_process_pools(solver, method):
    expected = list(map(bestmove.analyze, GAMES))
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(bestmove.analyze, map(Position, GAMES)) == expected
        assert pool.map(solver.analyze, GAMES) == expected
        assert pool.apply(bestmove.analyze_batch, (GAMES,)).score[0].max() == bestmove.solve(GAMES[0]).score
        with pytest.raises(bestmove.GameOverError, match="red has won"):
            pool.apply(bestmove.next_move, (RED_HAS_WON,))


def test_pickles_keep_the_options():
    solver = pickle.loads(pickle.dumps(Solver(table_mb=2, threads=3, book=False, time_limit=0.5)))
    assert repr(solver) == "Solver(table_mb=2, threads=3, book=False, time_limit=0.5)"


@pytest.mark.parametrize("clone", [copy.copy, lambda opponent: pickle.loads(pickle.dumps(opponent))])
def test_a_copy_of_an_opponent_goes_on_as_it_would(clone):
    opponent = Opponent(1, seed=2**64 - 1)
    first = [opponent.move("") for _ in range(20)]
    other = clone(opponent)
    assert [other.move("") for _ in range(20)] == [opponent.move("") for _ in range(20)] != first


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_the_child_of_a_fork_can_use_what_another_thread_was_using(solver):
    opponent, expected = Opponent(5, solver=solver), bestmove.solve(GAMES[0]).score

    def in_child():
        assert solver.progress is None and solver.solve(GAMES[0]).score == expected
        assert opponent.move("121212") == 1

    # A perfect player spends its time limit, where it would otherwise stop after some nodes.
    solver.time_limit = 3600
    thread = threading.Thread(target=opponent.move_in_time, args=(VAST,))
    thread.start()
    try:
        while solver.progress is None:
            assert thread.is_alive()
            time.sleep(0.001)
        child = multiprocessing.get_context("fork").Process(target=in_child)
        child.start()
        child.join(60)
        child.kill()
        assert child.exitcode == 0 and solver.progress is not None
    finally:
        solver.cancel()
        thread.join()
