"""Plays the level 5 opponent, under a time limit, against Kaggle's negamax agent in Kaggle's own ConnectX.

It needs the packages bestmove and kaggle-environments.
"""

import argparse
import importlib
import random
from typing import Any

import bestmove


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--columns", type=int, default=9)
    parser.add_argument("--rows", type=int, default=7)
    parser.add_argument("--connect", type=int, default=4)
    parser.add_argument("--seconds", type=float, default=0.2, help="for each of our moves")
    parser.add_argument("--games", type=int, default=10, help="from each side")
    arguments = parser.parse_args()
    kaggle = importlib.import_module("kaggle_environments")
    rules = {"columns": arguments.columns, "rows": arguments.rows, "inarow": arguments.connect}
    opponent = bestmove.Opponent(solver=bestmove.Solver(time_limit=arguments.seconds))

    def agent(observation: Any) -> int:
        return opponent.move_in_time({"board": observation["board"], **rules}).move - 1

    for seat, side in enumerate(bestmove.Side):
        rewards = []
        for seed in range(arguments.games):
            # The other agent breaks its ties with this generator.
            random.seed(seed)
            last = kaggle.make("connectx", rules).run(["negamax", agent] if seat else [agent, "negamax"])[-1]
            if any(player.status != "DONE" for player in last):
                raise SystemExit(f"game {seed} as {side} ended with {[player.status for player in last]}")
            rewards.append(last[seat].reward)
        print(
            f"as {side}: {rewards.count(1)} won, {rewards.count(0)} drawn, {rewards.count(-1)} lost",
            flush=True,
        )


if __name__ == "__main__":
    main()
