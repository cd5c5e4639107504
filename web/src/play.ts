/** A game against the strength dial. */

import { offerLabels } from "./analyse.js";
import type { Board } from "./board.js";
import { enable, find, onPress, part, say } from "./dom.js";
import type { Game, Scene } from "./game.js";
import type { Mode } from "./mode.js";

/** The most that the computer thinks about a move. */
export const REPLY_MS = 3000;
/** So that the person's stone has landed before the reply falls. */
const PAUSE_MS = 350;

/** Makes the computer's move: the one that was undone here, if there is one. */
export async function reply(game: Game, scene: Scene, choose: () => Promise<number>): Promise<void> {
  const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const [column] = await Promise.all([scene.line.moves[scene.at] ?? choose(), pause]);
  game.follow(scene, await game.moved(scene, column));
}

export function play(game: Game, board: Board): Mode {
  const [colour, dial] = [find("side-choice", HTMLSelectElement), find("strength", HTMLInputElement)];
  const replies = ({ position, side }: Scene): boolean => position.toMove !== side;

  colour.onchange = (): void => {
    game.change(() => ({ side: colour.value === "yellow" ? "yellow" : "red" }));
  };
  dial.oninput = (): void => {
    say("strength-shown", dial.value);
  };
  dial.onchange = (): void => {
    game.amend(() => ({ strength: dial.valueAsNumber }));
  };
  offerLabels("hint", game, board);
  onPress("to-review", () => {
    part("tab-review").focus();
    game.change(() => ({ mode: "review" }));
  });

  async function show(scene: Scene): Promise<void> {
    const { position, side, strength, signal } = scene;
    colour.value = side;
    if (document.activeElement !== dial) dial.valueAsNumber = strength;
    say("strength-shown", dial.value);
    enable(part("hint"), !position.isOver && !replies(scene));
    if (position.isOver) {
      say("verdict", position.winner === side ? "Well played!" : "Review shows where it turned.");
    } else if (replies(scene)) {
      say("verdict", "The computer is thinking…");
      await reply(game, scene, async () => {
        const opponent = await game.solver.opponent({ strength });
        return opponent.move(position, { signal, timeLimitMs: REPLY_MS });
      });
    } else {
      say("verdict", "It is your turn.");
    }
  }

  return { show, replies };
}
