"""The exact worth of an agent's replies, for training."""

import ctypes
import numbers
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _c, _convert
from ._errors import GameOverError, InvalidArgumentError
from ._frames import Framed
from ._position import Format, PositionLike, Size
from ._sample import Sample, as_sample
from ._solver import Solver


@dataclass(frozen=True, eq=False)
class Rewards(Framed):
    """What each reply is worth, as arrays of shape (N,)."""

    legal: NDArray[np.bool_]
    """Whether it names one column, and that is not full."""
    best: NDArray[np.bool_]
    """Whether no move scores higher."""
    good: NDArray[np.bool_]
    """Whether it keeps the win, the draw or the loss."""
    score: NDArray[np.int32]
    """The move's exact score, or NO_SCORE if it is not legal."""
    move: NDArray[np.int32]
    """The one column that it names, or 0."""

    def __len__(self) -> int:
        return len(self.legal)

    def _arrays(self) -> dict[str, NDArray[Any]]:
        return dict(vars(self))


def _as_text(index: int, reply: Any) -> bytes:
    if isinstance(reply, str | bytes):
        return _convert.text(reply).replace(b"\0", b" ")
    if reply is None or isinstance(reply, numbers.Number | np.bool_):
        return str(reply).encode()
    raise TypeError(f"the reply at index {index} is a {type(reply).__name__}, not a column or text")


def rewards(
    positions: Sample | Iterable[PositionLike],
    replies: Iterable[int | str | None],
    *,
    format: Format | None = None,
    size: Size | None = None,
    connect: int | None = None,
    solver: Solver | None = None,
    progress: bool | None = None,
) -> Rewards:
    """The exact worth of a reply to each position: a column from 1, or text such as "I play column 4".

    A reply that names no column, or is in doubt between several, is not legal. The positions are unfinished, in any
    form that a batch takes. Those of a `Sample` take no search.
    """
    if isinstance(replies, str | bytes):
        raise TypeError("there is a reply for each position: put this one in a list")
    texts = [_as_text(*each) for each in enumerate(getattr(replies, "tolist", lambda: replies)())]
    sample, is_over = as_sample(positions, format, size, connect, solver, progress)
    if len(texts) != len(is_over):
        raise InvalidArgumentError(f"there are {len(is_over)} positions, but {len(texts)} replies")
    if is_over.any():
        raise GameOverError(f"position at index {is_over.argmax()}: the game is over")
    found = np.empty(len(texts), np.dtype(_c.Reward))
    given = (ctypes.c_char_p * len(texts))(*texts), len(texts)
    _c.rewards(sample._board, *sample._for_reading(), *given, found.ctypes, found.itemsize)
    legal, best, good = (found[name] != 0 for name in ("legal", "best", "good"))
    return Rewards(legal, best, good, found["score"].copy(), found["column"].copy())
