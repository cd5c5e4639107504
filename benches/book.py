"""Times the solver with its book: a cold start, against BitBully with its own, and on many random positions."""

import argparse
import random
import statistics
import subprocess
import sys
from pathlib import Path

from connect4 import duration
from measure import binary, measure

BLOCK = 1000


def random_games(count: int, bestmove: Path, seed: int) -> list[str]:
    """Unfinished games of random moves, drawn with 1 to 20 stones in turn."""
    generator, games = random.Random(seed), list[str]()
    while len(games) < count:
        drawn = ["".join(generator.choices("1234567", k=1 + index % 20)) for index in range(20 * BLOCK)]
        # A time limit of a nanosecond sorts out the illegal and the finished ones at little cost.
        command = [
            str(bestmove),
            "c4",
            "solve",
            "--format",
            "moves",
            "--time-limit",
            "1e-9",
            "--table-mb",
            "1",
        ]
        lines = subprocess.run(
            command, input="\n".join(drawn), capture_output=True, text=True, check=False
        ).stdout
        games += [moves for moves, answer in map(str.split, lines.splitlines()) if answer[-1].isdigit()]
    return games[:count]


def timed(command: list[str], games: list[str]) -> list[tuple[int, float]]:
    """The score and the seconds of each game."""
    lines = subprocess.check_output(command, input="\n".join(games) + "\n", text=True).splitlines()
    return [(int(score), float(microseconds) / 1e6) for _, score, _, microseconds in map(str.split, lines)]


def against_bitbully(ours: list[str], games: list[str]) -> None:
    peer = [sys.executable, str(Path(__file__).with_name("bitbully_peer.py")), "--book"]
    own: list[tuple[int, float]] = []
    other: list[tuple[int, float]] = []
    for start in range(0, len(games), BLOCK):
        own += timed(ours, games[start : start + BLOCK])
        other += timed(peer, games[start : start + BLOCK])
    for moves, (score, _), (their_score, _) in zip(games, own, other, strict=True):
        if score != their_score:
            sys.exit(f"bench: we score {moves} as {score}, and BitBully as {their_score}")
    times = [[seconds for _, seconds in results] for results in (own, other)]
    for name, (we, they) in (("mean", map(statistics.fmean, times)), ("worst", map(max, times))):
        print(
            f"{len(games):,} positions, {name}: {duration(we)}, BitBully {duration(they)}, ratio {they / we:.1f}"
        )


def alone(ours: list[str], games: list[str]) -> None:
    times = [seconds for _, seconds in timed(ours, games)]
    worst, moves = max(zip(times, games, strict=True))
    print(
        f"{len(games):,} positions: mean {duration(statistics.fmean(times))}, worst {duration(worst)} ({moves})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--compared", type=int, default=10_000, metavar="N", help="positions for both solvers"
    )
    parser.add_argument("--random", type=int, default=1_000_000, metavar="N", help="positions for ours alone")
    parser.add_argument("--bestmove", metavar="PROGRAM", help="our command (default: build/bestmove)")
    arguments = parser.parse_args()
    bestmove = binary(arguments.bestmove)
    cold = measure([bestmove, "c4", "solve", "44"], runs=21)
    print(f"a process that solves 44: {duration(cold.seconds)}, {cold.peak_mib:.1f} MiB", flush=True)
    ours = [str(bestmove), "c4", "solve", "--format", "moves", "--stats"]
    if arguments.compared > 0:
        against_bitbully(ours, random_games(arguments.compared, bestmove, seed=1))
    if arguments.random > 0:
        alone(ours, random_games(arguments.random, bestmove, seed=2))


if __name__ == "__main__":
    main()
