"""Times bestmove and its peers on the same positions, in turns, and prints ratios with their spread.

A peer is any command that reads move strings on standard input (`-` is the empty board), prints
`position score nodes microseconds` for each, and empties its tables before each one if given --fresh.
Every score is compared with the published one and with the other solvers'.
"""

import argparse
import hashlib
import json
import os
import shlex
import subprocess
import sys
import time
from dataclasses import asdict, dataclass
from pathlib import Path

import connect4_work
from connect4_work import Work
from measure import binary


@dataclass(frozen=True)
class Run:
    """One solver on one block."""

    scores: list[int]
    nodes: int
    # The sum of the times that the solver reported, and the life of its process.
    seconds: float
    wall_seconds: float


class Journal:
    """The blocks that every solver has finished. With a file, a stopped benchmark resumes from it."""

    VERSION = 1

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._blocks: dict[str, list[Run]] = {}
        if path and path.exists():
            saved = json.loads(path.read_text())
            if not isinstance(saved, dict) or saved.get("version") != self.VERSION:
                raise ValueError(f"{path} is not a benchmark journal of version {self.VERSION}")
            self._blocks = {key: [Run(**run) for run in runs] for key, runs in saved["blocks"].items()}

    def block(self, commands: list[list[str]], positions: list[str], turn: int) -> list[Run]:
        """Each command's run on these positions. A different one goes first in each turn."""
        programs = [Path(command[0]).stat().st_mtime_ns for command in commands if Path(command[0]).exists()]
        key = hashlib.sha256(repr((commands, programs, positions, turn)).encode()).hexdigest()
        if key not in self._blocks:
            order = [(turn + offset) % len(commands) for offset in range(len(commands))]
            runs = {index: run(commands[index], positions) for index in order}
            self._blocks[key] = [runs[index] for index in sorted(runs)]
            self._save()
        return self._blocks[key]

    def _save(self) -> None:
        if self._path:
            blocks = {key: [asdict(run) for run in runs] for key, runs in self._blocks.items()}
            draft = self._path.with_name(self._path.name + ".part")
            draft.write_text(json.dumps({"version": self.VERSION, "blocks": blocks}))
            draft.replace(self._path)


def run(command: list[str], positions: list[str]) -> Run:
    start = time.perf_counter()
    output = subprocess.check_output(command, input="\n".join(positions) + "\n", text=True)
    wall_seconds = time.perf_counter() - start
    lines = [line.split() for line in output.splitlines()]
    if len(lines) != len(positions) or any(len(fields) != 4 for fields in lines):
        raise ValueError(f"{shlex.join(command)} did not print one line of four fields for each position")
    scores = [int(fields[1]) for fields in lines]
    seconds = sum(float(fields[3]) for fields in lines) / 1e6
    return Run(scores, sum(int(fields[2]) for fields in lines), seconds, wall_seconds)


def check_scores(work: Work, positions: list[str], names: list[str], runs: list[Run]) -> None:
    for name, result in zip(names, runs, strict=True):
        for moves, score, ours in zip(positions, result.scores, runs[0].scores, strict=True):
            if score != (expected := work.scores.get(moves, ours)):
                raise ValueError(f"{name} scores {moves} as {score}, not {expected}")


def duration(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("us", 1e6)
    return f"{seconds * scale:.3g} {unit}"


def compare(work: Work, solvers: dict[str, list[str]], journal: Journal, *, batch: bool) -> None:
    """Prints each solver's mean time, and that time over the first solver's."""
    fresh = ["--fresh"] if work.fresh and not batch else []
    commands = [command + fresh for command in solvers.values()]
    blocks = []
    for turn, positions in enumerate(work.blocks):
        blocks.append(journal.block(commands, positions, turn))
        check_scores(work, positions, list(solvers), blocks[-1])
    count = sum(map(len, work.blocks))
    times = [[result.wall_seconds if batch else result.seconds for result in runs] for runs in blocks]
    for index, name in enumerate(solvers):
        total = sum(block[index] for block in times)
        nodes = sum(runs[index].nodes for runs in blocks) / count
        line = f"{work.name:<12}{name:<12}{duration(total / count):>10}{nodes:>14,.0f}"
        if index > 0:
            ratios = [block[index] / block[0] for block in times]
            line += (
                f"{total / sum(block[0] for block in times):>8.2f}  {min(ratios):.2f} to {max(ratios):.2f}"
            )
        print(line, flush=True)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    names = ", ".join(connect4_work.NAMES)
    parser.add_argument(
        "work",
        nargs="*",
        help=f"a file of `moves score`, or NAME or NAME:COUNT of {names} (default: a few minutes' worth)",
    )
    parser.add_argument(
        "--pons", type=Path, default=os.environ.get("BESTMOVE_PONS"), help="the folder of Test_L*"
    )
    parser.add_argument(
        "--size", default="7x6", metavar="CxR", help="the board, which a peer must be made for"
    )
    parser.add_argument("--connect", default="4", metavar="N", help="the stones in a winning line")
    parser.add_argument("--table-mb", metavar="N", help="our table (default: 64)")
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=COMMAND", help="another solver")
    parser.add_argument("--no-bitbully", action="store_true", help="leave BitBully out")
    parser.add_argument(
        "--simd", action="append", default=[], metavar="PATH", help="also time this path of ours"
    )
    parser.add_argument("--threads", type=int, metavar="N", help="also time N threads on each position")
    parser.add_argument(
        "--batch", type=int, metavar="N", help="time only whole runs, with N threads and with 1"
    )
    parser.add_argument("--rounds", type=int, default=3, help="repeats of work that is not cut into blocks")
    parser.add_argument("--journal", type=Path, metavar="FILE", help="save finished blocks here, and resume")
    parser.add_argument("--bestmove", metavar="PROGRAM", help="our command (default: build/bestmove)")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    if not all(all(peer.partition("=")) for peer in arguments.peer):
        parser.error("a peer is NAME=COMMAND")
    is_standard = (arguments.size, arguments.connect) == ("7x6", "4")
    arguments.board = [] if is_standard else ["--size", arguments.size, "--connect", arguments.connect]
    return arguments


def choose_solvers(arguments: argparse.Namespace, bestmove: Path) -> dict[str, list[str]]:
    table = ["--table-mb", arguments.table_mb] if arguments.table_mb else []
    ours = [
        str(bestmove),
        "c4",
        "solve",
        *arguments.board,
        *table,
        "--no-book",
        "--stats",
        "--format",
        "moves",
        "--threads",
    ]
    if arguments.batch:
        return {f"{arguments.batch} threads": [*ours, str(arguments.batch)], "bestmove": [*ours, "1"]}
    solvers = {"bestmove": [*ours, "1"]}
    solvers |= {path: [*ours, "1", "--simd", path] for path in arguments.simd}
    if arguments.threads:
        solvers[f"{arguments.threads} threads"] = [*ours, str(arguments.threads)]
    if not (arguments.no_bitbully or arguments.board):
        solvers["BitBully"] = [sys.executable, str(Path(__file__).with_name("bitbully_peer.py"))]
    return solvers | {
        name: shlex.split(command) for name, _, command in (p.partition("=") for p in arguments.peer)
    }


def main() -> None:
    arguments = parse_arguments()
    bestmove = binary(arguments.bestmove)
    solvers, journal = choose_solvers(arguments, bestmove), Journal(arguments.journal)
    specs = arguments.work or (
        ["L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2:200"]
        if arguments.pons and not arguments.board
        else ["hard"]
    )
    works = [
        connect4_work.load(spec, arguments.pons, bestmove, arguments.rounds, arguments.board)
        for spec in specs
    ]
    print(f"{'work':<12}{'solver':<12}{'mean time':>10}{'mean nodes':>14}{'ratio':>8}  in single blocks")
    for work in works:
        if arguments.batch:
            positions = list(dict.fromkeys(moves for block in work.blocks for moves in block))
            work = Work(work.name, [positions] * arguments.rounds, work.fresh, work.scores)
        compare(work, solvers, journal, batch=bool(arguments.batch))


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"bench: {error}")
