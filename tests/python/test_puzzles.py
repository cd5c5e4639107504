import numpy as np
import pytest

import bestmove
from bestmove import hanoi, nim


def test_hanoi():
    optima = [0, 1, 3, 5, 9, 15, 27, 45, 73, 127, 211]
    for discs, moves in enumerate(optima):
        assert hanoi.count(discs) == hanoi.prove(discs) == hanoi.check(discs, hanoi.solve(discs)) == moves
    assert len(hanoi.solve(26)) == 972051
    assert hanoi.check(28, hanoi.solve(28)) == hanoi.count(28) > 2**20
    assert hanoi.count(83) < 2**64 < hanoi.count(84)
    assert set(next(hanoi.stream(167))) == set("ABCDEF")


def test_hanoi_refusals():
    with pytest.raises(bestmove.InvalidMovesError, match="move 1"):
        hanoi.check(1, "C")
    for call, discs, words in [
        (hanoi.solve, 41, "stream"),
        (hanoi.stream, 168, "167"),
        (hanoi.count, -1, "-1"),
    ]:
        with pytest.raises(bestmove.InvalidArgumentError, match=words):
            call(discs)


def test_nim():
    assert nim.solve([]) == 0
    assert nim.solve(np.array([847360407, 633429509, 397056484])) == 85309870
    stones, (a, b, c) = nim.plan(iter([1, 23, 23]))
    assert (stones, a ^ b ^ c, a + b + c) == (3, 0, 50) and a >= 1 and min(b, c) >= 23


def test_nim_refusals():
    with pytest.raises(bestmove.NoPlanError):
        nim.plan([5])
    for pile in (-1, 2**62, 2**64 + 1):
        with pytest.raises(bestmove.InvalidArgumentError, match=r"piles\[1\]"):
            nim.solve([1, pile])
    with pytest.raises(TypeError):
        nim.solve([1, 2.5])
