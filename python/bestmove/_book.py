"""Books of solved positions, for a solver to use in place of an embedded one."""

import os

from . import _c, _convert


class Book:
    """A book that `bestmove c4 book build` has made, from its file or from the bytes of one.

    One that is damaged or unfinished raises `InvalidBookError`. Solvers may share a book.
    A pickled one is read again from its file, or carries its bytes.
    """

    def __init__(self, source: str | os.PathLike[str] | bytes) -> None:
        self._source = source if isinstance(source, bytes) else os.path.abspath(source)
        if isinstance(source, bytes):
            self._handle = _convert.Handle(
                _c.book_from_bytes, _c.book_free, source, len(source), b"the bytes"
            )
        else:
            self._handle = _convert.Handle(_c.book_read, _c.book_free, _convert.file_name(source))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._source,)

    def __repr__(self) -> str:
        source = self._source
        return f"Book(<{len(source)} bytes>)" if isinstance(source, bytes) else f"Book({source!r})"
