"""The submission in either colour against an opponent who makes mistakes, each game in a fresh process. Linux only.

    make all build/submission-player && python3 benches/submission.py

The library makes the opponent's best moves, and afterwards checks that each of the submission's was a best one.
"""

import argparse
import ctypes
import functools
import math
import re
import resource
import subprocess
import sys
from pathlib import Path

from games import BUILD, Player, Timing, game_with_mistakes, is_over, play, report
from measure import Measurement, binary

MAX_SECONDS = 1.0

Move = tuple[str, int]


def children_seconds() -> float:
    """The processor time of the child processes that have been waited for."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def play_game(player: Path, seed: int, best_reply: Player, opening: int) -> tuple[list[Move], Timing]:
    """Only the player's own processor time counts, from its start to its exit."""
    with subprocess.Popen([player], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def ask(state: str) -> int:
            assert process.stdin and process.stdout
            print(state, file=process.stdin, flush=True)
            return int(process.stdout.readline())

        moves = list(game_with_mistakes(seed, ask, best_reply, opening))
        (peak_kib,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
        before = children_seconds()
    seconds = children_seconds() - before
    return moves, Timing([state for state, _ in moves], Measurement(math.nan, 1024 * int(peak_kib), seconds))


def slips(moves: set[Move]) -> list[Move]:
    """The moves that are no best ones. One that ends the game wins, or is the only one."""
    open_moves = [move for move in sorted(moves) if not is_over(play(*move))]
    states = [state for move in open_moves for state in (move[0], play(*move))]
    solved = subprocess.check_output(
        [binary(), "c4", "solve", "--format", "state"], input="\n".join(states), text=True
    )
    scores = {state: int(score) for state, score in map(str.split, solved.splitlines())}
    return [move for move in open_moves if scores[move[0]] != -scores[play(*move)]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=10_000, help="default: 10000")
    parser.add_argument("--opening", type=int, default=0, help="random stones before the player takes over")
    parser.add_argument("--player", type=Path, default=BUILD / "submission-player")
    arguments = parser.parse_args()
    player = arguments.player.resolve()

    next_move = ctypes.CDLL(str(BUILD / "libbestmove.so")).bestmove_next_move
    next_move.argtypes = [ctypes.c_char_p, ctypes.c_size_t]
    best_reply = functools.cache(lambda state: next_move(state.encode(), len(state)))
    games = [play_game(player, seed, best_reply, arguments.opening) for seed in range(arguments.games)]
    moves = {move for played, _ in games for move in played}
    if wrong := slips(moves):
        sys.exit(f"{len(wrong)} moves are no best ones; the first is column {wrong[0][1]} in {wrong[0][0]}")
    print(f"best moves   {len(moves)} of {len(moves)} different moves")
    sys.exit(report(player, [timing for _, timing in games], MAX_SECONDS))


if __name__ == "__main__":
    main()
