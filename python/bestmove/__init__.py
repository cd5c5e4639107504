"""Provably best moves in Connect Four, the median Tower of Hanoi (`hanoi`) and stone-adding Nim (`nim`).

>>> import bestmove
>>> bestmove.next_move("01010101010101")
4

Columns count from 1 on the left. The board is 7 by 6, unless a `size` is given.
Scores are seen by the side to move, so higher is better for it.
The functions here are the methods of a `Solver` with default options, of which each thread has its own.
"""

import ctypes
import importlib
import os
import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Final, SupportsIndex

from . import _c, _convert, _pickles, hanoi, nim
from ._answer import Outcome, Verdict
from ._answers import Account, Analysis, Explanation, Line, Proven, Reason, Refutation, Solution, TurningPoint
from ._book import Book
from ._errors import (
    CannotWriteError,
    Error,
    GameOverError,
    IllegalMoveError,
    InvalidArgumentError,
    InvalidBookError,
    InvalidMovesError,
    InvalidPositionError,
    NoPlanError,
    OutOfMemoryError,
    Status,
    StoppedError,
)
from ._games import Progress, Puzzle, Review, ReviewedGame, ReviewedMove
from ._kaggle import from_kaggle, kaggle_agent
from ._opponent import Opponent
from ._position import FirstRow, Format, Position, PositionLike, Side, Size
from ._reports import Exploit, Fault, Grades, LosingMove, MatchReport, Mistake, PlayedGame, Report, Share
from ._solver import Solver
from ._solver import default_solver as _default

if TYPE_CHECKING:
    from ._agents import Batched
    from ._batch import Batch
    from ._exploit import exploit
    from ._grade import grade
    from ._match import match
    from ._rewards import Rewards, rewards
    from ._sample import Sample, label, sample
else:
    # NumPy takes longer to import than most programs spend solving.
    _WITH_NUMPY = {
        "Batch": "._batch",
        "Batched": "._agents",
        "Rewards": "._rewards",
        "Sample": "._sample",
        "exploit": "._exploit",
        "grade": "._grade",
        "label": "._sample",
        "match": "._match",
        "rewards": "._rewards",
        "sample": "._sample",
    }

    def __getattr__(name: str) -> object:
        if name in _WITH_NUMPY:
            return getattr(importlib.import_module(_WITH_NUMPY[name], __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*globals(), *_WITH_NUMPY]


sys.modules[f"{__name__}._results"] = sys.modules[f"{__name__}._learning"] = _pickles

__all__ = [
    "NO_SCORE",
    "Account",
    "Analysis",
    "Batch",
    "Batched",
    "Book",
    "CannotWriteError",
    "Error",
    "Explanation",
    "Exploit",
    "Fault",
    "FirstRow",
    "Format",
    "GameOverError",
    "Grades",
    "IllegalMoveError",
    "InvalidArgumentError",
    "InvalidBookError",
    "InvalidMovesError",
    "InvalidPositionError",
    "Line",
    "LosingMove",
    "MatchReport",
    "Mistake",
    "NoPlanError",
    "Opponent",
    "OutOfMemoryError",
    "Outcome",
    "PlayedGame",
    "Position",
    "PositionLike",
    "Progress",
    "Proven",
    "Puzzle",
    "Reason",
    "Refutation",
    "Report",
    "Review",
    "ReviewedGame",
    "ReviewedMove",
    "Rewards",
    "Sample",
    "Share",
    "Side",
    "Size",
    "Solution",
    "Solver",
    "Status",
    "StoppedError",
    "TurningPoint",
    "Verdict",
    "analyze",
    "analyze_batch",
    "best_line",
    "best_move",
    "best_moves",
    "explain",
    "exploit",
    "from_kaggle",
    "grade",
    "hanoi",
    "kaggle_agent",
    "label",
    "match",
    "next_move",
    "nim",
    "points",
    "prove",
    "puzzles",
    "review",
    "review_game",
    "rewards",
    "sample",
    "solve",
    "solve_batch",
]

__version__: Final = _c.version().decode()

NO_SCORE: Final = _c.NO_SCORE
"""Stands in a `Batch` where a score is not known. It is below every score."""


def next_move(state: str | bytes) -> int:
    """The contest's call: a best move in the position with these 14 hex digits.

    Where the C function returns 0, this raises `InvalidPositionError` or `GameOverError`.
    """
    text = _convert.text(state)
    if not re.fullmatch(b"[0-9a-fA-F]{14}", text):
        # A `Position` would forgive quotes and spaces. The C call refuses them, and says why.
        _c.try_next_move(text, len(text), ctypes.byref(ctypes.c_int32()))
    return best_move(Position(text, "state"))


def solve(
    position: PositionLike,
    *,
    weak: bool = False,
    move: bool = True,
    size: Size | None = None,
    connect: int | None = None,
) -> Solution:
    """The exact score and a best move: see `Solver.solve`."""
    return _default().solve(position, weak=weak, move=move, size=size, connect=connect)


def best_move(position: PositionLike, *, size: Size | None = None, connect: int | None = None) -> int:
    """The first best move from the centre, left before right: on 7 columns, in the order 4, 3, 5, 2, 6, 1, 7."""
    return _default().best_move(position, size=size, connect=connect)


def analyze(position: PositionLike, *, size: Size | None = None, connect: int | None = None) -> Analysis:
    """The exact score of every move."""
    return _default().analyze(position, size=size, connect=connect)


def best_moves(
    position: PositionLike, *, size: Size | None = None, connect: int | None = None
) -> tuple[int, ...]:
    """Every best move, from the left."""
    return _default().best_moves(position, size=size, connect=connect)


def best_line(position: PositionLike, *, size: Size | None = None, connect: int | None = None) -> Line:
    """The rest of the game when both sides play `best_move`."""
    return _default().best_line(position, size=size, connect=connect)


def review(
    position: PositionLike, move: SupportsIndex, *, size: Size | None = None, connect: int | None = None
) -> Review:
    """The verdict on playing a column."""
    return _default().review(position, move, size=size, connect=connect)


def explain(position: PositionLike, *, size: Size | None = None, connect: int | None = None) -> Explanation:
    """What decides the game, and how each spoiling move is punished."""
    return _default().explain(position, size=size, connect=connect)


def prove(
    position: PositionLike,
    file: str | os.PathLike[str],
    *,
    weak: bool = False,
    size: Size | None = None,
    connect: int | None = None,
) -> int | Outcome:
    """Writes a proof of the score or the outcome to a file: see `Solver.prove`."""
    return _default().prove(position, file, weak=weak, size=size, connect=connect)


def review_game(
    game: PositionLike,
    *,
    start: PositionLike | None = None,
    size: Size | None = None,
    connect: int | None = None,
) -> ReviewedGame:
    """The verdict on each move of a game, with every blunder explained: see `Solver.review_game`."""
    return _default().review_game(game, start=start, size=size, connect=connect)


def puzzles(
    count: int,
    *,
    seed: int = 0,
    wins_in: int | tuple[int, int] = (2, 5),
    size: Size | None = None,
    connect: int | None = None,
) -> tuple[Puzzle, ...]:
    """Positions with exactly one winning move: see `Solver.puzzles`."""
    return _default().puzzles(count, seed=seed, wins_in=wins_in, size=size, connect=connect)


def solve_batch(
    positions: Iterable[PositionLike],
    *,
    format: Format | None = None,
    weak: bool = False,
    move: bool = True,
    strict: bool = True,
    size: Size | None = None,
    connect: int | None = None,
    first: Side | None = None,
    first_row: FirstRow | None = None,
    transpose: bool = False,
    symbols: str | None = None,
) -> "Batch":
    """The scores of many positions, as NumPy arrays: see `Solver.solve_batch`."""
    return _default().solve_batch(
        positions,
        format=format,
        weak=weak,
        move=move,
        strict=strict,
        size=size,
        connect=connect,
        first=first,
        first_row=first_row,
        transpose=transpose,
        symbols=symbols,
    )


def analyze_batch(
    positions: Iterable[PositionLike],
    *,
    format: Format | None = None,
    weak: bool = False,
    strict: bool = True,
    size: Size | None = None,
    connect: int | None = None,
    first: Side | None = None,
    first_row: FirstRow | None = None,
    transpose: bool = False,
    symbols: str | None = None,
) -> "Batch":
    """The scores of every move of many positions, as NumPy arrays: see `Solver.analyze_batch`."""
    return _default().analyze_batch(
        positions,
        format=format,
        weak=weak,
        strict=strict,
        size=size,
        connect=connect,
        first=first,
        first_row=first_row,
        transpose=transpose,
        symbols=symbols,
    )


def points(best_moves: int) -> int:
    """The contest's points for a test with this many best moves, from 0 to 21. With 21 the test is won."""
    result = ctypes.c_uint32()
    _c.points(_convert.integer(best_moves, "best_moves"), ctypes.byref(result))
    return result.value
