"""Labelled positions for training."""

import ctypes
import os
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, SupportsIndex, overload

import numpy as np
from numpy.typing import NDArray

from . import _c, _convert
from ._errors import InvalidArgumentError
from ._frames import Framed
from ._items import RUN, Run, as_items, board_for
from ._meter import Meter
from ._position import Board, Format, Position, PositionLike, Size, board_of, syntax_of
from ._solver import Solver

_NAMES = [field[0] for field in _c.Arrays._fields_]
_SPLITS = {"train": _c.SPLIT_TRAIN, "test": _c.SPLIT_TEST, "all": _c.SPLIT_ALL}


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
    game: NDArray[np.int64]
    """(N,): equal for positions from one game."""
    size: Size
    connect: int

    @staticmethod
    def load(file: str | os.PathLike[str], *, connect: int | None = None) -> "Sample":
        """Reads a .csv, .jsonl or .npz file that `save` or `bestmove c4 sample` wrote.

        `connect` is for a file of version 1, which does not state the length of a line.
        """
        name, board, count = _convert.file_name(file), _c.Size(), ctypes.c_size_t()
        # A missing file raises as it does everywhere in Python.
        os.stat(name)
        length = 0 if connect is None else _convert.integer(connect, "connect", least=1)
        stored = _convert.Handle(
            _c.sample_read, _c.sample_free, name, length, ctypes.byref(board), ctypes.byref(count)
        )
        data = room_for(count.value, (board.columns, board.rows, board.connect))
        _c.sample_rows(stored, *data._for_writing(0))
        return data

    def save(self, file: str | os.PathLike[str]) -> None:
        """Writes a .csv, .jsonl or .npz file, as `bestmove c4 sample` does."""
        _c.sample_write(self._board, *self._for_reading(), len(self), _convert.file_name(file))

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A pickle of version 1 has no games."""
        vars(self).update({"game": np.full(len(state["position"]), -1, np.int64)} | state)
        if "game" not in state:
            self._number_games()

    def _number_games(self) -> None:
        _c.sample_games(self._board, *self._for_reading(), len(self))

    @property
    def _board(self) -> _c.Size:
        return _c.Size(*self.size, self.connect)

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
        names = ("stones", "value", "game", "score", "legal", "best", "good", "policy")
        return {"position": self.position.astype(str)} | {name: getattr(self, name) for name in names}

    def _for_reading(self) -> tuple[object, int]:
        """The two arguments with which C reads it. They keep any copy alive."""
        columns, rows = self.size
        position = np.ascontiguousarray(self.position, f"S{columns * rows}").reshape(len(self))
        score = np.ascontiguousarray(self.score, np.int32).reshape(len(self), columns)
        game = np.ascontiguousarray(self.game, np.int64).reshape(len(self))
        arrays = _c.Arrays(position=position.ctypes.data, score=score.ctypes.data, game=game.ctypes.data)
        arrays.owners = position, score, game
        return _convert.sized(arrays)

    def _for_writing(self, start: int) -> tuple[object, int]:
        return _convert.sized(_c.Arrays(*(getattr(self, name)[start:].ctypes.data for name in _NAMES)))


def room_for(count: int, board: Board) -> Sample:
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
        game=np.empty(count, np.int64),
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
    split: Literal["train", "test", "all"] = "train",
    size: Size | None = None,
    connect: int | None = None,
    solver: Solver | None = None,
    progress: bool | None = None,
) -> Sample:
    """Labelled positions that follow from the seed. No two are equal or mirror images.

    A "test" shares no position or mirror image with any "train", whatever the seeds.
    `stones` includes both ends. By default it is any number on 7 by 6, and the last 32 on another board.
    They come from play at `strength`, from 0 for random to 100 for perfect, with the bounded effort of an `Opponent`
    off 7 by 6. Without a `solver`, it uses every core.
    `progress` goes to standard error, by default in a terminal or a notebook.
    """
    board, count = board_of(size, connect), _convert.integer(count, "count", bits=63)
    ends = (-1, -1) if stones is None else _convert.ends(stones, "stones")
    if split not in _SPLITS:
        raise InvalidArgumentError(f"there is no split {split!r}: the splits are {', '.join(_SPLITS)}")
    plan = (
        _c.Size(*board),
        _SPLITS[split],
        count,
        _convert.integer(seed, "seed", bits=64),
        *ends,
        _convert.integer(strength, "strength"),
    )
    sampler, data = _convert.Handle(_c.sampler_of_split, _c.sampler_free, *plan), room_for(count, board)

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

    The moves of each are those of some game that reaches it. A position is taken to be from the `game` of the one
    before it if it has all of that one's stones.
    """
    given = list(positions) if isinstance(positions, Sample) else positions
    return as_sample(given, format, size, connect, solver, progress)[0]


def as_sample(
    positions: Sample | Iterable[PositionLike],
    format: Format | None,
    size: Size | None,
    connect: int | None,
    solver: Solver | None,
    progress: bool | None,
) -> tuple[Sample, NDArray[np.bool_]]:
    """The sample, and which of the positions have no row in it, as their game is over."""
    if isinstance(positions, Sample):
        own = (*positions.size, positions.connect)
        if board_of(size, connect, own) != own:
            raise InvalidArgumentError(f"the sample has size={positions.size}, connect={positions.connect}")
        return positions, np.zeros(len(positions), np.bool_)
    items = as_items(positions, board_of(size, connect))
    board = board_for(items, size, connect)
    Position(size=board[:2], connect=board[2])
    syntax, data = syntax_of(board, format, None, None, False, None), room_for(len(items), board)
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
    data = data[:rows]
    data._number_games()
    return data, is_over
