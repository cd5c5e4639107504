/** The result of each move above its column, as it is proven, with a best guess until one is proven best. */

import type { Analysis, MoveResult } from "bestmove";
import type { Board, Label } from "./board.js";
import { painted } from "./colours.js";
import type { Desk } from "./desk.js";
import { enable, say } from "./dom.js";
import { PATIENCE_MS } from "./mode.js";
import type { Scene } from "./state.js";
import { capital, distance, letter, prospect, unproven } from "./words.js";

/** An analysis that takes longer gets a guess first. */
const GLANCE_MS = 120;
const GUESS_MS = 300;

function label(move: MoveResult | null, isGuess: boolean): Label | null {
  if (!move) return null;
  const badge = move.isBest ? "best" : isGuess ? "guess" : undefined;
  const ending = badge ? { best: ", best", guess: ", the best guess" }[badge] : "";
  if (!move.outcome) {
    const detail = move.lower >= 0 ? "≥ draw" : move.upper <= 0 ? "≤ draw" : "";
    return { tone: "open", word: isGuess ? "Guess" : "?", sign: isGuess ? "☆" : "?", detail, badge, spoken: unproven(move) + ending };
  }
  const [word, detail] = [capital(move.outcome), distance(move)];
  return { tone: move.outcome, word, sign: { win: "+", draw: "=", loss: "−" }[move.outcome], detail, badge, spoken: `${word} ${detail}`.trim() + ending };
}

/** The solver's own choice, unless what has been proven since then speaks for another. */
function guess({ moves, bestMoves, lower }: Analysis, choice: number | undefined): number | undefined {
  if (choice === undefined || moves.some((move) => move?.isBest)) return undefined;
  const open = moves.flatMap((move) => (move && move.outcome !== "loss" ? [move.move] : []));
  const candidates = lower >= 0 || open.length === 0 ? bestMoves : open;
  return candidates.includes(choice) ? choice : candidates[candidates.length >> 1];
}

/** `onGuess` hears that the answer will take a while. */
export async function labelColumns(desk: Desk, board: Board, scene: Scene, timeLimitMs: number, onGuess?: () => Promise<void>): Promise<Analysis> {
  const { position, signal, game } = scene;
  const draw = (found: Analysis, choice?: number): Analysis => {
    const [analysis, column] = [painted(found, game.first), guess(found, choice)];
    board.label(analysis.moves.map((move) => label(move, move?.move === column)));
    say("verdict", prospect(analysis) + (column ? ` Best guess: ${letter(column)}.` : ""));
    return analysis;
  };
  const glance = await desk.solver.analyze(position, { signal, timeLimitMs: GLANCE_MS });
  if (!glance.stopped) return draw(glance);
  const choice = await desk.solver.bestMove(position, { signal, timeLimitMs: GUESS_MS });
  draw(glance, choice);
  await onGuess?.();
  const onProgress = (soFar: Analysis): void => void draw(soFar, choice);
  return draw(await desk.solver.analyze(position, { signal, timeLimitMs, onProgress }), choice);
}

/** A button that labels the columns, and is then off. */
export function offerLabels(id: string, desk: Desk, board: Board): void {
  desk.onPress(id, (scene) => {
    enable(id, false);
    desk.watch(scene, labelColumns(desk, board, scene, PATIENCE_MS));
    return undefined;
  });
}
