import type { Change, Scene } from "./state.js";

/** A search that has not ended by then stops, to spare a phone's battery. */
export const PATIENCE_MS = 20_000;

/** One of the ways to use the board. */
export interface Mode {
  /** The id of its panel. */
  panel(scene: Scene): string;
  /** Fills in its panel, the verdict and the labels. The board is already drawn. */
  show(scene: Scene): Promise<void>;
  /** What a press on a column does. `cell` is the name of the one under the pointer. */
  drop(scene: Scene, column: number, cell?: string): Change;
}
