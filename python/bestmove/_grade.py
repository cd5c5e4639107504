"""An agent's moves, set against the exact scores."""

from collections.abc import Iterable
from typing import Any

from . import _c, _convert
from ._agents import Agent, Batched, replier
from ._errors import InvalidArgumentError
from ._meter import Meter
from ._position import Format, Position, PositionLike, Size, board_of
from ._reports import Report, report
from ._sample import Sample, labelled
from ._solver import Solver


def grade(
    agent: Agent,
    data: Sample | Iterable[PositionLike],
    *,
    format: Format | None = None,
    size: Size | None = None,
    connect: int | None = None,
    solver: Solver | None = None,
    progress: bool | None = None,
) -> Report:
    """The agent's shares of best and of good moves, by phase, with its worst mistakes.

    `agent(Position)` returns a column from 1, or a number for each column. It may also be `Batched`, or an `Opponent`.
    `data` is a `Sample`, or any positions that `label` takes. An illegal move or an exception is counted and named.
    """
    reply = replier(agent)
    indices: Any
    if isinstance(data, Sample):
        sample, indices, own = data, range(len(data)), (*data.size, data.connect)
        if board_of(size, connect, own) != own:
            raise InvalidArgumentError(f"the sample has size={data.size}, connect={data.connect}")
    else:
        sample, indices = labelled(data, format, size, connect, solver, progress)
    if not len(sample):
        raise InvalidArgumentError("there is no unfinished position to grade")
    replies: list[_c.Reply] = []
    with Meter("answers", progress) as meter:
        while (done := len(replies)) < len(sample):
            if isinstance(agent, Batched):
                some = sample[done : done + agent.rows]
                replies += agent._replies(some.boards, some.planes, some.legal)
            else:
                given = data[indices[done]] if isinstance(data, list | tuple) else None
                replies.append(reply(given if isinstance(given, Position) else sample[done]))
            meter.show(len(replies), len(sample))
    board, answers = (*sample.size, sample.connect), (_c.Reply * len(replies))(*replies)
    inputs = _c.Size(*board), *sample._for_reading(), answers, len(answers)
    return report(_convert.read_json(lambda text: _c.grade(*inputs, text)), board, indices)
