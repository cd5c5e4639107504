"""Samples, grades and matches."""

import json
import pickle
import types

import numpy as np
import pandas as pd
import pytest
from games import RED_HAS_WON, naive_scores, rows

import bestmove
from bestmove import NO_SCORE, Batched, Opponent, Position

ARRAYS = ["position", "stones", "boards", "planes", "score", "legal", "best", "good", "policy", "value"]
SMALL = {"size": (5, 4)}


@pytest.fixture(scope="module")
def data():
    return bestmove.sample(300, seed=1, stones=(20, 40))


def test_the_arrays_follow_from_the_moves(data):
    assert (
        np.array_equal(data.score, bestmove.analyze_batch(data.boards).score) and data.score.dtype == np.int32
    )
    assert np.array_equal(data.score, bestmove.analyze_batch(data.planes).score)
    highest = data.score.max(1, keepdims=True)
    assert np.array_equal(data.legal, data.score != NO_SCORE) and np.array_equal(
        data.best, data.score == highest
    )
    assert np.array_equal(data.good, data.legal & (np.sign(data.score) == np.sign(highest)))
    assert np.allclose(data.policy, data.best / data.best.sum(1, keepdims=True))
    assert np.array_equal(data.value, np.sign(highest[:, 0])) and set(data.stones) == set(range(20, 41))
    for index, position in enumerate(data):
        moves = position.to("moves")
        assert data.boards[index].tolist() == rows(moves) and data.stones[index] == len(moves)
        assert np.array_equal(data.planes[index, 0], data.boards[index] == 1 + len(moves) % 2)
        if len(moves) > 35:
            assert data.score[index].tolist() == [
                NO_SCORE if each is None else each for each in naive_scores(moves)
            ]


def test_a_sample_is_seeded_and_can_be_cut_and_pickled(data, solver):
    assert np.array_equal(
        bestmove.sample(50, seed=1, stones=(20, 40), solver=solver).boards, data[:50].boards
    )
    assert list(pickle.loads(pickle.dumps(data[data.stones == 30]))) == [
        each for each in data if each.stones == 30
    ]
    assert bestmove.sample(0).boards.shape == (0, 6, 7) and bestmove.sample(
        3, size=(9, 7), stones=50
    ).score.shape == (3, 9)


def test_refusals(solver):
    for count, keywords, cause in [
        (152, {"stones": (0, 3)}, "only 151 exist"),
        (10**10, {}, "at most"),
        (1, {"stones": (9, 8)}, "0 to 41"),
        (1, {"stones": range(8, 20)}, "both ends"),
        (1, {"strength": 101}, "0 to 100"),
    ]:
        with pytest.raises(bestmove.InvalidArgumentError, match=cause):
            bestmove.sample(count, **keywords)
    solver.cancel()
    with pytest.raises(bestmove.StoppedError):
        bestmove.sample(5, solver=solver)
    with pytest.raises(bestmove.InvalidPositionError, match="index 1"):
        bestmove.label(["44556", "48"])


def test_numpy_and_pandas_open_the_files(data, tmp_path):
    some = data[::-2]
    for name in ("a.npz", "a.csv", "a.jsonl"):
        some.save(tmp_path / name)
    with np.load(tmp_path / "a.npz") as stored:
        assert list(stored) == ARRAYS
        for name in ARRAYS:
            assert stored[name].dtype == getattr(some, name).dtype and np.array_equal(
                stored[name], getattr(some, name)
            )
    table, objects, own = (
        pd.read_csv(tmp_path / "a.csv"),
        pd.read_json(tmp_path / "a.jsonl", lines=True),
        some.to_pandas(),
    )
    assert list(table.position) == list(objects.position) == list(own.position)
    for name in own.columns[1:]:
        assert np.allclose(table[name], own[name].to_numpy(float, na_value=np.nan), equal_nan=True), name
    assert np.array_equal(table.loc[:, "r0c0":].to_numpy().reshape(-1, 6, 7), some.boards)
    first = json.loads((tmp_path / "a.jsonl").read_text().splitlines()[0])
    assert (first["board"], first["good"]) == (some.boards[0].tolist(), some.good[0].tolist())
    assert np.array_equal(bestmove.label(table).score, some.score)
    with pytest.raises(OSError, match="cannot write"):
        some.save(tmp_path / "missing/a.csv")


def test_every_kind_of_agent_gets_the_same_grades(data):
    def leftmost(position):
        return position.legal_moves[0]

    report, chosen = bestmove.grade(leftmost, data), (np.arange(len(data)), data.legal.argmax(1))
    critical = (data.good != data.legal).any(1)
    assert (report.best, report.good) == (data.best[chosen].mean(), data.good[chosen].mean())
    assert (report.critical, report.critical.total) == (data.good[chosen][critical].mean(), critical.sum())
    assert report.good.low < report.good < report.good.high and list(report.phases) == ["middle", "end"]
    assert pickle.loads(pickle.dumps(report)).good.total == report.positions == 300
    for agent in [
        lambda position: -np.arange(7),
        Batched(lambda boards: (boards[:, 0] == 0).argmax(1) + 1, rows=64),
        Batched(lambda planes: np.tile(np.linspace(1, 0, 7), (len(planes), 1)), planes=True),
        bestmove.from_kaggle(lambda observation, _: observation.board.index(0)),
    ]:
        assert bestmove.grade(agent, data) == report
    assert bestmove.grade(leftmost, data.boards).critical == report.critical
    assert bestmove.grade(Opponent(strength=100), data).best == 1


def test_faults_are_counted_and_lose_nothing_else(data):
    def fussy(boards):
        if (np.count_nonzero(boards, axis=(1, 2)) == 30).any():
            raise RuntimeError("<thirty>")
        return bestmove.solve_batch(boards).move

    report, thirties = bestmove.grade(Batched(fussy), data), data[data.stones == 30]
    assert report.faults == (
        bestmove.Fault("exception", "RuntimeError: <thirty>", len(thirties), thirties[0]),
    )
    assert report.best.count == len(data) - len(thirties) and "&lt;thirty&gt;" in report._repr_html_()
    for answer, cause in [
        (0, "no column 0"),
        (None, "None is neither"),
        (2.5, "2.5"),
        (True, "True"),
        ("4", "'4'"),
        (10**30, "bits"),
        ([np.nan] * 7, "NaN"),
    ]:
        (fault,) = bestmove.grade(lambda _, answer=answer: answer, data[:3]).faults
        assert (fault.kind, fault.count) == ("illegal", 3) and cause in fault.message
    assert "(3, 2)" in bestmove.grade(Batched(lambda boards: np.ones((3, 2))), data[:3]).faults[0].message

    def interrupted(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        bestmove.grade(interrupted, data)


def test_any_positions_will_do():
    report = bestmove.grade(lambda position: 2, [RED_HAS_WON, Position("171717"), "44556"])
    assert (report.positions, report.best, report.good, report.critical.total) == (2, 0.5, 0.5, 1)
    assert report.mistakes == (bestmove.Mistake(1, Position("171717"), 2, -18, 18, (1,)),)
    assert np.isnan(bestmove.grade(lambda position: 2, ["44556"]).critical)
    with pytest.raises(bestmove.InvalidArgumentError, match="no unfinished"):
        bestmove.grade(lambda position: 2, [RED_HAS_WON])


def test_matches():
    perfect, weak = Opponent(strength=100), Opponent(strength=20, seed=3)
    even = bestmove.match(bestmove.best_move, perfect, games=10, seed=1, **SMALL)
    assert (even.score, even.draws, even.rating) == (0.5, 10, 100) and even.interval[0] < 0.5 < even.interval[
        1
    ]
    report = bestmove.match(perfect, weak, games=20, seed=1, **SMALL)
    assert (
        report == bestmove.match(perfect, weak, games=20, seed=1, **SMALL)
        and report.losses == 0 < report.wins
    )
    assert [game.points == 1 for game in report.games] == [
        game.position.winner == game.side for game in report.games
    ]
    network = Batched(lambda planes: planes[:, 0].sum(1), planes=True)
    forfeits = bestmove.match(network, lambda position: 1 / 0, games=4, **SMALL)
    assert (forfeits.wins, forfeits.opponent_faults[0].count, forfeits.faults) == (4, 4, ())
    assert "against strength 50" in str(forfeits) and "ZeroDivisionError" in forfeits.games[0].fault


def test_the_dial_is_rated_as_what_it_is():
    for strength in (20, 50):
        low, high = bestmove.match(Opponent(strength=strength, seed=9), 35, games=200, seed=1).rating_interval
        assert low < strength < high < low + 15


def test_kaggle_agent_takes_any_kind_of_observation():
    board = [cell for row in rows("171717") for cell in row]
    assert bestmove.kaggle_agent({"board": board, "mark": 1}, {"columns": 7, "rows": 6, "inarow": 4}) == 0
    assert bestmove.kaggle_agent(types.SimpleNamespace(board=np.array(board), mark=1), None) == 0


def test_progress(capsys, monkeypatch, data):
    monkeypatch.setattr("bestmove._meter._PATIENCE", 0)
    bestmove.sample(10, stones=30)
    assert capsys.readouterr().err == ""
    bestmove.sample(10, stones=30, progress=True)
    assert "10 of 10 positions" in capsys.readouterr().err
