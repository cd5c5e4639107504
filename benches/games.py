"""Connect Four games as lists of the contest's states, and the time that a fresh process needs for each."""

import random
import statistics
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from measure import Measurement, measure

BUILD = Path(__file__).resolve().parent.parent / "build"
EMPTY = "01010101010101"
MAX_BYTES = 128_000_000

# How many of the slowest games are timed again, because one run may have been disturbed.
_RETIMED = 20

# The states in which one player is to move.
Game = list[str]
Player = Callable[[str], int]


def stones(state: str) -> int:
    return sum(code.bit_length() - 1 for code in bytes.fromhex(state))


def legal_moves(state: str) -> list[int]:
    return [column for column, code in enumerate(bytes.fromhex(state), 1) if code < 0x40]


def play(state: str, column: int) -> str:
    if column not in legal_moves(state):
        raise ValueError(f"column {column} cannot be played in {state}")
    codes = bytearray.fromhex(state)
    codes[column - 1] += (1 + stones(state) % 2) << codes[column - 1].bit_length() - 1
    return codes.hex()


def is_won(state: str) -> bool:
    """Whether the side that has just moved has four in a line."""
    red_moved = stones(state) % 2
    cells = sum(
        ((~code if red_moved else code) & (1 << code.bit_length() - 1) - 1) << 8 * index
        for index, code in enumerate(bytes.fromhex(state))
    )
    return any(cells & cells >> step & cells >> 2 * step & cells >> 3 * step for step in (1, 7, 8, 9))


def is_over(state: str) -> bool:
    return is_won(state) or stones(state) == 42


def game_with_mistakes(
    seed: int, player: Player, best_reply: Player, opening: int = 0
) -> Iterator[tuple[str, int]]:
    """The player's states and answers in one game, in which it is red if the seed is even.

    Its opponent plays at random in 2% to all of its moves, by the seed. The stones of the opening are all random.
    """
    dice = random.Random(seed)
    carelessness = (0.02, 0.1, 0.25, 0.5, 1.0)[seed % 5]
    state = EMPTY
    while not is_over(state):
        if stones(state) < opening:
            column = dice.choice(legal_moves(state))
        elif stones(state) % 2 == seed % 2:
            column = player(state)
            yield state, column
        elif dice.random() < carelessness:
            column = dice.choice(legal_moves(state))
        else:
            column = best_reply(state)
        state = play(state, column)


@dataclass(frozen=True)
class Timing:
    game: Game
    measured: Measurement


def time_game(player: Path, game: Game, runs: int) -> Timing:
    """Gives all the states at once to a program built from cpp/player.cpp."""
    with tempfile.NamedTemporaryFile("w") as states:
        print(*game, sep="\n", file=states, flush=True)
        return Timing(game, measure([player], runs=runs, stdin=states.name))


def report(player: Path, timings: Sequence[Timing], max_seconds: float) -> str | None:
    """Prints the figures, and gives a complaint if a limit is broken.

    Games are ranked by processor time, which other jobs barely change. The slowest are then run five
    more times, and the limit applies to the median of their wall times.
    """
    ranked = sorted(timings, key=lambda timing: -timing.measured.cpu_seconds)
    again = [time_game(player, timing.game, runs=5) for timing in ranked[:_RETIMED]]
    slowest = max(again, key=lambda timing: timing.measured.cpu_seconds)
    wall = max(timing.measured.seconds for timing in again)
    median = statistics.median(timing.measured.cpu_seconds for timing in timings)
    peak = max(timing.measured.peak_bytes for timing in [*timings, *again])
    print(f"games timed  {len(timings)}")
    print(f"median game  {1e3 * median:.1f} ms of processor time")
    print(
        f"slowest game {1e3 * slowest.measured.cpu_seconds:.1f} ms of processor time, {1e3 * wall:.1f} ms in all"
    )
    print(f"its states   {' '.join(slowest.game)}")
    print(f"peak memory  {peak / 1e6:.1f} MB")
    within = wall <= max_seconds and peak <= MAX_BYTES
    return None if within else f"over the limits of {max_seconds} s and {MAX_BYTES // 10**6} MB"
