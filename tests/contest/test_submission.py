"""The one-file submission: its text, how it compiles, and how it plays."""

import functools
import os
import random
import re
import shutil
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor

import referee
from support import ANSWERS, BUILD, ROOT, STATES, WARNINGS, InEmptyFolder, needs, run

SUBMISSION = ROOT / "cpp/submission.cpp"
SMALL = ROOT / "cpp/submission-small.cpp"
SANITIZE = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


def play_games(player, seeds):
    """Each move must be a best one by BitBully, in either colour."""
    with subprocess.Popen([player], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        ask = functools.partial(answer, process)
        for seed in seeds:
            for state, column in referee.game_with_mistakes(seed, ask, ask):
                assert referee.is_best(state, column), f"{column} in {state}"
    assert process.returncode == 0


def answer(process, state):
    print(state, file=process.stdin, flush=True)
    return int(process.stdout.readline())


class Compiling(InEmptyFolder):
    def setUp(self):
        super().setUp()
        shutil.copy(SUBMISSION, self.folder)
        shutil.copy(ROOT / "tests/contest/grader.cpp", self.folder)

    def check_builds(self, compiler):
        def build(number, flags):
            command = [compiler, *WARNINGS, "-pedantic", *flags.split(), "grader.cpp", "-o", str(number)]
            done = subprocess.run(
                command, check=False, cwd=self.folder, capture_output=True, text=True, timeout=120
            )
            self.assertEqual((done.returncode, done.stderr), (0, ""), flags)
            self.assertEqual(run(self.folder / str(number), *STATES), ANSWERS, flags)

        included = '-DSOLUTION="submission.cpp"'
        ways = [
            "-std=c++11 -O0 -static submission.cpp",
            f"-std=c++11 -O2 -fPIE -pie {included}",
            "-std=c++14 -O1 -g -fno-pie -no-pie -D_GLIBCXX_USE_CXX11_ABI=0 submission.cpp",
            f"-std=gnu++17 -O2 -static -include bits/stdc++.h {included}",
            "-std=c++20 -O3 -march=native -funsigned-char submission.cpp",
            f"-std=c++20 -Os -fno-exceptions {included}",
        ]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(build, range(len(ways)), ways))

    def check_sanitizers(self, compiler):
        sources = [ROOT / "cpp/player.cpp", SMALL]
        run(compiler, *WARNINGS, "-std=c++11", "-O1", *SANITIZE, *sources, cwd=self.folder)
        self.assertEqual(run(self.folder / "a.out", input="\n".join(STATES)), ANSWERS)
        play_games(self.folder / "a.out", range(10))

    def test_gcc(self):
        self.check_builds("g++")
        self.check_sanitizers("g++")

    @needs("clang++")
    def test_clang(self):
        self.check_builds("clang++")
        self.check_sanitizers("clang++")

    def test_pasted_with_windows_line_ends(self):
        (self.folder / "submission.cpp").write_bytes(SUBMISSION.read_bytes().replace(b"\n", b"\r\n"))
        run("g++", *WARNINGS, "-O2", "-flto", "grader.cpp", "submission.cpp", cwd=self.folder)
        self.assertEqual(run(self.folder / "a.out", *STATES), ANSWERS)

    def test_a_big_endian_processor_gets_one_clear_error(self):
        command = ["g++", "-w", "-D__BYTE_ORDER__=__ORDER_BIG_ENDIAN__", "-fsyntax-only", SUBMISSION]
        done = subprocess.run(command, check=False, capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stderr.count("error:")), (1, 1))
        self.assertIn("little-endian", done.stderr)

    def test_it_defines_two_names_and_asks_nothing_of_the_system(self):
        run("g++", "-O2", "-c", "submission.cpp", cwd=self.folder)

        def symbols(*flags):
            listing = run("nm", "--demangle", *flags, "submission.o", cwd=self.folder)
            return {line[19:].split("(")[0] for line in listing.splitlines() if line[17] not in "WVtrbd"}

        self.assertEqual(symbols("--defined-only"), {"init", "next_move"})
        allowed = {"abort", "memcpy", "memmove", "memset", "operator delete"}
        needed = {name for name in symbols("--undefined-only") if not name.startswith(("_", "std::"))}
        self.assertEqual(needed - allowed, set())


class Text(InEmptyFolder):
    def test_it_is_small_plain_ascii_with_no_word_that_judges_forbid(self):
        for file, limit in [(SUBMISSION, 500_000), (SMALL, 65_536)]:
            text = file.read_bytes()
            self.assertLess(len(text.replace(b"\n", b"\r\n")), limit)
            self.assertLessEqual(set(text), {ord("\n"), *range(32, 127)})
            self.assertEqual(re.findall(rb"asm|pragma|#define|__builtin|system|exec|fork", text), [])

    def test_make_copies_it_without_rust(self):
        for name in ["cpp", "js", "packaging", "tests"]:
            shutil.copytree(ROOT / name, self.folder / name, ignore=shutil.ignore_patterns("dist"))
        for name in ["src", "crates/engine", "crates/submission", "tools/submission", "web"]:
            (self.folder / name).mkdir(parents=True)
        for name in ["Makefile", "Cargo.toml"]:
            shutil.copy(ROOT / name, self.folder)
        run("make", "submission", "CARGO=false", "RUSTC=false", cwd=self.folder)
        for file in [SUBMISSION, SMALL]:
            self.assertTrue((self.folder / "build" / file.name).read_bytes() == file.read_bytes())


class Playing(unittest.TestCase):
    PLAYER = "submission-player"
    EARLY_STONES = (*range(9), *range(9), *range(13)) * 10

    def setUp(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = subprocess.Popen([BUILD / self.PLAYER], text=True, **pipes)
        self.addCleanup(process.communicate)
        self.ask = functools.partial(answer, process)

    def test_every_game_of_the_contest(self):
        report = run(
            BUILD / "bestmove", "c4", "judge", "--exhaustive", "--player", f"./{self.PLAYER}", cwd=BUILD
        )
        self.assertTrue(report.endswith("total 27900 of 27900\n"))

    def test_best_moves_in_either_colour_against_mistakes(self):
        play_games(BUILD / self.PLAYER, range(200))

    def test_any_other_state_is_searched(self):
        dice, outcomes = random.Random(1), set()
        for _ in range(60):
            state = referee.EMPTY
            while not referee.is_over(state):
                if referee.stones(state) >= 15:
                    self.assertTrue(referee.is_best(state, self.ask(state)), state)
                    outcomes.add((referee.stones(state) % 2, referee.score(state) > 0))
                state = referee.play(state, dice.choice(referee.legal_moves(state)))
            self.assertEqual(self.ask(state), 0)
        self.assertEqual(len(outcomes), 4)

    def test_early_states_of_games_that_others_began(self):
        dice = random.Random(2)
        for stones in self.EARLY_STONES:
            state = referee.EMPTY
            while referee.stones(state) < stones and not referee.is_over(state):
                state = referee.play(state, dice.choice(referee.legal_moves(state)))
            if not referee.is_over(state):
                self.assertTrue(referee.is_best(state, self.ask(state)), state)


class PlayingWithLessBook(Playing):
    PLAYER = "submission-small-player"
    EARLY_STONES = tuple(range(7, 13)) * 5
