"""Plays each step of the strength dial against the one below, and sums the Elo from which a match gives its rating."""

import argparse
import math
import sys

import bestmove
from bestmove import Opponent

LEAST, MOST = 0.55, 0.85


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each step")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    elo, missed = [0], []
    for strength in range(10, 101, 10):
        agent = Opponent(strength=strength, seed=args.seed + 1)
        score = bestmove.match(agent, strength - 10, games=args.games, seed=args.seed, rating=False).score
        print(f"{strength:3}: {score:.1%} ({score.low:.1%} to {score.high:.1%})", flush=True)
        elo.append(elo[-1] + round(400 * math.log10(score / (1 - score))))
        missed += [] if LEAST <= score <= MOST else [strength]
    print("Elo:", elo)
    for level in (2, 3, 4):
        report = bestmove.match(Opponent(level, args.seed + 1), 0, games=args.games // 2, seed=args.seed)
        print(f"level {level} is rated {report.rating:.0f}", flush=True)
    if missed:
        sys.exit(f"these steps are outside {LEAST:.0%} to {MOST:.0%}: {missed}")


if __name__ == "__main__":
    main()
