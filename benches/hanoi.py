#!/usr/bin/env python3
"""Measures `bestmove hanoi` against its targets, and exits with 1 if one is missed or an answer is wrong."""

import argparse
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from measure import binary, measure


@dataclass(frozen=True)
class Case:
    """A command, what it must print or write, and its target."""

    arguments: str
    runs: int
    expected: str
    seconds: float | None = None
    megabytes: float | None = None


CASES = [
    Case("solve 26", 21, "valid: 26 discs in 972051 moves", seconds=0.010),
    Case("check 26", 21, "valid: 26 discs in 972051 moves", seconds=0.020),
    Case("solve 36", 3, "valid: 36 discs in 190972905 moves", megabytes=16),
    Case("prove 21", 3, "optimum 69359 ", seconds=10),
]
LONG_CASE = Case("prove 26", 1, "optimum 972051 ", megabytes=256)


def run(program: Path, case: Case, folder: Path) -> bool:
    """Prints the row of a case, and says whether it met its target."""
    action, discs = case.arguments.split()
    answer, output = folder / f"{discs}.txt", folder / "output.txt"
    result = measure(
        [program, "hanoi", action, discs],
        runs=case.runs,
        stdin=answer if action == "check" else None,
        stdout=answer if action == "solve" else output,
    )
    if action == "solve":
        printed = subprocess.check_output([program, "hanoi", "check", discs, answer], text=True)
    else:
        printed = output.read_text()
    if not " ".join(printed.split()).startswith(case.expected):
        sys.exit(f"hanoi {case.arguments}: expected {case.expected!r}, got {printed!r}")

    megabytes = result.peak_bytes / 1e6
    if case.seconds is not None:
        target, met = duration(case.seconds), result.seconds <= case.seconds
    else:
        target, met = f"{case.megabytes} MB", megabytes <= (case.megabytes or 0)
    verdict = "" if met else ", MISSED"
    print(f"| `{case.arguments}` | {duration(result.seconds)} | {megabytes:.1f} MB | {target}{verdict} |")
    sys.stdout.flush()
    return met


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 1 else f"{seconds:.3g} s"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="the release build (default: $BESTMOVE, else build/bestmove)")
    parser.add_argument("--long", action="store_true", help="also prove 26 discs, which takes minutes")
    options = parser.parse_args()
    program = binary(options.binary)
    cases = [*CASES, LONG_CASE] if options.long else CASES
    print("| Command | Time | Peak memory | Target |\n|---|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as folder:
        met = [run(program, case, Path(folder)) for case in cases]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
