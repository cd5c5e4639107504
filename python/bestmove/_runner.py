"""A C solver whose calls give way to Ctrl-C.

Python handles a signal only once the main thread is back from C. A thread for every call would cost more
than most searches do, so a call first runs in place under a short time limit. If that runs out, it starts
again on another thread, with what the table has learnt, while the caller waits where signals reach it.
"""

import contextlib
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait

from . import _c
from ._errors import InvalidArgumentError, StoppedError

Call = Callable[[_c.Handle], None]

# The seconds of the first attempt, and the longest limit that needs no second one.
_SLICE = 0.05
_BRIEF = 0.2
# To the library, 0 means no limit.
_AT_ONCE = 1e-9


class Runner:
    def __init__(self, options: _c.Options, time_limit: float | None) -> None:
        self.handle = _c.Handle(_c.solver_new, _c.solver_free, *_c.sized(options))
        self.cancelled = False
        self._turn = threading.RLock()
        self.set_time_limit(time_limit)

    def set_time_limit(self, seconds: float | None) -> None:
        if seconds is not None and not seconds >= 0:
            raise InvalidArgumentError(f"the time limit must be 0 or more seconds, not {seconds}")
        with self._turn:
            self._limit = float("inf") if seconds is None else float(seconds)
            self._arm_first_attempt()

    def _arm(self, seconds: float) -> None:
        _c.solver_set_time_limit(self.handle, max(seconds, _AT_ONCE))

    def _arm_first_attempt(self) -> None:
        self._arm(self._limit if self._limit <= _BRIEF else _SLICE)

    def cancel(self) -> None:
        self.cancelled = True
        _c.solver_cancel(self.handle)

    def resume(self) -> None:
        self.cancelled = False
        _c.solver_resume(self.handle)

    def run(self, call: Call, *, partial: bool) -> None:
        """Makes a call. A `partial` one succeeds even when it is stopped, and is safe to repeat."""
        with self._turn:
            if self._limit <= _BRIEF:
                call(self.handle)
                return
            start = time.monotonic()
            try:
                call(self.handle)
                if not partial or time.monotonic() - start < _SLICE:
                    return
            except StoppedError:
                if self.cancelled:
                    raise
            self._run_aside(call, self._limit - (time.monotonic() - start))

    def run_batch(self, call: Call) -> None:
        """Makes a call whose time limit is for each item."""
        with self._turn:
            self._run_aside(call, self._limit)

    def _run_aside(self, call: Call, seconds: float) -> None:
        future: Future[None] = Future()

        def work() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    call(self.handle)
                    future.set_result(None)
                except BaseException as error:
                    future.set_exception(error)

        try:
            self._arm(seconds)
            threading.Thread(target=work, name="bestmove", daemon=True).start()
            # A signal that lands on another thread does not end a wait.
            while not wait([future], _SLICE).done:
                pass
        finally:
            if not future.cancel() and not future.done():
                self._abandon(future)
            self._arm_first_attempt()
        future.result()

    def _abandon(self, future: Future[None]) -> None:
        _c.solver_cancel(self.handle)
        while not future.done():
            # The search is about to end. Leaving on a second Ctrl-C would leave the solver cancelled.
            with contextlib.suppress(KeyboardInterrupt):
                wait([future])
        if not self.cancelled:
            _c.solver_resume(self.handle)
