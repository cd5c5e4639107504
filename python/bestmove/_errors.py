"""The C library's statuses, and the exception that each becomes."""

from enum import IntEnum


class Status(IntEnum):
    """What a call, or one item of a batch, came to. The numbers are those of the C library."""

    OK = 0
    NULL_POINTER = 1
    INVALID_ARGUMENT = 2
    BUFFER_TOO_SMALL = 3
    INVALID_UTF8 = 4
    INVALID_POSITION = 5
    GAME_OVER = 6
    OUT_OF_MEMORY = 7
    NO_PLAN = 8
    INVALID_MOVES = 9
    INTERNAL = 10
    STOPPED = 11
    ILLEGAL_MOVE = 12
    INVALID_BOOK = 13
    CANNOT_WRITE = 14


class Error(Exception):
    """The base of this package's exceptions."""


class InvalidArgumentError(Error, ValueError):
    """A number or an option is out of range."""


class InvalidPositionError(Error, ValueError):
    """The input is no Connect Four position, or no game reaches it."""


class InvalidBookError(Error, ValueError):
    """The book or the checkpoint cannot be read, is damaged or unfinished, or is for another board."""


class GameOverError(Error, ValueError):
    """The game is over, so there is no move to find or to play."""


class IllegalMoveError(Error, ValueError):
    """The column is full."""


class StoppedError(Error):
    """The time limit passed or the solver was cancelled, and the question has no partial answer."""


class OutOfMemoryError(Error, MemoryError):
    """The system refused the memory for a table, or for other work."""


class CannotWriteError(Error, OSError):
    """A file cannot be written."""


class NoPlanError(Error, ValueError):
    """The stone-adding game is a single pile that is not 0."""


class InvalidMovesError(Error, ValueError):
    """The Hanoi moves break a rule, or do not bring the tower to its peg."""


EXCEPTIONS: dict[int, type[Error]] = {
    Status.INVALID_ARGUMENT: InvalidArgumentError,
    Status.INVALID_UTF8: InvalidPositionError,
    Status.INVALID_POSITION: InvalidPositionError,
    Status.GAME_OVER: GameOverError,
    Status.OUT_OF_MEMORY: OutOfMemoryError,
    Status.NO_PLAN: NoPlanError,
    Status.INVALID_MOVES: InvalidMovesError,
    Status.STOPPED: StoppedError,
    Status.ILLEGAL_MOVE: IllegalMoveError,
    Status.INVALID_BOOK: InvalidBookError,
    Status.CANNOT_WRITE: CannotWriteError,
}
