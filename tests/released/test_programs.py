"""C and C++ programs, and make's targets."""

import re
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = ROOT / "build"
WARNINGS = ["-Wall", "-Wextra", "-Werror"]
SHARED = [f"-L{BUILD}", "-l:libbestmove.so.0", f"-Wl,-rpath,{BUILD}"]
STATIC = [BUILD / "libbestmove.a", "-lpthread", "-ldl", "-lm"]

TARGETS = """
    abi all bench bench-python clean grader header install judge submission uninstall wheel
    lint lint-docs lint-format lint-fuzz lint-mypy lint-ruff lint-rust lint-submission
    test test-abi test-asan test-book test-c test-contest test-cross test-header test-install test-pons
    test-python test-rust test-tsan test-valgrind run-tsan
    build/bestmove build/c-tests build/libbestmove_shim.a build/player build/submission.cpp build/submission-player
"""


def run(*command):
    return subprocess.check_output(command, cwd=ROOT, text=True, timeout=300)


@pytest.mark.parametrize("library", [SHARED, STATIC], ids=["shared", "static"])
@pytest.mark.parametrize("header", [HERE / "c", ROOT / "include"], ids=["released header", "current header"])
def test_the_c_client(header, library, tmp_path):
    program = tmp_path / "client"
    # The guard of the stack shows a library that writes beyond the released size of a struct.
    flags = ["-std=c99", "-pedantic", "-fstack-protector-all", *WARNINGS, f"-I{header}"]
    run("cc", *flags, HERE / "c/client.c", *library, "-o", program)
    assert run(program) == ""


def test_the_c_client_calls_every_function():
    declared, called = (
        set(re.findall(r"\b(bestmove_\w+)\(", (HERE / "c" / name).read_text()))
        for name in ("bestmove.h", "client.c")
    )
    assert called == declared and len(declared) == 45


@pytest.mark.parametrize(
    "library", [[BUILD / "libbestmove_shim.a", *SHARED], STATIC], ids=["shared", "static"]
)
def test_the_shim(library, tmp_path):
    run("c++", *WARNINGS, HERE / "c/grader.cpp", *library, "-o", tmp_path / "grader")
    assert run(tmp_path / "grader") == "3 0\n"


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
