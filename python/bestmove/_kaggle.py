"""Kaggle's ConnectX, where columns count from 0."""

import threading
import time
from collections.abc import Callable, Mapping
from typing import Any

from . import _c
from ._position import STANDARD, Position
from ._solver import Solver

# Kaggle's seconds for a move, and those that an agent may take beyond them in a whole game.
_ACT_TIMEOUT, _OVERAGE = 2, 60
_SETTINGS = {
    "episodeSteps": 1000,
    "actTimeout": _ACT_TIMEOUT,
    "runTimeout": 1200,
    "agentTimeout": _OVERAGE,
    "timeout": _ACT_TIMEOUT,
}
_per_thread = threading.local()


def _field(source: Any, name: str, default: Any) -> Any:
    return source.get(name, default) if isinstance(source, Mapping) else getattr(source, name, default)


def kaggle_agent(observation: Any, configuration: Any = None) -> int:
    """A ConnectX agent: a best move as a column from 0, on any board that a `Position` can have.

    It searches for at most half of `actTimeout`, and then plays the likeliest move of those that hold so far.
    """
    names = ("columns", "rows", "inarow")
    columns, rows, connect = (_field(configuration, *each) for each in zip(names, STANDARD, strict=True))
    fields = {"board": _field(observation, "board", None)}
    if mark := _field(observation, "mark", None):
        fields["mark"] = mark
    if not hasattr(_per_thread, "solver"):
        _per_thread.solver = Solver()
    solver: Solver = _per_thread.solver
    solver.time_limit = _field(configuration, "actTimeout", _ACT_TIMEOUT) / 2
    return solver.best_move(fields, size=(columns, rows), connect=connect) - 1


class DisqualifiedError(Exception):
    """Kaggle would end the game here, with a loss for the agent."""

    def __init__(self, kind: int, message: str) -> None:
        super().__init__(message)
        self.kind = kind


class _Fields(dict[str, Any]):
    """Kaggle's agents read a field as an item or as an attribute."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(fields)
        self.__dict__ = self


def _column(action: Any) -> int:
    """Kaggle checks an action as JSON, where NumPy's numbers are none. One that is missing is the first column."""
    if action is None:
        return 1
    if not isinstance(action, int) or isinstance(action, bool):
        cause = f"Kaggle takes only an int, not {type(action).__name__}: return int(column)"
        raise DisqualifiedError(_c.FAULT_ILLEGAL, cause)
    return action + 1


def from_kaggle(agent: Callable[..., Any]) -> Callable[[Position], Any]:
    """Your own `agent(observation, configuration)`, as one that `grade`, `match` and `exploit` take.

    It is called and judged as kaggle-environments does it: an answer that is no `int`, or is too late, is a fault.
    """
    # The overage that is left, by the moves of each game that has used some.
    left: dict[tuple[int, ...], float] = {}
    wanted = getattr(getattr(agent, "__code__", None), "co_argcount", None)

    def adapted(position: Position) -> int:
        (columns, rows), board = position.size, [cell for row in position.cells for cell in row]
        moves = position.moves or ()
        overage = left.get(moves[:-2], _OVERAGE) if len(moves) >= 2 else _OVERAGE
        observation = _Fields(
            remainingOverageTime=overage, step=position.stones, board=board, mark=int(position.to_move)
        )
        settings = _Fields(**_SETTINGS, columns=columns, rows=rows, inarow=position.connect)
        start = time.perf_counter()
        action = agent(*(observation, settings)[:wanted])
        overage -= max(0, time.perf_counter() - start - _ACT_TIMEOUT)
        if overage < 0:
            raise DisqualifiedError(
                _c.FAULT_SILENCE, "it has used up the time that Kaggle gives it for a game"
            )
        if position.moves is not None and (overage < _OVERAGE or moves in left):
            left[moves] = overage
        return _column(action)

    return adapted
