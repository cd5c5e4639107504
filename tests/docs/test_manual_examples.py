"""The examples of today's manual run, and so do those of the released one: that is the promise to programs.

The command comes from PATH, the package from PYTHONPATH, and the shared library from the folder BESTMOVE_LIBRARY_DIR.
"""

import doctest
import functools
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pages import ROOT, Block, blocks, need_release, released, today

# Blocks that are not run here: by language, or by language and page.
BLOCKS_NOT_RUN = {
    "text": "It is a drawing",
    "bat": "It needs Windows",
    "js": "test-js runs today's, which hold the released ones",
    "cmake": "test-install runs today's, which hold the released ones",
    "rust": "paths.rs runs it",
    "python docs/training.md": "One needs the reader's own model, and other tests do what the others do",
    "sh docs/figures.md": "They are benchmarks",
}

# Lines of sh blocks that are not run. The make targets and the command's flags in them must still exist.
LINES_NOT_RUN = {
    r"^(make|cargo|export) ": "It builds or installs the project, as test-contest and test-install do",
    r"^(cc|c\+\+|g\+\+) ": "It needs the optimised libraries, which test-contest and test-install link",
    r"c4 judge --player": "It needs the program from the line before",
    r"book (build|merge) .*(hard\.txt|shard)|8x7\.checkpoint": "It searches for long",
    r"^while bestmove c4 split|^ +parallel |^done$": "It searches for long, and test-proofs runs it on smaller boards",
    r"\[FILE\]": "It is a synopsis",
    r"\| man |~/": "It needs a pager, or writes into the home folder",
}

# Released sessions that now print something else, by their command, with the words of their upgrade step.
CHANGED_SESSIONS = {
    r"printf '2\n3\n1 2\n3\n7 1 7\n' | bestmove nim": "`nim` refuses cases whose counts and lines disagree",
}

# These run with less work than they show.
LESS_WORK = {
    "6x5": "4x4",
    r"--count \d{4,}( --seed \d+)? --stones \S+": r"--count 20\1 --stones 28..30",
    r"(c4 match (?:(?!--games).)*)(--games \d+)?": r"\1 --games 2",
}

# What a C example's comments, or the text around it, say that it leaves behind.
C_RESULTS = {
    "docs/c-api.md": "result.score == -18 && result.winner == BESTMOVE_SIDE_RED && result.stones_to_go == 2",
    "docs/nim.md": "stones == 3 && piles[0] == 1 && piles[1] == 13 && piles[2] == 12",
}

AGENT = """import sys
for line in sys.stdin:
    print(next(column for column in "4352617" if line.count(column) < 6), flush=True)
"""


def is_run(block: Block) -> bool:
    return not {block.language, f"{block.language} {block.page}"} & BLOCKS_NOT_RUN.keys()


def each(language: str) -> pytest.MarkDecorator:
    found = [block for block in blocks() if block.language == language and is_run(block)]
    assert found, f"the manual has no {language} block"
    return pytest.mark.parametrize("block", found, ids=str)


def run(*command: str | Path, merged: bool = False, check: bool = True, given: str = "") -> str:
    errors = subprocess.STDOUT if merged else subprocess.PIPE
    done = subprocess.run(
        command, input=given, stdout=subprocess.PIPE, stderr=errors, encoding="utf-8", timeout=300
    )
    assert done.returncode == 0 or not check, f"{command}: {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def linking() -> list[str]:
    folder = Path(os.environ["BESTMOVE_LIBRARY_DIR"])
    return [f"-I{ROOT / 'include'}", f"-L{folder}", "-lbestmove", f"-Wl,-rpath,{folder}"]


@pytest.fixture(autouse=True)
def folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Each example runs in a new folder, with the files that the manual takes for granted."""
    command = shutil.which("bestmove")
    assert command, "bestmove is not on PATH"
    (tmp_path / "build").mkdir()
    (tmp_path / "build/bestmove").symlink_to(command)
    (tmp_path / "test.csv").write_text("moves\n445\n")
    for name in ["agent.py", "agent", "new", "old"]:
        (tmp_path / name).write_text(f"#!/usr/bin/env python3\n{AGENT}")
        (tmp_path / name).chmod(0o755)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def grader(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """What `make grader` builds, but on the library under test."""
    program = tmp_path_factory.mktemp("grader") / "grader"
    run("c++", ROOT / "cpp/sample_grader.cpp", ROOT / "cpp/solution.cpp", *linking(), "-o", program)
    return program


def test_the_released_manual_is_tested() -> None:
    need_release()
    assert {"README.md", "docs/cli.md"} <= released().keys()


@each("console")
def test_a_session_prints_what_it_shows(block: Block, request: pytest.FixtureRequest) -> None:
    before, *steps = re.split(r"^\$ ", block.code, flags=re.M)
    assert before == "" and steps
    for step in steps:
        command, shown = step.split("\n", 1)
        if block.is_released and command in CHANGED_SESSIONS:
            assert CHANGED_SESSIONS[command] in today()["CHANGELOG.md"]
            assert f"$ {command}\n" in today()[block.page], "today's page must show what it prints now"
            continue
        if command.startswith("make grader && "):
            Path("build/grader").symlink_to(request.getfixturevalue("grader"))
            command = command.removeprefix("make grader && ")
        # Only messages start so. Their wording is no part of the promise.
        output = re.sub(r"(?m)^bestmove: .*\n", "", shown)
        printed = run("bash", "-c", command, merged=not block.is_released, check=output == shown)
        assert printed == (output if block.is_released else shown), command


@functools.cache
def help_of(subcommand: str) -> str:
    return run("bestmove", *subcommand.split(), "--help")


@each("sh")
def test_commands_succeed(block: Block) -> None:
    for line in filter(None, (re.sub(r"(^|\s+)#.*", "", line) for line in block.code.splitlines())):
        if not any(re.search(pattern, line) for pattern in LINES_NOT_RUN):
            for pattern, less in LESS_WORK.items():
                line = re.sub(pattern, less, line)
            run("bash", "-o", "pipefail", "-c", line)
        elif named := re.search(r"\bbestmove((?: [a-z]\w*)+)([^|]*)", line):
            flags = re.findall(r"--[a-z-]+", help_of(named[1]))
            assert set(re.findall(r"--[a-z-]+", named[2])) <= set(flags), line


@each("python")
def test_a_python_program_runs(block: Block) -> None:
    imports = "import json, subprocess\n" if block.is_released else ""
    shown = re.findall(r"(?m)^print\(.*\) +# (.*)$", block.code)
    assert run(sys.executable, "-c", imports + block.code).splitlines() == shown


def sessions() -> list[Block]:
    """The pycon blocks of each page as one, since each goes on from the one before."""
    code: dict[tuple[str, bool], str] = {}
    for block in blocks():
        if block.language == "pycon":
            key = (block.page, block.is_released)
            code[key] = f"{code.get(key, '')}{block.code}\n"
    assert code
    return [Block(page, 1, "pycon", text, is_released) for (page, is_released), text in code.items()]


@pytest.mark.parametrize("session", sessions(), ids=str)
def test_a_python_session_prints_what_it_shows(session: Block) -> None:
    test = doctest.DocTestParser().get_doctest(session.code, {}, str(session), None, 0)
    results = doctest.DocTestRunner().run(test)
    assert results.attempted and not results.failed


@each("c")
def test_a_c_example_gives_what_it_says(block: Block) -> None:
    headers = "".join(f"#include <{name}.h>\n" for name in ["bestmove", "stdio", "stdlib"])
    Path("main.c").write_text(
        f"{headers}int main(void) {{\n{block.code}return !({C_RESULTS[block.page]});\n}}\n"
    )
    run("cc", "-std=c99", "-Wall", "-Wextra", "-Werror", "main.c", *linking(), "-o", "main")
    assert run("./main", merged=True) == ""


@each("cpp")
def test_a_cpp_program_prints_what_it_shows(block: Block) -> None:
    Path("main.cpp").write_text(block.code)
    run("c++", "-std=c++17", "-Wall", "-Wextra", "-Werror", "main.cpp", *linking(), "-o", "main")
    assert run("./main", merged=True).splitlines() == re.findall(r"// prints (.*)", block.code)


def test_every_block_is_run_or_has_a_reason() -> None:
    languages = {"console", "sh", "python", "pycon", "c", "cpp"}
    assert [str(block) for block in blocks() if is_run(block) and block.language not in languages] == []


def test_what_other_tests_run_holds_the_released_examples() -> None:
    need_release()
    theirs = [block for block in blocks() if block.is_released and block.language in ("js", "cmake")]
    assert theirs and [str(block) for block in theirs if block.code not in today()[block.page]] == []


def test_every_make_target_that_is_shown_exists() -> None:
    makefiles = [ROOT / "Makefile", *ROOT.glob("*/*.mk"), *ROOT.glob("tests/*/*.mk")]
    rules = re.findall(r"(?m)^([\w ./-]+):(?!=)", "\n".join(file.read_text() for file in makefiles))
    pages = [text for page, text in [*today().items(), *released().items()] if page != "CHANGELOG.md"]
    code = [block.code for block in blocks()] + re.findall(r"`([^`\n]+)`", "\n".join(pages))
    shown = set(re.findall(r"(?m)(?:^|[$&] |sudo |time )make (?!build/)([a-z][\w-]*)", "\n".join(code)))
    assert "judge" in shown and shown - set(" ".join(rules).split()) == set()


def test_paths_rs_has_the_manuals_rust() -> None:
    """That file is compiled and run with the Rust tests."""
    source = (ROOT / "tests/docs/paths.rs").read_text()
    lines = [line for block in blocks() if block.language == "rust" for line in block.code.splitlines()]
    assert lines and [line for line in lines if line not in source] == []
    need_release()
    paths = set(re.findall(r"\b\w+(?:::\w+)+", "\n".join(released().values())))
    in_rust = {
        path for path in paths if not re.fullmatch(r"std::.*|bestmove::(shared|static|bestmove|shim)", path)
    }
    assert in_rust and {path for path in in_rust if not re.search(rf"\b{path}\b", source)} == set()
