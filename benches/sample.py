"""Times `sample` against `analyze_batch` on the same positions, each with a new solver of one thread."""

import argparse
import functools
import time
from collections.abc import Callable

import bestmove

# The count, the stones and the strength.
CASES = [
    (20_000, (0, 41), 0),
    (10_000, (8, 20), 0),
    (300_000, (20, 30), 0),
    (300_000, (30, 36), 0),
    (10_000, (0, 41), 70),
    (5_000, (8, 20), 70),
    (10_000, (20, 30), 70),
]


def seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="the fastest counts")
    args = parser.parse_args()
    print("positions  stones  strength  sample, s  labels alone, s  ratio")
    for count, stones, strength in CASES:
        sample = functools.partial(
            bestmove.sample, count, seed=1, stones=stones, strength=strength, split="all", progress=False
        )
        boards, whole, labels = sample().boards, [], []
        for _ in range(args.runs):
            whole.append(seconds(functools.partial(sample, solver=bestmove.Solver())))
            labels.append(seconds(functools.partial(bestmove.Solver().analyze_batch, boards)))
        times = f"{min(whole):9.2f}  {min(labels):15.2f}  {min(whole) / min(labels):5.2f}"
        print(f"{count:9,}  {stones[0]:2}..{stones[1]:2}  {strength:8}  {times}", flush=True)


if __name__ == "__main__":
    main()
