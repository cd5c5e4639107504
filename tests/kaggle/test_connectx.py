"""The agent in Kaggle's own environment."""

import functools
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import kaggle_environments
import numpy as np
import pytest

import bestmove

BOARDS = [{}, {"columns": 6, "rows": 6}, {"columns": 10, "rows": 8, "inarow": 5}]


def play(agents, configuration):
    environment = kaggle_environments.make("connectx", configuration | {"actTimeout": 0.2}, debug=True)
    return environment.run(agents)


@pytest.mark.parametrize("configuration", BOARDS)
@pytest.mark.parametrize("seat", [0, 1])
def test_it_wins_from_both_seats(configuration, seat):
    def leftmost(observation, _):
        return observation.board.index(0)

    end = play([bestmove.kaggle_agent, leftmost][:: 1 - 2 * seat], configuration)[-1]
    assert [each.status for each in end] == ["DONE", "DONE"] and end[seat].reward == 1


GAME = """
import json, sys
import kaggle_environments
steps = kaggle_environments.make("connectx").run(sys.argv[1:])
moves = [step[turn % 2].action + 1 for turn, step in enumerate(steps[1:])]
print(json.dumps([moves, [each.reward for each in steps[-1]], sys.modules["bestmove"].__file__]))
"""


@pytest.mark.parametrize("seat", [0, 1])
def test_the_archive_plays_best_moves_where_the_package_is_not_installed(tmp_path, seat):
    with tarfile.open(Path(__file__).resolve().parents[2] / "build/dist/submission.tar.gz") as archive:
        archive.extractall(tmp_path / "agent", filter="data")
    packages = tmp_path / "packages"
    packages.mkdir()
    for package in Path(bestmove.__file__).parents[1].iterdir():
        if not package.name.startswith("bestmove"):
            (packages / package.name).symlink_to(package)
    path = os.pathsep.join(map(str, [Path(kaggle_environments.__file__).resolve().parents[1], packages]))
    agents = [tmp_path / "agent/main.py", "negamax"][:: 1 - 2 * seat]
    output = subprocess.check_output(
        [sys.executable, "-S", "-c", GAME, *agents], cwd=tmp_path, env={"PYTHONPATH": path}, timeout=300
    )
    moves, rewards, loaded = json.loads(output.splitlines()[-1])
    assert rewards[seat] == 1 and Path(loaded).is_relative_to(tmp_path / "agent")
    assert {each.review.verdict for each in bestmove.review_game(moves)[seat::2]} == {bestmove.Verdict.BEST}


def test_kaggles_own_agents_can_be_graded():
    data, agents = bestmove.sample(40, seed=1, stones=(20, 30)), kaggle_environments.make("connectx").agents
    negamax, random = (
        bestmove.grade(bestmove.from_kaggle(agents[name]), data) for name in ("negamax", "random")
    )
    assert not negamax.faults and not random.faults and negamax.best > negamax.chance.best


class Player:
    def move(self, observation, *rest):
        return observation.board.index(0)


def own_column(observation):
    return observation["board"].index(0)


def always(action):
    return lambda _: action


AGENTS = {
    "one argument": own_column,
    "no argument": lambda: 3,
    "three arguments": lambda observation, configuration, more: 3,
    "any arguments": lambda *arguments: own_column(arguments[0]),
    "a method": Player().move,
    "a partial": functools.partial(lambda _, observation, configuration: 3, None),
    "every setting": lambda _, settings: int(
        settings.episodeSteps + settings.runTimeout + settings.agentTimeout > 0
    ),
    **{f"returns {it!r}": always(it) for it in (np.int64(3), None, True, "3", [3], 2.5, -1, 7, 6)},
}


@pytest.mark.parametrize("name", AGENTS)
def test_a_first_move_gets_kaggles_own_verdict(name):
    environment = kaggle_environments.make("connectx")
    step = environment.run([AGENTS[name], own_column])[1][0]
    report = bestmove.grade(bestmove.from_kaggle(AGENTS[name]), ["-"])
    assert bool(report.faults) == (step.status != "INACTIVE")
    assert report.faults or bestmove.from_kaggle(AGENTS[name])(bestmove.Position()) == step.action + 1


def test_an_agent_sees_what_it_sees_on_kaggle():
    seen = []

    def agent(observation, configuration):
        seen.append((dict(observation), dict(configuration)))
        return own_column(observation)

    kaggle_environments.make("connectx").run([own_column, agent])
    bestmove.from_kaggle(agent)(bestmove.Position("111"))
    assert seen[-1] == seen[1]
