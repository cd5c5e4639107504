/** What the calls take and give. Columns count from 1, and every result is plain data. */

import type * as Answers from "./answers.js";
import type { Position, Proven, Side, Solution } from "./answers.js";

export type * from "./answers.js";

export type Format = "moves" | "moves0" | "moves36" | "state" | "grid" | "json" | "uci";
export type Size = readonly [columns: number, rows: number];

/** Text in any form that the command reads, a `Position`, a board as arrays, or an observation. */
export type PositionLike = string | Position | object;

export interface SolverOptions {
  /**
   * `true`, the default, loads the complete book of 6 MB: in a browser, in the background. `"later"` downloads
   * nothing more until `loadBook`, `false` searches everything, and bytes are a book of your own. No book changes a score.
   */
  book?: boolean | "later" | Uint8Array | ArrayBuffer;
  /** The search's table, from 1 to 1024 MiB. The default is 32. */
  tableMb?: number;
  /** `false` takes the portable module even where SIMD128 works. */
  simd?: boolean;
  /**
   * Where a copy of the package's folder `dist` is: an address in a browser, and a path or a file URL in Node.
   * It is for a bundler that moves the code away from those files.
   */
  files?: string | URL;
}

export interface BoardOptions {
  /** Such as `[8, 7]` or `"8x7"`. The default is 7 by 6, and a `Position` keeps its own. */
  size?: Size | string;
  /** The stones in a winning line, from 3 to 6. */
  connect?: number | string;
}

export interface ReadOptions extends BoardOptions {
  /** By default it is detected. An array of columns needs `"moves"`. */
  format?: Format;
  /** Which of a board's colours began, if both have as many stones. */
  first?: Side;
  /** Which row of a board comes first, if it is legal either way up. */
  firstRow?: "top" | "bottom";
  /** Whether a board's lists or lines are its columns. */
  transpose?: boolean;
  /** A board's own symbols for empty, first side and second side: `"eRB"`, or `"-1,0,1"`. */
  symbols?: string;
}

export interface Limits {
  /** The call rejects at once with the signal's reason, and its search ends. */
  signal?: AbortSignal;
  /** After so many milliseconds of its search, the call gives what is proven. */
  timeLimitMs?: number;
}

export interface Watched<T> {
  /** Gets what is proven so far, whenever that changes during a long search. */
  onProgress?: (soFar: T) => void;
}

export type SearchOptions = ReadOptions & Limits;

export interface Precision {
  /** Finds only win, draw or loss, which is faster. */
  weak?: boolean;
}

export interface Notice {
  /** With advice in terms of the options. */
  message: string;
  /** Without that advice. */
  reason: string;
  /** The option that the advice is about. */
  setting: keyof ReadOptions | null;
}

/** What is proven for the side to move. What is not proven is `null`. */
export type Result = Proven;
/** A move of an analysis. */
export type MoveResult = Solution;
/** The fields of a `Review` are absent if the search was stopped first. Only a blunder has those of a `TurningPoint`. */
export type ReviewedMove = Answers.PlayedMove & Partial<Answers.Review & Answers.TurningPoint>;

export interface OpponentOptions {
  /**
   * From 0 for random to 100, the default, for perfect. Off 7 by 6, unless there is a book for the board, a move
   * takes at most a fixed number of nodes, and is perfect only as far as those reach.
   */
  strength?: number;
  /** From 1 to 5, in place of a strength. */
  level?: number;
  /** The same seed gives the same moves. By default each opponent draws a new one. */
  seed?: number | bigint;
}

export interface Opponent {
  /** Its move, which it has under any time limit. A call that rejects leaves it as it was. */
  move(position: PositionLike, options?: SearchOptions): Promise<number>;
}

export interface PuzzleOptions extends BoardOptions, Limits {
  seed?: number | bigint;
  /** The winner's moves: a number, or a range with both ends. The default is 2 to 5. */
  winsIn?: number | readonly [least: number, most: number];
}

export interface NimPlan {
  /** The fewest stones to add. */
  stones: bigint;
  /** The piles once they are added. */
  piles: bigint[];
}
