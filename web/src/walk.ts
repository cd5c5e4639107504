/** A reason, step by step on the board. The game stays as it is, unless the person plays on from a step. */

import type { Explanation } from "bestmove";
import type { Board } from "./board.js";
import { other, painted } from "./colours.js";
import type { Desk } from "./desk.js";
import { enable, part, say } from "./dom.js";
import type { Mode } from "./mode.js";
import { challenge } from "./play.js";
import { type Change, type Scene, slotOf, type Step, type Walk } from "./state.js";
import { decisive, headline, steps, winnerBy } from "./story.js";
import { moverOf, played, tried } from "./tree.js";
import { capital, cellsOf, turn } from "./words.js";

/** A short reason mostly shows within this time, however long the other columns take. */
const GLANCE_MS = 300;
const SEARCH_MS = 3000;

/** Shows the reason for the position after some more moves. */
export function askWhy(moves: number[]): Change {
  return { walk: { moves, index: 0 } };
}

/** Goes so many steps on, or back. */
export function walked({ walk }: Scene, stride: number): Change {
  return walk?.steps && { walk: { ...walk, index: Math.max(0, Math.min(walk.index + stride, walk.steps.length - 1)) } };
}

export function walk(desk: Desk, board: Board): Mode {
  async function find({ game, position, signal }: Scene, { moves }: Walk): Promise<Walk> {
    const cells = cellsOf(game, [...played(game), ...moves]).slice(game.at);
    const opening = (text: string): Step[] => {
      const supposed = cells.map((cell) => `Say that ${moverOf(game, game.at)} plays ${cell}. `).join("");
      return [{ moves, cells, lines: [], text: supposed + text, term: "" }];
    };
    if (position.isOver) return { moves, index: 0, steps: opening(turn(position)) };
    const explain = async (timeLimitMs: number): Promise<Explanation> => painted(await desk.solver.explain(position, { signal, timeLimitMs }), game.first);
    const glance = await explain(GLANCE_MS);
    const account = glance.stopped && !decisive(glance) ? await explain(SEARCH_MS) : glance;
    const reason = decisive(account);
    const solved = reason ? undefined : painted(await desk.solver.solve(position, { signal, weak: true, timeLimitMs: SEARCH_MS }), game.first);
    const winner = reason ? winnerBy(reason) : solved?.winner;
    const first = moves.length || !reason ? opening(headline(account, game, solved?.outcome ? solved : undefined)) : [];
    const rest = reason ? await steps(account, moves, (more) => desk.after(game, [...played(game), ...more])) : [];
    return { moves, index: 0, steps: [...first, ...rest], doubter: winner ? other(winner) : position.toMove };
  }

  async function show(scene: Scene): Promise<void> {
    if (!scene.walk) return;
    const { steps: all = [], index } = scene.walk;
    const step = all[index];
    say("verdict", "Looking ahead.");
    say("step-number", all.length > 1 ? `${index + 1} of ${all.length}.` : "");
    say("step", step ? capital(step.text) : "Searching…");
    say("term", step?.term ?? "");
    enable("next-step", index < all.length - 1);
    enable("test-step", step !== undefined && !scene.position.isOver);
    if (step) board.mark(step.cells, step.lines);
    else desk.follow(scene, { walk: await find(scene, scene.walk) });
    if (step && index === 0 && part("board").contains(document.activeElement)) part("next-step").focus();
  }

  desk.onPress("next-step", (scene) => walked(scene, 1));
  desk.onPress("test-step", (scene) => challenge(scene, scene.walk?.doubter));
  desk.onPress("end-walk", () => ({}));

  function drop({ mode, game, position }: Scene, column: number): Change {
    if (slotOf(mode) !== "analyse") return {};
    const moves = [...position.moves.slice(game.setup.length), column];
    return position.legalMoves.includes(column) ? { game: tried(game, moves, moves.length) } : undefined;
  }

  return { panel: () => "panel-walk", show, drop };
}
