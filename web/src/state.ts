/** All that the page shows follows from one state. */

import type { Position, Side } from "bestmove";
import type { Game, Rules } from "./tree.js";

export const MODES = ["analyse", "play", "review", "puzzles"] as const;
export type ModeName = (typeof MODES)[number];
export const SLOTS = ["analyse", "play", "puzzles"] as const;
export type Slot = (typeof SLOTS)[number];
export const LEVELS = { easy: [2, 2], medium: [3, 4], hard: [5, 7] } as const;
export type Level = keyof typeof LEVELS;

/** A board that is being set up, which no game need reach. */
export interface Draft extends Rules {
  /** The rows, from the top. */
  stones: (Side | null)[][];
  /** `null` until the person says. */
  toMove: Side | null;
}

export interface Settings {
  mode: ModeName;
  strength: number;
  level: Level;
  /** It takes the place of Analyse. */
  draft: Draft | null;
}

/** What is kept on the device. */
export interface State extends Settings {
  games: Record<Slot, Game>;
}

/** A step of a reason, with what it marks on the board. */
export interface Step {
  /** They follow those of the game that are on the board. */
  moves: number[];
  cells: string[];
  lines: Position["lines"];
  text: string;
  /** What a word of the text means. */
  term: string;
}

/** The reason for the position after some moves, which is shown on the board without changing the game. */
export interface Walk {
  moves: number[];
  /** They are missing while the solver looks for them. */
  steps?: Step[];
  /** The side that doubts the claim: the loser, if there is one. */
  doubter?: Side;
  index: number;
}

/** What lasts only until the next change. */
export interface Passing {
  walk?: Walk;
  /** Whether the person has just asked for this mode. */
  isArrival?: boolean;
}

export interface Scene extends State, Passing {
  /** That of the mode. */
  game: Game;
  /** What is on the board, in the game's colours. */
  position: Position;
  /** Aborted once another scene is shown. Every search takes it, so no stale answer arrives. */
  signal: AbortSignal;
}

/** What differs, with the `game` for the mode that results; or nothing, to stay. */
export type Change = (Partial<Settings> & Passing & { game?: Game }) | undefined;

/** Review looks at the game of Analyse. */
export function slotOf(mode: ModeName): Slot {
  return mode === "review" ? "analyse" : mode;
}

export function draftOf({ mode, draft }: Settings): Draft | null {
  return mode === "analyse" ? draft : null;
}
