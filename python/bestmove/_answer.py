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


_Answer = TypeVar("_Answer", bound="Answer")


class Answer:
    """An analysis or a review prints as the command's table and draws itself in a notebook, and an account prints as its text."""

    _drawn: Kept | Drawings | None = None

    @classmethod
    def _of(cls: type[_Answer], fields: dict[str, Any], drawn: Kept | Drawings | None = None) -> _Answer:
        answer = object.__new__(cls)
        vars(answer).update({name: read(fields[name]) for name, read in _readers(cls)})
        if drawn is not None:
            vars(answer)["_drawn"] = drawn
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


@functools.cache
def _readers(kind: Any) -> list[tuple[str, Callable[[Any], Any]]]:
    return [(field.name, _reader(field.type)) for field in dataclasses.fields(kind)]


def _reader(kind: Any) -> Callable[[Any], Any]:
    """What turns JSON into a value of this type."""
    origin, inner = typing.get_origin(kind), typing.get_args(kind)
    if origin is tuple:
        item = _reader(inner[0])
        return lambda items: tuple(map(item, items))
    if origin is dict:
        value = _reader(inner[1])
        return lambda items: {each.get("column") or each["move"]: value(each) for each in items if each}
    if origin is not None:
        known = _reader(inner[0])
        return lambda given: None if given is None else known(given)
    if issubclass(kind, Named):
        return {str(member): member for member in kind}.__getitem__
    return kind._of if issubclass(kind, Answer) else kind  # type: ignore[no-any-return]
