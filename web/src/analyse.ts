/** Both sides are the person's. Every column shows its result, and the panel says why. */

import type { Analysis, Explanation } from "bestmove";
import type { Board } from "./board.js";
import { other, painted } from "./colours.js";
import type { Desk } from "./desk.js";
import { enable, fill, make, part, say } from "./dom.js";
import { labelColumns } from "./labels.js";
import { type Mode, PATIENCE_MS } from "./mode.js";
import { challenge } from "./play.js";
import type { Change, Scene } from "./state.js";
import { decisive, headline } from "./story.js";
import { moved, played, tried } from "./tree.js";
import { askWhy } from "./walk.js";
import { letter } from "./words.js";

/** A short reason does not wait for the hardest column. */
const GLANCE_MS = 100;
const LABELS = "Above each column is the result of that move with perfect play. “In 5” counts the winner's moves.";
const THREATS = "A dashed stone is a threat: an empty cell that would complete that side's line.";
const GUESS = "What the columns show is certain, but the dashed frame marks only the best guess.";

export function drop({ game, position }: Scene, column: number): Change {
  return position.legalMoves.includes(column) ? { game: moved(game, column) } : undefined;
}

export function analyse(desk: Desk, board: Board): Mode {
  /** What is known of the scene that is shown. */
  let known: { explanation?: Explanation; analysis?: Analysis; isPaused?: boolean } = {};

  function draw({ game, position }: Scene): void {
    const { explanation, analysis, isPaused } = known;
    const hasReason = explanation !== undefined && decisive(explanation) !== undefined;
    const result = analysis?.outcome ? analysis : undefined;
    if (position.isOver) say("reason", "The game is over. Step back, or open Review to see what decided it.");
    else say("reason", explanation && (hasReason || analysis) ? headline(explanation, game, result) : "Searching…");
    const isGuessing = explanation !== undefined && (analysis?.stopped ?? true);
    say("legend", position.isOver ? "" : isGuessing ? GUESS : position.lines.length ? THREATS : LABELS);
    say("explain", isPaused ? "Search longer" : "Show why");
    enable("explain", hasReason || isPaused === true);
    enable("best-line", (explanation?.line.length ?? 0) > 0);
    enable("test", !position.isOver);
    const spoilers = explanation?.refutations.map(({ column }) => column) ?? [];
    part("traps").classList.toggle("unused", spoilers.length === 0);
    fill(part("refutations"), spoilers, () => make("button"), (button, column) => {
      say(button, letter(column));
      button.ariaLabel = `Why not column ${letter(column)}`;
      button.onclick = (): void => {
        desk.change((scene) => (scene.position === position ? askWhy([column]) : undefined));
      };
    });
  }

  async function show(scene: Scene, timeLimitMs = PATIENCE_MS): Promise<void> {
    const { position, signal, game } = scene;
    const explain = async (limit: number): Promise<void> => {
      known.explanation = painted(await desk.solver.explain(position, { signal, timeLimitMs: limit }), game.first);
      draw(scene);
    };
    known = {};
    draw(scene);
    if (position.isOver) return;
    const analysis = await labelColumns(desk, board, scene, timeLimitMs, () => explain(GLANCE_MS));
    known.analysis = analysis;
    await explain(analysis.stopped ? GLANCE_MS : timeLimitMs);
    known.isPaused = analysis.stopped && !(known.explanation && decisive(known.explanation));
    draw(scene);
  }

  desk.onPress("explain", (scene) => {
    if (!known.isPaused) return askWhy([]);
    desk.watch(scene, show(scene, Infinity));
    return undefined;
  });
  desk.onPress("best-line", ({ game }) => ({ game: tried(game, [...played(game), ...(known.explanation?.line ?? [])], game.at + 1) }));
  desk.onPress("test", (scene) => challenge(scene, known.analysis?.winner ? other(known.analysis.winner) : undefined));
  return { panel: () => "panel-analyse", show, drop };
}
