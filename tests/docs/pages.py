"""The pages of the manual, as they are today and as they were released, and their blocks of code."""

import functools
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
RELEASE = "8c97f80"
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)


@dataclass(frozen=True)
class Block:
    page: str
    line: int
    language: str
    code: str
    is_released: bool

    def __str__(self) -> str:
        return f"{RELEASE if self.is_released else 'today'}:{self.page}:{self.line}"


def git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8", stderr=subprocess.DEVNULL)


@functools.cache
def today() -> dict[str, str]:
    files = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
    return {file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8") for file in files}


@functools.cache
def released() -> dict[str, str]:
    """It is empty where git, or that commit, is missing."""
    try:
        names = git("ls-tree", "-r", "--name-only", RELEASE, "README.md", "docs").split()
    except (OSError, subprocess.CalledProcessError):
        return {}
    return {name: git("show", f"{RELEASE}:{name}") for name in names if name.endswith(".md")}


def need_release() -> None:
    if not released():
        reason = f"git does not have the commit {RELEASE}; a shallow clone needs `git fetch --unshallow`"
        if os.environ.get("CI") == "true" and (ROOT / ".git").exists():
            pytest.fail(reason)
        pytest.skip(reason)


def blocks() -> list[Block]:
    return [
        Block(page, text.count("\n", 0, found.start()) + 1, found[1], found[2], is_released)
        for is_released, pages in [(False, today()), (True, released())]
        for page, text in pages.items()
        for found in FENCE.finditer(text)
    ]
