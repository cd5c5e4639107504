"""Proves the outcomes of empty boards, checks each proof, and prints the table.

    make && python3 benches/empty_boards.py --connect 5 --seconds 60

It goes from small boards to large ones, and skips those that contain one which ran out of time. The results so far
are in build/, so it resumes, also with more seconds.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

from measure import binary

SIDES = range(3, 17)
SIGNS = {"win": "1", "draw": "D", "loss": "2"}


def outcome(size: str, connect: int, seconds: float, table_mb: int) -> str | None:
    """What the checker accepts, or None if there was no time for a proof."""
    with tempfile.TemporaryDirectory() as folder:
        proof, start = Path(folder, "proof"), time.monotonic()
        flags = [
            f"--size={size}",
            f"--connect={connect}",
            f"--time-limit={seconds}",
            f"--table-mb={table_mb}",
        ]
        done = subprocess.run(
            [binary(), "c4", "prove", "--weak", *flags, "--output", proof, "-"],
            capture_output=True,
            text=True,
        )
        if "was stopped" in done.stderr:
            return None
        done.check_returncode()
        proven = time.monotonic()
        claim = subprocess.check_output([f"{binary()}-check", proof], text=True).split()
        assert claim[:3] == [size, str(connect), "-"], claim
        times = f"proven in {proven - start:.1f} s, checked in {time.monotonic() - proven:.1f} s"
        print(f"{size}: {claim[3]}, {proof.stat().st_size:,} bytes, {times}", flush=True)
        return claim[3]


def print_table(results: dict[str, str]) -> None:
    columns = [width for width in SIDES if any(size.startswith(f"{width}x") for size in results)]
    print("| Rows \\ columns |", " | ".join(map(str, columns)), "|\n|---" + "|---" * len(columns) + "|")
    for rows in SIDES:
        signs = [SIGNS.get(results.get(f"{width}x{rows}", ""), "") for width in columns]
        if any(signs):
            print(f"| {rows} |", " | ".join(signs), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--connect", type=int, required=True)
    parser.add_argument("--seconds", type=float, default=60, help="for each board; default: 60")
    parser.add_argument("--table-mb", type=int, default=1024, help="default: 1024")
    arguments = parser.parse_args()
    journal = Path(__file__).resolve().parents[1] / f"build/empty-boards-{arguments.connect}.json"
    results: dict[str, str] = json.loads(journal.read_text()) if journal.exists() else {}
    too_hard: list[tuple[int, int]] = []
    boards = [(width, rows) for width in SIDES for rows in SIDES if width * (rows + 1) <= 128]
    for width, rows in sorted(boards, key=lambda board: board[0] * board[1]):
        size = f"{width}x{rows}"
        if size in results or any(width >= least and rows >= lowest for least, lowest in too_hard):
            continue
        if found := outcome(size, arguments.connect, arguments.seconds, arguments.table_mb):
            results[size] = found
            journal.with_suffix(".new").write_text(json.dumps(results))
            os.replace(journal.with_suffix(".new"), journal)
        else:
            print(f"{size}: out of time", flush=True)
            too_hard.append((width, rows))
    print_table(results)


if __name__ == "__main__":
    main()
