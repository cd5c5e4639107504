"""The positions that benches/connect4.py times, cut into blocks."""

import random
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

PONS_SETS = ("L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2", "L1_R3")
NAMES = (*PONS_SETS, "hard", "empty")

# How many positions a work has unless the command line says otherwise.
_DEFAULT_SIZE = {"L1_R3": 100, "hard": 20}
_BLOCKS = 10


@dataclass(frozen=True)
class Work:
    """Solvers take turns, a block and a process at a time."""

    name: str
    blocks: list[list[str]]
    # Whether the tables are emptied before each position.
    fresh: bool
    # Published scores, where there are any.
    scores: dict[str, int]


def load(spec: str, pons: Path | None, bestmove: Path, rounds: int, board: list[str]) -> Work:
    """The work `NAME`, `NAME:COUNT` or `FILE` on the board with these flags, which are none for 7x6.

    Work that cannot be cut up is repeated `rounds` times.
    """
    if Path(spec).is_file():
        scores = dict(_read_set(Path(spec)))
        return Work(Path(spec).stem, _cut(list(scores)), fresh=True, scores=scores)
    name, _, count = spec.partition(":")
    if name not in NAMES or not (count == "" or (count.isdigit() and int(count) > 0)):
        raise ValueError(f"{spec} is not a file, NAME or NAME:COUNT, with NAME one of {', '.join(NAMES)}")
    size = int(count or _DEFAULT_SIZE.get(name, 1000))
    if name == "empty":
        return Work(name, [["-"]] * rounds, fresh=True, scores={} if board else {"-": 1})
    if name == "hard":
        hard = _hard_on(board, size, bestmove) if board else _hard(size, pons, bestmove)
        return Work(f"hard:{size}", _cut(hard), fresh=True, scores={})
    if board:
        raise ValueError(f"{name} is for 7x6")
    if pons is None:
        raise ValueError(f"{name} is one of Pascal Pons's sets: name their folder with --pons")
    lines = _read_set(pons / f"Test_{name}")[:size]
    positions = [moves for moves, _ in lines]
    fresh = name in ("L1_R2", "L1_R3")
    blocks = _cut(positions) if fresh else [positions] * rounds
    return Work(f"{name}:{len(positions)}", blocks, fresh, dict(lines))


def _read_set(path: Path) -> list[tuple[str, int]]:
    fields = path.read_text(encoding="utf-8-sig").split()
    return [(moves, int(score)) for moves, score in zip(fields[::2], fields[1::2], strict=True)]


def _cut(positions: list[str]) -> list[list[str]]:
    size = -(-len(positions) // _BLOCKS)
    return [positions[start : start + size] for start in range(0, len(positions), size)]


def _ask(bestmove: Path, arguments: Sequence[str]) -> list[str]:
    command = [str(bestmove), "c4", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.split()


def _random_games() -> Iterator[str]:
    generator = random.Random(27900)
    while True:
        yield "".join(generator.choices("1234567", k=generator.randint(8, 12)))


def is_held_out(state: str) -> bool:
    """Whether the guide's trainer leaves this position out, if it has at most 14 stones."""
    return sum(bytes.fromhex(state)) % 5 == 0


def _hard(size: int, pons: Path | None, bestmove: Path) -> list[str]:
    """Seeded positions with 8 to 12 stones that last to the 39th stone or longer, and are in no set or training."""
    published: set[str] = set()
    for name in PONS_SETS if pons else ():
        assert pons is not None
        published.update(
            _ask(bestmove, ["convert", "--to", "state", *dict(_read_set(pons / f"Test_{name}"))])
        )
    found: list[str] = []
    games = _random_games()
    while len(found) < size:
        moves = next(games)
        if _ask(bestmove, ["solve", moves])[-1:] in (["-2"], ["-1"], ["0"], ["1"], ["2"]):
            mirrored = moves.translate(str.maketrans("1234567", "7654321"))
            states = _ask(bestmove, ["convert", "--to", "state", moves, mirrored])
            if published.isdisjoint(states) and is_held_out(states[0]):
                found.append(moves)
    return found


def _hard_on(board: list[str], size: int, bestmove: Path) -> list[str]:
    """Seeded positions, in letters, with at most 34 empty cells, whose games last to one of the last 8 stones."""
    rows = _ask(bestmove, ["convert", *board, "--to", "grid", "-"])
    if not rows:
        raise ValueError(f"there is no board {' '.join(board)}")
    letters, stones = "abcdefghijklmnop"[: len(rows[0])], max(len(rows) * len(rows[0]) - 34, 2)
    generator, found = random.Random(27900), list[str]()
    for _ in range(200):
        games = ["".join(generator.choices(letters, k=stones)) for _ in range(10 * size)]
        scores = _ask(bestmove, ["solve", *board, *games])[1::2]
        found += [game for game, score in zip(games, scores, strict=True) if score in map(str, range(-4, 5))]
        if len(found) >= size:
            return found[:size]
    raise ValueError("hardly any random game lasts on this board: name a file of positions")
