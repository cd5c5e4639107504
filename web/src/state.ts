/** All that the page shows follows from a state, and the address holds all of a state. */

import type { Position, Side, Solver } from "bestmove";

export const MODES = ["analyse", "play", "review", "puzzles"] as const;
export type ModeName = (typeof MODES)[number];

export interface State {
  mode: ModeName;
  /** The game, with the moves that were undone. */
  line: Position;
  /** So many of its moves are on the board. */
  at: number;
  /** So many only set the board up, and cannot be undone. */
  from: number;
  /** The person's colour and the computer's strength, in play. */
  side: Side;
  strength: number;
}

const USUAL = { mode: "analyse", pos: "-", size: "7x6", connect: 4, from: 0, side: "red", strength: 50 } as const;

/** The fields for a game with all its moves on the board. */
export function whole(line: Position): Pick<State, "line" | "at" | "from"> {
  return { line, at: line.moves.length, from: line.hasOwnMoves ? 0 : line.moves.length };
}

export function toAddress({ mode, line, at, from, side, strength }: State): string {
  const usual: Record<string, unknown> = { ...USUAL, at: line.moves.length };
  const fields = { pos: line.text, size: line.size.join("x"), connect: line.connect, at, from, mode, side, strength };
  const unusual = Object.entries(fields).filter(([name, value]) => value !== usual[name]);
  const query = new URLSearchParams(unusual.map(([name, value]) => [name, String(value)])).toString();
  return location.pathname + (query && `?${query}`);
}

/** It rejects with the first thing that is wrong. Other sites' additions to a link are ignored. */
export async function fromAddress(solver: Solver, query: string): Promise<State> {
  const fields = new URLSearchParams(query);
  const choice = <T extends string>(name: string, choices: readonly T[], usual: T): T => {
    const found = choices.find((one) => one === (fields.get(name)?.toLowerCase() ?? usual));
    if (!found) throw new Error(`${name} must be one of ${choices.join(", ")}`);
    return found;
  };
  const count = (name: string, least: number, most: number, usual: number): number => {
    const text = fields.get(name) ?? String(usual);
    if (/^\d+$/.test(text) && +text >= least && +text <= most) return +text;
    throw new Error(`${name} must be a whole number from ${least} to ${most}`);
  };
  const board = { size: fields.get("size") ?? undefined, connect: fields.get("connect") ?? undefined };
  // In a link, digits that could also be a state are a game.
  const game = whole(await solver.position(`?${new URLSearchParams({ pos: fields.get("pos") ?? "" }).toString()}`, board));
  const from = count("from", game.from, game.at, game.from);
  return {
    mode: choice("mode", MODES, USUAL.mode),
    line: game.line,
    at: count("at", from, game.at, game.at),
    from,
    side: choice("side", ["red", "yellow"], USUAL.side),
    strength: count("strength", 0, 100, USUAL.strength),
  };
}
