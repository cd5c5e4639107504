/** The solver's results in words. */

import { BestmoveError, type Position, type Result } from "bestmove";
import type { Rules, Start } from "./tree.js";

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What went wrong, as a sentence without advice for programmers. */
export function trouble(error: unknown): string {
  const reason = error instanceof BestmoveError ? error.reason : error instanceof Error ? error.message : String(error);
  return `${capital(reason)}.`;
}

/** Such as "c1, e1 and g1". */
export function series(items: readonly string[], last: "and" | "or"): string {
  return [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(` ${last} `);
}

export function count(number: number, thing: string): string {
  return `${number} ${thing}${number === 1 ? "" : "s"}`;
}

export function letter(column: number): string {
  return String.fromCharCode(96 + column);
}

export function columnOf(cell: string): number {
  return cell.charCodeAt(0) - 96;
}

/** The cell of each move of a line, such as "d1". */
export function cellsOf({ setup }: Start, line: readonly number[]): string[] {
  return line.map((column, index) => letter(column) + String([...setup, ...line.slice(0, index + 1)].filter((each) => each === column).length));
}

/** "four", or the length of another line. */
export function four({ connect }: Rules): string {
  return ["three", "four", "five", "six"][connect - 3] ?? "";
}

export function rules(board: Rules): string {
  return `${board.size.join(" × ")}, ${four(board)} in a line`;
}

export function turn({ isOver, winner, toMove }: Position): string {
  if (!isOver) return `${capital(toMove)} to move.`;
  return winner ? `${capital(winner)} has won.` : "The game is drawn.";
}

export function distance({ movesToWin }: Result): string {
  return movesToWin === null ? "" : `in ${movesToWin}`;
}

/** For the side to move. */
export function unproven({ lower, upper }: Result): string {
  if (lower >= 0) return "at least a draw";
  return upper <= 0 ? "at most a draw" : "not proven yet";
}

/** Such as "Red wins in 5." */
export function prospect(result: Result): string {
  if (result.winner) return `${`${capital(result.winner)} wins ${distance(result)}`.trim()}.`;
  return result.outcome ? "A draw with best play." : `${capital(unproven(result))}.`;
}
