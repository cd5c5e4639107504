"""Times `bestmove nim` on a million 60-bit piles of each shape, then on ten million of the slowest.

Reading and printing are included. Exits with 1 if a target is missed.
"""

import argparse
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import reduce
from operator import xor
from pathlib import Path

from measure import Measurement, binary, measure

BITS = 60
TOP = 1 << (BITS - 1)
MILLION = 1_000_000
TARGET_SECONDS = 0.5
# "About ten times", with room for noise. Quadratic growth would show as a hundred.
TARGET_GROWTH = 13.0

Shape = Callable[[random.Random, int], list[int]]


def uniform(rng: random.Random, count: int) -> list[int]:
    return [TOP | rng.getrandbits(BITS - 1) for _ in range(count)]


def ascending(rng: random.Random, count: int) -> list[int]:
    """Each pile is nearer than all before it to every high bit: the worst order for a heap."""
    return sorted(TOP | rng.getrandbits(30) for _ in range(count))


def blocked(rng: random.Random, count: int) -> list[int]:
    """All piles have the highest odd bit, so two must be raised at one of the bits above it."""
    shared = 1 << 30
    piles = [pile | shared for pile in uniform(rng, count)]
    piles[-1] ^= reduce(xor, piles) & -2 * shared
    return piles


def staircase(rng: random.Random, count: int) -> list[int]:
    """Pairs just short of different bits, and one pile that makes every low bit odd.

    There are many openings of nearly the same cost, and each must be mended to the end.
    """
    steps = min(count // 2, 28)
    shared = 1 << (BITS - steps - 2)
    stairs = [2 * TOP - shared // 2 - (2 * shared << step) for step in range(steps)]
    piles = [stairs[index // 2 % steps] + rng.getrandbits(4) for index in range(count - 1)]
    return [*piles, shared + shared // 2 - 1]


# The name, the shape, and the piles in a case: odd where that is harder, None for one case of all.
SHAPES: list[tuple[str, Shape, int | None]] = [
    ("uniform", uniform, None),
    ("ascending", ascending, None),
    ("blocked", blocked, None),
    ("staircase", staircase, None),
    *(("uniform", uniform, size) for size in (1, 2, 3, 25)),
    *(("staircase", staircase, size) for size in (3, 23, 25, 33, 57)),
]


def lines(shape: Shape, size: int | None, total: int) -> Iterator[str]:
    rng = random.Random(20945)
    count = size or total + 1
    cases = -(-total // count)
    yield f"{cases}\n"
    for _ in range(cases):
        yield f"{count}\n{' '.join(map(str, shape(rng, count)))}\n"


def timed(program: Path, runs: int, text: Iterator[str]) -> tuple[Measurement, Measurement]:
    """Without and with --plan."""
    with tempfile.NamedTemporaryFile("w") as file:
        file.writelines(text)
        file.flush()
        command = [str(program), "nim", file.name]
        return measure(command, runs=runs), measure([*command, "--plan"], runs=runs)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", nargs="?", help="default: $BESTMOVE, else build/bestmove")
    parser.add_argument("--runs", type=int, default=5, help="runs to take each median from")
    parser.add_argument("--cpu", action="store_true", help="processor time, for a busy machine")
    args = parser.parse_args()
    program = binary(args.binary)

    def row(name: str, shape: Shape, size: int | None, total: int) -> float:
        answer, plan = timed(program, args.runs, lines(shape, size, total))
        alone, with_plan = (run.cpu_seconds if args.cpu else run.seconds for run in (answer, plan))
        figures = f"{alone:.3f} | {with_plan:.3f} | {plan.peak_mib:.0f}"
        print(f"| {total:,} | {name} | {size or 'all'} | {figures} |", flush=True)
        return alone

    print("| Piles | Shape | Piles a case | Seconds | With `--plan` | Peak MiB |")
    print("|---|---|---|---|---|---|")
    seconds = {entry: row(*entry, MILLION) for entry in SHAPES}
    one_case = max((entry for entry in SHAPES if entry[2] is None), key=seconds.__getitem__)
    many_cases = max((entry for entry in SHAPES if entry[2]), key=seconds.__getitem__)
    growth = max(row(*entry, 10 * MILLION) / seconds[entry] for entry in (one_case, many_cases))
    worst = max(seconds.values())
    print(f"\nslowest million: {worst:.3f} s (target {TARGET_SECONDS})")
    print(f"ten times the piles: {growth:.1f} times the time (target {TARGET_GROWTH})")
    return 0 if worst <= TARGET_SECONDS and growth <= TARGET_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
