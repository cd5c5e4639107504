"""Batches: NumPy arrays in and out, with the C library between them. Only this module imports NumPy."""

import ctypes
import itertools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _c
from ._errors import InvalidPositionError
from ._position import Format, Position, Side
from ._runner import Runner

_RESULT: np.dtype[Any] = np.dtype(_c.Result)
# Items go through in runs of this many, so that no step between two looks for Ctrl-C grows with the batch.
_RUN = 1 << 15


@dataclass(frozen=True, eq=False)
class Batch:
    """The fields of `Solution` as arrays, in input order: of shape (N,), or (N, 7) for an analysis.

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
    """Each position's `Position.code`, or 0 if it is bad."""

    def __len__(self) -> int:
        return len(self.status)


def run(
    runner: Runner, positions: Iterable[Any], format: Format | None, goal: int | None, strict: bool
) -> Batch:
    """Solves for a goal or, without one, analyzes."""
    _c.format_number(format)
    items = _items(positions)
    results = np.empty((len(items), _c.COLUMNS) if goal is None else len(items), _RESULT)

    def solve_all(solver: _c.Handle) -> None:
        for first in range(0, len(items), _RUN):
            codes, statuses = _Run(items[first : first + _RUN], first, format, strict).read()
            part = results[first : first + _RUN]
            inputs, outputs = (solver, codes.ctypes, len(codes)), (part.ctypes, ctypes.sizeof(_c.Result))
            if goal is None:
                _c.analyze_batch(*inputs, *outputs)
            else:
                _c.solve_batch(*inputs, goal, *outputs)
            runner.raise_if_interrupted()
            if statuses is not None:
                # Transposed, the one status of a bad text spreads over its columns.
                part["status"].T[..., codes == 0] = statuses[codes == 0]
            if strict and len(bad := np.nonzero(part["position"] == 0)[0]):
                _Run(items[first : first + _RUN], first, format, strict).read_one(int(bad[0]))

    runner.run(solve_all)
    fields = {name: results[name] for name in _RESULT.names or ()}
    return Batch(code=fields.pop("position"), move=fields.pop("column"), **fields)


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

    def __init__(self, items: Any, first: int, format: Format | None, strict: bool) -> None:
        is_plain = isinstance(items, list) or items.dtype.kind in "biuf"
        self._items: Any = items if is_plain else items.tolist()
        self._first, self._format, self._strict = first, format, strict

    def read(self) -> tuple[NDArray[np.uint64], NDArray[np.int32] | None]:
        """The codes, with 0 for a bad item; and for texts, which can be bad in several ways, the statuses."""
        items = self._items
        if isinstance(items, np.ndarray):
            if items.ndim == 1 and items.dtype == np.uint64:
                return np.require(items, requirements=["C", "A"]), None
            if self._format in (None, "json"):
                return _read_boards(items), None
        elif (texts := _joined(items)) is not None:
            return self._read_texts(texts)
        return np.array([self.read_one(index) for index in range(len(items))], np.uint64), None

    def read_one(self, index: int) -> int:
        """The code of one item, or 0 if it is bad. This is where an item raises or warns."""
        item = self._items[index]
        try:
            return (
                Position.from_code(item) if isinstance(item, np.uint64) else Position(item, self._format)
            ).code
        except (InvalidPositionError, TypeError) as error:
            if self._strict:
                raise type(error)(f"position at index {self._first + index}: {error}") from None
            return 0

    def _read_texts(self, texts: NDArray[np.uint8]) -> tuple[NDArray[np.uint64], NDArray[np.int32]]:
        starts = np.concatenate(([0], np.flatnonzero(texts[:-1] == 0) + 1))
        pointers, count = starts.astype(np.uintp) + np.uintp(texts.ctypes.data), len(starts)
        codes, statuses, warned = (
            np.empty(count, np.uint64),
            np.empty(count, np.int32),
            np.empty(count, np.uint8),
        )
        outputs = codes.ctypes, statuses.ctypes, warned.ctypes
        _c.parse_texts(pointers.ctypes, count, _c.format_number(self._format), Side.RED, *outputs)
        for index in np.flatnonzero(warned).tolist():
            self.read_one(index)
        return codes, statuses


def _joined(items: list[Any]) -> NDArray[np.uint8] | None:
    """Strings laid end to end for C, without a step of Python for each. None unless all are strings without a NUL."""
    try:
        texts = _c.text("\0".join(items) + "\0")
    except TypeError:
        return None
    return np.frombuffer(texts, np.uint8) if texts.count(0) == len(items) else None


def _read_boards(boards: NDArray[Any]) -> NDArray[np.uint64]:
    with np.errstate(invalid="ignore"):
        numbers = boards.astype(np.int8, order="C")
    # A number that a byte cannot hold must not pass for one that it can.
    numbers[numbers != boards] = np.iinfo(np.int8).max
    codes, shape = np.empty(len(boards), np.uint64), np.array(boards.shape[1:], np.uintp)
    try:
        _c.parse_boards(numbers.ctypes, len(boards), shape.ctypes, len(shape), Side.RED, codes.ctypes)
    except InvalidPositionError as error:
        raise InvalidPositionError(
            f"an array of {boards.dtype} whose items have the shape {boards.shape[1:]} is no batch of boards, "
            f"nor of uint64 codes: {error}"
        ) from None
    return codes
