"""The contest, through the built libraries, with BitBully as an outside referee."""

import ctypes
import unittest

import referee
from support import BUILD, contest_book, run

FULL_MARKS = "total 27900 of 27900"


class Contest(unittest.TestCase):
    def test_the_shim_gets_full_marks_against_opponents_that_are_perfect(self):
        *tests, total = run(BUILD / "bestmove", "c4", "judge", "--player", "./player", cwd=BUILD).splitlines()
        self.assertEqual((len(tests), total), (10, FULL_MARKS))
        for line in tests:
            state = referee.EMPTY
            for column in map(int, line.split()[2]):
                self.assertTrue(referee.is_best(state, column), line)
                state = referee.play(state, column)

    def test_the_referee_can_object(self):
        self.assertEqual(referee.best_moves(referee.EMPTY), [4])
        self.assertFalse(referee.is_best("01010106010101", 3))

    def test_every_game_through_the_shared_library(self):
        next_move = ctypes.CDLL(str(BUILD / "libbestmove.so")).bestmove_next_move
        next_move.argtypes = [ctypes.c_char_p, ctypes.c_size_t]
        positions = 0
        for state, column in referee.walk(lambda state: next_move(state.encode(), len(state))):
            self.assertTrue(referee.is_best(state, column), f"{column} in {state}")
            self.assertEqual(referee.is_won(referee.play(state, column)), referee.stones(state) == 40, state)
            positions += 1

        # The judge's own walk must have met just as many positions, and have won each game.
        *counts, total = run(BUILD / "bestmove", "c4", "judge", "--exhaustive").splitlines()
        asked, games, wins = (int(line.split()[-1]) for line in counts)
        self.assertEqual((asked, wins, total), (positions, games, FULL_MARKS))

    def test_the_contest_book(self):
        entries = contest_book()
        # BitBully looks up to 12 stones, and searches beyond.
        deep = [entry for entry in entries if referee.stones(entry[0]) >= 12]
        shallow = [entry for entry in entries if referee.stones(entry[0]) < 12]
        self.assertTrue(deep and shallow)
        for state, score, column in shallow + deep[::20]:
            self.assertEqual(referee.score(state), score, state)
            self.assertTrue(referee.is_best(state, column), state)
