"""Each way to install gives a product that wins the contest."""

import os
import subprocess
import sys
import tarfile

import pytest
from outside import ROOT, make, run, wins_the_contest

PLAYER = "import sys, bestmove\nfor state in sys.stdin: print(bestmove.next_move(state.strip()), flush=True)"


def files(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


def test_make_install(prefix):
    assert wins_the_contest(prefix / "bin/bestmove")
    libraries = {f"lib/libbestmove{name}" for name in (".so", ".so.0", ".a", "_shim.a")}
    assert {"include/bestmove.h", "include/bestmove/solution.hpp", *libraries} <= files(prefix)
    assert all((prefix / name).stat().st_size for name in files(prefix))
    assert (prefix / "share/man/man1/bestmove.1").read_text() == run(prefix / "bin/bestmove", "man")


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


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_install(source, prefix, repository, quick_cargo):
    (wheel,) = (ROOT / "build/dist").glob("*.whl")
    python = pip_install(wheel if source == "wheel" else f"git+{repository.as_uri()}", quick_cargo)
    assert wins_the_contest(prefix / "bin/bestmove", python, "-c", PLAYER)
    assert run(python, "-c", "import bestmove; print(bestmove.solve_batch(['33445']).score)") == "[-18]\n"


def test_building_the_wheel_without_rust_says_what_is_missing(repository):
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", os.getcwd()]
    done = subprocess.run(command, cwd=repository, env={"PATH": os.getcwd()}, capture_output=True, text=True)
    assert done.returncode == 1 and "needs Rust" in done.stderr
