"""A C solver whose calls give way to Ctrl-C.

Python handles a signal only while the main thread runs Python code. So a call on that thread gives the
library a stop function, which runs a little of it now and then.
"""

import threading
from collections.abc import Callable, Generator

from . import _c, _convert
from ._errors import InvalidArgumentError
from ._turns import Turns

# The seconds between two looks for signals. Each may have to wait for the GIL.
_INTERVAL = 0.05
# To the library, 0 means no limit.
_AT_ONCE = 1e-9


def _listen(raised: list[BaseException]) -> Generator[bool, object, None]:
    """Says whether a signal's handler has raised.

    A function would meet the exception before its first line, where ctypes drops it. This waits inside a try.
    """
    while True:
        try:
            yield bool(raised)
        except GeneratorExit:
            return
        except BaseException as error:
            raised.append(error)


class Runner:
    def __init__(self, make: Callable[[], _convert.Handle], time_limit: float | None) -> None:
        self._make = make
        self._calls, self._looks = Turns(), Turns()
        self._start()
        self.set_time_limit(time_limit)

    def _start(self) -> None:
        self._handle = self._make()
        self._is_busy, self._is_limit_new = False, True
        self._raised: list[BaseException] = []
        self._stop = _c.Stop()

    def look(self, call: Callable[[_convert.Handle], None]) -> None:
        """Makes a call that does not wait for a search."""
        with self._looks.lock:
            call(self._whole_handle())

    def _whole_handle(self) -> _convert.Handle:
        """A solver that another thread was using at a fork is locked for good, so the child makes a new one."""
        with self._looks.lock:
            if self._calls.was_abandoned or self._looks.was_abandoned:
                self._handle.abandon()
                self._start()
                self._calls.was_abandoned = self._looks.was_abandoned = False
            return self._handle

    def set_time_limit(self, seconds: float | None) -> None:
        if seconds is not None and not seconds >= 0:
            raise InvalidArgumentError(f"the time limit must be 0 or more seconds, not {seconds}")
        with self._calls.lock:
            self.time_limit, self._is_limit_new = seconds, True

    def run(self, call: Callable[[_convert.Handle], None]) -> None:
        with self._calls.lock:
            handle = self._whole_handle()
            if self._is_busy:
                # A signal's handler is calling, in the middle of a search that holds the tables.
                return Runner(self._make, self.time_limit).run(call)
            try:
                self._is_busy = True
                self._prepare()
                call(handle)
            finally:
                self._is_busy = False
                self.raise_if_interrupted()

    def raise_if_interrupted(self) -> None:
        """Raises what a signal's handler has raised during a call."""
        if self._raised:
            first = self._raised[0]
            self._raised.clear()
            raise first from None

    def _prepare(self) -> None:
        if self._is_limit_new:
            seconds = self.time_limit
            _c.solver_set_time_limit(self._handle, 0 if seconds is None else max(seconds, _AT_ONCE))
            self._is_limit_new = False
        # Only the main thread hears signals, and another must not call back while Python shuts down.
        if (threading.current_thread() is threading.main_thread()) != bool(self._stop):
            stop = _c.Stop()
            if not self._stop:
                listener = _listen(self._raised)
                next(listener)
                stop = _c.Stop(listener.send)
            _c.solver_set_stop(self._handle, stop, None, _INTERVAL)
            self._stop = stop
