import { Channel, demand, encode, type StartThread } from "./channel.js";
import { type Hanoi, hanoi } from "./hanoi.js";
import { type Nim, nim } from "./nim.js";
import type * as T from "./types.js";

/** What differs between Node and a browser. */
export interface Platform {
  /** The worker's script is in `folder`, or else where a bundler has put it. */
  threads(folder: URL | undefined): StartThread;
  /** What the option `files` names. */
  locate(files: string): URL;
  read(url: URL): Promise<Uint8Array<ArrayBuffer>>;
  /** Whether the complete book is at hand, so that a new solver may as well wait for it. */
  isLocal: boolean;
}

/** A bundler finds the files by these very expressions. They fail in a bundle that is no module, so none runs unasked. */
const FILES = {
  "simd128.wasm": (): URL => new URL("./simd128.wasm", import.meta.url),
  "portable.wasm": (): URL => new URL("./portable.wasm", import.meta.url),
  "guide.weights": (): URL => new URL("./guide.weights", import.meta.url),
  "complete.book": (): URL => new URL("./complete.book", import.meta.url),
};

function urlOf(name: keyof typeof FILES, folder?: URL): URL {
  return folder ? new URL(name, folder) : FILES[name]();
}

/** Where the complete book is, for a page that caches it by itself. */
export const bookUrl: URL = /* @__PURE__ */ urlOf("complete.book");

/** A module with one function, which makes a vector. */
const USES_SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11);

function folderOf(platform: Platform, files: unknown): URL | undefined {
  if (files === undefined) return undefined;
  demand(typeof files === "string" || files instanceof URL, "files: it must be a string or a URL");
  const folder = files instanceof URL ? new URL(files) : platform.locate(files);
  if (!folder.pathname.endsWith("/")) folder.pathname += "/";
  return folder;
}

async function compile(platform: Platform, name: keyof typeof FILES, folder?: URL): Promise<WebAssembly.Module> {
  try {
    // Compiling it as a stream would take the right Content-Type.
    return await WebAssembly.compile(await platform.read(urlOf(name, folder)));
  } catch (cause) {
    const advice = "the option files says where a copy of the package's folder dist is";
    throw new Error(`cannot load ${name} (${String(cause)}): ${advice}`, { cause });
  }
}

/**
 * An exact solver in a worker of its own. Searches take turns, in the order of the calls. Its tables carry over from
 * call to call, and change only the speed. While it is idle it keeps no Node process alive.
 */
export class Solver {
  readonly hanoi: Hanoi;
  readonly nim: Nim;
  /** The module that was chosen for this machine. */
  readonly simd: "simd128" | "portable";
  readonly #channel: Channel;
  readonly #platform: Platform;
  readonly #folder: URL | undefined;
  #guide: Promise<unknown> | undefined;

  private constructor(platform: Platform, folder: URL | undefined, channel: Channel, simd: Solver["simd"]) {
    this.#platform = platform;
    this.#folder = folder;
    this.#channel = channel;
    this.simd = simd;
    this.hanoi = hanoi(channel);
    this.nim = nim(channel);
  }

  /** @internal */
  static async open(platform: Platform, { book = true, simd = true, files, ...others }: T.SolverOptions): Promise<Solver> {
    const folder = folderOf(platform, files);
    const name = simd && WebAssembly.validate(USES_SIMD) ? "simd128.wasm" : "portable.wasm";
    const module = await compile(platform, name, folder);
    const input = encode({ ...others, book: book === "later" || typeof book === "object" || book });
    const channel = new Channel(platform.threads(folder));
    try {
      const solver = new Solver(platform, folder, channel, await channel.send({ entry: "open", input, module }));
      if (book !== "later") {
        const loading = book === false ? solver.#loadGuide() : solver.loadBook(book === true ? undefined : book);
        if (platform.isLocal || book !== true) await loading;
        else loading.catch(() => undefined);
      }
      return solver;
    } catch (error) {
      channel.end({ code: "CLOSED", message: "the solver could not be made" });
      throw error;
    }
  }

  /** Gives it the bytes of a book, or else the complete book. A search under way uses it from then on. */
  async loadBook(book?: Uint8Array | ArrayBuffer): Promise<void> {
    const guide = this.#loadGuide();
    const given: unknown = book ?? (await this.#platform.read(urlOf("complete.book", this.#folder)));
    const input = given instanceof ArrayBuffer ? new Uint8Array(given) : given;
    demand(input instanceof Uint8Array, "book: it must be a Uint8Array or an ArrayBuffer");
    await Promise.all([this.#channel.send({ entry: "book", input }), guide]);
  }

  /** The largest of the networks that order the moves. If it does not come, hard openings just take longer. */
  #loadGuide(): Promise<unknown> {
    return (this.#guide ??= this.#platform
      .read(urlOf("guide.weights", this.#folder))
      .then((input) => this.#channel.send({ entry: "guide", input }))
      .catch(() => (this.#guide = undefined)));
  }

  /** Ends its worker and frees its memory. Calls under way reject. */
  close(): void {
    this.#channel.end({ code: "CLOSED", message: "the solver is closed" });
  }

  /** The board, the legal moves, the threats and the winner. Like `play` and `write`, it waits for no search. */
  position(position: T.PositionLike = "", options?: T.ReadOptions): Promise<T.Position> {
    return this.#channel.answer("position", { position }, options);
  }

  /** The position after a move. */
  play(position: T.PositionLike, column: number, options?: T.ReadOptions): Promise<T.Position> {
    return this.#channel.answer("play", { position, column }, options);
  }

  /** The position in another form. */
  write(position: T.PositionLike, to: T.Format, options?: T.ReadOptions): Promise<string> {
    return this.#channel.answer("write", { position, to }, options);
  }

  /** The contest's call: a best move for 14 hex digits. */
  nextMove(state: string, limits?: T.Limits): Promise<number> {
    return this.#channel.search("nextMove", { state }, limits);
  }

  /** The first best move, from the centre outwards. At the time limit it is the best so far. */
  bestMove(position: T.PositionLike, options?: T.SearchOptions): Promise<number> {
    return this.#channel.search("bestMove", { position }, options);
  }

  /** The score, with a best move. */
  solve(position: T.PositionLike, options?: T.SearchOptions & T.Precision & T.Watched<T.Solution>): Promise<T.Solution> {
    return this.#channel.search("solve", { position }, options);
  }

  /** The score of every column. */
  analyze(position: T.PositionLike, options?: T.SearchOptions & T.Precision & T.Watched<T.Analysis>): Promise<T.Analysis> {
    return this.#channel.search("analyze", { position }, options);
  }

  /** Best play to the end of the game. */
  bestLine(position: T.PositionLike, options?: T.SearchOptions): Promise<T.Line> {
    return this.#channel.search("bestLine", { position }, options);
  }

  /** The threats, what decides the game, and how each spoiling move is punished. */
  explain(position: T.PositionLike, options?: T.SearchOptions): Promise<T.Explanation> {
    return this.#channel.search("explain", { position }, options);
  }

  /** The verdict on each move of a game, or on each that follows `start`. The late moves get theirs first. */
  review(
    moves: string | readonly number[] | T.Position,
    options?: T.SearchOptions & T.Watched<T.ReviewedMove[]> & { start?: T.PositionLike },
  ): Promise<T.ReviewedMove[]> {
    return this.#channel.search("review", { moves }, options);
  }

  /** A player whose moves follow from its strength, its seed and the positions that it is asked about. */
  async opponent(settings: T.OpponentOptions = {}): Promise<T.Opponent> {
    const { strength, level, seed: first = crypto.getRandomValues(new BigUint64Array(1))[0] } = settings;
    let seed = await this.#channel.answer<string>("opponent", { seed: first }, settings);
    let turn: Promise<unknown> = Promise.resolve();
    return {
      move: (position, options): Promise<number> => {
        const move = turn.then(async () => {
          const fields = { position, strength, level, seed };
          const found = await this.#channel.search<{ move: number; seed: string }>("opponent.move", fields, options);
          seed = found.seed;
          return found.move;
        });
        turn = move.catch(() => undefined);
        return move;
      },
    };
  }

  /** Up to 1,000 puzzles, which follow from the seed. */
  puzzles(count: number, options?: T.PuzzleOptions): Promise<T.Puzzle[]> {
    return this.#channel.search("puzzles", { count }, options);
  }
}
