"""BitBully, a solver that shares nothing with this project, as a referee for the contest's states."""

import functools
import sys
from collections.abc import Iterator
from pathlib import Path

import bitbully_databases
from bitbully.bitbully_core import BitBullyCore, BoardCore

sys.path.append(str(Path(__file__).resolve().parents[2] / "benches"))

from games import EMPTY, Player, game_with_mistakes, is_over, is_won, legal_moves, play, stones

__all__ = ["EMPTY", "game_with_mistakes", "is_over", "is_won", "legal_moves", "play", "stones"]


def _board(state: str) -> BoardCore:
    """BitBully's bitboards have nine bits a column."""
    occupied = yellow = 0
    for index, code in enumerate(bytes.fromhex(state)):
        filled = (1 << code.bit_length() - 1) - 1
        occupied |= filled << 9 * index
        yellow |= (code & filled) << 9 * index
    count = occupied.bit_count()
    board = BoardCore()
    board.setRawState(occupied, yellow if count % 2 else occupied ^ yellow, 42 - count)
    return board


@functools.cache
def _solver() -> BitBullyCore:
    return BitBullyCore(bitbully_databases.BitBullyDatabases.get_database_path("12-ply-dist"))


@functools.cache
def score(state: str) -> int:
    """For the side to move, who has lost if the other has four in a line."""
    if is_over(state):
        return -((44 - stones(state)) // 2) if is_won(state) else 0
    return int(_solver().mtdf(_board(state), 0))


def is_best(state: str, column: int) -> bool:
    return column in legal_moves(state) and -score(play(state, column)) == score(state)


def best_moves(state: str) -> list[int]:
    return [column for column in legal_moves(state) if is_best(state, column)]


def walk(player: Player) -> Iterator[tuple[str, int]]:
    """Each state that a perfect yellow can bring about, once, with the player's answer."""
    pending, seen = [EMPTY], {EMPTY}
    while pending:
        state = pending.pop()
        column = player(state)
        yield state, column
        after = play(state, column)
        if not is_over(after):
            new = {play(after, reply) for reply in best_moves(after)} - seen
            seen |= new
            pending += sorted(new)
