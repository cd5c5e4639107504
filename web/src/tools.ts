/** Starting another game: a new one, one that is set up, one on another board, or a recent one. */

import type { Side } from "bestmove";
import type { Desk } from "./desk.js";
import { Choice, dialog, fill, find, make, onSubmit, part, say } from "./dom.js";
import { draftFrom, emptyDraft } from "./editor.js";
import { isStoring, type Kept, MOST_GAMES, recent } from "./shelf.js";
import { type Change, draftOf, type Scene } from "./state.js";
import { begun, isUsual, mainLine, type Start } from "./tree.js";
import { cellsOf, count, rules, trouble } from "./words.js";

function started(scene: Scene, start: Start): Change {
  return draftOf(scene) ? { draft: emptyDraft(start, start.first) } : { game: begun({ ...start, setup: [] }, [], scene.game.side) };
}

function wireSize(desk: Desk): void {
  const [columns, rows, connect] = [find("size-columns", HTMLInputElement), find("size-rows", HTMLInputElement), find("size-connect", HTMLInputElement)];
  const opener = new Choice<Side>("opener");
  desk.onPress("open-size", (scene) => {
    const shown = draftOf(scene) ?? scene.game;
    [columns.valueAsNumber, rows.valueAsNumber, connect.valueAsNumber] = [...shown.size, shown.connect];
    opener.show(scene.game.first);
    say("size-error", "");
    dialog("size").showModal();
    return undefined;
  });
  onSubmit("size-form", async () => {
    const empty = await desk.solver.position("", { size: [columns.valueAsNumber, rows.valueAsNumber], connect: connect.valueAsNumber });
    dialog("size").close();
    desk.change((scene) => started(scene, { ...empty, first: opener.value ?? "red", setup: [] }));
  }, (error) => {
    say("size-error", trouble(error));
  });
}

function describe({ game, time }: Kept): [string, string] {
  const [line, variations] = [mainLine(game), game.lines.length - 1];
  const facts = [count(line.length, "move"), variations && count(variations, "variation"), !isUsual(game) && rules(game)];
  const opening = game.setup.length ? `From ${count(game.setup.length, "stone")}` : cellsOf(game, line).slice(0, 4).join(" ");
  const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return [`${game.side ? `Played as ${game.side}` : "Analysis"}: ${facts.filter(Boolean).join(", ")}`, `${opening} · ${when}`];
}

function listRecent(desk: Desk): void {
  const games = recent();
  const kept = isStoring() ? `The last ${MOST_GAMES} are kept on this device.` : "The browser will not store them, so they last only for this visit.";
  say("recent-note", games.length ? kept : "There are none yet.");
  fill(part("recent-games"), games, () => make("button", "", make("b"), make("span", "quiet")), (button, each) => {
    describe(each).forEach((text, index) => {
      say(button.children.item(index), text);
    });
    button.setAttribute("type", "button");
    button.onclick = (): void => {
      dialog("recent").close();
      desk.change(({ mode }) => (each.slot === "play" ? { mode: "play", game: each.game } : { mode: mode === "review" ? mode : "analyse", game: each.game, draft: null }));
    };
  });
  dialog("recent").showModal();
}

export function wireTools(desk: Desk): void {
  wireSize(desk);
  desk.onPress("new", (scene) => started(scene, { ...scene.game, ...draftOf(scene) }));
  desk.onPress("set-up", ({ draft, position }) => ({ mode: "analyse", draft: draft ?? draftFrom(position, position.toMove) }));
  desk.onPress("open-recent", () => {
    listRecent(desk);
    return undefined;
  });
  part("open-help").onclick = (): void => {
    dialog("help").showModal();
  };
  for (const button of document.querySelectorAll(".close")) button.addEventListener("click", () => button.closest("dialog")?.close());
}
