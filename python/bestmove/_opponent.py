"""A ready Connect Four opponent."""

import ctypes
import functools
import threading

from . import _c, _convert
from ._answers import Solution
from ._errors import InvalidArgumentError
from ._position import Position, PositionLike, Size
from ._solver import Solver, default_solver


class _Default(int):
    """A default that can be told from the same number given."""


_UNSET = _Default(5)


class Opponent:
    """A player whose moves follow from its level or strength, its seed and the positions it has been asked about.

    `strength` runs from 0, which is random, to 100, which is perfect. With it there is a move under any time limit.

    Level 1 plays any legal move. Level 2 takes a win and blocks one. Level 3 sees six stones ahead.
    Level 4 is level 3 for the first twelve stones, then perfect. Level 5, the default, is perfect.

    It searches with `solver`, if one is given. A pickled opponent starts again from its seed.
    """

    def __init__(
        self, level: int = _UNSET, seed: int = 0, solver: Solver | None = None, *, strength: int | None = None
    ) -> None:
        if strength is not None and level is not _UNSET:
            raise InvalidArgumentError("an opponent has a level or a strength, not both")
        self._skill = "level" if strength is None else "strength"
        self._number = _convert.integer(level if strength is None else strength, self._skill)
        self._seed = _convert.integer(seed, "seed", bits=64)
        new = _c.opponent_new if strength is None else _c.opponent_with_strength
        self._handle = _convert.Handle(new, _c.opponent_free, self._number, self._seed)
        self._solver = solver
        self._turn = threading.Lock()

    def move(self, position: PositionLike, *, size: Size | None = None, connect: int | None = None) -> int:
        """Its move. If the search of a level is stopped it raises, and is as it was."""
        asked, column = Position(position, size=size, connect=connect)._in_c, ctypes.c_int32()
        with self._turn:
            (self._solver or default_solver())._runner.run(
                lambda solver: _c.opponent_move(self._handle, solver, asked, ctypes.byref(column))
            )
        return column.value

    def move_in_time(
        self, position: PositionLike, *, size: Size | None = None, connect: int | None = None
    ) -> Solution:
        """As `move`, but a search that is stopped still gives a sensible move. The rest is what is proven about it."""
        asked, solver = Position(position, size=size, connect=connect), self._solver or default_solver()
        with self._turn:
            kept = solver._ask(asked, _c.ASK_OPPONENT_MOVE_IN_TIME, opponent=self._handle._as_parameter_)
        return Solution._of(kept.fields())

    def __reduce__(self) -> tuple[object, ...]:
        skill = {self._skill: self._number}
        return functools.partial(type(self), **skill, seed=self._seed, solver=self._solver), ()

    def __repr__(self) -> str:
        return f"Opponent({self._skill}={self._number}, seed={self._seed})"
