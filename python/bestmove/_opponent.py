"""A ready Connect Four opponent."""

import ctypes
import functools
import os
from collections.abc import Callable
from typing import TypeVar

from . import _c, _convert
from ._answers import Solution
from ._errors import InvalidArgumentError
from ._position import Position, PositionLike, Size
from ._solver import Solver, default_solver
from ._turns import Turns

_Move = TypeVar("_Move")


class _Default(int):
    """A default that can be told from the same number given."""


_UNSET = _Default(5)


class Opponent:
    """A player whose moves follow from its level or strength, its seed and the positions it has been asked about.

    `strength` runs from 0, which is random, to 100, which is perfect. With it there is a move under any time limit.

    Level 1 plays any legal move. Level 2 takes a win and blocks one. Level 3 sees six stones ahead.
    Level 4 is level 3 for the first twelve stones, then perfect. Level 5, the default, is perfect.

    Off 7 by 6, unless the solver has a book for the board, a move takes at most a fixed number of nodes.
    There it is perfect only as far as those reach.

    Without a `seed` it draws one, which its repr shows, and so plays a new game. It searches with `solver`,
    if one is given. A copy or a pickle goes on as the opponent itself would.
    """

    def __init__(
        self,
        level: int = _UNSET,
        seed: int | None = None,
        solver: Solver | None = None,
        *,
        strength: int | None = None,
    ) -> None:
        if strength is not None and level is not _UNSET:
            raise InvalidArgumentError("an opponent has a level or a strength, not both")
        self._skill = "level" if strength is None else "strength"
        self._number = _convert.integer(level if strength is None else strength, self._skill)
        self._is_seeded = seed is not None
        given = int.from_bytes(os.urandom(4), "little") if seed is None else seed
        self._seed = self._next_seed = _convert.integer(given, "seed", bits=64)
        self._solver = solver
        self._turns = Turns()
        # The library checks the level or the strength.
        self._in_c()

    def _in_c(self) -> _convert.Handle:
        """A C opponent that goes on from here."""
        new = _c.opponent_new if self._skill == "level" else _c.opponent_with_strength
        return _convert.Handle(new, _c.opponent_free, self._number, self._next_seed)

    def _play(self, choose: Callable[[_convert.Handle, Solver], _Move]) -> _Move:
        """Only a call that returns changes it, so neither Ctrl-C nor a fork finds it halfway through a move."""
        with self._turns.lock:
            player, seed = self._in_c(), ctypes.c_uint64()
            move = choose(player, self._solver or default_solver())
            _c.opponent_seed(player, ctypes.byref(seed))
            self._next_seed = seed.value
        return move

    def move(self, position: PositionLike, *, size: Size | None = None, connect: int | None = None) -> int:
        """Its move. If the search of a level is stopped it raises, and is as it was."""
        asked, column = Position(position, size=size, connect=connect)._in_c, ctypes.c_int32()
        self._play(
            lambda player, solver: solver._runner.run(
                lambda handle: _c.opponent_move(player, handle, asked, ctypes.byref(column))
            )
        )
        return column.value

    def move_in_time(
        self, position: PositionLike, *, size: Size | None = None, connect: int | None = None
    ) -> Solution:
        """As `move`, but a search that is stopped still gives a sensible move. The rest is what is proven about it."""
        asked, kind = Position(position, size=size, connect=connect), _c.ASK_OPPONENT_MOVE_IN_TIME
        kept = self._play(lambda player, solver: solver._ask(asked, kind, opponent=player._as_parameter_))
        return Solution._of(kept.fields())

    def _remake(self, seed: int) -> "functools.partial[Opponent]":
        return functools.partial(type(self), **{self._skill: self._number}, seed=seed, solver=self._solver)

    def _for_measuring(self) -> "Opponent":
        """A copy that starts again from the seed that it was given, or else from 0, so that a measure repeats."""
        return self._remake(self._seed if self._is_seeded else 0)()

    def __reduce__(self) -> tuple[object, ...]:
        return self._remake(self._seed), (), {"_next_seed": self._next_seed, "_is_seeded": self._is_seeded}

    def __repr__(self) -> str:
        return f"Opponent({self._skill}={self._number}, seed={self._seed})"
