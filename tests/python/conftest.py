import pytest

import bestmove


@pytest.fixture
def solver():
    """Without the book, the empty board takes it far longer than any test waits."""
    with bestmove.Solver(table_mb=4, book=False) as solver:
        yield solver
