"""The optimised command and checker, and jobs under the real GNU parallel."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
NEEDS_PARALLEL = pytest.mark.skipif(
    not shutil.which("parallel") and os.environ.get("CI") != "true", reason="needs GNU parallel"
)


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{ROOT / 'build'}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("PARALLEL_HOME", str(tmp_path))


def run(command, status=0):
    done = subprocess.run(["bash", "-c", command], capture_output=True, text=True, timeout=600)
    assert done.returncode == status, f"{command}\n{done.stdout}{done.stderr}"
    return done


def todo():
    return Path("jobs/todo").read_text().split()


def work(*names):
    return "".join(run(f"bestmove c4 work --folder jobs {name}").stderr for name in names)


def finish(split):
    for _ in range(50):
        result = run(split).stdout
        if not todo():
            return result
        work(*todo())
    pytest.fail("the jobs do not end")


def test_the_empty_board_in_under_a_megabyte():
    assert run("bestmove c4 prove --output proof -").stdout == "- 1\n"
    assert Path("proof").stat().st_size < 1_000_000
    assert run("bestmove-check proof").stdout == run("bestmove-check - < proof").stdout == "7x6 4 - 1\n"
    refused = run("head -c 500000 proof | bestmove-check -", status=1)
    assert refused.stdout == "" and re.search(
        r"upper bound fails after the moves \d+: the file ends", refused.stderr
    )


@pytest.mark.parametrize(
    "file", sorted(ROOT.glob("../shared/data/boards/*[0-9].txt")), ids=lambda file: file.stem
)
def test_the_scores_of_another_solver_are_proven(file):
    for moves, score in map(str.split, file.read_text().splitlines()[::10]):
        run(f"bestmove c4 prove --size {file.stem} --output proof {moves}")
        assert run("bestmove-check proof").stdout.split()[::3] == [file.stem, score]


@NEEDS_PARALLEL
@pytest.mark.parametrize(
    ("flags", "claim"),
    [
        ("--size 9x4 --weak", "9x4 4 - loss"),
        ("--size 6x7", "6x7 4 - 1"),
        ("--size 7x5 --connect 5 --jobs 5", "7x5 5 - 0"),
    ],
)
def test_the_manuals_loop_under_gnu_parallel(flags, claim):
    (loop,) = re.findall(r"^while .*\n    parallel .*\ndone$", (ROOT / "docs/jobs.md").read_text(), re.M)
    lines = run(loop.replace("--size 8x6 --weak", f"{flags} --proof proof")).stdout.splitlines()
    assert len(lines) > 1 and lines[-1] == claim.split(maxsplit=2)[2]
    assert run("bestmove-check proof").stdout == f"{claim}\n"


@pytest.mark.parametrize("moves", ["445", "1", "4453", "33445"])
def test_a_position_in_jobs_gets_its_score(moves):
    expected = run(f"bestmove c4 solve {moves}").stdout
    assert finish(f"bestmove c4 split --folder jobs --jobs 8 --proof jobs/whole {moves}") == expected
    assert run("bestmove-check jobs/whole").stdout == f"7x6 4 {expected}"


def test_a_lost_repeated_or_damaged_job_costs_only_itself():
    split = "bestmove c4 split --size 9x4 --weak --folder jobs --proof proof -"
    assert run(split).stdout == "- -15..15\n"
    lost, cut, killed, *others = todo()
    work(cut, *others)
    assert "not needed" in work(cut)
    answer = Path(f"jobs/{cut}.answer")
    answer.write_bytes(answer.read_bytes()[:-1])
    Path(f"jobs/{killed}.checkpoint").write_text("half a file")
    assert f"left out {answer}: it is damaged" in run(split).stderr
    assert {lost, cut, killed} <= set(todo()) and not set(others) & set(todo())
    assert finish(split) == "- loss\n"
    whole = Path("proof").read_bytes()

    # Only proofs that the whole has are read again.
    used = [file for file in sorted(Path("jobs").glob("*.proof")) if file.read_bytes()[-500:] in whole]
    changed, gone = sorted(used, key=lambda file: file.stat().st_size)[-2:]
    assert ">=" in run(f"bestmove-check {changed}").stdout
    changed.write_bytes(changed.read_bytes()[:-1] + b"\xff")
    gone.unlink()
    complaints = run(split).stderr
    assert str(changed) in complaints and str(gone) in complaints
    assert set(todo()) == {changed.stem, gone.stem} and Path("proof").read_bytes() == whole
    assert finish(split) == "- loss\n" and run("bestmove-check proof").stdout == "9x4 4 - loss\n"
    assert {file.suffix for file in Path("jobs").iterdir()} == {"", ".answer", ".proof"}


def test_a_job_that_runs_out_of_time_is_listed_again_and_keeps_its_checkpoint():
    split = "bestmove c4 split --size 9x7 --weak --folder jobs -"
    run(split)
    names = todo()
    assert len(names) >= 10 and "out of time" in work(f"--time-limit 0.2 {names[0]}")
    run(split)
    assert todo() == names and Path(f"jobs/{names[0]}.checkpoint").exists()


def test_mistakes_are_named():
    run("bestmove c4 split --folder jobs 33445")
    for command, status, words in [
        ("split --folder jobs 4", 1, "another position, 7x6 4 33445"),
        ("split --folder jobs/todo 4", 1, "jobs/todo"),
        ("split --folder other --proof none/proof 4", 1, "cannot write none/proof"),
        ("split --folder other --jobs 10001 4", 2, "10000"),
        ("work --folder jobs 445", 1, "no job's name"),
        ("work --folder none 1_1", 1, "none/plan"),
        ("prove --output proof 4 5", 1, "argument 2: this command takes only one position"),
        ("prove --output proof 1212121", 1, "red has won"),
        ("prove --output proof 448", 1, "argument 1"),
        ("prove --output none/proof --size 12x9 -", 1, "cannot write none/proof"),
        ("prove --output jobs/todo --input jobs/todo", 1, "same file"),
        ("prove --output proof --book some.book 4", 2, "uses no book"),
        ("prove --output proof --size 12x9 --time-limit 0.01 -", 1, "stopped before"),
    ]:
        assert words in run(f"bestmove c4 {command}", status).stderr, command
    assert not Path("proof").exists()
