"""The items of a batch, handed to the library's reader many at a time."""

import contextlib
import itertools
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _c, _convert
from ._errors import InvalidPositionError, Status
from ._position import STANDARD, Board, Position, Size, as_text, board_of

_POSITION: np.dtype[Any] = np.dtype(_c.Position)
# Items go through in runs of this many, so that no step between two looks for Ctrl-C grows with the batch.
RUN = 1 << 15


def as_items(positions: Any, board: Board) -> Any:
    """A list, an array, or the rows of a data frame."""
    if isinstance(positions, str | bytes | Mapping | Position):
        raise TypeError("a batch takes many positions: put this one in a list")
    if hasattr(positions, "__array__"):
        labels = list(getattr(positions, "columns", ()))
        if len(labels) == 1 or (not labels and hasattr(positions, "to_list")):
            return _column(positions[labels[0]] if labels else positions, board)
        names = [str(label) for label in labels]
        return (
            _Rows(names, positions) if names and not _are_bare_cells(names, board) else np.asarray(positions)
        )
    if isinstance(positions, list):
        return positions
    items: list[Any] = []
    rest = iter(positions)
    while some := list(itertools.islice(rest, RUN)):
        items += some
    return items


def board_for(items: Any, size: Size | None, connect: int | None) -> Board:
    """The one that is given, else that of a first `Position`, else the standard one."""
    leader = next(iter(items[:1]), None)
    return board_of(size, connect, leader._board if isinstance(leader, Position) else STANDARD)


def _reads(source: Mapping[str, object], board: Board) -> bool:
    try:
        Position(source, size=board[:2], connect=board[2])
    except InvalidPositionError:
        return False
    return True


def _column(column: Any, board: Board) -> Any:
    """The items of a data frame's column. A reader of tables takes moves for numbers, of whichever type holds them."""
    name, state = str(getattr(column, "name", "")), Position(size=board[:2], connect=board[2]).state
    is_named = any(_reads({name: text}, board) for text in ("1", state))
    if not is_named and str(column.dtype).lower() == "uint64":
        return np.asarray(column)
    items = [str(item) if type(item) is int else item for item in column.to_list()]
    if not is_named:
        return items
    # Only what is as long as a state needs the name to say what it is.
    return [{name: item} if type(item) is str and len(item) == len(state) else item for item in items]


def _are_bare_cells(names: list[str], board: Board) -> bool:
    """Whether a data frame has a column for each cell, under names that say nothing more."""
    if len(names) != board[0] * board[1]:
        return False
    return names == [str(number) for number in range(len(names))] or not _reads(
        dict.fromkeys(names, 0), board
    )


class _Rows:
    """The rows of a data frame, as objects. The library finds the positions by the names of the columns."""

    def __init__(self, names: list[str], frame: Any) -> None:
        # Column by column, whole numbers beside decimals stay whole.
        if len(set(names)) < len(names):
            raise InvalidPositionError("two columns of the data frame have the same name")
        self._names, self._columns = names, [frame[name].to_list() for name in frame.columns]

    def __len__(self) -> int:
        return len(self._columns[0])

    def __getitem__(self, rows: slice) -> list[dict[str, Any]]:
        # JSON's readers would round a long game.
        columns = (
            [str(item) if type(item) is int and item >= 2**53 else item for item in column[rows]]
            for column in self._columns
        )
        return [dict(zip(self._names, row, strict=True)) for row in zip(*columns, strict=True)]


class Run:
    """Some items of a batch, from the one with the index `start`."""

    def __init__(self, items: Any, start: int, syntax: _c.Syntax, strict: bool) -> None:
        is_plain = isinstance(items, list) or items.dtype.kind in "biuf"
        self._items: Any = items if is_plain else items.tolist()
        self._start, self._syntax, self._strict = start, syntax, strict
        self._board = syntax.board.columns, syntax.board.rows, syntax.board.connect
        self._first_error = ""

    def read(self) -> tuple[NDArray[Any], NDArray[np.int32] | None]:
        """The positions, with a code of 0 for a bad item; and for texts, each one's status."""
        items, found = self._items, np.zeros(len(self._items), _POSITION)
        found["size"] = self._board
        takes_numbers = not self._syntax.long_symbols and self._syntax.format in map(
            _convert.format_number, (None, "json")
        )
        if isinstance(items, np.ndarray) and items.ndim == 1 and items.dtype == np.uint64:
            found["low"] = items
            return found, None
        # Planes that were stored as images have a number that does not fit a signed byte.
        is_image = isinstance(items, np.ndarray) and items.ndim == 4 and items.max(initial=0) == 255
        takes_numbers = takes_numbers and not is_image
        if isinstance(items, np.ndarray) and takes_numbers:
            return self._read_boards(items, found), None
        if takes_numbers and isinstance(items[0], list | tuple | np.ndarray):
            # Boards of several shapes, or of anything but numbers, go as text.
            with contextlib.suppress(ValueError):
                if (boards := np.asarray(items)).dtype.kind in "iuf":
                    return self._read_boards(boards, found), None
        if (texts := _joined(items)) is not None:
            return found, self._read_texts(texts, found)
        codes = [self.read_one(index) for index in range(len(items))]
        found["low"], found["high"] = [code % 2**64 for code in codes], [code >> 64 for code in codes]
        return found, None

    def read_one(self, index: int) -> int:
        """The code of one item, or 0 if it is bad. This is where an item raises."""
        item = self._items[index]
        try:
            if isinstance(item, np.uint64):
                return Position.from_code(item, size=self._board[:2], connect=self._board[2]).code
            position = item if isinstance(item, Position) else Position.__new__(Position)
            if position is not item:
                position._read(as_text(item), self._syntax)
            position._must_be_on(self._board)
        except (InvalidPositionError, TypeError) as error:
            if self._strict:
                raise type(error)(f"position at index {self._start + index}: {error}") from None
            return 0
        return position.code

    def refuse(self, index: int) -> None:
        """Raises for the first bad item, which may be bad only beside the others."""
        self.read_one(index)
        raise InvalidPositionError(f"position at index {self._start + index}: {self._first_error}")

    def _read_texts(self, texts: NDArray[np.uint8], found: NDArray[Any]) -> NDArray[np.int32]:
        starts = np.concatenate(([0], np.flatnonzero(texts[:-1] == 0) + 1))
        pointers, count = starts.astype(np.uintp) + np.uintp(texts.ctypes.data), len(starts)
        statuses, size = np.empty(count, np.int32), found["size"][0].copy()
        _c.parse_texts(
            *_convert.sized(self._syntax), pointers.ctypes, count, found.ctypes, statuses.ctypes, None
        )
        self._first_error = _c.last_error_for_python().decode()
        # A text may state a size that is not the batch's.
        strays = found["size"] != size
        found[strays], statuses[strays] = (0, 0, self._board, 0), Status.INVALID_POSITION
        return statuses

    def _read_boards(self, boards: NDArray[Any], found: NDArray[Any]) -> NDArray[Any]:
        with np.errstate(invalid="ignore"):
            numbers = boards.astype(np.int8, order="C")
        # A number that a byte cannot hold must not pass for one that it can.
        numbers[numbers != boards] = np.iinfo(np.int8).max
        shape = np.array(boards.shape[1:], np.uintp)
        inputs = numbers.ctypes, len(boards), shape.ctypes, len(shape)
        try:
            _c.parse_boards(*_convert.sized(self._syntax), *inputs, found.ctypes, None)
        except InvalidPositionError as error:
            raise InvalidPositionError(
                f"an array of {boards.dtype} whose items have the shape {boards.shape[1:]} is no batch of boards, "
                f"nor of uint64 codes: {error}"
            ) from None
        return found


def _joined(items: Any) -> NDArray[np.uint8] | None:
    """Texts laid end to end for C. None if an item has a NUL, or is neither text nor a board nor an observation."""
    try:
        try:
            # Strings take no step of Python each.
            texts = _convert.text("\0".join(items) + "\0")
        except TypeError:
            texts = b"\0".join(map(as_text, items)) + b"\0"
    except TypeError:
        return None
    return np.frombuffer(texts, np.uint8) if texts.count(0) == len(items) else None
