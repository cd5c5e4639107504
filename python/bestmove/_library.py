"""The C library through ctypes, which releases the GIL during every call. A failed call raises its exception."""

import ctypes
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ._errors import EXCEPTIONS, Error

_FILE = {"darwin": "libbestmove.dylib", "win32": "bestmove.dll"}.get(sys.platform, "libbestmove.so")
_library = ctypes.CDLL(str(Path(__file__).with_name(_FILE)))


def declare(name: str, result: Any, *arguments: Any) -> Callable[..., Any]:
    function = getattr(_library, name)
    function.restype, function.argtypes = result, arguments
    return function  # type: ignore[no-any-return]


_last_error = declare("bestmove_last_error_for_python", ctypes.c_char_p)


def _raise_failure(status: int, *_: object) -> None:
    if status != 0:
        raise EXCEPTIONS.get(status, Error)(_last_error().decode())


def checked(name: str, *arguments: Any) -> Callable[..., None]:
    """A function that returns a status."""
    function = declare(name, ctypes.c_int32, *arguments)
    function.errcheck = _raise_failure  # type: ignore[attr-defined]
    return function
