"""What all answers share: each is made from the library's JSON, and is drawn by the library."""

import dataclasses
import functools
import json
import typing
from collections.abc import Callable
from enum import IntEnum
from typing import Any, TypeVar

from . import _c, _convert


class Named(IntEnum):
    """A number of the C library, which prints as a lower-case word."""

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class Side(Named):
    """Red moves first."""

    RED = _c.SIDE_RED
    YELLOW = _c.SIDE_YELLOW


class Outcome(Named):
    """The result of perfect play for the side to move."""

    LOSS = _c.OUTCOME_LOSS
    DRAW = _c.OUTCOME_DRAW
    WIN = _c.OUTCOME_WIN


class Verdict(Named):
    """How good a move is: a best one, a slower win or faster loss, or one that worsens the outcome."""

    BEST = _c.VERDICT_BEST
    SLOWER = _c.VERDICT_SLOWER
    BLUNDER = _c.VERDICT_BLUNDER


class Kept:
    """An answer as the library holds it. In a pickle it is the two drawings."""

    def __init__(self, ask: Callable[[object], None]) -> None:
        self._handle = _convert.Handle(ask, _c.answer_free)

    def _written(self, view: int) -> str:
        return _convert.read_text(lambda text: _c.answer_write(self._handle, view, text)).rstrip("\n")

    def part(self, index: int) -> "Kept":
        return Kept(lambda part: _c.answer_part(self._handle, index, part))

    def fields(self) -> Any:
        return json.loads(self._written(_c.VIEW_JSON))

    @property
    def text(self) -> str:
        return self._written(_c.VIEW_TEXT)

    @property
    def html(self) -> str:
        return self._written(_c.VIEW_HTML)

    def __reduce__(self) -> tuple[object, ...]:
        return Drawings, (self.text, self.html)


class Drawings(typing.NamedTuple):
    text: str
    html: str


_Reader = Callable[[Any], Any]
_Answer = TypeVar("_Answer", bound="Answer")


class Answer:
    """An analysis or a review prints as the command's table, and draws itself. An account prints as its text."""

    _drawn: Kept | Drawings | None = None

    @classmethod
    def _of(cls: type[_Answer], fields: dict[str, Any], drawn: Kept | Drawings | None = None) -> _Answer:
        answer = object.__new__(cls)
        own = vars(answer)
        for name, read in _readers(cls):
            own[name] = read(fields[name]) if read else fields[name]
        if drawn is not None:
            own["_drawn"] = drawn
        return answer

    def __str__(self) -> str:
        return self._drawn.text if self._drawn else getattr(self, "text", None) or repr(self)

    def _repr_html_(self) -> str | None:
        return self._drawn.html if self._drawn else None

    def _repr_svg_(self) -> str | None:
        html = self._repr_html_()
        return html if html and html.startswith("<svg") else None

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A field that came after the pickle was made is None."""
        vars(self).update(dict.fromkeys(name for name, _ in _readers(type(self))), **state)


def _find_readers(kind: Any) -> list[tuple[str, _Reader | None]]:
    return [(field.name, _reader(field.type)) for field in dataclasses.fields(kind)]


_readers: Callable[[Any], list[tuple[str, _Reader | None]]] = functools.cache(_find_readers)


def _reader(kind: Any) -> _Reader | None:
    """What turns JSON into a value of this type, unless it is one already."""
    origin, inner = typing.get_origin(kind), typing.get_args(kind)
    if origin is tuple:
        item = _reader(inner[0])
        return (lambda items: tuple(map(item, items))) if item else tuple
    if origin is dict:
        return lambda items: {
            each.get("column") or each["move"]: inner[1]._of(each) for each in items if each
        }
    known = inner[0] if origin else kind
    if issubclass(known, Named):
        members: dict[str | None, Named | None] = {str(member): member for member in known}
        return (members | {None: None}).__getitem__
    if issubclass(known, Answer):
        return lambda given: None if given is None else known._of(given)
    return None
