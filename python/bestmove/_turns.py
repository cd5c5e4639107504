"""Locks that a fork cannot leave held."""

import os
import threading
import weakref


class Turns:
    """A lock that its holder may take again.

    The child of a fork lacks the other threads, so none of them will release it. There it is a new one.
    """

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.was_abandoned = False
        """Whether a fork cut a holder short, so that what it guards may be half changed."""
        _all.add(self)


_all: weakref.WeakSet[Turns] = weakref.WeakSet()


def _renew_in_child() -> None:
    for turns in _all:
        if turns.lock.acquire(blocking=False):
            turns.lock.release()
        else:
            turns.lock, turns.was_abandoned = threading.RLock(), True


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_renew_in_child)
