"""Batches: NumPy arrays in and out, with the C library between them."""

import ctypes
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _c, _convert
from ._frames import Framed
from ._items import RUN, Run, as_items, board_for
from ._position import FirstRow, Format, Position, Side, Size, board_of, syntax_of
from ._runner import Runner

_RESULT: np.dtype[Any] = np.dtype(_c.Result)


@dataclass(frozen=True, eq=False)
class Batch(Framed):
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

    def _arrays(self) -> dict[str, NDArray[Any]]:
        # In an analysis, each column has the same code, and is its own move.
        own: dict[str, NDArray[Any]]
        own = {"code": self.code[:, 0]} if self.code.ndim > 1 else {"code": self.code, "move": self.move}
        return own | {name: array for name, array in vars(self).items() if name not in ("code", "move")}


def run(
    runner: Runner,
    positions: Iterable[Any],
    format: Format | None,
    goal: int | Callable[..., None],
    strict: bool,
    size: Size | None,
    connect: int | None,
    first: Side | None,
    first_row: FirstRow | None,
    transpose: bool,
    symbols: str | None,
) -> Batch:
    """Solves for a goal or analyzes, with the call that does so."""
    _convert.format_number(format)
    items = as_items(positions, board_of(size, connect))
    board = board_for(items, size, connect)
    columns, rows = Position(size=board[:2], connect=board[2]).size
    syntax = syntax_of(board, format, first, first_row, transpose, symbols)
    results = np.empty((len(items), columns) if callable(goal) else len(items), _RESULT)
    highs = np.empty(len(items), np.uint64) if columns * (rows + 1) > 64 else None

    def solve_all(solver: _convert.Handle) -> None:
        for start in range(0, len(items), RUN):
            some = Run(items[start : start + RUN], start, syntax, strict)
            part = results[start : start + RUN]
            found, statuses = some.read()
            inputs, outputs = (solver, found.ctypes, len(found)), (part.ctypes, ctypes.sizeof(_c.Result))
            if callable(goal):
                goal(*inputs, *outputs)
            else:
                _c.solve_batch(*inputs, goal, *outputs)
            runner.raise_if_interrupted()
            if highs is not None:
                highs[start : start + RUN] = found["high"]
            if statuses is not None:
                # Transposed, the one status of a bad text spreads over its columns.
                part["status"].T[..., statuses != 0] = statuses[statuses != 0]
            if strict and len(bad := np.nonzero(part["position"] == 0)[0]):
                some.refuse(int(bad[0]))

    runner.run(solve_all)
    fields = {name: results[name] for name in _RESULT.names or ()}
    code = fields.pop("position")
    if highs is not None:
        code = (highs.astype(object) << 64 | code.T.astype(object)).T
    return Batch(code=code, move=fields.pop("column"), **fields)
