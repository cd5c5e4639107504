"""Streams a million positions through `c4 solve` in each form: what reading and printing cost.

Every position has a win on the spot, so the search does next to nothing. The run fails if any form
takes a second, or if memory grows with the input.
"""

import argparse
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import Measurement, binary, measure

POSITIONS = 1_000_000
DISTINCT = 20_000
FORMS = ["moves", "state", "grid", "json", "uci"]
NAMED_FORMS = ["moves", "state"]
GROWTH_MIB = 1.0
LINE_BYTES = 1 << 30


def has_four(stones: int) -> bool:
    pairs = ((stones & stones >> step, 2 * step) for step in (1, 6, 7, 8))
    return any(pair & pair >> step for pair, step in pairs)


def game(rng: random.Random) -> tuple[str, int] | None:
    """A random game up to the move before its four, with its score; None if it is drawn."""
    stones, heights, moves = [0, 0], [0] * 7, ""
    while len(moves) < 42:
        column = rng.choice([column for column in range(7) if heights[column] < 6])
        stones[len(moves) % 2] |= 1 << 7 * column + heights[column]
        if has_four(stones[len(moves) % 2]):
            return moves, (43 - len(moves)) // 2
        heights[column] += 1
        moves += str(column + 1)
    return None


def stream(program: Path, form: str, text: str, scores: list[int], folder: Path) -> tuple[Measurement, float]:
    """The measurement for all the positions, and how many MiB more they took than the distinct ones."""
    source, answers = folder / "input", folder / "output"
    # Only the user can say that 14 digits from 1 to 7 are a state, or silence the doubt that they are one.
    command = [str(program), "c4", "solve", *(["--format", form] if form in NAMED_FORMS else [])]
    source.write_text(text)
    few = measure(command, stdin=source, runs=1)
    source.write_text(text * (POSITIONS // DISTINCT))
    many = measure(command, stdin=source, stdout=answers, runs=3)
    found = [int(line.split()[1]) for line in answers.read_text().splitlines()]
    if found != scores * (POSITIONS // DISTINCT):
        sys.exit(f"{form}: the scores are wrong")
    return many, many.peak_mib - few.peak_mib


def long_line(program: Path, folder: Path) -> Measurement:
    source = folder / "input"
    with source.open("wb") as file:
        for _ in range(LINE_BYTES >> 20):
            file.write(b"4" * (1 << 20))
    refuse = '"$0" c4 solve 2>&1 | grep -q "line 1: the line is too long"'
    return measure(["/bin/sh", "-c", refuse, program], stdin=source, runs=3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", nargs="?", help="default: $BESTMOVE, else build/bestmove")
    parser.add_argument("--cpu", action="store_true", help="processor time, for a busy machine")
    args = parser.parse_args()
    program, rng = binary(args.binary), random.Random(1)

    def row(name: str, result: Measurement, growth: str) -> float:
        seconds = result.cpu_seconds if args.cpu else result.seconds
        print(f"| {name} | {seconds:.2f} | {result.peak_mib:.1f} | {growth} |", flush=True)
        return seconds

    games: list[tuple[str, int]] = []
    while len(games) < DISTINCT:
        games.extend(filter(None, [game(rng)]))
    moves, scores = "".join(f"{moves}\n" for moves, _ in games), [score for _, score in games]
    print(f"{POSITIONS:,} positions of {len(moves) / DISTINCT - 1:.0f} stones on average\n")
    print(f"| Input | Seconds | Peak MiB | More than for {DISTINCT:,} |\n|---|---:|---:|---:|")
    missed = []
    with tempfile.TemporaryDirectory() as folder:
        for form in FORMS:
            convert = [str(program), "c4", "convert", "--format", "moves", "--to", form]
            text = subprocess.run(convert, input=moves, capture_output=True, text=True, check=True).stdout
            result, growth = stream(program, form, text, scores, Path(folder))
            seconds = row(f"`{form}`", result, f"{growth:+.1f}")
            if growth > GROWTH_MIB or seconds >= 1:
                missed.append(form)
        row("A line of 1 GiB, refused and skipped", long_line(program, Path(folder)), "")
    if missed:
        sys.exit(f"too slow, or memory grows: {', '.join(missed)}")


if __name__ == "__main__":
    main()
