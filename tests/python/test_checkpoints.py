"""A checkpoint loses no progress without a word."""

import shutil
import sys

import pytest

import bestmove


def test_one_solver_at_a_time_has_a_checkpoint(tmp_path):
    first, second = bestmove.Solver(), bestmove.Solver()
    first.set_checkpoint(tmp_path / "saved")
    first.set_checkpoint(tmp_path / "saved")
    with pytest.raises(bestmove.Error, match="another search is using"):
        second.set_checkpoint(tmp_path / "saved")
    del first
    second.set_checkpoint(tmp_path / "saved")


@pytest.mark.skipif(sys.platform == "win32", reason="the folder of an open file cannot be removed")
def test_the_first_save_that_fails_is_raised(tmp_path):
    solver, folder = bestmove.Solver(), tmp_path / "inner"
    folder.mkdir()
    solver.set_checkpoint(folder / "saved", size=(6, 5))
    shutil.rmtree(folder)
    with pytest.raises(bestmove.Error, match="cannot write"):
        solver.solve("", size=(6, 5))
    folder.mkdir()
    assert solver.solve("", size=(6, 5)).score == 0
