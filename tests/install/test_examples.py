"""Each example, copied out of the checkout and run against the installed library."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from outside import ROOT, needs, run, wins_the_contest

pytestmark = pytest.mark.usefixtures("installed")
JNA = os.environ.get("JNA_JAR", "/usr/share/java/jna.jar")


def copy(example):
    shutil.copytree(ROOT / "examples" / example, ".", dirs_exist_ok=True)


def needed_libraries(program):
    return re.findall(r"NEEDED.*\[(.*)\]", run("readelf", "--dynamic", program))


def python(example, *arguments):
    return run(sys.executable, shutil.copy(ROOT / "examples/python" / example, "."), *arguments)


@needs("pkg-config")
def test_c():
    copy("c")
    run("make")
    assert "libbestmove.so.0" in needed_libraries("analyze") and not needed_libraries("analyze-static")
    for program in ("./analyze", "./analyze-static"):
        assert run(program, "33445") == "".join(
            f"column {n}: -18, red wins in 2 stones\n" for n in range(1, 8)
        )
        assert run(program).count("\n") == 7
        refused = subprocess.run([program, "4444444"], capture_output=True, text=True)
        assert refused.returncode == 1 and "column 4 is full" in refused.stderr


@needs("pkg-config")
def test_the_c_manuals_example():
    (body,) = re.findall(r"```c\n(.*?)```", (ROOT / "docs/c-api.md").read_text(), re.S)
    headers = "".join(f"#include <{name}.h>\n" for name in ("bestmove", "stdio", "stdlib"))
    source = f'{headers}int main(void) {{ {body} printf("%d %d", result.score, result.stones_to_go); }}'
    flags = run("pkg-config", "--cflags", "--libs", "bestmove").split()
    run("cc", "-Wall", "-Wextra", "-Werror", "-x", "c", "-", *flags, input=source)
    assert run("./a.out") == "-18 2"


@needs("pkg-config")
def test_the_sample_grader():
    copy("grader")
    run("make")
    lines = run("./grader", input="4\n-1\n").splitlines()
    assert (lines[0], lines[-1]) == ('next_move("01010101010101") = 4', "best moves: 1, points: 1")


@needs("pkg-config")
def test_the_shims_source_under_another_abi(installed):
    copy("cmake")
    source = run("pkg-config", "--variable=source", "bestmove-shim").strip()
    flags = run("pkg-config", "--cflags", "--libs", "bestmove-shim").split()
    run("c++", "-D_GLIBCXX_USE_CXX11_ABI=0", "contest.cpp", source, *flags, "-o", "contest")
    assert wins_the_contest(installed / "bin/bestmove", "./contest")


@needs("cmake")
@pytest.mark.parametrize("static", [False, True])
def test_cmake(installed, static, monkeypatch):
    monkeypatch.delenv("LD_LIBRARY_PATH")
    copy("cmake")
    run("cmake", "-B", "out", f"-DCMAKE_PREFIX_PATH={installed}", f"-DBESTMOVE_USE_STATIC_LIBS={static}", ".")
    run("cmake", "--build", "out")
    for program in ("out/cancel", "out/contest"):
        assert ("libbestmove.so.0" in needed_libraries(program)) != static
    lower, upper = re.match(r"stopped: the score is from (\S+) to (\S+);", run("out/cancel")).groups()
    assert int(lower) <= 1 <= int(upper)
    assert wins_the_contest(installed / "bin/bestmove", "out/contest")


@needs("cmake")
def test_cmake_refuses_a_version_that_is_too_old(installed, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text("project(p NONE)\nfind_package(bestmove 99 REQUIRED)\n")
    done = subprocess.run(["cmake", f"-DCMAKE_PREFIX_PATH={installed}", "."], capture_output=True, text=True)
    assert done.returncode != 0 and "not accepted" in done.stderr


@needs("go")
def test_go(tmp_path, monkeypatch):
    # Go's cache would keep the paths of an earlier prefix.
    monkeypatch.setenv("GOCACHE", str(tmp_path / "cache"))
    copy("go")
    assert run("go", "run", ".", "33445") == "score -18, best line [4 2]\n"
    assert run("gofmt", "-l", "main.go") == ""


def check_solver(*command):
    assert run(*command, "0305146a032501") == "score -1, best move 3\n"
    refused = subprocess.run([*command, "4444444"], capture_output=True, text=True)
    assert refused.returncode == 1 and "column 4 is full" in refused.stderr


@needs("javac")
@pytest.mark.skipif(not os.path.exists(JNA) and os.environ.get("CI") != "true", reason=f"needs {JNA}")
def test_java():
    copy("java")
    run("javac", "-Xlint:all,-path", "-Werror", "-cp", JNA, "-d", "classes", "Solve.java")
    check_solver("java", "-cp", JNA, "Solve.java")


@needs("luajit")
def test_lua():
    copy("lua")
    check_solver("luajit", "solve.lua")


@needs("luajit")
def test_the_constants_outlive_the_preprocessor(installed):
    facts = re.findall(r"^constant (\w+) (-?\d+)$", (ROOT / "include/abi.txt").read_text(), re.M)
    checks = [f"assert(ffi.C.{name} == {value})" for name, value in facts if name != "BESTMOVE_EMPTY_BOARD"]
    script = (
        f'ffi = require("ffi") ffi.cdef(io.read("*a")) {" ".join(checks)} print(ffi.C.BESTMOVE_VERSION_MINOR)'
    )
    minor = run("pkg-config", "--modversion", "bestmove").split(".")[1]
    for flags in ([], ["-DBESTMOVE_NO_INCLUDES"]):
        declarations = run("cc", "-E", "-P", *flags, installed / "include/bestmove.h")
        assert len(checks) > 70 and run("luajit", "-e", script, input=declarations) == f"{minor}\n"


@needs("pkg-config")
@pytest.mark.parametrize("compiler", ["c++", pytest.param("clang++", marks=needs("clang++"))])
def test_the_classes_through_pkg_config(compiler):
    flags = run("pkg-config", "--cflags", "--libs", "bestmove").split()
    run(
        compiler,
        "-std=c++17",
        "-O2",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-pthread",
        ROOT / "tests/c/classes.cpp",
        *flags,
    )
    assert run("./a.out") == "the C++ classes pass\n"


def test_quickstart():
    lines = python("quickstart.py").splitlines()
    assert lines[0] == "first move: 4" and lines[-1].startswith("Nim: Plan(stones=3,")


def test_pettingzoo():
    assert sorted(python("play_pettingzoo.py").splitlines()[-2:]) == [
        "player_0: reward +1",
        "player_1: reward -1",
    ]


def test_openspiel():
    assert python("play_openspiel.py").endswith("bestmove: +1.0, MCTS: -1.0\n")


def test_the_trained_model_beats_chance():
    out = python("grade_agent.py", "3000")
    model, chance = (
        float(re.search(rf"^{row} .* (\S+)%[^%]*$", out, re.M)[1]) for row in ("all", "by chance")
    )
    assert model > chance + 10 and "Rating: strength" in out
