/** The entry point for Node. */

import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { type Platform, Solver } from "./solver.js";
import type { SolverOptions } from "./types.js";

export * from "./exports.js";

const node: Platform = {
  threads: (folder) => (onReply, onCrash) => {
    // Some of the program's own flags, such as --input-type, would keep the worker from starting.
    const worker = new Worker(new URL("./node-worker.js", folder ?? import.meta.url), { execArgv: [] });
    worker.on("message", onReply).on("error", (error) => {
      onCrash(String(error));
    });
    return {
      post: worker.postMessage.bind(worker),
      setBusy(isBusy): void {
        if (isBusy) worker.ref();
        else worker.unref();
      },
      end: () => void worker.terminate(),
    };
  },
  locate: (files) => (files.startsWith("file:") ? new URL(files) : pathToFileURL(files)),
  read: (url) => readFile(url),
  isLocal: true,
};

/** Starts a solver. */
export function createSolver(options: SolverOptions = {}): Promise<Solver> {
  return Solver.open(node, options);
}
