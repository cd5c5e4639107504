/** Copying the link, or the position in another form. */

import type { Format } from "bestmove";
import type { Desk } from "./desk.js";
import { dialog, find, onSubmit, say } from "./dom.js";
import { draftFrom, grid } from "./editor.js";
import type { Scene } from "./state.js";
import { trouble, turn } from "./words.js";

export function wireCopy(desk: Desk): void {
  const [format, text] = [find("copy-format", HTMLSelectElement), find("copy-text", HTMLTextAreaElement)];

  /** The text, and what the person should know about it. */
  async function written({ game, position }: Scene): Promise<[string, string]> {
    if (format.value === "link") return [location.href, game.lines.length > 1 ? "It holds the line that is on the board." : ""];
    if (format.value.startsWith("moves") && game.setup.length > 0) return ["", "This position was set up, so the order of its moves is not known."];
    if (game.first === "red") return [await desk.solver.write(position, format.value as Format), ""];
    if (format.value === "grid") return [`${position.isOver ? "" : `${turn(position)}\n`}${grid(draftFrom(position, null))}`, ""];
    return [await desk.solver.write(position, format.value as Format), "This form does not say that yellow began. The link and the grid do."];
  }

  async function write(scene: Scene): Promise<undefined> {
    const [content, note] = await written(scene).catch((error: unknown): [string, string] => ["", trouble(error)]);
    text.value = content;
    say("copy-note", note);
  }

  format.onchange = (): void => {
    desk.change(write);
  };
  desk.onPress("open-copy", async (scene) => {
    await write(scene);
    dialog("copy").showModal();
    return undefined;
  });
  onSubmit("copy-form", async () => {
    if (!text.value) return;
    text.select();
    await navigator.clipboard.writeText(text.value);
    say("copy-note", "Copied.");
  }, () => {
    say("copy-note", "The browser would not copy it. The text is selected for you to copy.");
  });
}
