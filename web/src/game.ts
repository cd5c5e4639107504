/** The current state, and every way to change it. */

import type { Position, Solver } from "bestmove";
import { say } from "./dom.js";
import { fromAddress, type State, toAddress, whole } from "./state.js";
import { trouble } from "./words.js";

export interface Scene extends State {
  /** What is on the board. */
  position: Position;
  /** Aborted once another scene is on its way. Every search takes it, so no stale answer arrives. */
  signal: AbortSignal;
}

/** The fields that differ, or nothing to stay. */
type Change = Partial<State> | undefined;

/** Changes take turns, so each of several quick moves sees the one before it. */
export class Game {
  readonly solver: Solver;
  readonly #show: (scene: Scene) => void;
  #scene: Scene | undefined;
  #searches = new AbortController();
  #turn = Promise.resolve();

  constructor(solver: Solver, show: (scene: Scene) => void) {
    this.solver = solver;
    this.#show = show;
  }

  get scene(): Scene {
    if (!this.#scene) throw new Error("the solver is still loading");
    return this.#scene;
  }

  /** Shows what the address holds, or else says why not and shows an empty board. */
  open(): void {
    this.#enqueue(async () => {
      this.#searches.abort();
      try {
        const state = await fromAddress(this.solver, location.search);
        await this.#enter(state);
      } catch (error) {
        await this.#enter(await fromAddress(this.solver, ""), `This link does not hold a game. ${trouble(error)}`);
      }
    });
  }

  /** A change that a person asks for, which the back button takes back. */
  change(make: (scene: Scene) => Change | Promise<Change>): void {
    this.#enqueue(async () => {
      await this.#apply(await make(this.scene), "pushState");
    });
  }

  /** A change that is no step of its own for the back button. */
  amend(make: () => Change): void {
    this.#enqueue(() => this.#apply(make(), "replaceState"));
  }

  /** What follows from a scene by itself, such as a reply. It is dropped if the scene has gone. */
  follow(scene: Scene, change: Change): void {
    this.amend(() => (scene.signal.aborted ? undefined : change));
  }

  /** Runs a search for a scene, and reports its failure unless the scene has gone. */
  watch(scene: Scene, work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if (!scene.signal.aborted) say("notice", trouble(error));
    });
  }

  /** The position after so many moves of the game, and then these. */
  after({ line }: State, count: number, more: readonly number[] = []): Promise<Position> {
    const moves = [...line.moves.slice(0, count), ...more];
    return this.solver.position(moves.join(" "), { size: line.size, connect: line.connect, format: "moves" });
  }

  /** The moves that were undone stay if this is the first of them. */
  async moved(scene: Scene, column: number): Promise<Change> {
    const { line, at, position } = scene;
    if (!position.legalMoves.includes(column)) return undefined;
    return { line: line.moves[at] === column ? line : await this.solver.play(position, column), at: at + 1 };
  }

  async emptied(scene: Scene): Promise<Change> {
    return whole(await this.after(scene, 0));
  }

  #enqueue(task: () => Promise<void>): void {
    this.#turn = this.#turn.then(task).catch((error: unknown) => {
      say("notice", trouble(error));
    });
  }

  async #apply(change: Change, how: "pushState" | "replaceState"): Promise<void> {
    if (!change) return;
    this.#searches.abort();
    const state = { ...this.scene, ...change };
    const address = toAddress(state);
    await this.#enter(state);
    if (address !== location.pathname + location.search) history[how](null, "", address);
  }

  async #enter(state: State, notice = ""): Promise<void> {
    const position = await this.after(state, state.at);
    this.#searches = new AbortController();
    this.#scene = { ...state, position, signal: this.#searches.signal };
    say("notice", notice);
    this.#show(this.#scene);
  }
}
