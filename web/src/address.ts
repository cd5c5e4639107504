/** A link holds the line that is on the board. The other variations stay on the device. */

import type { Solver } from "bestmove";
import { SIDES } from "./colours.js";
import { MODES, type ModeName } from "./state.js";
import { begun, currentLine, type Game, gameOf } from "./tree.js";

const USUAL = { pos: "-", size: "7x6", connect: 4, first: "red", from: 0, mode: "analyse", side: "red", strength: 50 } as const;
const OF_A_GAME = ["pos", "size", "connect", "first", "at", "from", "side"];

export interface Link {
  mode?: ModeName;
  strength?: number;
  game?: Game;
}

/** `text` is the set-up and the whole line, as the solver writes moves. */
export function toAddress(text: string, game: Game, mode: ModeName, strength: number): string {
  const { size, connect, first, setup, at, side } = game;
  const usual: Record<string, unknown> = { ...USUAL, at: setup.length + currentLine(game).length };
  const fields = { pos: text, size: size.join("x"), connect, first, at: setup.length + at, from: setup.length, mode };
  const all = Object.entries(mode === "play" ? { ...fields, side, strength } : fields);
  const query = new URLSearchParams(all.filter(([name, value]) => value !== usual[name]).map(([name, value]) => [name, String(value)]));
  return `${location.pathname}?${query.toString()}`.replace(/\?$/, "");
}

/** It rejects with the first thing that is wrong. Other sites' additions to a link are ignored. */
export async function fromAddress(solver: Solver, query: string): Promise<Link> {
  const fields = new URLSearchParams(query);
  const choice = <T extends string>(name: string, choices: readonly T[]): T | undefined => {
    const found = choices.find((one) => one === fields.get(name)?.toLowerCase());
    if (!found && fields.has(name)) throw new Error(`${name} must be one of ${choices.join(", ")}`);
    return found;
  };
  const count = (name: string, least: number, most: number): number | undefined => {
    const text = fields.get(name);
    if (text === null) return undefined;
    if (/^\d+$/.test(text) && +text >= least && +text <= most) return +text;
    throw new Error(`${name} must be a whole number from ${least} to ${most}`);
  };
  const [mode, strength] = [choice("mode", MODES), count("strength", 0, 100)];
  if (!OF_A_GAME.some((name) => fields.has(name))) return { mode, strength };
  const [first, side] = [choice("first", SIDES), choice("side", SIDES) ?? USUAL.side];
  const options = { size: fields.get("size") ?? undefined, connect: fields.get("connect") ?? undefined, first };
  // In a link, digits that could also be a state are a game.
  const position = await solver.position(`?${new URLSearchParams({ pos: fields.get("pos") ?? "" }).toString()}`, options);
  const { moves } = position;
  const start = gameOf(position, first);
  const from = count("from", start.setup.length, moves.length) ?? start.setup.length;
  const game = begun({ ...start, setup: moves.slice(0, from) }, moves.slice(from), mode === "play" ? side : undefined);
  return {
    mode: mode ?? USUAL.mode,
    strength: strength ?? (mode === "play" ? USUAL.strength : undefined),
    game: { ...game, at: (count("at", from, moves.length) ?? moves.length) - from },
  };
}
