"""What next_move promises any caller, through the shim and in the submission."""

import random
import subprocess

import referee
from support import ANSWERS, BUILD, ROOT, STATES, WARNINGS, InEmptyFolder, run

# Each with some words of the reason that the shim must print.
BAD_STATES = {
    b"": "length of 0",
    b"0101010101010": "length of 13",
    b"010101010101010": "length of 15",
    b"01" * 100_000: "length of 200000",
    b"0101010g010101": "character 8",
    b"0101010 010101": "character 8",
    b"0101010\x00010101": "character 8",
    b"0101010\xff010101": "byte 8",
    b"01010001010101": "column 3 has the code 00",
    b"01010101010180": "column 7 has the code 80",
    b"03010101010101": "stone counts",
    b"04010101010101": "stone counts",
    b"05010101010101": "no legal order",
    b"101f0101010101": "play went on",
    b"55656a6a2c5555": "red has won",
    b"1f080201010101": "yellow has won",
}


class Calls(InEmptyFolder):
    def refusals(self, player):
        """What the player prints on standard error. It must answer 0 each time, and then play on."""
        states = b"\n".join([*BAD_STATES, referee.EMPTY.encode(), b""])
        done = subprocess.run([BUILD / player], input=states, capture_output=True, check=True, timeout=60)
        self.assertEqual(done.stdout, b"0\n" * len(BAD_STATES) + b"4\n")
        return done.stderr.decode().splitlines()

    def test_the_shim_gives_the_reason_for_each_zero(self):
        for reason, message in zip(BAD_STATES.values(), self.refusals("player"), strict=True):
            self.assertIn(reason, message)

    def test_the_submission_refuses_in_silence(self):
        self.assertEqual(self.refusals("submission-player"), [])

    def test_several_threads_and_no_init(self):
        # Each has one best move, and takes long enough for the threads to meet.
        dice, searched = random.Random(2), {}
        while len(searched) < 20:
            state = referee.EMPTY
            while referee.stones(state) < 16 and not referee.is_over(state):
                state = referee.play(state, dice.choice(referee.legal_moves(state)))
            if not referee.is_over(state) and len(best := referee.best_moves(state)) == 1:
                searched[state] = f"{best[0]}\n"
        for solution in ["libbestmove.a", "submission.cpp"]:
            with self.subTest(solution):
                sources = [ROOT / "tests/contest/threads.cpp", BUILD / solution]
                run("g++", *WARNINGS, "-pthread", *sources, cwd=self.folder)
                answers = run(self.folder / "a.out", *STATES, *searched)
                self.assertEqual(answers, ANSWERS + "".join(searched.values()))
