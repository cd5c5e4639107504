"""Batches: NumPy arrays in and out, with one C call between them. Only this module imports NumPy."""

import ctypes
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _c
from ._errors import InvalidPositionError
from ._position import Format, Position
from ._runner import Runner

_RESULT: np.dtype[Any] = np.dtype(_c.Result)
_STATE_DIGITS = 2 * _c.COLUMNS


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
    number, items = _c.format_number(format), _items(positions)
    results = np.empty((len(items), _c.COLUMNS) if goal is None else len(items), _RESULT)
    rest = (*(() if goal is None else (goal,)), results.ctypes, ctypes.sizeof(_c.Result))
    if (texts := _Texts.of(items)) is not None:
        if format is None:
            texts.warn_of_states(items)
        on_texts = _c.analyze_texts if goal is None else _c.solve_texts
        runner.run_batch(lambda solver: on_texts(solver, texts.pointers.ctypes, len(items), number, *rest))
    else:
        codes = _codes(items, format, strict)
        on_codes = _c.analyze_batch if goal is None else _c.solve_batch
        runner.run_batch(lambda solver: on_codes(solver, codes.ctypes, len(items), *rest))
    if strict and len(bad := np.nonzero(results["position"] == 0)[0]):
        _read(items, int(bad[0]), format, strict)
    fields = {name: results[name] for name in _RESULT.names or ()}
    return Batch(code=fields.pop("position"), move=fields.pop("column"), **fields)


def _items(positions: Iterable[Any]) -> Any:
    """A list, or an array of numbers."""
    if isinstance(positions, str | bytes | Mapping | Position):
        raise TypeError("a batch takes many positions: put this one in a list")
    if not hasattr(positions, "__array__"):
        return positions if isinstance(positions, list) else list(positions)
    array = np.asarray(positions)
    return array if array.dtype.kind in "biuf" and len(array) else array.tolist()


@dataclass(frozen=True)
class _Texts:
    """Strings laid end to end for C, without a step of Python for each."""

    data: NDArray[np.uint8]
    starts: NDArray[np.intp]
    ends: NDArray[np.intp]
    pointers: NDArray[np.uintp]

    @classmethod
    def of(cls, items: Any) -> "_Texts | None":
        """None unless all are strings without a NUL."""
        if not isinstance(items, list):
            return None
        try:
            data = np.frombuffer(_c.text("\0".join(items) + "\0"), np.uint8)
        except TypeError:
            return None
        if len(ends := np.flatnonzero(data == 0)) != len(items):
            return None
        starts = np.concatenate(([0], ends[:-1] + 1))
        return cls(data, starts, ends, starts.astype(np.uintp) + np.uintp(data.ctypes.data))

    def warn_of_states(self, items: list[str]) -> None:
        """Reads by itself each text that could be both moves and a state, which warns if it is."""
        doubtful = np.flatnonzero(self.ends - self.starts == _STATE_DIGITS)
        for place in range(_STATE_DIGITS):
            digits = self.data[self.starts[doubtful] + place]
            doubtful = doubtful[(digits >= ord("1")) & (digits <= ord("7"))]
        for index in doubtful.tolist():
            _read(items, index, None, strict=False)


def _read(items: Any, index: int, format: Format | None, strict: bool) -> int:
    """The code of one item, or 0 if it is bad."""
    item = items[index]
    try:
        return (Position.from_code(item) if isinstance(item, np.uint64) else Position(item, format)).code
    except (InvalidPositionError, TypeError) as error:
        if strict:
            raise type(error)(f"position at index {index}: {error}") from None
        return 0


def _codes(items: Any, format: Format | None, strict: bool) -> NDArray[np.uint64]:
    if isinstance(items, np.ndarray) and items.ndim == 1 and items.dtype == np.uint64:
        return np.require(items, requirements=["C", "A"])
    if not isinstance(items, np.ndarray) or format not in (None, "json"):
        return np.array([_read(items, index, format, strict) for index in range(len(items))], np.uint64)
    if items.shape[1:] == (_c.ROWS, _c.COLUMNS, 2):
        mine, theirs = items[..., 0] == 1, items[..., 1] == 1
        valid = ((items == 0) | (items == 1)).all(axis=-1) & ~(mine & theirs)
        # Plane 0 is the side to move: red with as many stones as plane 1, or yellow with one fewer.
        behind = (theirs.sum(axis=(1, 2)) - mine.sum(axis=(1, 2)))[:, None, None]
        return _encode(mine | theirs, np.where(behind == 0, theirs, mine), valid & (behind >= 0))
    if items.shape[1:] in ((_c.ROWS, _c.COLUMNS), (_c.ROWS * _c.COLUMNS,)):
        boards = items.reshape(-1, _c.ROWS, _c.COLUMNS)
        return _encode(boards != 0, boards == 2, (boards == 0) | (boards == 1) | (boards == 2))
    raise InvalidPositionError(
        f"an array of {items.dtype} with shape {items.shape} is no batch: it takes boards of shape "
        "(N, 6, 7), (N, 42) or (N, 6, 7, 2), or uint64 codes of shape (N,)"
    )


def _encode(
    stones: NDArray[np.bool_], yellow: NDArray[np.bool_], valid: NDArray[np.bool_]
) -> NDArray[np.uint64]:
    """Codes from arrays of shape (N, 6, 7), with 0 where a cell is not valid or a stone floats."""
    bits = (1 << np.arange(_c.ROWS, dtype=np.uint8))[::-1].astype(np.uint8)
    filled, yellows = (np.einsum("nrc,r->nc", cells.view(np.uint8), bits) for cells in (stones, yellow))
    sound = valid.all(axis=(1, 2)) & (filled & (filled + 1) == 0).all(axis=1)
    digits = np.zeros((len(stones), 8), np.uint8)
    digits[:, 1:] = (filled + 1 + yellows) * sound[:, None]
    return digits.view(">u8")[:, 0].astype(np.uint64)
