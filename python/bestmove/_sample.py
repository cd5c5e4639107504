"""Labelled positions for training."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, SupportsIndex, overload

import numpy as np
from numpy.typing import NDArray

from . import _c, _convert
from ._frames import Framed
from ._items import RUN, Run, as_items, board_for
from ._meter import Meter
from ._position import Board, Format, Position, PositionLike, Size, board_of, syntax_of
from ._solver import Solver

_NAMES = [field[0] for field in _c.Arrays._fields_]


@dataclass(frozen=True, eq=False, repr=False)
class Sample(Framed):
    """Unfinished positions with their exact labels, as arrays with a row for each.

    An index gives a `Position`. A slice, a mask or a list of indices gives another `Sample`.
    """

    position: NDArray[np.bytes_]
    """(N,): the moves, as letters."""
    stones: NDArray[np.int32]
    """(N,)"""
    boards: NDArray[np.int8]
    """(N, rows, columns), top row first: 0 for empty, 1 for the first player and 2 for the second."""
    planes: NDArray[np.uint8]
    """(N, 2, rows, columns): the stones of the side to move, and then the other side's."""
    score: NDArray[np.int32]
    """(N, columns): each move's score, or NO_SCORE if the column is full."""
    legal: NDArray[np.bool_]
    best: NDArray[np.bool_]
    """(N, columns): the moves with the highest score."""
    good: NDArray[np.bool_]
    """(N, columns): the moves that keep the win, the draw or the loss."""
    policy: NDArray[np.float32]
    """(N, columns): the best moves share 1 equally."""
    value: NDArray[np.float32]
    """(N,): 1, 0 or -1 as the side to move wins, draws or loses."""
    size: Size
    connect: int

    def save(self, file: str | os.PathLike[str]) -> None:
        """Writes a .csv, .jsonl or .npz file, as `bestmove c4 sample` does."""
        _c.sample_write(
            _c.Size(*self.size, self.connect), *self._for_reading(), len(self), _convert.file_name(file)
        )

    def __len__(self) -> int:
        return len(self.position)

    @overload
    def __getitem__(self, rows: slice | list[int] | NDArray[Any]) -> "Sample": ...  # type: ignore[overload-overlap]
    @overload
    def __getitem__(self, rows: SupportsIndex) -> Position: ...
    def __getitem__(self, rows: Any) -> "Sample | Position":
        if isinstance(text := self.position[rows], bytes):
            return Position(text, "moves", size=self.size, connect=self.connect)
        return Sample(
            **{name: getattr(self, name)[rows] for name in _NAMES}, size=self.size, connect=self.connect
        )

    def __iter__(self) -> Iterator[Position]:
        return (self[index] for index in range(len(self)))

    def __repr__(self) -> str:
        return f"<Sample of {len(self):,} positions, size={self.size}, connect={self.connect}>"

    def _arrays(self) -> dict[str, NDArray[Any]]:
        names = ("stones", "value", "score", "legal", "best", "good", "policy")
        return {"position": self.position.astype(str)} | {name: getattr(self, name) for name in names}

    def _for_reading(self) -> tuple[object, int]:
        """The two arguments with which C reads it. They keep any copy alive."""
        columns, rows = self.size
        position = np.ascontiguousarray(self.position, f"S{columns * rows}").reshape(len(self))
        score = np.ascontiguousarray(self.score, np.int32).reshape(len(self), columns)
        arrays = _c.Arrays(position=position.ctypes.data, score=score.ctypes.data)
        arrays.owners = position, score
        return _convert.sized(arrays)

    def _for_writing(self, start: int) -> tuple[object, int]:
        return _convert.sized(_c.Arrays(*(getattr(self, name)[start:].ctypes.data for name in _NAMES)))


def _room_for(count: int, board: Board) -> Sample:
    columns, rows, connect = board
    return Sample(
        position=np.empty(count, f"S{columns * rows}"),
        stones=np.empty(count, np.int32),
        boards=np.empty((count, rows, columns), np.int8),
        planes=np.empty((count, 2, rows, columns), np.uint8),
        score=np.empty((count, columns), np.int32),
        legal=np.empty((count, columns), np.bool_),
        best=np.empty((count, columns), np.bool_),
        good=np.empty((count, columns), np.bool_),
        policy=np.empty((count, columns), np.float32),
        value=np.empty(count, np.float32),
        size=(columns, rows),
        connect=connect,
    )


def _in_runs(
    count: int,
    solver: Solver | None,
    progress: bool | None,
    work: Callable[[_convert.Handle, int, int], None],
) -> None:
    """Calls `work` with a solver, the start of a run and its length. Runs grow until they take about a second."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    runner = (solver or Solver(threads=min(cores, 256)))._runner

    def run_all(handle: _convert.Handle) -> None:
        done, length = 0, 64 * cores
        while done < count:
            start, length = time.monotonic(), min(length, count - done, RUN)
            work(handle, done, length)
            runner.raise_if_interrupted()
            done += length
            meter.show(done, count)
            length *= 2 if time.monotonic() - start < 0.5 else 1

    with Meter("positions", progress) as meter:
        runner.run(run_all)


def sample(
    count: int,
    *,
    seed: int = 0,
    stones: int | tuple[int, int] | None = None,
    strength: int = 0,
    size: Size | None = None,
    connect: int | None = None,
    solver: Solver | None = None,
    progress: bool | None = None,
) -> Sample:
    """Labelled positions that follow from the seed. No two are equal or mirror images.

    `stones` includes both ends. By default it is any number on 7 by 6, and the last 32 on another board.
    They come from play at `strength`, from 0 for random to 100 for perfect, with the bounded effort of an `Opponent`
    off 7 by 6. Without a `solver`, it uses every core.
    `progress` goes to standard error, by default in a terminal or a notebook.
    """
    board, count = board_of(size, connect), _convert.integer(count, "count", bits=63)
    ends = (-1, -1) if stones is None else _convert.ends(stones, "stones")
    plan = (
        _c.Size(*board),
        count,
        _convert.integer(seed, "seed", bits=64),
        *ends,
        _convert.integer(strength, "strength"),
    )
    sampler, data = _convert.Handle(_c.sampler_new, _c.sampler_free, *plan), _room_for(count, board)

    def read(handle: _convert.Handle, start: int, length: int) -> None:
        _c.sampler_read(sampler, handle, length, *data._for_writing(start))

    _in_runs(count, solver, progress, read)
    return data


def label(
    positions: Iterable[PositionLike],
    *,
    format: Format | None = None,
    size: Size | None = None,
    connect: int | None = None,
    solver: Solver | None = None,
    progress: bool | None = None,
) -> Sample:
    """A `Sample` of your own positions, in any form that a batch takes. Finished games are left out.

    The moves of each are those of some game that reaches it.
    """
    return labelled(positions, format, size, connect, solver, progress)[0]


def labelled(
    positions: Iterable[PositionLike],
    format: Format | None,
    size: Size | None,
    connect: int | None,
    solver: Solver | None,
    progress: bool | None,
) -> tuple[Sample, NDArray[np.intp]]:
    """The sample, and the index among the positions of each of its rows."""
    items = as_items(positions, board_of(size, connect))
    board = board_for(items, size, connect)
    Position(size=board[:2], connect=board[2])
    syntax, data = syntax_of(board, format, None, None, False, None), _room_for(len(items), board)
    is_over, rows = np.empty(len(items), np.bool_), 0

    def label_run(handle: _convert.Handle, start: int, length: int) -> None:
        nonlocal rows
        some, flags = Run(items[start : start + length], start, syntax, True), is_over[start : start + length]
        found, statuses = some.read()
        if statuses is not None and statuses.any():
            some.refuse(int(np.flatnonzero(statuses)[0]))
        try:
            _c.label(handle, found.ctypes, length, flags.ctypes, *data._for_writing(rows))
        except ValueError:
            # Read alone, a bad item raises with its index.
            for index in range(length):
                some.read_one(index)
            raise
        rows += length - int(flags.sum())

    _in_runs(len(items), solver, progress, label_run)
    return data[:rows], np.flatnonzero(~is_over)
