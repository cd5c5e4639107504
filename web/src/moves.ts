/** The moves to click: the game, and under it each variation from where it branches off. */

import type { Verdict } from "bestmove";
import type { Desk } from "./desk.js";
import { fill, make, offer, part, say } from "./dom.js";
import type { Scene } from "./state.js";
import { currentLine, moverOf, played, same, shared, tried } from "./tree.js";
import { cellsOf, count } from "./words.js";

export const MARKS = { best: "✓", slower: "▽", blunder: "▼" };

/** The list scrolls only when the current move changes. */
let shown: HTMLElement | undefined;

/** The list is one stop of the Tab key. `verdicts` are for the moves of the game. */
export function drawMoves(desk: Desk, { game }: Scene, verdicts: { verdict?: Verdict }[] = []): void {
  const [list, onBoard] = [part("moves"), played(game)];
  const hadFocus = list.contains(document.activeElement);
  const branches = game.lines.map((line, number) => ({ line, number, from: Math.max(0, ...game.lines.slice(0, number).map((earlier) => shared(earlier, line))) }));
  const setUp = game.setup.length ? `From a position with ${count(game.setup.length, "stone")}.` : "";
  say("moves-note", setUp || (currentLine(game).length ? "" : "Choose a column to drop a stone."));
  offer("promote", game.line > 0);
  const create = (): HTMLElement => make("div", "branch", make("p", "quiet"), make("div", "moves"));
  fill(list, branches.filter(({ line, from }) => from < line.length), create, (branch, { line, number, from }) => {
    const cells = cellsOf(game, line);
    say(branch.firstElementChild, number === 0 ? "" : from === 0 ? "Variation, from the start" : `Variation, after move ${from}, ${cells[from - 1] ?? ""}`);
    fill(branch.lastElementChild ?? branch, cells.slice(from), () => make("button", "", make("span"), make("span")), (button, cell, place) => {
      const [index, moves] = [from + place, line.slice(0, from + place + 1)];
      const verdict = number === 0 && verdicts[index]?.verdict !== "best" ? verdicts[index]?.verdict : undefined;
      button.firstElementChild?.setAttribute("class", `stone ${moverOf(game, index)}`);
      say(button.lastElementChild, cell + (verdict ? MARKS[verdict] : ""));
      button.className = verdict ?? "";
      button.title = button.ariaLabel = `Move ${index + 1}: ${moverOf(game, index)}, ${cell}${verdict ? `, ${verdict}` : ""}${number ? ", in a variation" : ""}`;
      button.ariaCurrent = same(moves, onBoard) ? "step" : null;
      button.tabIndex = -1;
      button.onclick = (): void => {
        desk.change((now) => (now.game.id === game.id ? { game: tried(now.game, line, index + 1, number) } : undefined));
      };
    });
  });
  const current = list.querySelector<HTMLElement>("[aria-current]") ?? list.querySelector("button");
  if (!current) return;
  current.tabIndex = 0;
  if (hadFocus) current.focus({ preventScroll: true });
  if (current !== shown) current.scrollIntoView({ block: "nearest" });
  shown = current;
}
