"""BitBully as a peer: move strings in, `position score nodes microseconds` out. It uses its book only with --book."""

import sys
import time

from bitbully import bitbully_core
from bitbully_databases import BitBullyDatabases


def main() -> None:
    fresh = "--fresh" in sys.argv[1:]
    solver = bitbully_core.BitBullyCore()
    if "--book" in sys.argv[1:] and not solver.loadBook(BitBullyDatabases.get_database_path("12-ply-dist")):
        sys.exit("BitBully cannot load its book")
    solver.resetTranspositionTable()
    for line in sys.stdin:
        moves = line.strip()
        board = bitbully_core.BoardCore()
        if not board.setBoard([int(column) - 1 for column in moves.strip("-")]):
            sys.exit(f"BitBully refuses the moves {moves}")
        if fresh:
            solver.resetTranspositionTable()
        solver.resetNodeCounter()
        start = time.perf_counter_ns()
        score = solver.mtdf(board, 0)
        microseconds = (time.perf_counter_ns() - start) / 1000
        print(f"{moves} {score} {solver.getNodeCounter()} {microseconds:.3f}")


if __name__ == "__main__":
    main()
