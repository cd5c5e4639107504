/** The caller's side of a worker: each order becomes a promise. */

import { onAbort } from "./aborts.js";
import { BestmoveError, type Failure } from "./error.js";
import type { Numbered, Order, Reply } from "./messages.js";
import type { Limits, Watched } from "./types.js";

export interface Thread {
  post(order: Numbered<Order>): void;
  /** Whether it keeps a process alive. */
  setBusy?(isBusy: boolean): void;
  end(): void;
}

export type StartThread = (onReply: (reply: Numbered<Reply>) => void, onCrash: (cause: string) => void) => Thread;

/** JSON would turn these into `null`, into an object, or into an exception. */
function plain(_: string, value: unknown): unknown {
  if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))) return String(value);
  return ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;
}

export function encode(fields: object): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(fields, plain));
}

/** For the arguments that do not reach the module, which checks all others. */
export function demand(isMet: boolean, message: string): asserts isMet {
  if (!isMet) throw new BestmoveError({ code: "INVALID_ARGUMENT", message });
}

function checked(options: unknown): object {
  demand(typeof options === "object" && !Array.isArray(options), "the options must be an object");
  return options ?? {};
}

export class Channel {
  readonly #thread: Thread;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #lastId = 0;
  #ended: Failure | undefined;

  constructor(start: StartThread) {
    this.#thread = start(
      (reply) => this.#waiting.get(reply.id)?.(reply),
      (cause) => {
        this.end({ code: "INTERNAL", message: `the solver's worker has failed: ${cause}` });
      },
    );
  }

  /** A call that takes no search. */
  async answer<T>(call: string, fields: object, options: object = {}): Promise<T> {
    return this.send({ entry: "answer", input: encode({ ...checked(options), ...fields, call }) });
  }

  async search<T>(call: string, fields: object, options: object = {}): Promise<T> {
    const { signal, onProgress, ...others } = checked(options) as Limits & Watched<unknown>;
    demand(!signal || typeof signal.throwIfAborted === "function", "signal: it must be an AbortSignal");
    demand(!onProgress || typeof onProgress === "function", "onProgress: it must be a function");
    const input = encode({ ...others, ...fields, call });
    return this.send({ entry: "begin", input, isWatched: onProgress !== undefined }, signal, onProgress);
  }

  async send<T>(order: Order, signal?: AbortSignal, onProgress?: (soFar: unknown) => void): Promise<T> {
    signal?.throwIfAborted();
    if (this.#ended) throw new BestmoveError(this.#ended);
    const id = ++this.#lastId;
    this.#thread.post({ ...order, id });
    this.#thread.setBusy?.(true);
    return new Promise<T>((resolve, reject) => {
      const forget = (): void => {
        stopListening?.();
        this.#waiting.delete(id);
        this.#thread.setBusy?.(this.#waiting.size > 0);
      };
      const abandon = (reason: unknown): void => {
        forget();
        this.#thread.post({ entry: "abort", id });
        // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- the caller chose the reason
        reject(reason);
      };
      const stopListening = signal && onAbort(signal, () => {
        abandon(signal.reason);
      });
      this.#waiting.set(id, (reply) => {
        if ("progress" in reply) {
          try {
            onProgress?.(reply.progress);
          } catch (error) {
            abandon(error);
          }
          return;
        }
        forget();
        if ("error" in reply) reject(new BestmoveError(reply.error));
        else resolve(reply.value as T);
      });
    });
  }

  /** Every call under way, and every later one, rejects with this. */
  end(error: Failure): void {
    this.#ended ??= error;
    for (const settle of this.#waiting.values()) settle({ error });
    this.#thread.end();
  }
}
