"""The main calls. Columns are 1 to 7, and scores are seen by the side to move."""

import bestmove

print("first move:", bestmove.next_move("01010101010101"))

position = bestmove.Position("0305146a032501")
print(position)
solution = bestmove.solve(position)
print(
    f"{position.to_move} to move: score {solution.score}, {solution.outcome} in {solution.stones_to_go} stones"
)
print("all columns:", bestmove.analyze(position).scores)
print("best line:", *bestmove.best_line(position).moves)
print("batch:", bestmove.solve_batch(["33445", "0801010101010f", position]).score)
print("Hanoi:", bestmove.hanoi.solve(3))
print("Nim:", bestmove.nim.plan([1, 11, 11]))
