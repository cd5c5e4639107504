/** What is fetched in the background and kept: the complete book, and the page for use offline. */

import { bookUrl, type Solver } from "bestmove";
import { say } from "./dom.js";

/** It is kept only once the solver has accepted it. */
async function loadBook(solver: Solver): Promise<void> {
  // Outside a secure context there are no caches, and a browser may refuse them.
  const cache = await Promise.resolve().then(() => caches.open(`bestmove book ${new URL(".", bookUrl).href}`)).catch(() => undefined);
  const kept = await cache?.match(bookUrl);
  try {
    const response = kept ?? (await fetch(bookUrl));
    const bytes = await response.arrayBuffer();
    await solver.loadBook(bytes);
    if (cache && !kept) await replace(cache, bytes).catch(() => undefined);
  } catch (error) {
    await cache?.delete(bookUrl);
    throw error;
  }
}

async function replace(cache: Cache, book: ArrayBuffer): Promise<void> {
  await Promise.all((await cache.keys()).map((older) => cache.delete(older)));
  await cache.put(bookUrl, new Response(book));
}

/** This page has all its files by now, so a newer version may take over for the next visit. */
async function keepPage(): Promise<void> {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const handOver = (): void => registration.waiting?.postMessage("take over");
  const watch = (): void => registration.installing?.addEventListener("statechange", handOver);
  registration.addEventListener("updatefound", watch);
  watch();
  handOver();
  await navigator.serviceWorker.ready;
}

/** If either fails, the page works without it. */
export function fetchTheRest(solver: Solver): void {
  let [book, page] = ["The opening book is on its way.", ""];
  const report = (): void => {
    say("readiness", `All is worked out on your device. ${book} ${page}`.trim());
  };
  const tryBook = (): void => {
    loadBook(solver).then(
      () => (book = "The opening book is loaded."),
      () => {
        book = "The opening book did not load, so openings take longer.";
        addEventListener("online", tryBook, { once: true });
      },
    ).finally(report);
  };
  report();
  tryBook();
  keepPage().then(() => (page = "The page now works offline."), () => undefined).finally(report);
}
