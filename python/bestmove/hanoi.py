"""The median Tower of Hanoi, from peg 0 to peg 2.

The letters A to F stand for the moves 0>1, 0>2, 1>0, 1>2, 2>0 and 2>1. A tower has 0 to 167 discs.
"""

import ctypes
from collections.abc import Iterator

from . import _c, _convert
from ._errors import InvalidArgumentError

__all__ = ["check", "count", "prove", "solve", "stream"]

# 40 discs take 1.6 GB.
_MAX_SOLVE_DISCS = 40
_CHUNK = 1 << 20


def count(discs: int) -> int:
    """The number of moves in the answer: proved optimal up to 26 discs, and the best known beyond."""
    high, low = ctypes.c_uint64(), ctypes.c_uint64()
    _c.hanoi_count(_convert.integer(discs, "discs"), ctypes.byref(high), ctypes.byref(low))
    return high.value << 64 | low.value


def solve(discs: int) -> str:
    """The answer as letters, for up to 40 discs. `stream` has no such limit."""
    moves = count(discs)
    if discs > _MAX_SOLVE_DISCS:
        raise InvalidArgumentError(
            f"{discs} discs take {moves} moves: the limit for one string is {_MAX_SOLVE_DISCS} discs, "
            "so use stream()"
        )
    return "".join(stream(discs))


def stream(discs: int) -> Iterator[str]:
    """The answer in runs of letters, each made as it is read, in constant memory."""
    return _read(_convert.Handle(_c.hanoi_stream_new, _c.hanoi_stream_free, _convert.integer(discs, "discs")))


def _read(handle: _convert.Handle) -> Iterator[str]:
    buffer, written = ctypes.create_string_buffer(_CHUNK), ctypes.c_size_t()
    while True:
        _c.hanoi_stream_read(handle, *_convert.sized(buffer), ctypes.byref(written))
        if not written.value:
            return
        yield ctypes.string_at(buffer, written.value).decode()


def check(discs: int, answer: str | bytes) -> int:
    """The number of moves in a valid answer, optimal or not: bare letters, or the contest's form.

    For any other, `InvalidMovesError` names the first fault and its place.
    """
    text, moves = _convert.text(answer), ctypes.c_uint64()
    _c.hanoi_check(_convert.integer(discs, "discs"), text, len(text), ctypes.byref(moves))
    return moves.value


def prove(discs: int) -> int:
    """The fewest moves for up to 30 discs, by exhaustive search. Each disc multiplies the time by 2.66."""
    search = _convert.Handle(_c.hanoi_search_new, _c.hanoi_search_free, _convert.integer(discs, "discs"))
    moves, done = ctypes.c_uint64(), ctypes.c_int32()
    while not done.value:
        _c.hanoi_search_step(search, ctypes.byref(moves), ctypes.byref(done))
    return moves.value
