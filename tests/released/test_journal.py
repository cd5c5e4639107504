"""The benchmark's journal."""

import shutil
from pathlib import Path

HERE = Path(__file__).resolve().parent


def test_a_benchmark_resumes_without_running_a_finished_block(tmp_path, monkeypatch, capsys):
    monkeypatch.syspath_prepend(HERE.parents[1] / "benches")
    from connect4 import Journal, Work, compare

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    journal = Journal(Path(shutil.copy(HERE / "files/journal.json", tmp_path)))
    work = Work("sample", [["445566", "525723314474375565"], ["44556"]], False, {"445566": 18, "44556": -18})
    compare(work, {"bestmove": ["bestmove", "c4", "solve", "--no-book", "--stats"]}, journal, batch=False)
    assert capsys.readouterr().out.split() == ["sample", "bestmove", "83.8", "us", "753"]
