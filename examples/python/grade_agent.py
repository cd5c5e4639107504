"""Grades a weak agent's games move by move. Put your own agent in place of `agent`."""

from collections import Counter

import bestmove
from bestmove import Position, Side, Verdict


def agent(position: Position) -> int:
    """Takes a four if there is one, and otherwise stays near the centre."""
    columns = sorted(position.legal_moves, key=lambda column: abs(column - 4))
    return next((column for column in columns if position.play(column).winner), columns[0])


verdicts: Counter[Verdict] = Counter()
for side in Side:
    print(f"The agent plays {side}.")
    position, opponent = Position(), bestmove.Opponent(level=3, seed=side)
    while not position.is_over:
        if position.to_move != side:
            position = position.play(opponent.move(position))
            continue
        review = bestmove.review(position, agent(position))
        verdicts[review.verdict] += 1
        remark = f"stone {position.stones + 1:2}, column {review.move}: {review.verdict:7} {review.score:+3}"
        if review.verdict != Verdict.BEST:
            remark += f", but column {review.best_moves[0]} scores {review.best_score:+}"
        print(" ", remark)
        position = position.play(review.move)
    print(f"  game {position.to('moves')}: {position.winner or 'nobody'} won")

print(", ".join(f"{verdict}: {verdicts[verdict]}" for verdict in Verdict))
