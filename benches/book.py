"""Times the solver with its book: a cold start, against BitBully or another build, and on many positions."""

import argparse
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from connect4 import duration
from connect4_work import is_held_out
from measure import binary, measure

BLOCK = 1000
SOLVE = ["c4", "solve", "--format", "moves", "--stats"]


def random_games(count: int, bestmove: Path, seed: int, stones: range = range(1, 21)) -> list[str]:
    """Unfinished games of random moves, drawn with each number of stones in turn."""
    generator, games = random.Random(seed), list[str]()
    while len(games) < count:
        lengths = (stones[index % len(stones)] for index in range(20 * BLOCK))
        drawn = ["".join(generator.choices("1234567", k=length)) for length in lengths]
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


def analyses(programs: list[Path], games: list[str]) -> None:
    """Whole processes of `c4 analyze`, in turns."""
    seconds = [0.0 for _ in programs]
    for start in range(0, len(games), 4 * BLOCK):
        outputs, text = set[str](), "\n".join(games[start : start + 4 * BLOCK])
        for index, program in enumerate(programs):
            began = time.perf_counter()
            outputs.add(
                subprocess.check_output(
                    [program, "c4", "analyze", "--format", "moves"], input=text, text=True
                )
            )
            seconds[index] += time.perf_counter() - began
        if len(outputs) > 1:
            sys.exit("bench: the two builds analyze a position differently")
    compare(f"analyzing {len(games):,} positions, mean", [each / len(games) for each in seconds])


def in_turns(programs: list[Path], games: list[str], *flags: str) -> list[list[float]]:
    """The seconds that each program takes to score each game."""
    results: list[list[tuple[int, float]]] = [[] for _ in programs]
    for start in range(0, len(games), BLOCK):
        for program, found in zip(programs, results, strict=True):
            found += timed([str(program), *SOLVE, *flags], games[start : start + BLOCK])
    if len({tuple(score for score, _ in found) for found in results}) > 1:
        sys.exit("bench: the two builds score a position differently")
    return [[seconds for _, seconds in found] for found in results]


def compare(work: str, seconds: list[float]) -> None:
    ours, theirs = seconds
    print(
        f"{work}: {duration(ours)}, the other build {duration(theirs)}, ratio {theirs / ours:.2f}", flush=True
    )


def against_build(programs: list[Path], pons: Path | None) -> None:
    analyses(programs, random_games(20_000, programs[0], seed=3))
    games = random_games(36_000, programs[0], seed=4, stones=range(13, 16))
    states = subprocess.check_output(
        [programs[0], "c4", "convert", "--format", "moves", "--to", "state"],
        input="\n".join(games),
        text=True,
    )
    games = [game for game, state in zip(games, states.split(), strict=True) if is_held_out(state)][:6000]
    slowest = [statistics.fmean(sorted(times)[-20:]) for times in in_turns(programs, games, "--fresh")]
    compare(f"the slowest 20 of {len(games):,} positions with 13 to 15 stones", slowest)
    for path in [pons / "Test_L1_R2", pons / "Test_L1_R3"] if pons else []:
        compare(path.name, list(map(statistics.fmean, in_turns(programs, path.read_text().split()[::2]))))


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
    parser.add_argument("--build", type=Path, metavar="PROGRAM", help="another build of ours to compare with")
    parser.add_argument(
        "--pons", type=Path, metavar="FOLDER", help="also compare them on Pons's hardest sets"
    )
    parser.add_argument("--bestmove", metavar="PROGRAM", help="our command (default: build/bestmove)")
    arguments = parser.parse_args()
    bestmove = binary(arguments.bestmove)
    cold = measure([bestmove, "c4", "solve", "44"], runs=21)
    print(f"a process that solves 44: {duration(cold.seconds)}, {cold.peak_mib:.1f} MiB", flush=True)
    ours = [str(bestmove), *SOLVE]
    if arguments.build:
        against_build([bestmove, arguments.build], arguments.pons)
    if arguments.compared > 0:
        against_bitbully(ours, random_games(arguments.compared, bestmove, seed=1))
    if arguments.random > 0:
        alone(ours, random_games(arguments.random, bestmove, seed=2))


if __name__ == "__main__":
    main()
