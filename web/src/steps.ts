/** Going back and forth in a game or in a reason, by the buttons and by the keys. */

import type { Desk } from "./desk.js";
import { enable } from "./dom.js";
import { type Change, draftOf, type Scene, slotOf } from "./state.js";
import { currentLine, moverOf, promoted, returned } from "./tree.js";
import { walked } from "./walk.js";

const STRIDES = { first: -Infinity, undo: -1, redo: 1, last: Infinity };

/** Against the computer, a step goes to one of the person's turns, or to the end. */
function stepped(scene: Scene, stride: number): Change {
  const { game, mode, walk } = scene;
  if (walk) {
    const change = walked(scene, stride);
    return change?.walk?.index === walk.index ? undefined : change;
  }
  const [length, own] = [currentLine(game).length, game.side ?? moverOf(game, 0)];
  const stops = Array.from({ length: length + 1 }, (_, at) => at).filter((at) => slotOf(mode) === "analyse" || at === length || moverOf(game, at) === own);
  const ahead = stride > 0 ? stops.filter((at) => at > game.at) : stops.filter((at) => at < game.at).reverse();
  const at = Number.isFinite(stride) ? ahead[0] : ahead.at(-1);
  return at === undefined || draftOf(scene) ? undefined : { game: { ...game, at } };
}

export function showSteps(scene: Scene): void {
  for (const [id, stride] of Object.entries(STRIDES)) enable(id, stepped(scene, stride) !== undefined);
  enable("back", scene.walk !== undefined || scene.game.line > 0);
}

/** `drop` takes a column's number. */
export function wireSteps(desk: Desk, drop: (column: number) => void): void {
  for (const [id, stride] of Object.entries(STRIDES)) desk.onPress(id, (scene) => stepped(scene, stride));
  desk.onPress("back", ({ game, walk }) => (walk ? {} : { game: returned(game) }));
  desk.onPress("promote", ({ game }) => ({ game: promoted(game, currentLine(game), game.at) }));
  addEventListener("keydown", (event) => {
    if (event.altKey || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const [key, isCommand] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
    const arrow = event.target instanceof HTMLInputElement ? undefined : { arrowleft: -1, arrowright: 1 }[key];
    const stride = isCommand ? { z: event.shiftKey ? 1 : -1, y: 1 }[key] : arrow;
    const button = Array.from(document.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")).find((each) => each.getAttribute("aria-keyshortcuts") === key);
    if (stride) desk.change((scene) => stepped(scene, stride));
    else if (isCommand) return;
    else if (/^[1-9]$/.test(key)) drop(Number(key));
    else if (key === "escape") desk.change(({ walk }) => walk && {});
    else if (button) button.click();
    else return;
    event.preventDefault();
  });
}
