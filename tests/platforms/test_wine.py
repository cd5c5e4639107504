"""The Windows programs that `make test-windows` has built, under Wine, from pipes and from a console."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

import pytest

BUILT = Path(__file__).resolve().parents[2] / "build/x86_64-pc-windows-gnu"
PATIENCE = 60


def wine(program, *arguments, text=""):
    command = ["wine", BUILT / program, *arguments]
    return subprocess.check_output(command, input=text, text=True, cwd=BUILT, timeout=PATIENCE)


@pytest.fixture
def console():
    """Starts the command in a terminal, and gives that terminal."""
    started = []

    def start(*arguments):
        ours, theirs = pty.openpty()
        fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        plain = {name: value for name, value in os.environ.items() if "COLOR" not in name}
        command = ["setsid", "--ctty", "wine", BUILT / "bestmove.exe", *arguments]
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        started.append(subprocess.Popen(command, cwd=BUILT, env={**plain, "TERM": "xterm"}, **streams))
        os.close(theirs)
        return ours

    yield start
    for process in started:
        process.kill()
        process.wait()


def expect(terminal, text):
    screen = b""
    while text not in screen:
        assert select.select([terminal], [], [], PATIENCE)[0], screen
        screen += os.read(terminal, 4096)


@pytest.mark.parametrize("player", ["player.exe", "submission.exe"])
def test_the_contest(player):
    # Without the book, this unoptimised judge would search for too long.
    judge = ["c4", "judge", "--book", "../../data/complete.book", "--player", player]
    assert wine("bestmove.exe", *judge).endswith("total 27900 of 27900\n")


def test_the_sample_grader():
    lines = wine("grader.exe", text="4\r\n-1\r\n").splitlines()
    assert (lines[0], lines[-1]) == ('next_move("01010101010101") = 4', "best moves: 1, points: 1")


def test_colour(console):
    expect(console("c4", "analyze", "445"), b"\x1b[31mX")


def test_typed_positions(console):
    terminal = console("c4", "solve")
    expect(terminal, b"Ctrl-Z")
    # Wine takes the terminal over at the first read. Until then Enter would become another key.
    deadline = time.monotonic() + PATIENCE
    while termios.tcgetattr(terminal)[3] & termios.ICANON:
        assert time.monotonic() < deadline
        time.sleep(0.01)
    os.write(terminal, b"445566\r")
    expect(terminal, b"445566 18")


def test_progress_and_ctrl_c(console):
    terminal = console("c4", "solve", "--size", "12x9", "a", "b")
    expect(terminal, b"0/2")
    os.write(terminal, b"\x03")
    with pytest.raises(OSError):
        expect(terminal, b"2/2")
