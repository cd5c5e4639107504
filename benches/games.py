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

# The states in which red is to move.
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


def game_with_mistakes(seed: int, red: Player, best_reply: Player) -> Iterator[tuple[str, int]]:
    """Red's states and answers in one game. Yellow plays at random in 2% to all of its moves, by the seed."""
    dice = random.Random(seed)
    carelessness = (0.02, 0.1, 0.25, 0.5, 1.0)[seed % 5]
    state = EMPTY
    while not is_over(state):
        if stones(state) % 2 == 0:
            column = red(state)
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


def retime_slowest(player: Path, timings: Sequence[Timing]) -> list[Timing]:
    """Replaces single runs by medians of five, until the slowest games all have one. The slowest comes first."""
    once = sorted(timings, key=lambda timing: timing.measured.seconds)
    again: list[Timing] = []
    while once and (len(again) < _RETIMED or once[-1].measured.seconds > again[0].measured.seconds):
        again.append(time_game(player, once.pop().game, runs=5))
        again.sort(key=lambda timing: -timing.measured.seconds)
    return again + once


def report(timings: Sequence[Timing], max_seconds: float) -> str | None:
    """Prints the figures, and gives a complaint if the slowest game, which is first, breaks a limit."""
    slowest, peak = timings[0].measured.seconds, max(timing.measured.peak_bytes for timing in timings)
    print(f"games timed  {len(timings)}")
    print(f"median game  {1e3 * statistics.median(timing.measured.seconds for timing in timings):.1f} ms")
    print(f"slowest game {1e3 * slowest:.1f} ms, through {' '.join(timings[0].game[4:10])}")
    print(f"peak memory  {peak / 1e6:.1f} MB")
    within = slowest <= max_seconds and peak <= MAX_BYTES
    return None if within else f"over the limits of {max_seconds} s and {MAX_BYTES // 10**6} MB"
