"""Running commands as a user does, outside the checkout."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def run(*command, **options):
    """The standard output of a command that must succeed."""
    done = subprocess.run(command, check=False, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, f"{command}: status {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def make(*arguments):
    return run("make", "-C", ROOT, *arguments)


def needs(tool):
    """CI must have every tool."""
    return pytest.mark.skipif(
        not shutil.which(tool) and os.environ.get("CI") != "true", reason=f"needs {tool}"
    )


def wins_the_contest(command, *player):
    """Whether the command's judge gives full marks to the player, or without one to the command itself."""
    flags = ["--player", shlex.join(map(str, player))] if player else []
    # An unoptimised judge would search for minutes. `make judge` is the test of the books.
    book = ["--book", ROOT / "data/complete.book"]
    return run(command, "c4", "judge", *book, *flags).endswith("\ntotal 27900 of 27900\n")
