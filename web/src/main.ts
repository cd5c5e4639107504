/** Starts the solver, and draws what all modes share. */

import { createSolver } from "bestmove";
import { analyse } from "./analyse.js";
import { Board } from "./board.js";
import { other } from "./colours.js";
import { wireCopy } from "./copy.js";
import { Desk } from "./desk.js";
import { offer, part, say } from "./dom.js";
import { editor, pictureOf } from "./editor.js";
import type { Mode } from "./mode.js";
import { drawMoves } from "./moves.js";
import { fetchTheRest } from "./offline.js";
import { wirePaste } from "./paste.js";
import { play, toReview } from "./play.js";
import { puzzles } from "./puzzles.js";
import { review } from "./review.js";
import { type Change, draftOf, type ModeName, MODES, type Scene } from "./state.js";
import { showSteps, wireSteps } from "./steps.js";
import { wireTools } from "./tools.js";
import { isEmpty, isUsual, mainLine } from "./tree.js";
import { walk } from "./walk.js";
import { capital, rules, trouble, turn } from "./words.js";

/** The first answer has the connection to itself, unless it takes longer than this. */
const HEAD_START_MS = 1000;
/** A solver that has not come by then gets a message, though it may still come. */
const OVERDUE_MS = 15_000;

const starting = createSolver({ book: "later" });
const desk = new Desk(starting, show);
const board = new Board(drop);
const analysis = analyse(desk, board);
const modes: Record<ModeName, Mode> = { analyse: analysis, play: play(desk, board), review: review(desk, board, analysis), puzzles: puzzles(desk, board) };
const [editing, walking] = [editor(desk, board), walk(desk, board)];
let firstAnswer: Promise<unknown> | undefined;

function modeOf(scene: Scene): Mode {
  return scene.walk ? walking : draftOf(scene) ? editing : modes[scene.mode];
}

function drop(column: number, cell?: string): void {
  desk.change((scene) => modeOf(scene).drop(scene, column, cell));
}

/** On a small screen, the tools and the moves take the place of the mode's panel. */
function showMore(isShown: boolean): void {
  part("more").ariaExpanded = String(isShown);
  document.body.classList.toggle("more", isShown);
  if (isShown) document.querySelector("#moves [aria-current]")?.scrollIntoView({ block: "nearest" });
}

function drawGame({ game, position }: Scene): void {
  // The last stone of a set-up is only that of some order of moves.
  const isSetUp = position.moves.length === game.setup.length;
  const cells = position.cells.map((row) => row.map((cell) => ({ ...cell, isLast: cell.isLast && !isSetUp })));
  const last = cells.flat().find(({ isLast }) => isLast);
  board.show({ ...position, cells }, !isSetUp);
  board.mark([], position.lines.filter(({ gap }) => !gap));
  part("mover").className = `stone ${position.isOver ? (position.winner ?? "") : position.toMove}`;
  say("last-move", last ? `${capital(other(position.toMove))} played ${last.name}. ` : "");
  say("turn", turn(position));
}

function show(scene: Scene): void {
  const [mode, draft] = [modeOf(scene), draftOf(scene)];
  if (draft) board.show(pictureOf(draft), false);
  else drawGame(scene);
  say("verdict", "");
  say("rules", isUsual(draft ?? scene.game) ? "" : rules(draft ?? scene.game));
  for (const name of MODES) part(`tab-${name}`).ariaCurrent = name === scene.mode ? "page" : null;
  for (const { id } of document.querySelectorAll(".panel")) offer(id, id === mode.panel(scene));
  offer("steps", !draft);
  offer("brushes", draft !== null);
  part("record").inert = draft !== null;
  showSteps(scene);
  drawMoves(desk, scene);
  const answer = mode.show(scene);
  desk.watch(scene, answer);
  firstAnswer ??= Promise.race([Promise.allSettled([answer]), new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]).then(() => {
    fetchTheRest(desk.solver);
  });
}

/** Each mode has its own game. Only a Review with nothing to look at takes that of Play. */
function switched(scene: Scene, mode: ModeName): Change {
  const { analyse: analysed, play: played } = scene.games;
  if (mode !== "review") return { mode };
  if (isEmpty(analysed) && mainLine(played).length > 0) return toReview(scene);
  return { mode, isArrival: true, game: analysed.line > 0 ? { ...analysed, line: 0, at: mainLine(analysed).length } : analysed };
}

part("stalled").remove();
desk.open();
addEventListener("popstate", () => {
  desk.open();
});
for (const mode of MODES) {
  part(`tab-${mode}`).onclick = (): void => {
    showMore(false);
    desk.change((scene) => switched(scene, mode));
  };
}
part("more").onclick = (): void => {
  showMore(part("more").ariaExpanded !== "true");
};
// Ahead of the tool itself, so that a dialog hands the focus back to a button that is still there.
part("tools").addEventListener("click", () => {
  if (part("more").ariaExpanded === "true") part("more").focus();
  showMore(false);
}, { capture: true });
wireSteps(desk, drop);
wireTools(desk);
wirePaste(desk);
wireCopy(desk);

const overdue = setTimeout(say, OVERDUE_MS, "notice", "The solver is taking long to load. Check the connection, or reload the page.");
starting.catch((error: unknown) => {
  say("turn", "The solver did not start.");
  say("notice", `${trouble(error)} Reload the page to try again.`);
}).finally(() => {
  clearTimeout(overdue);
});
