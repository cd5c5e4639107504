"""Opens version 1 of the pickles, which hold each answer as a list of its fields.

They name these classes in the modules `_results` and `_learning`, for which this one stands in. Each becomes
today's answer as it is loaded. Version 2 holds the fields by name.
"""

import ctypes
import functools
from typing import Any, ClassVar

from . import _answer, _answers, _c, _convert, _games
from ._answer import Drawings
from ._position import Position

Outcome, Verdict = _answer.Outcome, _answer.Verdict
Progress, Puzzle, ReviewedMove = _games.Progress, _games.Puzzle, _games.ReviewedMove


class _Old:
    _becomes: ClassVar[type[_answer.Answer]]
    _names: ClassVar[str]

    def __setstate__(self, values: list[Any]) -> None:
        fields = dict(zip(self._names.split(), values, strict=True))
        state, new = fields | self._later(**fields), self._becomes
        self.__class__ = new  # type: ignore[assignment]
        new.__setstate__(self, state)  # type: ignore[arg-type]

    def _later(self, **fields: Any) -> dict[str, Any]:
        """The fields that version 1 worked out when it was asked, or lacks. Any others are None."""
        return {}


class Solution(_Old):
    _becomes, _names = _answers.Solution, "score move outcome winner stones_to_go lower upper stopped"

    def _later(self, **old: Any) -> dict[str, Any]:
        # It may be one move of an analysis, so nothing says whether it is a best one.
        return {"moves_to_win": (old["stones_to_go"] + 1) // 2 if old["score"] else None}


class Analysis(_Old):
    _becomes, _names = _answers.Analysis, "moves"

    def _later(self, **old: Any) -> dict[str, Any]:
        moves = old["moves"]
        best = max(moves.values(), key=lambda move: move.lower)
        upper = max(move.upper for move in moves.values())
        for move in moves.values():
            vars(move)["is_best"] = move.lower == upper
        proven = ["score", "moves_to_win", "stones_to_go"] if best.is_best else []
        if best.is_best or best.lower > 0 or upper < 0:
            proven += ["outcome", "winner"]
        return {name: getattr(best, name) for name in proven} | {
            "lower": best.lower,
            "upper": upper,
            "scores": tuple(getattr(moves.get(at + 1), "score", None) for at in range(old.get("columns", 7))),
            "best_moves": tuple(column for column, move in moves.items() if move.lower == best.lower),
            "stopped": any(move.stopped for move in moves.values()),
        }


class AnalysisOfWidth(Analysis):
    _names = "moves columns"


class Line(_Old):
    _becomes, _names = _answers.Line, "moves complete"

    def _later(self, **old: Any) -> dict[str, Any]:
        return {"stopped": not old["complete"]}


class Review(_Old):
    _becomes, _names = _games.Review, "move verdict score best_score best_moves"


class Reason(_Old):
    _becomes, _names = _answers.Reason, "kind to_move cells text"


class Account(_Old):
    _becomes, _names = _answers.Account, "text reasons line"


def _refutation(account: _answers.Account, column: int | None) -> _answers.Refutation:
    return _answers.Refutation(**vars(account), column=column)  # type: ignore[arg-type]


class Explanation(_Old):
    _becomes, _names = _answers.Explanation, "text reasons line refutations"

    def _later(self, **old: Any) -> dict[str, Any]:
        threats, summary = old["text"].split("\n")[:2]
        refutations = {column: _refutation(each, column) for column, each in old["refutations"].items()}
        return {"threats": threats, "summary": summary, "refutations": refutations}


class TurningPoint(_Old):
    _becomes, _names = _answers.TurningPoint, "text refutation better"

    def _later(self, **old: Any) -> dict[str, Any]:
        return {"refutation": _refutation(old["refutation"], None)}


def _drawings(show: Any, start: Position, numbers: list[int], *count: int) -> Drawings:
    array = (ctypes.c_int32 * len(numbers))(*numbers)
    arguments = (array, *count) if count else (start._last_move, array)
    shown = (_convert.read_text(functools.partial(show, start._in_c, *arguments, page)) for page in (0, 1))
    return Drawings(*(each.rstrip("\n") for each in shown))


def _table(start: Position, moves: list[tuple[int, Any]]) -> Drawings:
    numbers: list[int] = []
    for move, review in moves:
        mask = sum(1 << column - 1 for column in review.best_moves) if review else 0
        numbers += (move, review.score, review.best_score, mask) if review else (move, 0, 0, 0)
    return _drawings(_c.show_review, start, numbers, len(moves))


def _remake(kind: type[_Old], values: list[Any], position: Position | None) -> Any:
    """An analysis or a review, with the position that it draws."""
    answer: Any = kind()
    answer.__setstate__(values)
    if position is not None and kind is Review:
        vars(answer)["_drawn"] = _table(position, [(answer.move, answer)])
    elif position is not None:
        found = map(answer.moves.get, range(1, position.size[0] + 1))
        bounds = [end for move in found for end in ((move.lower, move.upper) if move else (0, 0))]
        vars(answer)["_drawn"] = _drawings(_c.show, position, bounds)
    return answer


class ReviewedGame(tuple[Any, ...]):
    def __new__(cls, moves: tuple[_games.ReviewedMove, ...]) -> Any:
        for each in moves:
            if each.turning_point:
                vars(each.turning_point.refutation)["column"] = each.move
        game = _games.ReviewedGame(moves)
        game._drawn = _table(
            moves[0].position if moves else Position(), [(each.move, each.review) for each in moves]
        )
        return game
