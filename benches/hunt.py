"""Hunts for the positions beyond the book's layers that take the most nodes to search.

It starts from random games and climbs: the hardest position that it has not yet varied has its stones moved,
recoloured, added and taken back. Standard output gets the states of at least --threshold nodes, as
`book build --deep` reads them. Standard error gets the hardest, with their times.
"""

import argparse
import heapq
import itertools
import random
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from measure import binary

# The stones of each column from the bottom: 0 for red, 1 for yellow.
Board = tuple[str, ...]

STONES = range(13, 17)
# The share of the nodes that goes to random games.
RANDOM_SHARE = 0.2


@dataclass(frozen=True, order=True)
class Cost:
    nodes: int
    microseconds: float


def state(board: Board) -> str:
    return "".join(f"{int('1' + column[::-1], 2):02x}" for column in board)


def replaced(board: Board, index: int, column: str) -> Board:
    return (*board[:index], column, *board[index + 1 :])


def random_board(generator: random.Random) -> Board:
    board: Board = ("",) * 7
    for turn in range(generator.choice([13, 13, 14])):
        index = generator.choice([index for index in range(7) if len(board[index]) < 6])
        board = replaced(board, index, board[index] + "01"[turn % 2])
    return board


def added(board: Board, colour: str) -> Iterator[Board]:
    return (replaced(board, index, column + colour) for index, column in enumerate(board) if len(column) < 6)


def variations(board: Board) -> Iterator[Board]:
    """Boards one small change away. Those that no game reaches are left to the solver to refuse."""
    stones = sum(map(len, board))
    if stones + 1 in STONES:
        yield from added(board, "01"[stones % 2])
    for index, column in enumerate(board):
        if column:
            lifted = replaced(board, index, column[:-1])
            yield from added(lifted, column[-1])
            if stones - 1 in STONES and column[-1] != "01"[stones % 2]:
                yield lifted
    tops = [index for index, column in enumerate(board) if column]
    for left, right in itertools.combinations(tops, 2):
        swapped = replaced(board, left, board[left][:-1] + board[right][-1])
        yield replaced(swapped, right, board[right][:-1] + board[left][-1])


class Hunt:
    def __init__(self, solver: "subprocess.Popen[str]", threshold: int) -> None:
        self._solver, self._threshold = solver, threshold
        self.costs: dict[Board, Cost] = {}
        self.unvaried: list[tuple[int, Board]] = []
        self.nodes = 0

    def visit(self, board: Board) -> None:
        board = min(board, board[::-1])
        if board in self.costs:
            return
        assert self._solver.stdin and self._solver.stdout
        print(state(board), file=self._solver.stdin, flush=True)
        fields = self._solver.stdout.readline().split()
        if len(fields) != 4:
            sys.exit("hunt: the solver has stopped")
        cost = self.costs[board] = Cost(int(fields[2]), float(fields[3]))
        self.nodes += cost.nodes
        heapq.heappush(self.unvaried, (-cost.nodes, board))
        if cost.nodes >= self._threshold:
            print(state(board), flush=True)


def run(bestmove: Path, seed: int, nodes: float, threshold: int) -> dict[Board, Cost]:
    command = [str(bestmove), "c4", "solve", "--format", "state", "--stats", "--fresh", "--table-mb", "8"]
    pipe, generator = subprocess.PIPE, random.Random(seed)
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True) as solver:
        hunt = Hunt(solver, threshold)
        while hunt.nodes < RANDOM_SHARE * nodes:
            hunt.visit(random_board(generator))
        while hunt.nodes < nodes and hunt.unvaried:
            for board in variations(heapq.heappop(hunt.unvaried)[1]):
                hunt.visit(board)
    return hunt.costs


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--nodes", type=float, default=1e9, help="when to stop (default: 1e9, a minute or two)"
    )
    parser.add_argument("--threshold", type=int, default=300_000, metavar="NODES", help="default: 300000")
    parser.add_argument("--bestmove", metavar="PROGRAM", help="our command (default: build/bestmove)")
    arguments = parser.parse_args()
    costs = run(binary(arguments.bestmove), arguments.seed, arguments.nodes, arguments.threshold)
    print(f"the hardest of {len(costs):,} boards:", file=sys.stderr)
    for board in heapq.nlargest(5, costs, key=costs.__getitem__):
        cost = costs[board]
        print(f"{state(board)} {cost.nodes:>10,} nodes {cost.microseconds / 1000:>6.0f} ms", file=sys.stderr)


if __name__ == "__main__":
    main()
