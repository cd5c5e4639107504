"""Times a batch of 100,000 positions from Python and from the command line, and compares their scores.

Python's time is that of `solve_batch` on a new solver, from a list of strings to arrays. The command's is
that of the whole process, from file to file. Exits with 1 if Python takes over 10% longer.
"""

import argparse
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from measure import binary, measure

import bestmove

TARGET_RATIO = 1.10
# The fewest and the most stones. Endgames take almost no search, so they show the cost of the call itself.
STAGES = {"middle games": (18, 28), "endgames": (29, 38)}
BOTTOM = sum(1 << 7 * column for column in range(7))
BOARD = 63 * BOTTOM


def winning_cells(own: int) -> int:
    """The cells that would complete a four, on a bitboard of seven bits a column."""
    cells = own << 1 & own << 2 & own << 3
    for step in (6, 7, 8):
        before, after = own << step & own << 2 * step, own >> step & own >> 2 * step
        cells |= before & (own << 3 * step | own >> step) | after & (own >> 3 * step | own << step)
    return cells


def quiet_game(rng: random.Random, stones: int) -> str:
    """Random moves, none of which lets the other side win at once."""
    mover, taken, moves = 0, 0, ""
    while len(moves) < stones:
        free, threats = (taken + BOTTOM) & BOARD, winning_cells(mover ^ taken) & BOARD
        forced = free & threats
        safe = 0 if forced.bit_count() > 1 else (forced or free) & ~(threats >> 1)
        if columns := [column for column in range(7) if safe >> 7 * column & 63]:
            column = rng.choice(columns)
            mover, taken, moves = mover ^ taken, taken | safe & 63 << 7 * column, moves + str(column + 1)
        else:
            mover, taken, moves = 0, 0, ""
    return moves


def compare(program: Path, games: list[str], threads: int, runs: int, cpu: bool) -> tuple[float, float]:
    """The median seconds of the command and of Python, which take turns."""
    clock = time.process_time if cpu else time.perf_counter
    command_times, python_times = [], []
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "positions"), Path(folder, "scores")
        source.write_text("".join(f"{game}\n" for game in games))
        command = [str(program), "c4", "solve", "--threads", str(threads), "--input", str(source)]
        for _ in range(runs):
            measured = measure(command, runs=1, stdout=output)
            command_times.append(measured.cpu_seconds if cpu else measured.seconds)
            start = clock()
            with bestmove.Solver(threads=threads) as solver:
                batch = solver.solve_batch(games, move=False)
            python_times.append(clock() - start)
            if batch.score.tolist() != list(map(int, output.read_text().split()[1::2])):
                sys.exit("the scores differ")
    return statistics.median(command_times), statistics.median(python_times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", nargs="?", help="default: $BESTMOVE, else build/bestmove")
    parser.add_argument("--positions", type=int, default=100_000)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--runs", type=int, default=5, help="runs to take each median from")
    parser.add_argument("--cpu", action="store_true", help="processor time, for a busy machine")
    args = parser.parse_args()
    program = binary(args.binary)

    # The first batch imports NumPy.
    bestmove.solve_batch([])
    print("| Positions | Stones | Command, s | Python, s | Ratio |\n|---|---|---|---|---|")
    rng, ratios = random.Random(27900), []
    for name, (fewest, most) in STAGES.items():
        games = [quiet_game(rng, rng.randint(fewest, most)) for _ in range(args.positions)]
        command, python = compare(program, games, args.threads, args.runs, args.cpu)
        ratios.append(python / command)
        figures = f"{command:.3f} | {python:.3f} | {ratios[-1]:.2f}"
        print(f"| {len(games):,} {name} | {fewest} to {most} | {figures} |", flush=True)
    return 0 if max(ratios) <= TARGET_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
