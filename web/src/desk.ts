/** The current scene, and every way to change it. */

import type { Position, Solver } from "bestmove";
import { fromAddress, toAddress } from "./address.js";
import { painted } from "./colours.js";
import { isOn, part, say } from "./dom.js";
import * as shelf from "./shelf.js";
import { type Change, type Scene, slotOf, type State } from "./state.js";
import { begun, currentLine, type Game, played, same, sameStart, tried, USUAL } from "./tree.js";
import { trouble } from "./words.js";

/** Changes take turns, so each of several quick moves sees the one before it. Those that come before the solver wait for it. */
export class Desk {
  readonly #show: (scene: Scene) => void;
  #solver: Solver | undefined;
  #state: State = shelf.load();
  #scene: Scene | undefined;
  #searches = new AbortController();
  #turn: Promise<void>;

  constructor(solver: Promise<Solver>, show: (scene: Scene) => void) {
    this.#show = show;
    this.#turn = new Promise((resolve) => {
      solver.then((started) => {
        this.#solver = started;
        resolve();
      }, () => undefined);
    });
  }

  get solver(): Solver {
    if (!this.#solver) throw new Error("the solver is still loading");
    return this.#solver;
  }

  get scene(): Scene {
    if (!this.#scene) throw new Error("the solver is still loading");
    return this.#scene;
  }

  /** Shows what the address holds. If that is no game, it is the one that was last there. */
  open(): void {
    const [query, id] = [location.search, history.state as unknown];
    this.#enqueue(async () => {
      try {
        const { game, strength = this.#state.strength, mode = typeof id === "string" ? "analyse" : this.#state.mode } = await fromAddress(this.solver, query);
        const visited = typeof id === "string" ? shelf.kept(id)?.game : undefined;
        const own = this.#state.games[slotOf(mode)];
        const known = visited ?? (game && holds(own, game) ? own : undefined);
        const shown = game && known ? tried(known, currentLine(game), game.at) : (game ?? known);
        await this.#enter({ mode, strength, game: shown, ...(game && !visited && { draft: null }) }, false);
      } catch (error) {
        await this.#enter({ mode: "analyse", game: begun(USUAL), draft: null }, false);
        say("notice", `This link does not hold a game. ${trouble(error)}`);
      }
    });
  }

  /** A change that a person asks for. The browser's back button takes back one of the mode or to another game. */
  change(make: (scene: Scene) => Change | Promise<Change>): void {
    this.#enqueue(async () => {
      const { mode, game } = this.scene;
      const change = await make(this.scene);
      if (change) await this.#enter(change, (change.mode ?? mode) !== mode || (change.game ?? game).id !== game.id);
    });
  }

  /** A press takes its turn too. It counts if the button is on by then, whatever it was under the finger. */
  onPress(id: string, make: (scene: Scene) => Change | Promise<Change>): void {
    part(id).onclick = (): void => {
      this.change((scene) => (isOn(part(id)) ? make(scene) : undefined));
    };
  }

  /** What follows from a scene by itself, such as a reply. It is dropped if the scene has gone. */
  follow(scene: Scene, change: NonNullable<Change>): void {
    this.#enqueue(async () => {
      if (!scene.signal.aborted) await this.#enter(change, false);
    });
  }

  /** Runs a search for a scene, and reports its failure unless the scene has gone. */
  watch(scene: Scene, work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if (!scene.signal.aborted) say("notice", trouble(error));
    });
  }

  /** The position after these moves from a game's set-up, in its colours. */
  async after({ size, connect, first, setup }: Game, moves: readonly number[]): Promise<Position> {
    return painted(await this.solver.position([...setup, ...moves].join(" "), { size, connect, format: "moves" }), first);
  }

  #enqueue(task: () => Promise<void>): void {
    this.#turn = this.#turn.then(task).catch((error: unknown) => {
      say("notice", trouble(error));
    });
  }

  async #enter({ game: given, walk, isArrival, ...settings }: NonNullable<Change>, isNewPage: boolean): Promise<void> {
    const slot = slotOf(settings.mode ?? this.#state.mode);
    const game = given ?? this.#state.games[slot];
    const ahead = walk?.steps?.[walk.index]?.moves ?? walk?.moves ?? [];
    const [onBoard, line] = [[...played(game), ...ahead], currentLine(game)];
    const shown = this.after(game, onBoard);
    const [position, whole] = await Promise.all([shown, same(onBoard, line) ? shown : this.after(game, line)]).catch((error: unknown) => {
      // Only a stored game that was damaged gets here. It must not keep its mode shut.
      if (!given) this.#state.games[slot] = begun(USUAL, [], game.side);
      throw error;
    });
    this.#searches.abort();
    this.#searches = new AbortController();
    this.#state = { ...this.#state, ...settings, games: { ...this.#state.games, [slot]: game } };
    this.#scene = { ...this.#state, game, walk, isArrival, position, signal: this.#searches.signal };
    shelf.save(this.#state, slot);
    say("notice", "");
    this.#show(this.#scene);
    record(game.id, toAddress(whole.text, game, this.#state.mode, this.#state.strength), isNewPage);
  }
}

/** Whether a game is the one that a link was made from. */
function holds(game: Game, linked: Game): boolean {
  return sameStart(game, linked) && game.side === linked.side && game.lines.some((line) => same(line, currentLine(linked)));
}

let retry = 0;

/** Safari refuses more than 100 addresses in a few seconds. */
function record(id: string, address: string, isNewPage: boolean): void {
  clearTimeout(retry);
  try {
    if (history.state !== id || address !== location.pathname + location.search) history[isNewPage ? "pushState" : "replaceState"](id, "", address);
  } catch {
    retry = setTimeout(record, 1000, id, address, isNewPage);
  }
}
