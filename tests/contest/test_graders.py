"""Anyone's grader links, and the sample grader behaves as the statement says."""

import os
import re
import subprocess
import tempfile
import unittest

import referee
from support import ANSWERS, BUILD, ROOT, STATES, WARNINGS, InEmptyFolder, run

GRADER = ROOT / "tests/contest/grader.cpp"
OLD_ABI = "-D_GLIBCXX_USE_CXX11_ABI=0"
SHARED = [f"-L{BUILD}", f"-Wl,-rpath,{BUILD}"]
INCLUDES = [f"-I{ROOT / 'cpp'}", f"-I{ROOT / 'include'}"]


def make_grader(folder, *variables):
    """It leaves build/grader alone, which may be the user's own."""
    program = f"{folder}/grader"
    run(
        "make",
        "-C",
        ROOT,
        "grader",
        f"GRADER_PROGRAM={program}",
        *variables,
        env={**os.environ, "MAKEFLAGS": ""},
    )
    return program


class Linking(InEmptyFolder):
    def test_every_way_to_link(self):
        shim = self.folder / "old-abi-shim.o"
        run("g++", *WARNINGS, *INCLUDES, OLD_ABI, "-c", ROOT / "cpp/solution.cpp", "-o", shim)
        ways = [
            ([], [BUILD / "libbestmove.a"], False),
            ([], ["-static", BUILD / "libbestmove.a"], False),
            ([], [*SHARED, "-lbestmove_shim", "-lbestmove"], True),
            ([OLD_ABI], [shim, BUILD / "libbestmove.a"], False),
            ([OLD_ABI], [shim, *SHARED, "-lbestmove"], True),
        ]
        program = self.folder / "grader"
        for header in [[], ['-DSOLUTION="solution.hpp"']]:
            for flags, libraries, shared in ways:
                with self.subTest(header=header, flags=flags, libraries=libraries):
                    run("g++", *WARNINGS, *INCLUDES, *header, *flags, GRADER, *libraries, "-o", program)
                    self.assertEqual(run(program, *STATES), ANSWERS)
                    self.assertEqual("libbestmove.so" in run("readelf", "--dynamic", program), shared)

    def test_the_manuals_line_links_a_grader(self):
        for name in ["build", "cpp", "include"]:
            (self.folder / name).symlink_to(ROOT / name)
        (self.folder / "theirs.cpp").symlink_to(GRADER)
        pages = [(ROOT / page).read_text() for page in ["README.md", "docs/contest.md"]]
        (line,) = {re.search(r"(?m)^g\+\+ .*theirs\.cpp.*", text)[0] for text in pages}
        run("sh", "-c", line, cwd=self.folder)
        self.assertEqual(run(self.folder / "grader", *STATES), ANSWERS)

    def test_make_links_the_grader_it_is_given(self):
        for first_line, flags in [
            ("", ""),
            ('#define SOLUTION "solution.hpp"', OLD_ABI),
            ('#define SOLUTION "solution.cpp"', "-static"),
        ]:
            with self.subTest(first_line=first_line, flags=flags):
                theirs = self.folder / "their grader.cpp"
                theirs.write_text(f"{first_line}\n{GRADER.read_text()}")
                os.utime(theirs, (0, 0))
                program = make_grader(self.folder, f"GRADER={theirs}", f"CXXFLAGS={flags}")
                self.assertEqual(run(program, *STATES), ANSWERS)


class SampleGrader(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.real = make_grader(folder.name, f"CXXFLAGS={' '.join(WARNINGS)}")
        cls.scripted = f"{folder.name}/scripted"
        solution = ROOT / "tests/contest/scripted_solution.cpp"
        run("g++", *WARNINGS, "-std=c++11", ROOT / "cpp/sample_grader.cpp", solution, "-o", cls.scripted)

    def grade(self, answers, typed):
        command = {"input": typed, "capture_output": True, "env": {"ANSWERS": answers}, "timeout": 60}
        return subprocess.run([self.scripted], check=False, **command)

    def test_the_statements_example_as_people_save_it(self):
        expected = (
            b'next_move("01010101010101") = 4\nnext_move("01010106010101") = 3\nbest moves: 1, points: 1\n'
        )
        for typed in [b"4\n-1\n", b"4 -1", "4\r\n\r\n-1\r\n".encode("utf-8-sig"), "4\r\n-1".encode("utf-16")]:
            done = self.grade("4 3", typed)
            self.assertEqual((done.returncode, done.stdout), (0, expected))

    def test_the_statements_states(self):
        self.assertIn(b'next_move("0203020c030103")', self.grade("4 3 4 1 0", b"5 2 4 7").stdout)

    def test_every_row_of_the_table_with_the_real_solver(self):
        state, replies = referee.EMPTY, []
        while not referee.is_over(state := referee.play(state, int(run(BUILD / "player", input=state)))):
            replies.append(referee.best_moves(state)[0])
            state = referee.play(state, replies[-1])
        from_ten = [343, 486, 512, 666, 1024, 1248, 1557, 1717, 2023, 2320, 2780, 2790]
        for count, points in enumerate([0, 1, 2, 4, 8, 16, 32, 64, 128, 256, *from_ten]):
            typed = " ".join(map(str, [*replies[:count], -1 if count < 21 else 0]))
            self.assertEqual(
                run(self.real, input=typed).splitlines()[-1], f"best moves: {count}, points: {points}"
            )

    def test_answers_that_end_the_game_by_themselves(self):
        for answers, typed, result in [
            ("4 4 0", b"1 1", b"2, points: 2"),
            ("4 4 8", b"1 1", b"2, points: 0"),
            ("4 -1", b"1", b"1, points: 0"),
            ("4 4 4 4", b"4 4 4", b"3, points: 4"),
            ("1 2 1 2 1", b"7 7 7 7", b"4, points: 8"),
        ]:
            self.assertTrue(
                self.grade(answers, typed).stdout.endswith(b"best moves: " + result + b"\n"), answers
            )

    def test_bad_input_is_named_and_asked_for_again(self):
        for answers, typed, message in [
            ("4", b"four 8 44 -1", b"'44' is not a number from -1 to 7"),
            ("4 4 4 1", b"4 4 4 4 -1", b"column 4 is full"),
            ("1 1 1 1", b"2 2 2 2 0", b"red has four in a line"),
        ]:
            done = self.grade(answers, typed)
            self.assertEqual(done.returncode, 0)
            self.assertIn(message, done.stderr)
        done = self.grade("4 4", b"4")
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"the input ended", done.stderr)
