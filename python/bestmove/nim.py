"""The fewest stones to add to Nim piles so that their xor is 0, and the second player wins.

A pile holds from 0 to 2**62 - 1 stones. A single pile that is not 0 raises `NoPlanError`.
"""

import ctypes
from collections.abc import Iterable
from typing import NamedTuple, SupportsIndex

from . import _c, _convert

__all__ = ["Plan", "plan", "solve"]


class Plan(NamedTuple):
    """The fewest stones, and the piles once they are added, in their order."""

    stones: int
    piles: tuple[int, ...]


def solve(piles: Iterable[SupportsIndex]) -> int:
    """The fewest stones to add."""
    array, stones = _array(piles), ctypes.c_uint64()
    _c.nim_solve(array, len(array), ctypes.byref(stones))
    return stones.value


def plan(piles: Iterable[SupportsIndex]) -> Plan:
    """The fewest stones to add, and where they go."""
    array, stones = _array(piles), ctypes.c_uint64()
    _c.nim_plan(array, len(array), ctypes.byref(stones), array)
    return Plan(stones.value, tuple(array))


def _array(piles: Iterable[SupportsIndex]) -> ctypes.Array[ctypes.c_uint64]:
    sizes = [_convert.integer(size, f"piles[{index}]", bits=64) for index, size in enumerate(piles)]
    return (ctypes.c_uint64 * len(sizes))(*sizes)
