"""The released targets of make. tests/contest and tests/install run those that build and install."""

import re
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent

TARGETS = """
    abi all bench bench-python clean grader header install judge submission uninstall wheel
    lint lint-docs lint-format lint-fuzz lint-mypy lint-ruff lint-rust lint-submission
    test test-abi test-asan test-book test-c test-contest test-cross test-header test-install test-pons
    test-python test-rust test-tsan test-valgrind run-tsan
    build/bestmove build/c-tests build/libbestmove_shim.a build/player build/submission.cpp build/submission-player
"""


def run(*command):
    return subprocess.check_output(command, cwd=HERE.parents[1], text=True, timeout=300)


def test_make_grader(tmp_path):
    run(
        "make",
        "grader",
        f"GRADER={HERE}/c/grader.cpp",
        f"GRADER_PROGRAM={tmp_path}/grader",
        "LDFLAGS=-static",
    )
    assert run(tmp_path / "grader") == "3 0\n"


def test_make_judge():
    assert run("make", "--no-print-directory", "judge").endswith("\ntotal 27900 of 27900\n")


def test_each_make_target_has_work_to_do():
    database = run("make", "--print-data-base", "--dry-run", "clean")
    rules = re.findall(r"^([^\s#:]+):(.*)\n(?:#.*\n)*(\t)?", database, re.M)
    assert set(TARGETS.split()) <= {name for name, needs, recipe in rules if needs or recipe}
