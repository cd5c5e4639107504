"""What a proof costs: processor time against solving without a book, bytes, and the time to check it.

    make && python3 benches/proofs.py

The commands take turns, and each figure is the least of three runs.
"""

import tempfile
from pathlib import Path

from measure import StrPath, binary, measure

BOARDS = ["", "--weak", "--size=6x7", "--size=7x5", "--size=9x4", "--size=8x5", "--size=7x5 --connect=5"]


def main() -> None:
    print("| Empty board | Solve | Prove | Ratio | Bytes | Check |\n|---|---:|---:|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as folder:
        proof = Path(folder, "proof")
        for flags in BOARDS:
            commands: list[list[StrPath]] = [
                [binary(), "c4", "solve", "--no-book", *flags.split(), "-"],
                [binary(), "c4", "prove", "--output", proof, *flags.split(), "-"],
                [f"{binary()}-check", proof],
            ]
            rounds = [[measure(command, runs=1).cpu_seconds for command in commands] for _ in range(3)]
            solve, prove, check = map(min, zip(*rounds, strict=True))
            name = f"`{flags}`" if flags else "7 by 6"
            cost = f"{solve:.2f} s | {prove:.2f} s | {prove / solve:.1f}"
            print(f"| {name} | {cost} | {proof.stat().st_size:,} | {check:.2f} s |", flush=True)


if __name__ == "__main__":
    main()
