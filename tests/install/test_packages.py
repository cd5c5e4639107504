"""Each way to install gives a product that wins the contest."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from outside import ROOT, make, run, wins_the_contest

PLAYER = "import sys, bestmove\nfor state in sys.stdin: print(bestmove.next_move(state.strip()), flush=True)"


def files(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


def test_make_install(prefix):
    assert wins_the_contest(prefix / "bin/bestmove")
    libraries = {f"lib/libbestmove{name}" for name in (".so", ".so.0", ".a", "_shim.a")}
    assert {
        "include/bestmove.h",
        "include/bestmove.hpp",
        "include/bestmove/solution.hpp",
        *libraries,
    } <= files(prefix)
    assert all((prefix / name).stat().st_size for name in files(prefix))
    assert (prefix / "share/man/man1/bestmove.1").read_text() == run(prefix / "bin/bestmove", "man")


def test_make_dist_links_the_sample_grader_without_rust(prefix, tmp_path):
    make("dist")
    (archive,) = (ROOT / "build/dist").glob("bestmove-*-*.tar.gz")
    with tarfile.open(archive) as opened:
        assert {(each.uid, each.gid, each.uname) for each in opened} == {(0, 0, "")}
        opened.extractall(filter="data")
    tree = tmp_path / archive.name.removesuffix(".tar.gz")
    assert files(tree) == files(prefix)
    (line,) = re.findall(r"^c\+\+ .*sample_grader.*", (ROOT / "docs/install.md").read_text(), re.M)
    (tmp_path / "tools").mkdir()
    for tool in ("c++", "as", "ld"):
        (tmp_path / "tools" / tool).symlink_to(shutil.which(tool))
    run("/bin/sh", "-c", line, cwd=tree, env={"PATH": str(tmp_path / "tools")})
    assert run(tree / "grader", input="4\n-1\n", env={}).startswith('next_move("01010101010101") = 4\n')


def test_make_uninstall_removes_just_what_was_installed(tmp_path):
    prefix = tmp_path / "a prefix"
    (prefix / "lib").mkdir(parents=True)
    (prefix / "lib/libother.so").touch()
    make("install", f"PREFIX={prefix}")
    assert len(files(prefix)) > 10
    make("uninstall", f"PREFIX={prefix}")
    assert files(prefix) == {"lib/libother.so"} and not list(prefix.rglob("*bestmove*"))


def test_cargo_install_from_git(repository, quick_cargo, tmp_path):
    run(
        "cargo",
        "install",
        "--locked",
        "--git",
        repository.as_uri(),
        "bestmove",
        "--root",
        ".",
        env=quick_cargo,
    )
    assert wins_the_contest(tmp_path / "bin/bestmove")


def test_the_packaged_crate(repository, quick_cargo, tmp_path):
    parts = ["bestmove-engine", "bestmove-notation", "bestmove-text"]
    packages = [f"--package={name}" for name in ("bestmove", *parts)]
    run("cargo", "package", "--locked", "--no-verify", *packages, "--target-dir", tmp_path, cwd=repository)
    crates = sorted(tmp_path.glob("package/*.crate"))
    for crate in crates:
        assert crate.stat().st_size < 10 * 2**20, "crates.io would refuse it"
        with tarfile.open(crate) as archive:
            archive.extractall(filter="data")
    source, *others = (tmp_path / crate.stem for crate in crates)
    assert files(source / "data") == files(ROOT / "data") != set()

    # The package of each part stands in for its published copy.
    patch = [
        f"--config=patch.crates-io.{name}.path='{path}'" for name, path in zip(parts, others, strict=True)
    ]
    targets = ["--bin", "bestmove", "--example", "analyze"]
    run("cargo", "install", *patch, "--path", source, *targets, "--root", ".", env=quick_cargo)
    assert wins_the_contest(tmp_path / "bin/bestmove")
    # Even unoptimised, the search fits its stack.
    assert run("bin/bestmove", "c4", "solve", "--no-book", "7663362571") == "7663362571 -2\n"
    assert run("bin/analyze", "0801010101010f").startswith("column 1: 18\n")


def pip_install(requirement, environment=None):
    """The Python of a new environment that has it."""
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    python = os.path.abspath("venv/bin/python")
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-compile",
        requirement,
        env=environment,
    )
    return python


def sdist(repository):
    run(
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "--target=sdist",
        f"--directory={os.getcwd()}",
        cwd=repository,
    )
    (archive,) = Path.cwd().glob("*.tar.gz")
    return archive


def test_pypi_would_take_the_wheel_and_the_source(repository):
    report = run(
        sys.executable, "-m", "twine", "check", "--strict", sdist(repository), *ROOT.glob("build/dist/*.whl")
    )
    assert report.count("PASSED") == 2


@pytest.mark.parametrize("source", ["wheel", "git", "sdist"])
def test_pip_install(source, prefix, repository, quick_cargo):
    (wheel,) = (ROOT / "build/dist").glob("*.whl")
    sources = {"wheel": wheel, "git": f"git+{repository.as_uri()}"}
    python = pip_install(sources.get(source) or sdist(repository), quick_cargo)
    assert wins_the_contest(prefix / "bin/bestmove", python, "-c", PLAYER)
    assert run(python, "-c", "import bestmove; print(bestmove.solve_batch(['33445']).score)") == "[-18]\n"


def test_building_the_wheel_without_rust_says_what_is_missing(repository):
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", os.getcwd()]
    done = subprocess.run(command, cwd=repository, env={"PATH": os.getcwd()}, capture_output=True, text=True)
    assert done.returncode == 1 and "needs Rust" in done.stderr
