"""The answers that hold a move or a position of the caller's: reviews, puzzles and progress."""

from dataclasses import dataclass
from typing import Any

from . import _answers
from ._answer import Drawings, Kept
from ._answers import TurningPoint
from ._position import Position


@dataclass(frozen=True, kw_only=True)
class Review(_answers.Review):
    """A move, set against the best moves. Both scores are seen by the side that plays it."""

    move: int


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """A move of a game."""

    position: Position
    """Before the move."""
    move: int
    review: Review | None
    """None if the search was stopped."""
    turning_point: TurningPoint | None
    """None unless the move is a blunder."""


class ReviewedGame(tuple[ReviewedMove, ...]):
    """The moves of a game, in order. It prints as the command's table, and draws itself in a notebook."""

    _drawn: Kept | Drawings

    def _repr_html_(self) -> str:
        return self._drawn.html

    def __str__(self) -> str:
        return self._drawn.text


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A position in which exactly one move wins: every other draws or loses."""

    position: Position
    move: int
    wins_in: int
    """The winner's moves in best play, with that one."""


@dataclass(frozen=True, slots=True)
class Progress:
    """A long search, as it stood a few milliseconds ago."""

    position: Position
    """What is being searched. In an analysis it may be the position after a move."""
    lower: int
    upper: int
    nodes: int


def review(played: dict[str, Any], drawn: Kept) -> Review:
    return Review._of({**played, "move": played["column"]}, drawn)


def reviewed_game(position: Position, kept: Kept) -> ReviewedGame:
    moves = []
    for index, played in enumerate(kept.fields()):
        verdict = review(played, kept.part(index)) if "verdict" in played else None
        point = TurningPoint._of(played) if "refutation" in played else None
        moves.append(ReviewedMove(position, played["column"], verdict, point))
        position = position.play(played["column"])
    game = ReviewedGame(moves)
    game._drawn = kept
    return game
