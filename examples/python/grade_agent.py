"""Samples positions, trains a small network on them, grades and rates it, and finds the game that beats it."""

import sys

import numpy as np
from numpy.typing import NDArray

import bestmove

Floats = NDArray[np.float32]
COUNT, HIDDEN, ROWS = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000, 256, 128

# The two splits share no position and no mirror image.
train = bestmove.sample(COUNT, seed=1, stones=(4, 34), strength=40)
test = bestmove.sample(2000, stones=(4, 34), strength=40, split="test")

random = np.random.default_rng(1)
first, second = (random.normal(0, 0.1, shape).astype(np.float32) for shape in [(84, HIDDEN), (HIDDEN, 7)])


def layers(planes: NDArray[np.uint8]) -> tuple[Floats, Floats, Floats]:
    """The inputs, the hidden layer, and a logit for each column."""
    inputs = planes.reshape(len(planes), -1).astype(np.float32)
    hidden = np.maximum(inputs @ first, 0)
    return inputs, hidden, hidden @ second


for rate in np.linspace(1, 0, COUNT // 2).tolist():
    some = train[random.integers(len(train), size=ROWS)]
    flip = slice(None, None, random.choice([1, -1]))
    inputs, hidden, logits = layers(some.planes[..., flip])
    odds = np.exp(logits - logits.max(1, keepdims=True)) * some.legal[:, flip]
    error = (odds / odds.sum(1, keepdims=True) - some.policy[:, flip]) * (rate / ROWS)
    first -= inputs.T @ (error @ second.T * (hidden > 0))
    second -= hidden.T @ error

agent = bestmove.Batched(lambda planes: layers(planes)[2], planes=True)
print(bestmove.grade(agent, test), end="\n\n")
print(bestmove.match(agent, 30, games=200, seed=1), end="\n\n")
print(bestmove.exploit(agent, side=bestmove.Side.RED))
