"""An agent's moves, set against the exact scores."""

import os
from collections.abc import Iterable

import numpy as np

from . import _c, _convert
from ._agents import Agent, Player
from ._errors import InvalidArgumentError
from ._meter import Meter
from ._position import Format, Position, PositionLike, Size
from ._reports import Report, report
from ._sample import Sample, as_sample, sample
from ._solver import Solver

_COUNT = 1000


def grade(
    agent: Agent,
    data: Sample | Iterable[PositionLike] | str | os.PathLike[str] | None = None,
    *,
    count: int | None = None,
    seed: int | None = None,
    stones: int | tuple[int, int] | None = None,
    strength: int | None = None,
    format: Format | None = None,
    size: Size | None = None,
    connect: int | None = None,
    solver: Solver | None = None,
    progress: bool | None = None,
) -> Report:
    """The agent's shares of best and of good moves, by phase, with its worst mistakes.

    `agent(Position)` returns a column from 1, or a number for each column. It may also be `Batched`, or an `Opponent`.
    An illegal move or an exception is counted and named.

    `data` is a `Sample`, the name of a sample's file, or any positions that `label` takes. Without it, they are a
    `sample` of the test split: `count` of them, or else 1000, with that call's `seed`, `stones` and `strength`.
    """
    player = Player(agent)
    if data is None:
        data = sample(
            _COUNT if count is None else count,
            seed=seed or 0,
            stones=stones,
            strength=strength or 0,
            split="test",
            size=size,
            connect=connect,
            solver=solver,
            progress=progress,
        )
    elif (count, seed, stones, strength) != (None,) * 4:
        raise InvalidArgumentError(
            "count, seed, stones and strength choose a sample, so they do not go with data"
        )
    if isinstance(data, str | os.PathLike):
        data = Sample.load(data, connect=connect)
    rows, is_over = as_sample(data, format, size, connect, solver, progress)
    if not len(rows):
        raise InvalidArgumentError("there is no unfinished position to grade")
    indices = np.flatnonzero(~is_over)

    def position(row: int) -> Position:
        given = data[indices[row]] if isinstance(data, list | tuple) else None
        return given if isinstance(given, Position) else rows[row]

    replies: list[_c.Reply] = []
    with Meter("answers", progress) as meter:
        while (done := len(replies)) < len(rows):
            replies += player.replies(rows, range(done, min(done + player.rows, len(rows))), position)
            meter.show(len(replies), len(rows))
    inputs = rows._board, *rows._for_reading(), (_c.Reply * len(replies))(*replies), len(replies)
    fields = _convert.read_json(lambda text: _c.grade(*inputs, text))
    return report(fields, (*rows.size, rows.connect), indices)
