"""What the tests of the built files share."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
WARNINGS = ["-Wall", "-Wextra", "-Werror"]

# A state from the book, one that needs a search, a finished game and a bad state, with their only right answers.
STATES = ["01010101010101", "0305146a032501", "55656a6a2c5555", "0101010101010"]
ANSWERS = "4\n3\n0\n0\n"


def run(*command, **options):
    """The standard output of a command that must succeed."""
    done = subprocess.run(command, check=False, capture_output=True, text=True, **{"timeout": 300, **options})
    assert done.returncode == 0, f"{command}: status {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def needs(*programs):
    """Skips a test that lacks one, except in CI, which must have them all."""
    missing = [program for program in programs if not shutil.which(program)]
    return unittest.skipIf(missing and not os.environ.get("CI"), f"not installed: {', '.join(missing)}")


def contest_book():
    """Its state, score and best move, for each position."""
    dump = run(BUILD / "bestmove", "c4", "book", "dump", "--kind", "contest")
    return [(state, int(score), int(column)) for state, score, column in map(str.split, dump.splitlines())]


class InEmptyFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
