"""One of each answer. Run with the release, it prints files/answers.pickle."""

import pickle
import sys

import bestmove
from bestmove import Opponent, Position, Solver

GAME = "33445"


def answers():
    stopped = Solver(table_mb=1, book=False)
    stopped.cancel()
    game, data = bestmove.review_game(GAME), bestmove.sample(4, seed=1, stones=(24, 30))
    explanation = bestmove.explain("3344")
    return {
        "position": Position("4453", size=(8, 7), connect=5),
        "solution": bestmove.solve(GAME),
        "weak solution": bestmove.solve("4", weak=True),
        "worse move": bestmove.analyze("").moves[1],
        "analysis": bestmove.analyze("0305146a032501"),
        "narrow analysis": bestmove.analyze("33", size=(5, 4)),
        "stopped analysis": stopped.analyze(Position(size=(12, 8))),
        "line": bestmove.best_line(GAME),
        "review": bestmove.review("44", 1),
        "explanation": explanation,
        "reason": explanation.reasons[0],
        "game": game,
        "reviewed move": game[0],
        "review in a game": game[3].review,
        "turning point": game[0].turning_point,
        "account": game[0].turning_point.better,
        "puzzle": bestmove.puzzles(1, size=(5, 4))[0],
        "progress": bestmove.Progress(Position("4"), -3, 2, 1000),
        "sample": data,
        "batch": bestmove.analyze_batch([GAME]),
        "report": bestmove.grade(lambda _: 1, data),
        "match": bestmove.match(lambda position: position.legal_moves[0], 100, games=2, size=(5, 4)),
        "opponent": Opponent(strength=0, seed=7),
    }


def shown(answer):
    """How it prints, and how a notebook draws it."""
    drawn = (getattr(answer, name, lambda: None)() for name in ("_repr_html_", "_repr_svg_"))
    return str(answer), *drawn


if __name__ == "__main__":
    made = answers()
    sys.stdout.buffer.write(pickle.dumps((made, {name: shown(each) for name, each in made.items()}), 4))
