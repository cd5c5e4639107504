/** A game against the strength dial. */

import type { Side } from "bestmove";
import type { Board } from "./board.js";
import { other } from "./colours.js";
import type { Desk } from "./desk.js";
import { Choice, enable, find, say } from "./dom.js";
import { offerLabels } from "./labels.js";
import type { Mode } from "./mode.js";
import type { Change, Scene } from "./state.js";
import { begun, currentLine, type Game, isUsual, mainLine, moved, moverOf, played, promoted, same, sameStart } from "./tree.js";
import { letter } from "./words.js";

/** The most that the computer thinks about a move, unless it is to be perfect. */
export const REPLY_MS = 3000;
/** So that the person's stone has landed before the reply falls. */
const PAUSE_MS = 350;
export const LOOKING_BACK = "This is an earlier move.";

/** Makes the computer's move. */
export async function reply(desk: Desk, scene: Scene, choose: () => Promise<number>): Promise<void> {
  const [column] = await Promise.all([choose(), new Promise((resolve) => setTimeout(resolve, PAUSE_MS))]);
  desk.follow(scene, { game: moved(scene.game, column) });
}

export function isAtEnd(game: Game): boolean {
  return game.at === currentLine(game).length;
}

/** The person's move always becomes the game, so the computer answers it afresh. */
export function playOwn({ game, position }: Scene, column: number): Change {
  return position.legalMoves.includes(column) ? { game: promoted(game, [...played(game), column]) } : undefined;
}

/** A game from the position on the board, against the strongest play. */
export function challenge({ game, position }: Scene, side = position.toMove): Change {
  return { mode: "play", strength: 100, game: begun({ ...game, setup: position.moves }, [], side) };
}

/** Review, with the game of Play. */
export function toReview({ games: { play: game, analyse: shown } }: Scene): Change {
  const isThere = sameStart(game, shown) && same(mainLine(game), mainLine(shown));
  return { mode: "review", isArrival: true, game: isThere ? { ...shown, line: 0, at: mainLine(shown).length } : begun(game, mainLine(game)) };
}

export function play(desk: Desk, board: Board): Mode {
  const dial = find("strength", HTMLInputElement);
  const sideOf = ({ side }: Game): Side => side ?? "red";
  /** Presses that came while the computer was thinking. */
  let waiting: number[] = [];

  /** A new game from the same start. The last one stays among the recent games. */
  function restart(choose: (side: Side, isFirst: boolean) => [Side, boolean]): void {
    desk.change(({ game }) => {
      const [side, isFirst] = choose(sideOf(game), moverOf(game, 0) === sideOf(game));
      return { game: begun(game.setup.length ? game : { ...game, first: isFirst ? side : other(side) }, [], side) };
    });
  }

  const colour = new Choice<Side>("colour", (side) => {
    restart((_, isFirst) => [side, isFirst]);
  });
  const order = new Choice<"first" | "second">("order", (place) => {
    restart((side) => [side, place === "first"]);
  });

  function describeDial(game: Game): void {
    const strongest = isUsual(game) ? "perfect" : `its best in ${REPLY_MS / 1000} s a move, which on this board may not be perfect`;
    say("strength-shown", dial.value);
    say("strength-note", `0 plays at random, and 100 is ${strongest}.`);
  }

  dial.oninput = (): void => {
    say("strength-shown", dial.value);
  };
  dial.onchange = (): void => {
    const strength = dial.valueAsNumber;
    desk.change(() => ({ strength }));
  };
  offerLabels("hint", desk, board);
  desk.onPress("again", ({ game }) => ({ game: begun({ ...game, setup: [] }, [], game.side) }));
  desk.onPress("to-review", toReview);

  async function answer(scene: Scene): Promise<void> {
    const { game, position, strength, signal } = scene;
    const timeLimitMs = strength === 100 && isUsual(game) ? undefined : REPLY_MS;
    await reply(desk, scene, async () => (await desk.solver.opponent({ strength })).move(position, { signal, timeLimitMs }));
    desk.change((next) => {
      const isReply = next.game.id === game.id && next.game.at === game.at + 1;
      waiting = isReply ? waiting.filter((column) => next.position.legalMoves.includes(column)) : [];
      return waiting.length ? playOwn(next, waiting.shift() ?? 0) : undefined;
    });
  }

  let shownStrength: number | undefined;

  async function show(scene: Scene): Promise<void> {
    const { game, position, strength } = scene;
    const isOwnTurn = position.toMove === sideOf(game);
    colour.show(sideOf(game));
    order.show(moverOf(game, 0) === sideOf(game) ? "first" : "second", game.setup.length > 0);
    // A reply must not pull the dial from under a finger.
    if (strength !== shownStrength) dial.valueAsNumber = shownStrength = strength;
    describeDial(game);
    enable("hint", !position.isOver && isOwnTurn);
    enable("to-review", mainLine(game).length > 0);
    if (position.isOver) {
      say("verdict", position.winner === sideOf(game) ? "Well played!" : "Review it to see what decided it.");
    } else if (isOwnTurn || !isAtEnd(game)) {
      say("verdict", isOwnTurn ? "It is your turn." : LOOKING_BACK);
    } else {
      say("verdict", "The computer is thinking…");
      await answer(scene).catch((error: unknown) => {
        waiting = [];
        throw error;
      });
    }
  }

  function drop(scene: Scene, column: number): Change {
    const { game, position } = scene;
    if (position.toMove === sideOf(game)) return playOwn(scene, column);
    if (isAtEnd(game) && position.legalMoves.includes(column)) {
      waiting.push(column);
      say("verdict", `After its move you play ${waiting.map(letter).join(", ")}.`);
    }
    return undefined;
  }

  return { panel: () => "panel-play", show, drop };
}
