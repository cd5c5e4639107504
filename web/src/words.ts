/** The solver's results in words and signs. */

import { type Analysis, BestmoveError, type MoveResult, type Position, type Result } from "bestmove";
import type { Label } from "./board.js";

export const DRAWN = "It is a draw with best play.";

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What went wrong, as a sentence without advice for programmers. */
export function trouble(error: unknown): string {
  const reason = error instanceof BestmoveError ? error.reason : error instanceof Error ? error.message : String(error);
  return `${capital(reason)}.`;
}

export function turn({ isOver, winner, toMove }: Position): string {
  if (!isOver) return `${capital(toMove)} to move.`;
  return winner ? `${capital(winner)} has won.` : "The game is drawn.";
}

function distance({ movesToWin }: Result): string {
  return movesToWin === null ? "" : `in ${movesToWin}`;
}

/** For the side to move. */
function unproven({ lower, upper }: Result): string {
  if (lower >= 0) return "at least a draw, the rest not proven yet";
  return upper <= 0 ? "at most a draw, the rest not proven yet" : "not proven yet";
}

/** Such as "red wins in 5". */
export function outcome(result: Result): string {
  if (result.winner) return `${result.winner} wins ${distance(result)}`.trim();
  return result.outcome ? "a draw" : unproven(result);
}

export function prospect(analysis: Analysis): string {
  return analysis.outcome && !analysis.winner ? DRAWN : `${capital(outcome(analysis))}.`;
}

export function label(move: MoveResult | null): Label | null {
  if (!move) return null;
  const isStarred = move.isBest;
  if (!move.outcome) {
    const detail = move.lower >= 0 ? "≥ draw" : move.upper <= 0 ? "≤ draw" : "";
    return { tone: "open", word: "?", sign: "?", detail, isStarred, spoken: unproven(move) };
  }
  const [word, detail] = [capital(move.outcome), distance(move)];
  const sign = { win: "+", draw: "=", loss: "−" }[move.outcome];
  return { tone: move.outcome, word, sign, detail, isStarred, spoken: `${word} ${detail}`.trim() + (isStarred ? ", best" : "") };
}
