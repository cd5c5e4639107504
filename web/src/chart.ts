/** A bar for the result after each move: up if red wins, down if yellow does, and longer the sooner. */

import { fill, make, part } from "./dom.js";
import type { Judged } from "./verdicts.js";

function result({ winner }: Judged): string {
  return winner === undefined ? "not proven" : winner ? `${winner} wins` : "a draw";
}

/** A picture for the eye and the pointer. The buttons and the list of moves offer the same to the keyboard. */
export function drawChart(moves: Judged[], current: number, pick: (index: number) => void): void {
  const most = Math.max(1, ...moves.map(({ score }) => Math.abs(score ?? 0)));
  fill(part("chart"), moves, () => make("span", "", make("span")), (slot, move, index) => {
    const { verdict, score, winner } = move;
    slot.className = `slot ${verdict ?? ""} ${winner === undefined ? "unknown" : (winner ?? "level")}${index === current ? " current" : ""}`;
    slot.style.setProperty("--length", String(Math.abs(score ?? 0) / most));
    slot.title = `After move ${index + 1}: ${result(move)}`;
    slot.onclick = (): void => {
      pick(index);
    };
  });
  const turns = moves.flatMap((move, index) => (index === 0 || move.winner !== moves[index - 1]?.winner ? [`from move ${index + 1}, ${result(move)}`] : []));
  part("chart").ariaLabel = `The result over the game: ${turns.join("; ") || "there are no moves"}.`;
}
