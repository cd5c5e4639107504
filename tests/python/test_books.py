"""A book that the user brings."""

import pickle
from pathlib import Path

import pytest

import bestmove
from bestmove import Book, Solver

CONTEST = Path(__file__).parents[2] / "data/contest.book"
ROOTED = Path(__file__).parents[1] / "released/files/rooted.book"


@pytest.mark.parametrize("source", [str, Path, Book, lambda path: Book(path.read_bytes())])
def test_it_takes_the_place_of_the_embedded_one_and_survives_a_pickle(source):
    first = Solver(book=source(ROOTED))
    for solver in (first, pickle.loads(pickle.dumps(first))):
        solver.solve("444433551177", move=False)
        assert solver.nodes == 0
        assert solver.solve("745646212747", move=False).score == 5 and solver.nodes > 0


def test_a_bad_one_is_refused_by_name(tmp_path):
    (tmp_path / "cut.book").write_bytes(CONTEST.read_bytes()[:-1])
    for source, words in [
        (tmp_path / "cut.book", "cut.book: the book is damaged"),
        (tmp_path / "absent.book", "cannot read .*absent.book"),
        (b"moves", "not a Connect Four book"),
    ]:
        with pytest.raises(bestmove.InvalidBookError, match=words):
            Solver(book=source)
