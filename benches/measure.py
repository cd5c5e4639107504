"""Wall time and peak memory of a command, for the benchmarks beside this file. Linux only."""

import ctypes
import math
import os
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

StrPath = str | os.PathLike[str]

_PR_SET_CHILD_SUBREAPER = 36

# A child's ru_maxrss starts at the size of the process that forked it, and Python is larger than
# much of what is measured. So a small shell forks the command and exits, and this process adopts
# the orphan. The command waits for a line on descriptor 3, which keeps the shell off the clock.
_LAUNCHER = """
input=$1 output=$2; shift 2; exec 3<&0
(exec <"$input" >"$output"; read -r go <&3 && exec "$@" 3<&-) >/dev/null &
echo $!
"""


@dataclass(frozen=True)
class Measurement:
    """The median wall time of some runs, and the largest resident size that any reached."""

    seconds: float
    peak_bytes: int
    # The median of user plus system time, which other jobs on the core barely change.
    cpu_seconds: float = math.nan

    @property
    def peak_mib(self) -> float:
        return self.peak_bytes / 2**20


def binary(path: StrPath | None = None) -> Path:
    """The release command: `path` if given, else $BESTMOVE, else build/bestmove."""
    default = Path(__file__).resolve().parent.parent / "build" / "bestmove"
    found = Path(path or os.environ.get("BESTMOVE") or default).resolve()
    if not (found.is_file() and os.access(found, os.X_OK)):
        sys.exit(f"{found} is not a program: run `make`, or set BESTMOVE to a release build")
    return found


def measure(
    command: Sequence[StrPath],
    *,
    runs: int = 5,
    stdin: StrPath | None = None,
    stdout: StrPath | None = None,
) -> Measurement:
    """Runs `command` `runs` times; raises CalledProcessError if a run fails.

    `stdin` and `stdout` name files, by default /dev/null. `stdout` keeps the last run's output.
    """
    if ctypes.CDLL(None, use_errno=True).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != 0:
        raise OSError(ctypes.get_errno(), "cannot adopt the measured command")
    results = [_run(command, stdin or os.devnull, stdout or os.devnull) for _ in range(runs)]
    return Measurement(
        seconds=statistics.median(result.seconds for result in results),
        peak_bytes=max(result.peak_bytes for result in results),
        cpu_seconds=statistics.median(result.cpu_seconds for result in results),
    )


def _run(command: Sequence[StrPath], stdin: StrPath, stdout: StrPath) -> Measurement:
    # Emptying a large file takes time that is not the command's.
    Path(stdout).write_bytes(b"")
    gate, opener = os.pipe()
    try:
        launcher = ["/bin/sh", "-c", _LAUNCHER, "measure", stdin, stdout, *command]
        pid = int(subprocess.check_output(launcher, stdin=gate))
        start = time.perf_counter()
        os.write(opener, b"\n")
        try:
            _, status, usage = os.wait4(pid, 0)
        except KeyboardInterrupt:
            # A shell's background job ignores Ctrl-C.
            os.kill(pid, signal.SIGKILL)
            raise
        seconds = time.perf_counter() - start
    finally:
        os.close(gate)
        os.close(opener)
    if status != 0:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    return Measurement(seconds, usage.ru_maxrss * 1024, usage.ru_utime + usage.ru_stime)
