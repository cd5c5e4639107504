/** The games and settings on the device. Each game has a key of its own, so that two tabs lose none of each other's. */

import { SIDES } from "./colours.js";
import { LEVELS, MODES, type Settings, type Slot, SLOTS, type State } from "./state.js";
import { begun, type Game, isEmpty, merged, USUAL } from "./tree.js";

/** With the version of the format. Copies of the page under other paths share the origin's storage. */
const PREFIX = `bestmove 1 ${new URL(".", location.href).pathname} `;
const GAME = `${PREFIX}game `;
const DESK = `${PREFIX}desk`;
export const MOST_GAMES = 50;

export interface Kept {
  game: Game;
  slot: Slot;
  /** When it was last on the board, in milliseconds since 1970. */
  time: number;
}

type Desk = Partial<Settings> & { ids?: Partial<Record<Slot, string>> };

/** What the browser would not store, which so lasts only for this visit. */
const unstored = new Map<string, string>();

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function read(key: string): unknown {
  return attempt((): unknown => JSON.parse(unstored.get(key) ?? localStorage.getItem(key) ?? "null"));
}

function write(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  unstored.set(key, text);
  attempt(() => {
    localStorage.setItem(key, text);
    unstored.delete(key);
  });
}

export function isStoring(): boolean {
  return unstored.size === 0;
}

/** The solver checks the moves once they are shown. */
export function kept(id: string | undefined): Kept | undefined {
  const found = read(`${GAME}${id ?? ""}`) as Kept;
  const isWhole = attempt(() => {
    const { game: { size, first, setup, lines, line, at }, slot } = found;
    return [size, setup, ...lines].every(Array.isArray) && SIDES.includes(first) && SLOTS.includes(slot) && at <= (lines[line]?.length ?? -1);
  });
  return isWhole ? found : undefined;
}

/** The latest first. */
function all(): Kept[] {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unstored.keys()]);
  const games = [...keys].flatMap((key) => (key.startsWith(GAME) ? (kept(key.slice(GAME.length)) ?? []) : []));
  return games.sort((one, another) => another.time - one.time);
}

export function recent(games = all()): Kept[] {
  return games.filter(({ game, slot }) => slot !== "puzzles" && !isEmpty(game)).slice(0, MOST_GAMES);
}

export function load(): State {
  const { mode, strength, level, draft, ids } = (read(DESK) ?? {}) as Desk;
  const game = (slot: Slot): Game => kept(ids?.[slot])?.game ?? begun(USUAL, [], slot === "play" ? "red" : undefined);
  return {
    mode: MODES.find((known) => known === mode) ?? "analyse",
    strength: typeof strength === "number" ? strength : 50,
    level: level && level in LEVELS ? level : "medium",
    draft: Array.isArray(draft?.stones) ? draft : null,
    games: { analyse: game("analyse"), play: game("play"), puzzles: game("puzzles") },
  };
}

/** Stores the settings and the game in one slot. */
export function save({ mode, strength, level, draft, games }: State, slot: Slot): void {
  const [game, before] = [games[slot], kept(games[slot].id)];
  const ids = { ...(read(DESK) as Desk | null)?.ids, [slot]: game.id };
  write(GAME + game.id, { game: before ? merged(game, before.game) : game, slot, time: Date.now() } satisfies Kept);
  write(DESK, { mode, strength, level, draft, ids } satisfies Desk);
  if (before) return;
  const stored = all();
  const wanted = new Set([...Object.values(ids), ...recent(stored).map((each) => each.game.id)]);
  for (const { game: { id } } of stored.filter((each) => !wanted.has(each.game.id))) {
    unstored.delete(GAME + id);
    attempt(() => {
      localStorage.removeItem(GAME + id);
    });
  }
}
