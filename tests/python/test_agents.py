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

ARRAYS = [
    "position",
    "stones",
    "boards",
    "planes",
    "score",
    "legal",
    "best",
    "good",
    "policy",
    "value",
    "game",
]
SMALL = {"size": (5, 4)}


@pytest.fixture(scope="module")
def data():
    return bestmove.sample(300, seed=1, stones=(20, 40), split="all")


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
        bestmove.sample(50, seed=1, stones=(20, 40), split="all", solver=solver).boards, data[:50].boards
    )
    assert list(pickle.loads(pickle.dumps(data[data.stones == 30]))) == [
        each for each in data if each.stones == 30
    ]
    assert bestmove.sample(0).boards.shape == (0, 6, 7) and bestmove.sample(
        3, size=(9, 7), stones=50
    ).score.shape == (3, 9)


def test_refusals(solver):
    for count, keywords, cause in [
        (152, {"stones": (0, 3), "split": "all"}, "only 151 exist"),
        (1, {"split": "validation"}, "train, test, all"),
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


@pytest.mark.parametrize("name", ["a.npz", "a.csv", "a.jsonl"])
def test_a_file_loads_as_what_was_saved(name, tmp_path):
    file = tmp_path / name
    for settings in (
        {"stones": (30, 41), "strength": 50},
        {"size": (4, 5), "connect": 3, "stones": (0, 2), "split": "all"},
    ):
        saved = bestmove.sample(11, **settings)
        saved.save(file)
        loaded = bestmove.Sample.load(file)
        assert (loaded.size, loaded.connect) == (saved.size, saved.connect)
        for array in ARRAYS:
            assert getattr(loaded, array).dtype == getattr(saved, array).dtype
            assert np.array_equal(getattr(loaded, array), getattr(saved, array)), array
    with pytest.raises(bestmove.InvalidArgumentError, match="is on 4x5"):
        bestmove.Sample.load(file, connect=4)
    whole = file.read_bytes()
    for damaged in whole[:-9], whole.replace(b"b", b"z"), b"", b"moves\n445\n":
        file.write_bytes(damaged)
        with pytest.raises(bestmove.InvalidArgumentError, match=f"cannot read .*{name}"):
            bestmove.Sample.load(file)
    with pytest.raises(FileNotFoundError):
        bestmove.Sample.load(tmp_path / "missing.csv")


def test_a_file_loads_after_other_programs_have_saved_it(tmp_path):
    saved, file = bestmove.sample(60, size=(5, 4), connect=3), tmp_path / "a.csv"
    saved.save(file)
    table = pd.read_csv(file).drop(columns=["game", "size", "connect"]).rename(columns=str.upper)
    for encoding, separator in ("utf-8-sig", ";"), ("utf-16", "\t"):
        file.write_bytes(
            f"My data\r\n\r\n{table.to_csv(sep=separator, lineterminator=chr(13) + chr(10))}\r\n".encode(
                encoding
            )
        )
        loaded = bestmove.Sample.load(file)
        assert loaded.connect == 3 and np.array_equal(loaded.score, saved.score)
    np.savez(
        tmp_path / "a.npz", position=saved.position, boards=saved.boards, score=saved.score.astype(">i4")
    )
    assert np.array_equal(bestmove.Sample.load(tmp_path / "a.npz").planes, saved.planes)
    with pytest.raises(
        bestmove.InvalidArgumentError, match=r"position \d+: the score of column \d cannot be right"
    ):
        bestmove.Sample.load(file, connect=4)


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
    assert (even.score, even.draws, even.rating, even.rating_interval) == (0.5, 10, None, None)
    assert even.interval[0] < 0.5 < even.interval[1]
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
    assert "ZeroDivisionError" in forfeits.games[0].fault


def test_the_dial_is_rated_as_what_it_is():
    for strength in (20, 50):
        low, high = bestmove.match(Opponent(strength=strength, seed=9), 0, games=200, seed=1).rating_interval
        assert low < strength < high < low + 15
    assert bestmove.match(lambda _: 0, games=10).rating_bound == "upper"
    assert bestmove.match(lambda _: 0, games=10, rating=False).rating is None


def central(boards):
    return np.tile(-abs(np.arange(boards.shape[2]) - 2.9), (len(boards), 1))


def test_a_batched_agent_plays_many_games_at_once_and_the_same_ones():
    def play(rows, opponent):
        sizes = []
        agent = Batched(lambda boards: sizes.append(len(boards)) or central(boards), rows=rows)
        return bestmove.match(agent, opponent, games=40, **SMALL), max(sizes)

    assert play(1024, 30) == (play(1, 30)[0], 40)
    other = Batched(lambda boards: -central(boards), rows=64)
    assert play(8, other) == (play(1, other)[0], 8)


def test_the_split_is_the_documented_rule_and_a_memory_earns_nothing():
    def is_test(position):
        code = min(position.code, position.mirrored().code)
        mixed = (code ^ code >> 64) % 2**64 + 0x9E3779B97F4A7C15
        for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1):
            mixed %= 2**64
            mixed = (mixed ^ mixed >> shift) * factor % 2**64
        return mixed % 5 == 0

    for settings in {"size": (5, 4), "stones": (4, 8)}, {"size": (11, 7), "connect": 6, "stones": 70}:
        train, test = bestmove.sample(300, **settings), bestmove.sample(100, split="test", **settings)
        assert all(map(is_test, test)) and not any(map(is_test, train))
        learnt = dict(zip(train, train.best.argmax(1) + 1, strict=True)).__getitem__
        own, seen = bestmove.grade(learnt, count=100, **settings), bestmove.grade(learnt, train)
        assert (own.best, own.in_training_split, seen.best, seen.in_training_split) == (0, 0, 1, 300)
        assert "has 300 of the 300" in str(seen) and "training split" not in str(own)
    with pytest.raises(bestmove.InvalidArgumentError, match="do not go with data"):
        bestmove.grade(learnt, train, seed=1)


def test_a_grade_knows_the_games_however_the_positions_come(tmp_path):
    data = bestmove.sample(200, stones=(6, 19), strength=40, **SMALL)
    agent, games = Batched(central), len(set(data.game))
    data.save(tmp_path / "a.npz")
    shuffled = data[np.random.default_rng(1).permutation(len(data))]
    reports = [bestmove.grade(agent, each) for each in (data, shuffled, list(data), str(tmp_path / "a.npz"))]
    assert 10 < games < 100 and {(each.games, round(each.good.low, 9)) for each in reports} == {
        (games, round(reports[0].good.low, 9))
    }


def test_rewards(data):
    moves = data.best.argmax(1) + 1
    found = bestmove.rewards(data, moves)
    assert found.best.all() and np.array_equal(found.score, data.score.max(1)) and len(found) == len(data)
    replies = [1, "I play column 1", np.float32(2), "1 or 2", None, 0, True, "7", b"g"]
    found = bestmove.rewards(["171717"] * 7 + ["777777"] * 2, replies)
    assert found.to_dict().keys() == {"legal", "best", "good", "score", "move"}
    assert found.legal.tolist() == [True] * 3 + [False] * 6 and found.move.tolist() == [
        1,
        1,
        2,
        0,
        0,
        0,
        0,
        7,
        7,
    ]
    assert found.best.tolist() == found.good.tolist() == [True] * 2 + [False] * 7
    assert found.score.tolist() == [18, 18, -18] + [NO_SCORE] * 6 and not len(bestmove.rewards([], []))
    with pytest.raises(bestmove.GameOverError, match="index 1"):
        bestmove.rewards(["44556", RED_HAS_WON], [1, 1])
    with pytest.raises(bestmove.InvalidArgumentError, match="300 positions, but 1 replies"):
        bestmove.rewards(data, [1])
    with pytest.raises(TypeError, match="index 0"):
        bestmove.rewards(["44556"], [[{"content": "4"}]])


def test_exploit():
    sizes = []
    agent = Batched(lambda boards: sizes.append(len(boards)) or central(boards))
    found = bestmove.exploit(agent, side=bestmove.Side.RED)
    assert (found.position.winner, found.position.stones, found.is_shortest) == (
        bestmove.Side.YELLOW,
        10,
        True,
    )
    assert found.asked == sum(sizes) and max(sizes) > 1 and "<svg" in found._repr_html_()
    lost = found.losing_move
    assert bestmove.review(lost.position, lost.move).verdict == bestmove.Verdict.BLUNDER
    assert (
        pickle.loads(pickle.dumps(found)) == found and found.position.moves[lost.position.stones] == lost.move
    )
    assert bestmove.exploit(bestmove.best_move, size=(4, 4)) is None
    assert "ZeroDivisionError" in bestmove.exploit(lambda _: 1 / 0).fault
    with pytest.raises(bestmove.StoppedError, match="larger budget"):
        bestmove.exploit(bestmove.best_move, budget=20, size=(4, 4))
    with pytest.raises(bestmove.InvalidArgumentError, match="not deterministic"):
        bestmove.exploit(Opponent(strength=50), **SMALL)


def test_kaggle_agent_takes_any_kind_of_observation():
    board = [cell for row in rows("171717") for cell in row]
    assert bestmove.kaggle_agent({"board": board, "mark": 1}, {"columns": 7, "rows": 6, "inarow": 4}) == 0
    assert bestmove.kaggle_agent(types.SimpleNamespace(board=np.array(board), mark=1), None) == 0


def test_an_agent_of_kaggles_has_its_overage_for_each_game(monkeypatch):
    clock = types.SimpleNamespace(now=0)
    monkeypatch.setattr("bestmove._kaggle.time", types.SimpleNamespace(perf_counter=lambda: clock.now))

    def slow(observation):
        clock.now += 27
        return bestmove.best_move(observation.board, **SMALL) - 1

    report = bestmove.match(bestmove.from_kaggle(slow), 100, games=4, **SMALL)
    assert [(fault.kind, fault.count) for fault in report.faults] == [("silence", 4)]
    assert {(game.position.stones - game.opening) // 2 for game in report.games} == {2}


def test_progress(capsys, monkeypatch, data):
    monkeypatch.setattr("bestmove._meter._PATIENCE", 0)
    bestmove.sample(10, stones=30)
    assert capsys.readouterr().err == ""
    bestmove.sample(10, stones=30, progress=True)
    assert "10 of 10 positions" in capsys.readouterr().err
