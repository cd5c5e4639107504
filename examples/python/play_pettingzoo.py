"""Plays first in PettingZoo's connect_four_v3, against random moves. It needs `pip install pettingzoo pygame`."""

from pettingzoo.classic import connect_four_v3

import bestmove

env = connect_four_v3.env()
env.reset(seed=1)
env.action_space("player_1").seed(1)

for agent in env.agent_iter():
    observation, reward, terminated, truncated, _ = env.last()
    if terminated or truncated:
        print(f"{agent}: reward {reward:+}")
        env.step(None)
    elif agent == "player_0":
        # PettingZoo counts columns from 0.
        env.step(bestmove.best_move(observation) - 1)
    else:
        env.step(env.action_space(agent).sample(observation["action_mask"]))
env.close()
