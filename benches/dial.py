"""Plays each tenth step of the strength dial against the step below, and each level against the dial."""

import argparse
import math
import random
import sys

import bestmove

LEAST, MOST = 0.55, 0.75


def opening(chance: random.Random, stones: int) -> bestmove.Position:
    position = bestmove.Position()
    while position.stones < stones:
        position = position.play(chance.choice(position.legal_moves))
        if position.is_over:
            position = bestmove.Position()
    return position


def points(position: bestmove.Position, mover: bestmove.Opponent, waiter: bestmove.Opponent) -> float:
    """For the side to move: 1 for a win and a half for a draw."""
    side = position.to_move
    while not position.is_over:
        position = position.play((mover if position.to_move == side else waiter).move(position))
    return 0.5 if position.winner is None else float(position.winner == side)


def match(one: bestmove.Opponent, other: bestmove.Opponent, args: argparse.Namespace) -> tuple[float, float]:
    """The share of the points that `one` gets, and half the width of its 95% interval."""
    chance = random.Random(args.seed)
    starts = [opening(chance, args.stones) for _ in range(args.games // 2)]
    pairs = [(points(start, one, other) + 1 - points(start, other, one)) / 2 for start in starts]
    mean = sum(pairs) / len(pairs)
    return mean, 1.96 * math.sqrt(sum((pair - mean) ** 2 for pair in pairs)) / len(pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each match; half as many openings")
    parser.add_argument("--stones", type=int, default=4, help="in a random opening")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--level", type=int, nargs=2, metavar=("LEVEL", "STRENGTH"), help="play just these two"
    )
    args = parser.parse_args()
    if args.level:
        level, strength = args.level
        share, margin = match(bestmove.Opponent(level, args.seed), bestmove.Opponent(strength=strength), args)
        print(f"level {level} against strength {strength}: {share:.1%} ± {margin:.1%}")
        return
    missed = []
    for strength in range(10, 101, 10):
        players = (
            bestmove.Opponent(strength=each, seed=args.seed + each) for each in (strength, strength - 10)
        )
        share, margin = match(next(players), next(players), args)
        print(f"{strength:3} against {strength - 10:2}: {share:.1%} ± {margin:.1%}", flush=True)
        missed += [] if LEAST <= share <= MOST else [strength]
    if missed:
        sys.exit(f"these steps are outside {LEAST:.0%} to {MOST:.0%}: {missed}")


if __name__ == "__main__":
    main()
