"""A ready Connect Four opponent."""

import ctypes
import threading

from . import _c
from ._position import Position, PositionLike, Size
from ._results import Solution, solution
from ._solver import Solver, default_solver


class Opponent:
    """A player whose moves follow from its level, its seed and the positions it has been asked about.

    Level 1 plays any legal move. Level 2 takes a win and blocks one. Level 3 sees six stones ahead.
    Level 4 is level 3 for the first twelve stones, then perfect. Level 5 is perfect.

    Levels 4 and 5 search with `solver`, if one is given. A pickled opponent starts again from its seed.
    """

    def __init__(self, level: int = 5, seed: int = 0, solver: Solver | None = None) -> None:
        self._level, self._seed = _c.integer(level, "level"), _c.integer(seed, "seed", bits=64)
        self._handle = _c.Handle(_c.opponent_new, _c.opponent_free, self._level, self._seed)
        self._solver = solver
        self._turn = threading.Lock()

    def move(self, position: PositionLike, *, size: Size | None = None, connect: int | None = None) -> int:
        """Its move. If a search is stopped it raises, and is as it was."""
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
        asked, result = Position(position, size=size, connect=connect)._in_c, _c.Result()
        with self._turn:
            (self._solver or default_solver())._runner.run(
                lambda solver: _c.opponent_move_in_time(self._handle, solver, asked, *_c.sized(result))
            )
        return solution(result)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._level, self._seed, self._solver)

    def __repr__(self) -> str:
        return f"Opponent(level={self._level}, seed={self._seed})"
