"""Plays first in OpenSpiel's connect_four, against its MCTS bot. It needs `pip install open-spiel`."""

from typing import Any

import pyspiel

import bestmove


class PerfectBot(pyspiel.Bot):  # type: ignore[misc]
    def __init__(self, seed: int) -> None:
        super().__init__()
        self._opponent = bestmove.Opponent(level=5, seed=seed)

    def restart_at(self, state: Any) -> None:
        """Every move is found from the board alone."""

    def step(self, state: Any) -> int:
        # OpenSpiel prints a grid, and counts columns from 0.
        return self._opponent.move(str(state)) - 1


game = pyspiel.load_game("connect_four")
rollouts = pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=1)
mcts = pyspiel.MCTSBot(
    game, rollouts, 2, max_simulations=1000, max_memory_mb=100, solve=True, seed=1, verbose=False
)
state = game.new_initial_state()
ours, theirs = pyspiel.evaluate_bots(state, [PerfectBot(seed=1), mcts], 1)
print(state)
print(f"bestmove: {ours:+}, MCTS: {theirs:+}")
