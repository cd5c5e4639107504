/** One listener for each signal, however many calls share it. Adding another would take a look at each before it. */

interface Waiting {
  handlers: Set<() => void>;
  listener: () => void;
}

const bySignal = new WeakMap<AbortSignal, Waiting>();

function listenTo(signal: AbortSignal): Waiting {
  const handlers = new Set<() => void>();
  const listener = (): void => {
    for (const handler of handlers) handler();
  };
  signal.addEventListener("abort", listener);
  const waiting = { handlers, listener };
  bySignal.set(signal, waiting);
  return waiting;
}

/** Gives the function that takes the handler off again. */
export function onAbort(signal: AbortSignal, handler: () => void): () => void {
  const { handlers, listener } = bySignal.get(signal) ?? listenTo(signal);
  handlers.add(handler);
  return () => {
    if (handlers.delete(handler) && handlers.size === 0) {
      signal.removeEventListener("abort", listener);
      bySignal.delete(signal);
    }
  };
}
