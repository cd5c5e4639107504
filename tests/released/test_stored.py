"""The pickles and the samples that users have stored."""

import dataclasses
import pickle
import subprocess
from pathlib import Path

import numpy as np
import pytest
from answers import answers, shown

import bestmove
from bestmove import Opponent, Position, Solver, Status, nim

FILES = Path(__file__).parent / "files"
EXAMPLE = "0305146a032501"
STORED, SHOWN = pickle.loads((FILES / "answers.pickle").read_bytes())
# A release may change these: they follow from a seed, from ways to draw and to measure, or from a search's pace.
SEEDED = {"puzzle", "sample", "report", "match", "opponent", "stopped analysis"}
# These printed as their repr, which shows the fields of today.
BY_REPR = {"solution", "weak solution", "worse move", "line", "reason", "reviewed move"}


@pytest.fixture(scope="module")
def fresh():
    return answers()


@pytest.mark.parametrize("name", sorted(STORED.keys() - SEEDED - {"batch"}))
def test_an_answer_equals_a_fresh_one(name, fresh):
    assert STORED[name] == fresh[name] == pickle.loads(pickle.dumps(STORED[name]))


@pytest.mark.parametrize("name", sorted(STORED.keys() - BY_REPR))
def test_an_answer_prints_and_draws_as_it_did(name, fresh):
    same = [STORED[name]] if name in SEEDED else [STORED[name], fresh[name]]
    for answer in (*same, *pickle.loads(pickle.dumps(same))):
        assert shown(answer) == SHOWN[name]


def test_a_later_field_is_worked_out_or_else_none():
    assert [each.is_best for each in STORED["analysis"].moves.values()] == [False, False, True] + [False] * 3
    assert (STORED["solution"].moves_to_win, STORED["worse move"].is_best) == (1, None)
    assert STORED["game"][0].turning_point.refutation.column == 3
    assert all(column == each.column for column, each in STORED["explanation"].refutations.items())
    assert (STORED["review"].result, STORED["review"].best, STORED["explanation"].stopped) == (None,) * 3


def test_the_seeded_answers_are_whole():
    puzzle, report, match, data = (STORED[name] for name in ("puzzle", "report", "match", "sample"))
    assert bestmove.best_moves(puzzle.position) == (puzzle.move,) and puzzle.wins_in == 5
    assert np.array_equal(data.score, bestmove.analyze_batch(list(data)).score) and len(data) == 4
    assert data.game.tolist() == [0, 1, 2, 3] and (report.games, match.rating_bound) == (None, None)
    assert (report.positions, report.best.total, report.best) == (4, 4, data.best[:, 0].mean())
    assert report.best.low < report.best < report.best.high
    assert (match.losses, [game.position.is_over for game in match.games]) == (2, [True, True])
    assert STORED["opponent"].move("") == Opponent(strength=0, seed=7).move("")


def test_the_first_pickles():
    values, solver, opponent, batch, error = pickle.loads((FILES / "objects.pickle").read_bytes())
    asked = (
        bestmove.solve,
        bestmove.analyze,
        bestmove.best_line,
        lambda position: bestmove.review(position, 2),
    )
    found = [ask(EXAMPLE) for ask in asked]
    assert values == [Position("445"), Position(EXAMPLE), *found, Status.STOPPED, nim.plan([1, 11, 11])]
    assert repr(solver) == repr(Solver(table_mb=4, threads=2, book=False, time_limit=600))
    assert solver.solve(EXAMPLE) == found[0] and opponent.move("4") == 3
    assert np.array_equal(dataclasses.astuple(batch), dataclasses.astuple(bestmove.solve_batch([EXAMPLE])))
    assert type(error) is bestmove.GameOverError and error.args == ("over",)


@pytest.mark.parametrize("name", ["sample.csv", "sample.jsonl"])
def test_the_command_reads_and_checks_a_sample(name):
    command = [FILES.parents[2] / "build/quick/bestmove", "c4", "solve", "--check", "--input", FILES / name]
    lines = subprocess.check_output(command, text=True, timeout=300).splitlines()
    assert [int(line.split()[1]) for line in lines] == [8, 2, 8, 11, 7, 11, 10, 9]


@pytest.mark.parametrize("name", ["sample.csv", "sample.jsonl", "sample.npz"])
def test_a_sample_loads(name):
    loaded = bestmove.Sample.load(FILES / name)
    assert (loaded.size, loaded.connect, loaded.game.tolist()) == ((7, 6), 4, list(range(8)))
    with np.load(FILES / "sample.npz") as stored:
        assert all(np.array_equal(stored[array], getattr(loaded, array)) for array in stored.files)


def test_a_samples_arrays_are_the_labels_of_its_positions():
    with np.load(FILES / "sample.npz") as stored:
        labelled = bestmove.label([Position(moves, "moves") for moves in stored["position"].astype(str)])
        assert len(labelled) == 8 and len(stored.files) == 10
        # A label may reach its position by other moves.
        for name in set(stored.files) - {"position"}:
            assert np.array_equal(stored[name], getattr(labelled, name)), name
