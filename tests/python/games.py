"""Positions for the tests, and a naive twin of the solver that shares nothing with the package."""

import functools
import random

# Red wins at once in column 1.
WIN_AT_ONCE = "0801010101010f"
# It takes some thousands of nodes.
NEEDS_A_SEARCH = "525723314474375565"
RED_HAS_WON = "55656a6a2c5555"
# Both 14 legal moves and the state of a finished game.
AMBIGUOUS = "26351613261565"


def has_four(columns, side):
    cells = {(x, y) for x, column in enumerate(columns) for y, stone in enumerate(column) if stone == side}
    steps = [(0, 1), (1, 0), (1, 1), (1, -1)]
    return any(
        all((x + i * dx, y + i * dy) in cells for i in (1, 2, 3)) for x, y in cells for dx, dy in steps
    )


def board(moves):
    """Seven tuples of 1 and 2, each from the bottom."""
    return tuple(tuple(1 + turn % 2 for turn, move in enumerate(moves) if move == name) for name in "1234567")


def rows(moves):
    return [[column[y] if y < len(column) else 0 for column in board(moves)] for y in reversed(range(6))]


@functools.cache
def _move_score(columns, index):
    stones = sum(map(len, columns))
    side = 1 + stones % 2
    columns = (*columns[:index], (*columns[index], side), *columns[index + 1 :])
    if has_four(columns, side):
        return 21 - stones // 2
    return -max((_move_score(columns, reply) for reply in range(7) if len(columns[reply]) < 6), default=0)


def naive_scores(moves):
    columns = board(moves)
    return tuple(_move_score(columns, index) if len(columns[index]) < 6 else None for index in range(7))


def random_game(stones, seed):
    """Moves after which nobody has four, and the side to move cannot make it at once."""
    rng, moves = random.Random(seed), ""
    while len(moves) < stones:
        quiet = (
            move for move in rng.sample("1234567", 7) if moves.count(move) < 6 and _is_quiet(moves + move)
        )
        move = next(quiet, None)
        moves = moves + move if move else moves[: len(moves) // 2]
    return moves


def _is_quiet(moves):
    side = 1 + len(moves) % 2
    return not any(moves.count(move) < 6 and has_four(board(moves + move), side) for move in "1234567")
