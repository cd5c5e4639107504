/** The search behind a review. Each move gets a little time, the late ones first, and those that stay open get ever more. */

import type { ReviewedMove, Side } from "bestmove";
import { painted } from "./colours.js";
import type { Desk } from "./desk.js";
import { PATIENCE_MS } from "./mode.js";
import type { Scene } from "./state.js";
import { type Game, mainLine } from "./tree.js";

const FIRST_MS = 40;
const GROWTH = 4;

export interface Judged extends Partial<Pick<ReviewedMove, "verdict" | "score" | "result" | "best" | "bestMoves">> {
  /** Who wins after the move, with `null` for a draw. That is often proven long before the verdict. */
  winner?: Side | null;
  /** The solver's choice so far in its place. */
  guess?: number;
  limitMs: number;
}

export class Verdicts {
  moves: Judged[] = [];
  /** The time that the search may still take. */
  leftMs = 0;
  #key = "";

  /** Starts again, unless it is about this game. */
  turnTo(game: Game): void {
    const key = JSON.stringify([game.size, game.connect, game.first, game.setup, mainLine(game)]);
    if (key === this.#key) return;
    [this.#key, this.leftMs, this.moves] = [key, PATIENCE_MS, mainLine(game).map(() => ({ limitMs: FIRST_MS }))];
  }

  get open(): number {
    return this.moves.filter(({ verdict }) => !verdict).length;
  }

  /** The index of the last blunder, once all later moves have their verdicts. */
  get decisive(): number | undefined {
    const index = this.moves.findLastIndex(({ verdict }) => !verdict || verdict === "blunder");
    return this.moves[index]?.verdict ? index : undefined;
  }

  async search(desk: Desk, { game, signal }: Scene, onProgress: () => void): Promise<void> {
    const line = mainLine(game);
    while (this.open > 0 && this.leftMs > 0) {
      const least = Math.min(...this.moves.map(({ verdict, limitMs }) => (verdict ? Infinity : limitMs)));
      const index = this.moves.findLastIndex(({ verdict, limitMs }) => !verdict && limitMs === least);
      const [began, limits] = [performance.now(), { signal, timeLimitMs: Math.min(least, this.leftMs) }];
      const [start, end] = await Promise.all([desk.after(game, line.slice(0, index)), desk.after(game, line.slice(0, index + 1))]);
      const [move] = painted(await desk.solver.review(line.slice(index, index + 1), { start, ...limits }), game.first);
      const judged: Judged = { ...this.moves[index], ...move, limitMs: GROWTH * least };
      if (move?.result) {
        judged.winner = move.result.winner;
      } else {
        const solved = end.isOver || judged.winner !== undefined ? undefined : await desk.solver.solve(end, { weak: true, ...limits });
        judged.winner = end.isOver ? end.winner : solved?.outcome ? painted(solved, game.first).winner : judged.winner;
        judged.guess = await desk.solver.bestMove(start, { signal, timeLimitMs: FIRST_MS });
      }
      this.moves[index] = judged;
      this.leftMs -= performance.now() - began;
      onProgress();
    }
  }
}
