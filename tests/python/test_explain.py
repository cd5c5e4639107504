"""Explanations, reviews of whole games, puzzles and the strength dial."""

import pickle

import numpy as np
import pytest

import bestmove
from bestmove import Opponent, Position, Side, Solver, Verdict


def test_an_explanation_has_its_reasons_and_refutations():
    assert Position("44556").threats(Side.RED) == ("c1", "g1") and not Position("44556").threats(Side.YELLOW)
    assert Position("jaja", size=(10, 4), connect=3).threats(Side.RED) == ("j3",)
    explanation = bestmove.explain("4455")
    assert [(each.kind, each.to_move, each.cells) for each in explanation.reasons] == [
        ("forcing_run", Side.RED, ("c1",)),
        ("double_threat", Side.YELLOW, ("b1", "f1")),
    ]
    assert list(explanation.refutations) == [1, 2, 7] and explanation.line == (3, 4, 2)
    assert str(explanation.refutations[1]).startswith("Column 1 loses in 16.")
    assert explanation.reasons[1].text in str(explanation)
    assert pickle.loads(pickle.dumps(explanation)) == explanation
    with pytest.raises(bestmove.GameOverError):
        bestmove.explain("1212121")


def test_a_game_is_reviewed_in_one_call():
    game = bestmove.review_game("4455667")
    assert [each.review for each in game] == [bestmove.review(each.position, each.move) for each in game]
    assert [bool(each.turning_point) for each in game] == [
        each.review.verdict == Verdict.BLUNDER for each in game
    ]
    assert "Better is column 3 or 6" in str(game[3].turning_point)
    assert game[3].turning_point.refutation.reasons[-1].kind == "double_threat"
    for same in ([4, 4, 5, 5, 6, 6, 7], np.array([4, 4, 5, 5, 6, 6, 7]), Position("ddeeffg")):
        assert bestmove.review_game(same) == game
    for rest in ("5667", [5, 6, 6, 7], "e2 f1 f2 g1"):
        assert bestmove.review_game(rest, start="01010106020101") == game[3:]
    assert bestmove.review_game("https://example.org/?pos=4455667&from=3") == game[3:]
    assert bestmove.review_game("") == bestmove.review_game([]) == ()
    with pytest.raises(bestmove.InvalidPositionError, match="needs the moves"):
        bestmove.review_game("01010106020101")
    with pytest.raises(bestmove.InvalidPositionError, match="move 2: column 1 is full"):
        bestmove.review_game("11", start="11111")


def test_a_stopped_review_keeps_its_late_moves():
    game = Solver(book=False, time_limit=0.01).review_game("4455667")
    assert game[0].review is None and game[-1].review.verdict == Verdict.BEST


def test_puzzles():
    puzzles = bestmove.puzzles(5, seed=1, wins_in=3)
    assert puzzles == bestmove.puzzles(5, seed=1, wins_in=(3, 3)) != bestmove.puzzles(5, seed=2, wins_in=3)
    for puzzle in puzzles:
        moves = bestmove.analyze(puzzle.position).moves
        assert [column for column, move in moves.items() if move.score > 0] == [puzzle.move]
        assert moves[puzzle.move].stones_to_go == 2 * puzzle.wins_in - 1 == 5
    for count, wins_in in ((10**9, 3), (-1, 3), (1, 0), (1, (5, 2))):
        with pytest.raises(bestmove.InvalidArgumentError):
            bestmove.puzzles(count, wins_in=wins_in)


def test_a_strength_always_has_a_move_and_a_level_can_have_one():
    solver = Solver(book=False, time_limit=0.001)
    assert all(
        1 <= Opponent(strength=strength, solver=solver).move("4") <= 7 for strength in (0, 60, 99, 100)
    )
    with pytest.raises(bestmove.StoppedError):
        Opponent(5, solver=solver).move("4")
    assert 1 <= Opponent(5, solver=solver).move_in_time("4").move <= 7


def test_an_opponent_without_a_seed_plays_a_new_game_but_is_measured_alike():
    def moves(opponent):
        return [opponent.move("") for _ in range(30)]

    players = [Opponent(strength=0) for _ in range(2)]
    replay = eval(repr(players[0]))
    assert moves(replay) == moves(players[0]) != moves(players[1])
    first, second = (bestmove.match(each, each, games=4, size=(5, 4)).games for each in players)
    assert first == second


def test_a_strength_is_kept_and_checked():
    first = Opponent(strength=30, seed=1)
    second = pickle.loads(pickle.dumps(first))
    assert repr(second) == "Opponent(strength=30, seed=1)"
    assert [first.move("") for _ in range(20)] == [second.move("") for _ in range(20)]
    for keywords in ({"strength": 101}, {"strength": -1}, {"strength": 50, "level": 5}):
        with pytest.raises(bestmove.InvalidArgumentError):
            Opponent(**keywords)
