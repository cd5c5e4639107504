"""The kinds of agent, and what they return as a reply for the library."""

import ctypes
import reprlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _c, _convert
from ._items import RUN
from ._kaggle import DisqualifiedError
from ._opponent import Opponent
from ._position import Board, Position
from ._sample import Sample, room_for

_INT32 = np.iinfo(np.int32)


@dataclass(frozen=True)
class Batched:
    """An agent that takes many positions at once, such as a network.

    `function` gets up to `rows` boards or, with `planes=True`, planes, as a `Sample` has them. It returns a column
    from 1 for each, or an array of shape (N, columns) of probabilities or logits, whose highest legal one is played.
    """

    function: Callable[[NDArray[Any]], Any]
    planes: bool = False
    rows: int = 1024

    def __post_init__(self) -> None:
        _convert.integer(self.rows, "rows", least=1)

    def _replies(
        self, boards: NDArray[Any], planes: NDArray[Any], legal: NDArray[np.bool_]
    ) -> list[_c.Reply]:
        try:
            answers = np.asarray(self.function((planes if self.planes else boards).copy()))
        except (Exception, SystemExit) as error:
            # Each half gets another chance, so that one position does not fail the others.
            if half := len(legal) // 2:
                parts = slice(half), slice(half, None)
                return [reply for at in parts for reply in self._replies(boards[at], planes[at], legal[at])]
            return [_raised(error)]
        if len(legal) == 1 and answers.size in (1, legal.size):
            answers = answers.reshape(1, -1)
        if answers.shape not in ((len(legal),), (len(legal), 1), legal.shape):
            wrong = f"an array of shape {answers.shape} is neither a column nor {legal.shape[1]} numbers for each board"
            return [_fault(_c.FAULT_ILLEGAL, wrong)] * len(legal)
        return [_reply(answer, mask) for answer, mask in zip(answers, legal, strict=True)]


Agent: TypeAlias = Callable[[Position], Any] | Batched | Opponent


class Player:
    """Any kind of agent, for the library's questions. An opponent starts again from its seed."""

    def __init__(self, agent: Agent) -> None:
        self._agent = agent._for_measuring().move if isinstance(agent, Opponent) else agent
        self.rows = agent.rows if isinstance(agent, Batched) else 1
        if not isinstance(self._agent, Batched) and not callable(self._agent):
            raise TypeError(
                f"an agent is a function of a Position, a Batched or an Opponent, not {type(agent).__name__}"
            )

    def replies(self, data: Sample, rows: range, position: Callable[[int], Position]) -> list[_c.Reply]:
        """Its replies to at most `self.rows` rows."""
        if isinstance(self._agent, Batched):
            some = slice(rows.start, rows.stop)
            return self._agent._replies(data.boards[some], data.planes[some], data.legal[some])
        return [_called(self._agent, position(row), data.legal[row]) for row in rows]


class Questions:
    """Room for the positions that the library asks a player about."""

    def __init__(self, most: int, board: Board) -> None:
        self._data = room_for(min(most, RUN), board)
        self.room = len(self._data), *self._data._for_writing(0)

    def put_to(self, player: Player, count: int, take: Callable[[object], None]) -> None:
        for start in range(0, count, player.rows):
            rows = range(start, min(start + player.rows, count))
            for reply in player.replies(self._data, rows, self._data.__getitem__):
                take(ctypes.byref(reply))


def _called(function: Callable[[Position], Any], position: Position, legal: NDArray[np.bool_]) -> _c.Reply:
    try:
        answer = function(position)
        return _column(answer) if type(answer) is int else _reply(answer, legal)
    except (Exception, SystemExit) as error:
        return _raised(error)


def _reply(answer: Any, legal: NDArray[np.bool_]) -> _c.Reply:
    """From a column, or from a number for each column."""
    numbers = np.asarray(answer).ravel()
    if numbers.size == 1 and numbers.dtype.kind in "iuf" and float(numbers[0]).is_integer():
        return _column(int(numbers[0]))
    if numbers.size != legal.size or numbers.dtype.kind not in "biuf":
        shown = reprlib.repr(numbers.item() if numbers.size == 1 else numbers.tolist())
        return _fault(_c.FAULT_ILLEGAL, f"{shown} is neither a column nor {legal.size} numbers")
    if np.isnan(numbers[legal]).any():
        return _fault(_c.FAULT_ILLEGAL, "the number for a legal move is NaN")
    return _column(int(np.flatnonzero(legal)[numbers[legal].argmax()]) + 1)


def _column(number: int) -> _c.Reply:
    if _INT32.min <= number <= _INT32.max:
        return _c.Reply(column=number)
    return _fault(_c.FAULT_ILLEGAL, f"a number of {number.bit_length()} bits is no column")


def _raised(error: BaseException) -> _c.Reply:
    if isinstance(error, DisqualifiedError):
        return _fault(error.kind, str(error))
    return _fault(_c.FAULT_EXCEPTION, f"{type(error).__name__}: {error}")


def _fault(kind: int, message: str) -> _c.Reply:
    return _c.Reply(fault=kind, message=_convert.text(message.replace("\0", "\\0")))
