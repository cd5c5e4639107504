/** A puzzle is a game that is set up. The person plays it out against the best defence. */

import type { ReviewedMove } from "bestmove";
import type { Board, Label } from "./board.js";
import { other, painted } from "./colours.js";
import type { Desk } from "./desk.js";
import { Choice, enable, part, say } from "./dom.js";
import { offerLabels } from "./labels.js";
import { type Mode, PATIENCE_MS } from "./mode.js";
import { isAtEnd, LOOKING_BACK, playOwn, reply, REPLY_MS } from "./play.js";
import { type Change, type Level, LEVELS, type Scene } from "./state.js";
import { begun, currentLine, moverOf, played, promoted } from "./tree.js";
import { askWhy } from "./walk.js";
import { capital, cellsOf, prospect } from "./words.js";

const MISS: Label = { tone: "loss", word: "No", sign: "✕", detail: "✕", spoken: "does not win" };

export function puzzles(desk: Desk, board: Board): Mode {
  /** The scene in which a miss is shown. */
  let missed: Scene | undefined;
  const levels = new Choice<Level>("level", (level) => {
    desk.change(({ game }) => ({ level, game: begun({ ...game, setup: [] }) }));
  });

  function note(text: string, tone: "praise" | "miss" | "" = ""): void {
    say("puzzle-note", text);
    part("puzzle-note").className = `lead ${tone}`;
  }

  async function pose(scene: Scene): Promise<void> {
    const { signal, level, game } = scene;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    note("Looking for a puzzle…");
    try {
      const options = { size: game.size, connect: game.connect, seed, winsIn: LEVELS[level], signal, timeLimitMs: PATIENCE_MS };
      const [puzzle] = await desk.solver.puzzles(1, options);
      if (puzzle) desk.follow(scene, { game: begun({ ...game, setup: puzzle.position.moves }) });
    } catch {
      if (!signal.aborted) note("No puzzle was found. Try another level or board.", "miss");
    }
  }

  /** The verdict on the person's move with this index. */
  async function judge({ game, signal }: Scene, index: number): Promise<ReviewedMove | undefined> {
    const line = currentLine(game);
    const start = await desk.after(game, line.slice(0, index));
    return (await desk.solver.review(line.slice(index, index + 1), { start, signal, timeLimitMs: PATIENCE_MS }))[0];
  }

  async function show(scene: Scene): Promise<void> {
    const { game, position, signal } = scene;
    const [solver, isOwnTurn, cells] = [moverOf(game, 0), game.at % 2 === 0, cellsOf(game, played(game))];
    levels.show(scene.level);
    enable("reveal", !position.isOver && isOwnTurn && game.setup.length > 0);
    enable("why-missed", false);
    if (game.setup.length === 0) return pose(scene);
    if (game.at === 0) {
      note(`Find the only move with which ${solver} wins.`);
    } else {
      const index = game.at - (isOwnTurn ? 2 : 1);
      const [move, cell = ""] = [await judge(scene, index), cells[index]];
      if (move?.result?.outcome !== "win") {
        const result = move?.result ? `does not win: it ${move.result.winner ? "loses" : "only draws"}` : "is not proven to win";
        note(`✕ ${cell} ${result}. Try another column.`, "miss");
        say("turn", "That does not win.");
        say("verdict", "Try again.");
        board.label(Array.from({ length: game.size[0] }, (_, column) => (column + 1 === move?.column ? MISS : null)));
        board.mark([cell], [], "wrong");
        enable("why-missed", !isOwnTurn);
        missed = scene;
        return;
      }
      const praise = move.verdict === "best" ? `✓ ${cell} is the move.` : `✓ ${cell} wins too, more slowly.`;
      note(position.isOver ? `✓ Solved! ${cell} completes the line.` : isOwnTurn ? `${praise} ${capital(other(solver))} answered ${cells.at(-1) ?? ""}. Go on.` : praise, "praise");
    }
    if (position.isOver) {
      say("verdict", "Solved!");
    } else if (isOwnTurn) {
      const solution = painted(await desk.solver.solve(position, { signal, timeLimitMs: PATIENCE_MS }), game.first);
      say("verdict", `${prospect(solution)}${solution.outcome === "win" ? " Find the move." : ""}`);
    } else if (isAtEnd(game)) {
      await reply(desk, scene, () => desk.solver.bestMove(position, { signal, timeLimitMs: REPLY_MS }));
    } else {
      say("verdict", LOOKING_BACK);
    }
  }

  /** After a miss, a press is the next try. */
  function drop(scene: Scene, column: number): Change {
    const { game, position } = scene;
    if (game.setup.length === 0) return undefined;
    if (game.at % 2 === 0) return playOwn(scene, column);
    return scene === missed && position.legalMoves.includes(column) ? { game: promoted(game, [...played(game).slice(0, -1), column]) } : undefined;
  }

  desk.onPress("next-puzzle", ({ game }) => ({ game: begun({ ...game, setup: [] }) }));
  desk.onPress("why-missed", () => askWhy([]));
  offerLabels("reveal", desk, board);
  return { panel: () => "panel-puzzles", show, drop };
}
