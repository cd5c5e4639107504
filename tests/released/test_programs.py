"""C and C++ programs, against the libraries in build/."""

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


def run(*command):
    return subprocess.check_output(command, text=True, timeout=300)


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
