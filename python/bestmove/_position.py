"""Connect Four positions: reading, writing and playing on them."""

import ctypes
import json
import sys
import warnings
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias, Union

from . import _c
from ._errors import PositionWarning, worded

Format: TypeAlias = Literal["moves", "moves0", "state", "grid", "json", "uci"]


class _Array(Protocol):
    def tolist(self) -> Any: ...


PositionLike: TypeAlias = Union["Position", str, bytes, Mapping[str, Any], Sequence[Any], _Array]


class Named(IntEnum):
    """A number of the C library, which prints as a lower-case word."""

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class Side(Named):
    """Red moves first."""

    RED = 1
    YELLOW = 2


class Position:
    """A position that a legal game reaches, finished or not. It is immutable and hashable.

    `source` is text in any of the formats, an observation of Kaggle's ConnectX or of PettingZoo,
    or a board of 0, 1 and 2 with the top row first. Without `format` it is told from its looks,
    and digits from 1 to 7 are moves. A list of moves needs `format="moves"` or `"moves0"`.
    `first=Side.YELLOW` says that a board's o, Y or 2 moved first.

    Columns are 1 to 7 from the left.
    """

    __slots__ = ("_code", "_moves")
    _code: int
    _moves: tuple[int, ...] | None

    def __init__(
        self, source: PositionLike = "", format: Format | None = None, *, first: Side = Side.RED
    ) -> None:
        if isinstance(source, Position):
            self._code, self._moves = source._code, source._moves
            return
        text, parsed = _as_text(source), _c.Parsed()
        _c.parse_details(
            text, len(text), _c.format_number(format), _c.integer(first, "first"), *_c.sized(parsed)
        )
        self._code = parsed.position
        self._moves = tuple(parsed.moves[: parsed.move_count]) if parsed.move_count >= 0 else None
        if parsed.warning:
            message = worded(parsed.warning[: parsed.reason_length], parsed.hint)
            warnings.warn(message, PositionWarning, stacklevel=_depth_in_package())

    @classmethod
    def from_code(cls, code: SupportsIndex) -> "Position":
        """The position with this `code`."""
        position = cls._trusted(_c.integer(code, "code", bits=64), None)
        position._board()
        return position

    @classmethod
    def _trusted(cls, code: int, moves: tuple[int, ...] | None) -> "Position":
        position = cls.__new__(cls)
        position._code, position._moves = code, moves
        return position

    def _board(self) -> _c.Board:
        board = _c.Board()
        _c.describe(self._code, *_c.sized(board))
        return board

    @property
    def code(self) -> int:
        """The state as a number below 2**56, as arrays of uint64 hold positions."""
        return self._code

    @property
    def state(self) -> str:
        """The contest's 14 hex digits."""
        return f"{self._code:014x}"

    @property
    def moves(self) -> tuple[int, ...] | None:
        """The moves that were played, or None if the position came from a board."""
        return self._moves

    @property
    def stones(self) -> int:
        """How many stones are on the board."""
        return int(self._board().stones)

    @property
    def to_move(self) -> Side:
        """Whose turn it is, or would be if the game went on."""
        return Side(self._board().to_move)

    @property
    def legal_moves(self) -> tuple[int, ...]:
        """The columns that can be played: none, once the game is over."""
        return _c.columns(self._board().legal_moves)

    @property
    def is_over(self) -> bool:
        """Whether a side has won or the board is full."""
        return not self._board().legal_moves

    @property
    def winner(self) -> Side | None:
        """The side that has four in a line, if any."""
        winner = self._board().winner
        return Side(winner) if winner else None

    @property
    def cells(self) -> tuple[tuple[int, ...], ...]:
        """Six rows of seven, top first: 0 for empty, 1 for red and 2 for yellow."""
        return tuple(tuple(row) for row in self._board().cells)

    def play(self, column: SupportsIndex) -> "Position":
        """The position after the side to move drops a stone into a column."""
        number, code = _c.integer(column, "column"), ctypes.c_uint64()
        _c.play(self._code, number, ctypes.byref(code))
        return self._trusted(code.value, None if self._moves is None else (*self._moves, number))

    def mirrored(self) -> "Position":
        """The mirror image, with left and right exchanged."""
        code = ctypes.c_uint64()
        _c.mirror(self._code, ctypes.byref(code))
        return self._trusted(code.value, self._moves and tuple(8 - move for move in self._moves))

    def to(self, format: Format) -> str:
        """The position as text. Moves are those played, or else those of some game that reaches it."""
        if self._moves and format in ("moves", "moves0"):
            return "".join(str(move - (format == "moves0")) for move in self._moves)
        buffer = ctypes.create_string_buffer(_c.MAX_TEXT)
        _c.write(self._code, _c.format_number(format), *_c.sized(buffer))
        return buffer.value.decode()

    def __eq__(self, other: object) -> bool:
        return self._code == other._code if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._code)

    def __reduce__(self) -> tuple[object, ...]:
        return self._trusted, (self._code, self._moves)

    def __str__(self) -> str:
        return self.to("grid")

    def __repr__(self) -> str:
        format: Format = "state" if self._moves is None else "moves"
        return f"Position({self.to(format)!r}, {format!r})"


def _as_text(source: object) -> bytes:
    if isinstance(source, str | bytes | bytearray):
        return _c.text(source)
    value = source if isinstance(source, list | tuple) else _as_plain(source)
    if not isinstance(value, dict | list | tuple):
        raise TypeError(f"a position is text, a board or an observation, not {type(source).__name__}")
    return json.dumps(value, default=_as_plain).encode()


def _as_plain(value: Any) -> object:
    """Arrays and tensors as lists. What else an observation carries has no bearing on its board."""
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Sequence) else repr(value)


def _depth_in_package() -> int:
    """The stack level at which a warning points at the user's line."""
    level = 1
    while sys._getframe(level).f_globals.get("__package__") == __package__:
        level += 1
    return level
