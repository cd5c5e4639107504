"""What a proof costs: processor time against solving without a book, bytes, and the time to check it.

    make && python3 benches/proofs.py

Each figure is the median of five runs.
"""

import tempfile
from pathlib import Path

from measure import binary, measure

BOARDS = ["", "--weak", "--size=6x7", "--size=7x5", "--size=9x4", "--size=8x5", "--size=7x5 --connect=5"]


def main() -> None:
    print("| Empty board | Solve | Prove | Ratio | Bytes | Check |\n|---|---:|---:|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as folder:
        proof = Path(folder, "proof")
        for flags in BOARDS:
            solve = measure([binary(), "c4", "solve", "--no-book", *flags.split(), "-"]).cpu_seconds
            prove = measure([binary(), "c4", "prove", "--output", proof, *flags.split(), "-"]).cpu_seconds
            check = measure([f"{binary()}-check", proof]).cpu_seconds
            name = f"`{flags}`" if flags else "7 by 6"
            cost = f"{solve:.2f} s | {prove:.2f} s | {prove / solve:.1f}"
            print(f"| {name} | {cost} | {proof.stat().st_size:,} | {check:.2f} s |", flush=True)


if __name__ == "__main__":
    main()
