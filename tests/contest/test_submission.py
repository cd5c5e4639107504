"""The one-file submission: its text, how it compiles, and how it plays."""

import itertools
import os
import random
import shutil
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor

import referee
from support import ANSWERS, BUILD, ROOT, STATES, WARNINGS, InEmptyFolder, contest_book, run

SUBMISSION = BUILD / "submission.cpp"
PLAYER = BUILD / "submission-player"
# CI must have both. Elsewhere, a missing clang++ shows as a skipped test.
HAS_CLANG = shutil.which("clang++") or os.environ.get("CI")


class Compiling(InEmptyFolder):
    def setUp(self):
        super().setUp()
        shutil.copy(SUBMISSION, self.folder)
        shutil.copy(ROOT / "tests/contest/grader.cpp", self.folder)

    def check_builds(self, compiler):
        def build(number, flags):
            command = [compiler, *WARNINGS, "-pedantic", *flags.split(), "grader.cpp", "-o", str(number)]
            done = subprocess.run(
                command, check=False, cwd=self.folder, capture_output=True, text=True, timeout=60
            )
            self.assertEqual((done.returncode, done.stderr), (0, ""), flags)
            self.assertEqual(run(self.folder / str(number), *STATES), ANSWERS, flags)

        ways = itertools.product(
            ["-O0", "-O2"],
            ["-static", "-fPIE -pie"],
            ["-std=c++11", "-std=c++14", "-std=gnu++17", "-std=c++20"],
            ["submission.cpp", '-DSOLUTION="submission.cpp"'],
        )
        others = ["-g -masm=intel -fno-pie -no-pie -D_GLIBCXX_USE_CXX11_ABI=0 submission.cpp"]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(build, itertools.count(), [*map(" ".join, ways), *others]))

    def test_gcc(self):
        self.check_builds("g++")

    @unittest.skipUnless(HAS_CLANG, "clang++ is not installed")
    def test_clang(self):
        self.check_builds("clang++")

    def test_pasted_with_windows_line_ends(self):
        (self.folder / "submission.cpp").write_bytes(SUBMISSION.read_bytes().replace(b"\n", b"\r\n"))
        run("g++", *WARNINGS, "-O2", "-flto", "grader.cpp", "submission.cpp", cwd=self.folder)
        self.assertEqual(run(self.folder / "a.out", *STATES), ANSWERS)

    def test_other_platforms_get_one_clear_error(self):
        for flag in ["-U__x86_64__", "-U__linux__", "-D__ILP32__"]:
            done = subprocess.run(
                ["g++", flag, "-fsyntax-only", SUBMISSION], check=False, capture_output=True, text=True
            )
            self.assertEqual((done.returncode, done.stderr.count("error:")), (1, 1))
            self.assertIn("x86-64 Linux", done.stderr)

    def test_it_defines_two_names_and_asks_nothing_of_the_system(self):
        run("g++", "-O2", "-c", "submission.cpp", cwd=self.folder)

        def symbols(*flags):
            listing = run("nm", "--demangle", *flags, "submission.o", cwd=self.folder)
            return {line[19:].split("(")[0] for line in listing.splitlines() if line[17] not in "WVtrb"}

        self.assertEqual(symbols("--defined-only"), {"init", "next_move", "bestmove.answer"})
        allowed = {"bcmp", "memcmp", "memcpy", "memmove", "memset", "strlen", "operator delete"}
        needed = {name for name in symbols("--undefined-only") if not name.startswith(("_", "std::"))}
        self.assertEqual(needed - allowed, set())

    def test_the_code_has_only_instructions_of_the_first_x86_64(self):
        listing = run("objdump", "--disassemble", "--no-show-raw-insn", BUILD / "submission.o")
        mnemonics = {line.split("\t")[1].split()[0] for line in listing.splitlines() if "\t" in line}
        self.assertIn("imul", mnemonics)
        later = ("popcnt", "lzcnt", "andn", "blsr", "blsi", "shlx", "shrx", "mulx", "pshufb", "ptest")
        self.assertEqual(
            {name for name in mnemonics if name in (*later, "syscall") or name.startswith("v")}, set()
        )


class Text(InEmptyFolder):
    def test_it_is_small_plain_ascii(self):
        text = SUBMISSION.read_bytes()
        self.assertLess(len(text), 128_000)
        self.assertLessEqual(set(text), {ord("\n"), *range(32, 127)})

    def test_another_checkout_makes_the_same_bytes(self):
        for name in ["src", "crates", "tools", "cpp", "js", "packaging", "tests"]:
            shutil.copytree(ROOT / name, self.folder / name)
        for name in ["Makefile", "Cargo.toml", "Cargo.lock"]:
            shutil.copy(ROOT / name, self.folder)
        native = {**os.environ, "MAKEFLAGS": "", "RUSTFLAGS": "-C target-cpu=native"}
        run("make", "build/submission.o", cwd=self.folder, env=native)
        generator = ["cargo", "run", "--locked", "--example", "submission", "--"]
        text = run(*generator, self.folder / "build/submission.o", run("rustc", "--version"), cwd=ROOT)
        self.assertTrue(text == SUBMISSION.read_text())


class Playing(unittest.TestCase):
    def setUp(self):
        self.player = subprocess.Popen([PLAYER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.addCleanup(self.player.communicate)

    def ask(self, state):
        print(state, file=self.player.stdin, flush=True)
        return int(self.player.stdout.readline())

    def test_every_game_of_the_contest(self):
        report = run(
            BUILD / "bestmove", "c4", "judge", "--exhaustive", "--player", "./submission-player", cwd=BUILD
        )
        self.assertTrue(report.endswith("total 27900 of 27900\n"))

    def test_fastest_wins_against_mistakes(self):
        for seed in range(100):
            for state, column in referee.game_with_mistakes(seed, self.ask, self.ask):
                self.assertTrue(referee.is_best(state, column), f"{column} in {state}")
            self.assertTrue(referee.is_won(referee.play(state, column)))

    def test_its_book_gives_the_librarys_scores(self):
        dump = contest_book()
        scores = {state: score for state, score, _ in dump}
        scores |= {bytes.fromhex(state)[::-1].hex(): score for state, score in scores.items()}
        pending, checked = [referee.EMPTY], set()
        while pending:
            state = pending.pop()
            if state not in checked and (after := referee.play(state, self.ask(state))) in scores:
                self.assertEqual(-scores[after], scores[state], state)
                replies = (referee.play(after, reply) for reply in referee.legal_moves(after))
                pending += [reply for reply in replies if reply in scores]
            checked.add(state)
        self.assertGreater(len(checked), len(dump) / 2)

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
