"""C and C++ programs, against the library in build/quick/."""

import ctypes
import re
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = ROOT / "build/quick"
WARNINGS = ["-Wall", "-Wextra", "-Werror"]
LIBRARY = [f"-L{BUILD}", "-lbestmove", f"-Wl,-rpath,{BUILD}"]


def run(*command):
    return subprocess.check_output(command, text=True, timeout=300)


@pytest.mark.parametrize("header", [HERE / "c", ROOT / "include"], ids=["released header", "current header"])
def test_the_c_client(header, tmp_path):
    program = tmp_path / "client"
    # The guard of the stack shows a library that writes beyond the released size of a struct.
    flags = ["-std=c99", "-pedantic", "-fstack-protector-all", *WARNINGS, f"-I{header}"]
    run("cc", *flags, HERE / "c/client.c", *LIBRARY, "-o", program)
    assert run(program) == ""


def test_the_library_has_every_released_function():
    declared = set(re.findall(r"\b(bestmove_\w+)\(", (HERE / "c/bestmove.h").read_text()))
    library = ctypes.CDLL(str(next(BUILD.glob("libbestmove.*"))))
    assert len(declared) > 40 and [name for name in declared if not hasattr(library, name)] == []


def test_the_shim(tmp_path):
    sources = [HERE / "c/grader.cpp", ROOT / "cpp/solution.cpp"]
    run("c++", *WARNINGS, f"-I{ROOT / 'include'}", *sources, *LIBRARY, "-o", tmp_path / "grader")
    assert run(tmp_path / "grader") == "3 0\n"
