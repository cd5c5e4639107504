/** The entry point for browsers and bundlers. */

import type { Numbered, Reply } from "./messages.js";
import { type Platform, Solver } from "./solver.js";
import type { SolverOptions } from "./types.js";

export * from "./exports.js";

async function read(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot fetch ${url.href}: status ${String(response.status)}`);
  return new Uint8Array(await response.arrayBuffer());
}

const browser: Platform = {
  threads: (folder) => (onReply, onCrash) => {
    const worker = folder
      ? new Worker(new URL("browser-worker.js", folder), { type: "module" })
      : new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (event: MessageEvent<Numbered<Reply>>): void => {
      onReply(event.data);
    };
    worker.onerror = (event): void => {
      onCrash(event.message || "its script did not load");
    };
    return { post: worker.postMessage.bind(worker), end: worker.terminate.bind(worker) };
  },
  // A request resolves it as `fetch` would, in a page or in a worker.
  locate: (files) => new URL(new Request(files).url),
  read,
  isLocal: false,
};

/** Starts a solver. */
export function createSolver(options: SolverOptions = {}): Promise<Solver> {
  return Solver.open(browser, options);
}
