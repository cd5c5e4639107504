"""Batches: NumPy arrays in and out, with the C library between them. Only this module imports NumPy."""

import ctypes
import itertools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _c
from ._errors import InvalidPositionError, Status
from ._position import STANDARD, Board, Format, Position, Side, Size, board_of
from ._runner import Runner

_RESULT: np.dtype[Any] = np.dtype(_c.Result)
_POSITION: np.dtype[Any] = np.dtype(_c.Position)
# Items go through in runs of this many, so that no step between two looks for Ctrl-C grows with the batch.
_RUN = 1 << 15


@dataclass(frozen=True, eq=False)
class Batch:
    """The fields of `Solution` as arrays, in input order: of shape (N,), or (N, columns) for an analysis.

    Where a `Solution` has None, `score` has NO_SCORE, `stones_to_go` has -1 and the others have 0.
    `status` is OK; STOPPED, with bounds and a move; GAME_OVER, with the winner; ILLEGAL_MOVE for a
    full column; or the reason why a position is bad.
    """

    score: NDArray[np.int32]
    move: NDArray[np.int32]
    outcome: NDArray[np.int32]
    winner: NDArray[np.int32]
    stones_to_go: NDArray[np.int32]
    lower: NDArray[np.int32]
    upper: NDArray[np.int32]
    status: NDArray[np.int32]
    code: NDArray[np.uint64]
    """Each position's `Position.code`, or 0 if it is bad. Where columns * (rows + 1) is over 64, as Python ints."""

    def __len__(self) -> int:
        return len(self.status)


def run(
    runner: Runner,
    positions: Iterable[Any],
    format: Format | None,
    goal: int | None,
    strict: bool,
    size: Size | None,
    connect: int | None,
) -> Batch:
    """Solves for a goal or, without one, analyzes."""
    _c.format_number(format)
    items = _items(positions)
    leader = next(iter(items), None)
    board = board_of(size, connect, leader._board if isinstance(leader, Position) else STANDARD)
    columns, rows = Position(size=board[:2], connect=board[2]).size
    results = np.empty((len(items), columns) if goal is None else len(items), _RESULT)
    highs = np.empty(len(items), np.uint64) if columns * (rows + 1) > 64 else None

    def solve_all(solver: _c.Handle) -> None:
        for first in range(0, len(items), _RUN):
            some = _Run(items[first : first + _RUN], first, format, strict, board)
            part = results[first : first + _RUN]
            found, statuses = some.read()
            inputs, outputs = (solver, found.ctypes, len(found)), (part.ctypes, ctypes.sizeof(_c.Result))
            if goal is None:
                _c.analyze_batch(*inputs, *outputs)
            else:
                _c.solve_batch(*inputs, goal, *outputs)
            runner.raise_if_interrupted()
            if highs is not None:
                highs[first : first + _RUN] = found["high"]
            if statuses is not None:
                # Transposed, the one status of a bad text spreads over its columns.
                part["status"].T[..., statuses != 0] = statuses[statuses != 0]
            if strict and len(bad := np.nonzero(part["position"] == 0)[0]):
                some.read_one(int(bad[0]))

    runner.run(solve_all)
    fields = {name: results[name] for name in _RESULT.names or ()}
    code = fields.pop("position")
    if highs is not None:
        code = (highs.astype(object) << 64 | code.T.astype(object)).T
    return Batch(code=code, move=fields.pop("column"), **fields)


def _items(positions: Iterable[Any]) -> Any:
    """A list or an array."""
    if isinstance(positions, str | bytes | Mapping | Position):
        raise TypeError("a batch takes many positions: put this one in a list")
    if hasattr(positions, "__array__"):
        return np.asarray(positions)
    if isinstance(positions, list):
        return positions
    items: list[Any] = []
    rest = iter(positions)
    while some := list(itertools.islice(rest, _RUN)):
        items += some
    return items


class _Run:
    """Some items of a batch, from the one with the index `first`."""

    def __init__(self, items: Any, first: int, format: Format | None, strict: bool, board: Board) -> None:
        is_plain = isinstance(items, list) or items.dtype.kind in "biuf"
        self._items: Any = items if is_plain else items.tolist()
        self._first, self._format, self._strict, self._board = first, format, strict, board

    def read(self) -> tuple[NDArray[Any], NDArray[np.int32] | None]:
        """The positions, with a code of 0 for a bad item; and for texts, each one's status."""
        items, found = self._items, np.zeros(len(self._items), _POSITION)
        found["size"] = self._board
        is_array = isinstance(items, np.ndarray)
        if is_array and items.ndim == 1 and items.dtype == np.uint64:
            found["low"] = items
        elif is_array and self._format in (None, "json"):
            _read_boards(items, self._board, found)
        elif not is_array and (texts := _joined(items)) is not None:
            return found, self._read_texts(texts, found)
        else:
            codes = [self.read_one(index) for index in range(len(items))]
            found["low"], found["high"] = [code % 2**64 for code in codes], [code >> 64 for code in codes]
        return found, None

    def read_one(self, index: int) -> int:
        """The code of one item, or 0 if it is bad. This is where an item raises or warns."""
        item, size, connect = self._items[index], self._board[:2], self._board[2]
        try:
            if isinstance(item, np.uint64):
                return Position.from_code(item, size=size, connect=connect).code
            position = Position(item, self._format, size=size, connect=connect)
            position._must_be_on(self._board)
        except (InvalidPositionError, TypeError) as error:
            if self._strict:
                raise type(error)(f"position at index {self._first + index}: {error}") from None
            return 0
        return position.code

    def _read_texts(self, texts: NDArray[np.uint8], found: NDArray[Any]) -> NDArray[np.int32]:
        starts = np.concatenate(([0], np.flatnonzero(texts[:-1] == 0) + 1))
        pointers, count = starts.astype(np.uintp) + np.uintp(texts.ctypes.data), len(starts)
        statuses, warned, size = np.empty(count, np.int32), np.empty(count, np.uint8), found["size"][0].copy()
        outputs = found.ctypes, statuses.ctypes, warned.ctypes
        _c.parse_texts(
            _c.Size(*self._board), pointers.ctypes, count, _c.format_number(self._format), Side.RED, *outputs
        )
        for index in np.flatnonzero(warned).tolist():
            self.read_one(index)
        # A text may state a size that is not the batch's.
        strays = found["size"] != size
        found[strays], statuses[strays] = (0, 0, self._board, 0), Status.INVALID_POSITION
        return statuses


def _joined(items: list[Any]) -> NDArray[np.uint8] | None:
    """Strings laid end to end for C, without a step of Python for each. None unless all are strings without a NUL."""
    try:
        texts = _c.text("\0".join(items) + "\0")
    except TypeError:
        return None
    return np.frombuffer(texts, np.uint8) if texts.count(0) == len(items) else None


def _read_boards(boards: NDArray[Any], board: Board, found: NDArray[Any]) -> None:
    with np.errstate(invalid="ignore"):
        numbers = boards.astype(np.int8, order="C")
    # A number that a byte cannot hold must not pass for one that it can.
    numbers[numbers != boards] = np.iinfo(np.int8).max
    shape = np.array(boards.shape[1:], np.uintp)
    try:
        _c.parse_boards(
            _c.Size(*board), numbers.ctypes, len(boards), shape.ctypes, len(shape), Side.RED, found.ctypes
        )
    except InvalidPositionError as error:
        raise InvalidPositionError(
            f"an array of {boards.dtype} whose items have the shape {boards.shape[1:]} is no batch of boards, "
            f"nor of uint64 codes: {error}"
        ) from None
