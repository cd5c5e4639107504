/** The solver calls the side that began red. On the page either colour may have begun. */

import type { Side } from "bestmove";

export const SIDES = ["red", "yellow"] as const;

export function other(side: Side): Side {
  return side === "red" ? "yellow" : "red";
}

/** An answer of the solver's, in the colours of a game that `first` began. Its sentences are not changed, so the page uses none. */
export function painted<T>(answer: T, first: Side): T {
  if (first === "red") return answer;
  return JSON.parse(JSON.stringify(answer), (_, value: unknown) => (value === "red" || value === "yellow" ? other(value) : value)) as T;
}
