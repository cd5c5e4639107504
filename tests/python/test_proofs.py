"""Proofs from Python. The Rust tests check their bodies."""

import pytest

import bestmove


def test_a_proof_has_the_moves_as_they_were_given(tmp_path):
    file = tmp_path / "proof"
    for moves in ["33445", "53443"]:
        assert bestmove.prove(moves, file) == bestmove.solve(moves).score
        assert file.read_bytes().startswith(f"bestmove proof 1\n7x6 4 {moves} ".encode())
    assert bestmove.prove("0801010101010f", str(file)) == 18
    assert bestmove.Solver().prove("", file, weak=True, size=(4, 4), connect=3) is bestmove.Outcome.WIN
    assert file.read_bytes().startswith(b"bestmove proof 1\n4x4 3 - win\n")


def test_a_failure_leaves_no_file(tmp_path):
    with pytest.raises(bestmove.GameOverError):
        bestmove.prove("1212121", tmp_path / "proof")
    with pytest.raises(bestmove.StoppedError):
        bestmove.Solver(time_limit=0.01).prove("", tmp_path / "proof", size=(12, 9))
    with pytest.raises(bestmove.CannotWriteError, match="none"):
        bestmove.prove("", tmp_path / "none/proof", size=(12, 9))
    assert not list(tmp_path.iterdir())
