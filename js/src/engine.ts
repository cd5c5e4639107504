/** The worker's side: it runs the module, a search at a time, and answers other calls between its slices. */

import type { Numbered, Order, Reply } from "./messages.js";

type Entry = Exclude<Order["entry"], "abort"> | "resume";

interface Exports extends Record<Entry, () => number> {
  memory: WebAssembly.Memory;
  input(length: number): number;
  reply_length(): number;
}

interface Search {
  input: Uint8Array;
  isWatched: boolean;
  /** Its last reply, once it has begun. */
  last?: string;
}

function call(wasm: Exports, entry: Entry, input: Uint8Array = new Uint8Array()): string {
  const start = wasm.input(input.length) >>> 0;
  if (start === 0) {
    return JSON.stringify({ error: { code: "OUT_OF_MEMORY", message: "there is no memory for the input" } });
  }
  new Uint8Array(wasm.memory.buffer).set(input, start);
  const reply = wasm[entry]() >>> 0;
  return new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, reply, wasm.reply_length()));
}

/** Gives the handler of orders. `later` runs a task once the orders that have come in are handled. */
export function serve(
  post: (reply: Numbered<Reply>) => void,
  later: (task: () => void) => void,
): (order: Numbered<Order>) => void {
  const searches = new Map<number, Search>();
  // It also meets the searches that come later. A new iterator would first step over every one that has ended.
  const queue = searches.entries();
  let oldest: [number, Search] | undefined;
  let wasm: Exports;
  let isScheduled = false;

  function schedule(): void {
    if (!isScheduled && searches.size > 0) {
      isScheduled = true;
      later(slice);
    }
  }

  function slice(): void {
    isScheduled = false;
    if (!oldest || !searches.has(oldest[0])) oldest = searches.size > 0 ? queue.next().value : undefined;
    if (!oldest) return;
    const [id, search] = oldest;
    const text = search.last ? call(wasm, "resume") : call(wasm, "begin", search.input);
    const reply = JSON.parse(text) as Reply;
    if (!("progress" in reply)) searches.delete(id);
    if (!("progress" in reply) || (search.isWatched && text !== search.last)) post({ id, ...reply });
    search.last = text;
    schedule();
  }

  return (order) => {
    if (order.entry === "open") {
      const host = { now: (): number => performance.now() };
      wasm = new WebAssembly.Instance(order.module, { host }).exports as unknown as Exports;
    }
    if (order.entry === "abort") {
      searches.delete(order.id);
    } else if (order.entry === "begin") {
      searches.set(order.id, order);
      schedule();
    } else {
      post({ id: order.id, ...(JSON.parse(call(wasm, order.entry, order.input)) as Reply) });
    }
  };
}
