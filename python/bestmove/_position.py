"""Connect Four positions: reading, writing and playing on them."""

import ctypes
import json
from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias, Union

from . import _c, _convert
from ._answer import Side as Side
from ._errors import InvalidArgumentError, InvalidPositionError

Format: TypeAlias = Literal["moves", "moves0", "moves36", "state", "grid", "json", "uci"]
FirstRow: TypeAlias = Literal["top", "bottom"]
Size: TypeAlias = tuple[int, int]
"""Columns by rows."""

Board: TypeAlias = tuple[int, int, int]
STANDARD: Board = (7, 6, 4)


def board_of(size: Size | None, connect: int | None, default: Board = STANDARD) -> Board:
    """The columns, the rows and the length of a line, which the library has yet to check."""
    if size is None and connect is None:
        return default
    if isinstance(size, str) or (size is not None and len(size) != 2):
        raise InvalidArgumentError(f"size is (columns, rows), not {size!r}")
    columns, rows = default[:2] if size is None else size
    line = default[2] if connect is None else connect
    return (
        _convert.integer(columns, "columns"),
        _convert.integer(rows, "rows"),
        _convert.integer(line, "connect"),
    )


class _Array(Protocol):
    def tolist(self) -> Any: ...


PositionLike: TypeAlias = Union["Position", str, bytes, Mapping[str, Any], Sequence[Any], _Array]


def syntax_of(
    board: Board,
    format: Format | None,
    first: Side | None,
    first_row: FirstRow | None,
    transpose: bool,
    symbols: str | None,
) -> _c.Syntax:
    """How the library is to read a position."""
    own = b"" if symbols is None else _convert.text(symbols)
    if len(own) >= _c.Syntax.long_symbols.size or own.count(0) or (symbols is not None and not own):
        raise InvalidArgumentError(
            f"symbols is three characters, or three words with commas, not {symbols!r}"
        )
    rows = {None: 0, "top": _c.FIRST_ROW_TOP, "bottom": _c.FIRST_ROW_BOTTOM}
    if first_row not in rows:
        raise InvalidArgumentError(f'first_row is "top" or "bottom", not {first_row!r}')
    side = 0 if first is None else _convert.integer(first, "first", least=1)
    return _c.Syntax(board, _convert.format_number(format), side, bool(transpose), b"", rows[first_row], own)


class Position:
    """A position that a legal game reaches, finished or not. It is immutable and hashable.

    `source` is text in any of the formats, an observation or a replay, or a board: cells of 0, 1 and 2,
    of 0, 1 and -1 or of letters, or planes of bits. Without `format` it is told from its looks,
    and digits from 1 are moves. A list of moves needs `format="moves"` or `"moves0"`.
    `first=Side.YELLOW` says that a board's o, Y or 2 moved first, `transpose=True` that its lists are
    its columns, `first_row="bottom"` which way is up, and `symbols="eRB"` or `"-1,0,1"` what stands for an empty
    cell, the first side and the second. A source that can be read in two ways raises, and names the keyword.

    The board has `size=(7, 6)`, in columns by rows, and `connect=4` stones in a line win, unless they are given or
    the source states them, as Kaggle's configuration does. Columns count from 1 on the left.
    """

    __slots__ = ("_board", "_code", "_moves")
    _board: Board
    _code: int
    _moves: tuple[int, ...] | None

    def __init__(
        self,
        source: PositionLike = "",
        format: Format | None = None,
        *,
        first: Side | None = None,
        first_row: FirstRow | None = None,
        transpose: bool = False,
        symbols: str | None = None,
        size: Size | None = None,
        connect: int | None = None,
    ) -> None:
        if isinstance(source, Position):
            self._code, self._moves, self._board = source._code, source._moves, source._board
            self._must_be_on(board_of(size, connect, self._board))
            return
        self._read(
            as_text(source), syntax_of(board_of(size, connect), format, first, first_row, transpose, symbols)
        )

    def _read(self, text: bytes, syntax: _c.Syntax) -> int:
        """Gives how many of the first moves only set the board up."""
        parsed = _c.Parsed()
        _c.parse_with(*_convert.sized(syntax), text, len(text), *_convert.sized(parsed))
        self._code, self._board = _unpack(parsed.position)
        self._moves = tuple(parsed.moves[: parsed.move_count]) if parsed.move_count >= 0 else None
        return int(parsed.set_up)

    @classmethod
    def _game(
        cls, source: PositionLike, size: Size | None, connect: int | None
    ) -> tuple["Position", tuple[int, ...]]:
        """Where a game began, and its moves from there."""
        if isinstance(source, Position):
            whole, set_up = cls(source, size=size, connect=connect), 0
        else:
            whole = cls.__new__(cls)
            set_up = whole._read(
                as_text(source), syntax_of(board_of(size, connect), None, None, None, False, None)
            )
        if whole.moves is None:
            raise InvalidPositionError("a review needs the moves of a game; a board can be its start")
        start = cls(whole.moves[:set_up], "moves", size=whole.size, connect=whole.connect)
        return start, whole.moves[set_up:]

    @classmethod
    def from_code(
        cls, code: SupportsIndex, *, size: Size | None = None, connect: int | None = None
    ) -> "Position":
        """The position with this `code`."""
        board = board_of(size, connect)
        position = cls._trusted(
            _convert.integer(code, "code", bits=64 if board == STANDARD else 128), None, board
        )
        position._described()
        return position

    @classmethod
    def _trusted(cls, code: int, moves: tuple[int, ...] | None, board: Board = STANDARD) -> "Position":
        position = cls.__new__(cls)
        position._code, position._moves, position._board = code, moves, board
        return position

    @classmethod
    def _from_c(cls, position: _c.Position, moves: tuple[int, ...] | None) -> "Position":
        code, board = _unpack(position)
        return cls._trusted(code, moves, board)

    @property
    def _in_c(self) -> _c.Position:
        return _c.Position(self._code, self._code >> 64, self._board)

    def _must_be_on(self, board: Board) -> None:
        if board != self._board:
            raise InvalidPositionError(f"the position has {_keywords(self._board)}, not {_keywords(board)}")

    def _described(self) -> _c.Board:
        board = _c.Board()
        _c.describe(self._in_c, *_convert.sized(board))
        return board

    @property
    def size(self) -> Size:
        """The board's columns and rows."""
        return self._board[:2]

    @property
    def connect(self) -> int:
        """How many stones in a line win."""
        return self._board[2]

    @property
    def code(self) -> int:
        """The state as a number. On 7 by 6 it is below 2**56, and arrays of uint64 hold positions so."""
        return self._code

    @property
    def state(self) -> str:
        """The contest's hex digits: 14 on 7 by 6."""
        return self.to("state")

    @property
    def moves(self) -> tuple[int, ...] | None:
        """The moves that were played, or None if the position came from a board."""
        return self._moves

    @property
    def stones(self) -> int:
        """How many stones are on the board."""
        return int(self._described().stones)

    @property
    def to_move(self) -> Side:
        """Whose turn it is, or would be if the game went on."""
        return Side(self._described().to_move)

    @property
    def legal_moves(self) -> tuple[int, ...]:
        """The columns that can be played: none, once the game is over."""
        return _convert.columns(self._described().legal_moves)

    @property
    def is_over(self) -> bool:
        """Whether a side has won or the board is full."""
        return not self._described().legal_moves

    @property
    def winner(self) -> Side | None:
        """The side that has a winning line, if any."""
        winner = self._described().winner
        return Side(winner) if winner else None

    @property
    def cells(self) -> tuple[tuple[int, ...], ...]:
        """The rows, top first: 0 for empty, 1 for red and 2 for yellow."""
        cells, (columns, rows) = self._described().cells, self.size
        return tuple(tuple(cells[row * columns : (row + 1) * columns]) for row in range(rows))

    def threats(self, side: Side) -> tuple[str, ...]:
        """The empty cells that would complete a line of this side, such as "c3", with row 1 at the bottom."""
        rows = (ctypes.c_uint32 * self.size[0])()
        _c.threats(self._in_c, _convert.integer(side, "side"), rows)
        return tuple(
            f"{chr(ord('a') + at)}{row}" for at, mask in enumerate(rows) for row in _convert.columns(mask)
        )

    def play(self, column: SupportsIndex) -> "Position":
        """The position after the side to move drops a stone into a column."""
        number, after = _convert.integer(column, "column"), _c.Position()
        _c.play(self._in_c, number, ctypes.byref(after))
        return self._from_c(after, None if self._moves is None else (*self._moves, number))

    def mirrored(self) -> "Position":
        """The mirror image, with left and right exchanged."""
        image = _c.Position()
        _c.mirror(self._in_c, ctypes.byref(image))
        return self._from_c(image, self._moves and tuple(self.size[0] + 1 - move for move in self._moves))

    def to(self, format: Format) -> str:
        """The position as text. Moves are those played, or else those of some game that reaches it."""
        buffer, number = ctypes.create_string_buffer(_c.MAX_TEXT), _convert.format_number(format)
        if self._moves and format.startswith("moves"):
            moves = (ctypes.c_int32 * len(self._moves))(*self._moves)
            _c.write_game(_c.Size(*self._board), moves, len(moves), number, *_convert.sized(buffer))
        else:
            _c.write(self._in_c, number, *_convert.sized(buffer))
        return buffer.value.decode()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._code, self._board) == (other._code, other._board)

    def __hash__(self) -> int:
        return hash(self._code)

    def __reduce__(self) -> tuple[object, ...]:
        return self._trusted, (self._code, self._moves, self._board)

    def __str__(self) -> str:
        return self.to("grid")

    @property
    def _last_move(self) -> int:
        return self._moves[-1] if self._moves else 0

    def _repr_svg_(self) -> str:
        return _convert.read_text(lambda text: _c.show(self._in_c, self._last_move, None, True, text))

    _repr_html_ = _repr_svg_

    def __repr__(self) -> str:
        format: Format = "state" if self._moves is None else "moves"
        board = "" if self._board == STANDARD else f", {_keywords(self._board)}"
        return f"Position({self.to(format)!r}, {format!r}{board})"


def _unpack(position: _c.Position) -> tuple[int, Board]:
    size = position.size
    return position.high << 64 | position.low, (size.columns, size.rows, size.connect)


def _keywords(board: Board) -> str:
    return f"size={board[:2]}, connect={board[2]}"


def as_text(source: object) -> bytes:
    """Text as it is, and anything else as JSON."""
    if isinstance(source, str | bytes | bytearray):
        return _convert.text(source)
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
