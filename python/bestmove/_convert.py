"""Python's values as the C library takes them, and back."""

import ctypes
import json
import operator
import os
from collections.abc import Callable
from ctypes import c_char_p, c_void_p
from typing import Any, SupportsIndex

from . import _c
from ._errors import InvalidArgumentError

FORMATS = {
    name[len("FORMAT_") :].lower(): number for name, number in vars(_c).items() if name.startswith("FORMAT_")
}
FORMATS.pop("detect")


class Handle:
    """Owns a C handle. A call holds a reference to it, so no thread can free it under another."""

    def __init__(self, new: Callable[..., None], free: Callable[..., None], *arguments: object) -> None:
        self._free = free
        self._as_parameter_ = c_void_p()
        new(*arguments, ctypes.byref(self._as_parameter_))

    def abandon(self) -> None:
        """It will not be freed."""
        self._free = lambda _: None

    def __del__(self) -> None:
        self._free(self._as_parameter_)


def sized(value: Any) -> tuple[object, int]:
    """The two arguments that pass a struct."""
    return ctypes.byref(value), ctypes.sizeof(value)


def read_text(write: Callable[[object], None]) -> str:
    """The text that a call makes, given the place for it."""
    text = c_char_p()
    try:
        write(ctypes.byref(text))
        return (text.value or b"").decode()
    finally:
        _c.text_free(text)


def read_json(write: Callable[[object], None]) -> Any:
    return json.loads(read_text(write))


def ends(value: int | tuple[int, int], name: str) -> tuple[int, int]:
    """Both ends of a range, which may be one number."""
    if isinstance(value, range):
        raise InvalidArgumentError(f"{name} is a number or (least, most), with both ends, not {value}")
    least, most = value if isinstance(value, tuple | list) else (value, value)
    return integer(least, name), integer(most, name)


def integer(value: SupportsIndex, name: str, *, least: int = 0, bits: int = 31) -> int:
    """ctypes would silently wrap a number that does not fit."""
    number = operator.index(value)
    if not least <= number < 1 << bits:
        raise InvalidArgumentError(f"{name} cannot be {number}")
    return number


def text(value: str | bytes | bytearray) -> bytes:
    """A lone surrogate gets through, for the library to refuse as it does any bad UTF-8."""
    if isinstance(value, str):
        return value.encode(errors="surrogatepass")
    if isinstance(value, bytes | bytearray):
        return bytes(value)
    raise TypeError(f"text is a str or bytes, not {type(value).__name__}")


def file_name(path: str | os.PathLike[str]) -> bytes:
    if b"\0" in (name := os.fsencode(path)):
        raise InvalidArgumentError(f"no file has the name {path!r}")
    return name


def format_number(name: str | None) -> int:
    if name is not None and name not in FORMATS:
        names = ", ".join(FORMATS)
        raise InvalidArgumentError(f"there is no format {name!r}: the formats are {names}")
    return _c.FORMAT_DETECT if name is None else FORMATS[name]


def columns(mask: int) -> tuple[int, ...]:
    return tuple(index + 1 for index in range(_c.MAX_COLUMNS) if mask >> index & 1)
