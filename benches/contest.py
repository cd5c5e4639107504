"""The slowest game of the contest through the C++ shim, with process start and init(). Linux only.

    make build/bestmove build/player && python3 benches/contest.py

There are too many games to time them all. Nearly all of a game's time goes into starting and into
its first search, so one game is played through each position at which the contest book is left.
"""

import argparse
import random
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from games import BUILD, EMPTY, Game, legal_moves, play, report, time_game
from measure import binary

MAX_SECONDS = 0.05


def answers_in_every_game(player: Path) -> dict[str, int]:
    """The judge's exhaustive walk, overheard."""
    with tempfile.TemporaryDirectory() as folder:
        overheard = f"tee states | {shlex.quote(str(player))} | tee answers"
        subprocess.run(
            [binary(), "c4", "judge", "--exhaustive", "--player", overheard], cwd=folder, check=True
        )
        states, answers = (Path(folder, name).read_text().split() for name in ("states", "answers"))
    return dict(zip(states, map(int, answers), strict=True))


def games_through_each_exit(answers: dict[str, int]) -> list[Game]:
    dump = subprocess.check_output([binary(), "c4", "book", "dump", "--kind", "contest"], text=True)
    book = {line.split()[0] for line in dump.splitlines()}
    book |= {bytes.fromhex(state)[::-1].hex() for state in book}

    def following(state: str) -> list[str]:
        after = play(state, answers[state])
        return [next_ for reply in legal_moves(after) if (next_ := play(after, reply)) in answers]

    dice = random.Random(0)
    pending, seen, games = [[EMPTY]], {EMPTY}, []
    while pending:
        game = pending.pop()
        if game[-1] in book:
            new = [state for state in following(game[-1]) if state not in seen]
            seen.update(new)
            pending += [[*game, state] for state in new]
        else:
            while choices := following(game[-1]):
                game.append(dice.choice(choices))
            games.append(game)
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "player", nargs="?", type=Path, default=BUILD / "player", help="default: build/player"
    )
    player = parser.parse_args().player.resolve()
    games = games_through_each_exit(answers_in_every_game(player))
    timings = [time_game(player, game, runs=1) for game in games]
    sys.exit(report(player, timings, MAX_SECONDS))


if __name__ == "__main__":
    main()
