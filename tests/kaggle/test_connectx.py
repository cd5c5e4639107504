"""The agent in Kaggle's own environment."""

import kaggle_environments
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


def test_a_submitted_file_plays_best_moves_against_negamax(tmp_path):
    (tmp_path / "main.py").write_text("from bestmove import kaggle_agent\n")
    steps = kaggle_environments.make("connectx", debug=True).run([str(tmp_path / "main.py"), "negamax"])
    moves = [step[turn % 2].action + 1 for turn, step in enumerate(steps[1:])]
    assert steps[-1][0].reward == 1
    assert {each.review.verdict for each in bestmove.review_game(moves)[::2]} == {bestmove.Verdict.BEST}


def test_kaggles_own_agents_can_be_graded():
    data, agents = bestmove.sample(40, seed=1, stones=(20, 30)), kaggle_environments.make("connectx").agents
    negamax, random = (
        bestmove.grade(bestmove.from_kaggle(agents[name]), data) for name in ("negamax", "random")
    )
    assert not negamax.faults and not random.faults and negamax.best > negamax.chance.best
