"""How often the 95% intervals of grades, matches and ratings hold the true value, with real play on 7 by 6.

It fails if a grade's or a match's is outside 93 to 97%.
"""

import sys
from collections.abc import Iterator

import numpy as np

import bestmove
from bestmove import Opponent, Position

TRIALS = 1000
SHARES = ("best", "good", "critical")
Coverage = tuple[str, float]


def grades(strength: int, games: int) -> Iterator[Coverage]:
    """Tests of so many games are drawn from a large sample, whose own grade is the truth."""
    data, player = (
        bestmove.sample(20_000, seed=1, stones=(12, 34), strength=strength),
        Opponent(strength=20, seed=1),
    )
    moves = {position: player.move(position) for position in data}

    def agent(position: Position) -> int:
        return moves[position]

    truth, random = bestmove.grade(agent, data), np.random.default_rng(1)
    rows = np.split(np.arange(len(data)), np.flatnonzero(np.diff(data.game)) + 1)
    picks = (random.choice(len(rows), games, replace=False) for _ in range(TRIALS))
    reports = [bestmove.grade(agent, data[np.concatenate([rows[game] for game in pick])]) for pick in picks]
    for name in SHARES:
        shares, true = (getattr(report, name) for report in reports), getattr(truth, name)
        yield (
            f"{name}, {games} games at strength {strength}",
            sum(it.low <= true <= it.high for it in shares) / TRIALS,
        )


def matches(agent: int, opponent: int, games: int, size: tuple[int, int]) -> Coverage:
    """The truth is the mean of all the matches."""
    scores = [
        bestmove.match(
            Opponent(strength=agent, seed=seed), opponent, games=games, seed=seed, size=size, rating=False
        ).score
        for seed in range(1, TRIALS + 1)
    ]
    truth = sum(scores) / TRIALS
    name = f"{games} games of {agent} against {opponent} on {size[0]}x{size[1]}, which score {truth:.0%}"
    return name, sum(score.low <= truth <= score.high for score in scores) / TRIALS


def main() -> None:
    missed = []
    found = [
        *grades(0, 250),
        *grades(40, 20),
        *grades(40, 100),
        matches(20, 10, 100, (7, 6)),
        matches(70, 50, 60, (5, 4)),
    ]
    for name, share in found:
        print(f"{name}: {share:.1%}", flush=True)
        missed += [] if 0.93 <= share <= 0.97 else [name]
    rated = [
        (strength, bestmove.match(Opponent(strength=strength, seed=strength), 0, seed=strength))
        for strength in range(101)
    ]
    held = [it.rating_interval and it.rating_interval[0] <= own <= it.rating_interval[1] for own, it in rated]
    print(f"ratings of each strength from 0 to 100: {held.count(True)} of {len(held)}")
    if missed:
        sys.exit(f"outside 93 to 97%: {missed}")


if __name__ == "__main__":
    main()
