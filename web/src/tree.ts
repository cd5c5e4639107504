/** A game with its variations. No change loses a move. */

import type { Position, Side, Size } from "bestmove";
import { other } from "./colours.js";

export interface Rules {
  size: Size;
  connect: number;
}

export interface Start extends Rules {
  /** The colour that began. */
  first: Side;
  /** Moves that only set the board up. They may be invented, so they are never shown. */
  setup: number[];
}

export interface Game extends Start {
  id: string;
  /** Every path through the tree, from the set-up on. The first is the game itself, and the others are variations. */
  lines: number[][];
  /** The board shows `at` moves of this line. */
  line: number;
  at: number;
  /** The person's colour, in a game against the computer. */
  side?: Side;
}

export const USUAL: Start = { size: [7, 6], connect: 4, first: "red", setup: [] };

export function isUsual({ size, connect }: Rules): boolean {
  return same([...size, connect], [...USUAL.size, USUAL.connect]);
}

export function same(one: readonly number[], another: readonly number[]): boolean {
  return one.length === another.length && startsWith(one, another);
}

export function sameStart(one: Start, another: Start): boolean {
  return same(one.size, another.size) && one.connect === another.connect && one.first === another.first && same(one.setup, another.setup);
}

export function startsWith(line: readonly number[], start: readonly number[]): boolean {
  return shared(line, start) === start.length;
}

/** How many first moves two lines have in common. */
export function shared(one: readonly number[], another: readonly number[]): number {
  const count = one.findIndex((column, index) => column !== another[index]);
  return count < 0 ? one.length : count;
}

export function begun({ size, connect, first, setup }: Start, moves: number[] = [], side?: Side): Game {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { id, size, connect, first, setup, lines: [moves], line: 0, at: moves.length, side };
}

/** A position that the solver has read. `first` is the colour that began, where its text does not show that. */
export function gameOf({ size, connect, moves, hasOwnMoves, isSwapped }: Position, first: Side = "red"): Game {
  const start = { size, connect, first: isSwapped ? "yellow" : first };
  return hasOwnMoves ? begun({ ...start, setup: [] }, moves) : begun({ ...start, setup: moves });
}

export function mainLine({ lines }: Game): number[] {
  return lines[0] ?? [];
}

export function currentLine({ lines, line }: Game): number[] {
  return lines[line] ?? [];
}

/** The moves on the board. */
export function played(game: Game): number[] {
  return currentLine(game).slice(0, game.at);
}

export function isEmpty({ setup, lines }: Game): boolean {
  return setup.length === 0 && lines.every((line) => line.length === 0);
}

/** Who makes the move with this index. */
export function moverOf({ first, setup }: Start, index: number): Side {
  return (setup.length + index) % 2 === 0 ? first : other(first);
}

/** A move, which goes on with the line at its end and otherwise follows or starts a variation. */
export function moved(game: Game, column: number): Game {
  const moves = [...played(game), column];
  if (game.at < currentLine(game).length) return tried(game, moves, moves.length);
  return tidied({ ...game, lines: game.lines.map((line, index) => (index === game.line ? moves : line)), at: moves.length });
}

/** Shows `at` of these moves, which become a variation unless some line has them. Of several it takes the `preferred` one. */
export function tried(game: Game, moves: number[], at: number, preferred = game.line): Game {
  const line = startsWith(game.lines[preferred] ?? [], moves) ? preferred : game.lines.findIndex((known) => startsWith(known, moves));
  return line >= 0 ? { ...game, line, at } : tidied({ ...game, lines: [...game.lines, moves], line: game.lines.length, at });
}

/** These moves become the game, and what was the game becomes a variation. */
export function promoted(game: Game, moves: number[], at = moves.length): Game {
  return tidied({ ...game, lines: [moves, ...game.lines], line: 0, at });
}

/** Back to where the current line leaves the game. */
export function returned(game: Game): Game {
  return { ...game, line: 0, at: shared(played(game), mainLine(game)) };
}

/** With the lines of another copy too. */
export function merged(game: Game, { lines }: Game): Game {
  return tidied({ ...game, lines: [...game.lines, ...lines] });
}

/** Drops each variation that another line holds in full. */
function tidied(game: Game): Game {
  const isHeld = (line: number[], index: number): boolean =>
    game.lines.some((another, place) => startsWith(another, line) && (another.length > line.length || place < index));
  const kept = game.lines.flatMap((line, index) => (index === 0 || index === game.line || !isHeld(line, index) ? [index] : []));
  return { ...game, lines: game.lines.filter((_, index) => kept.includes(index)), line: kept.indexOf(game.line) };
}
