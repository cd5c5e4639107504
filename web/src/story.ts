/** The solver's reasons for a casual player: one sentence, and then steps to mark on the board. */

import type { Account, Explanation, Position, Reason, Side } from "bestmove";
import { other } from "./colours.js";
import type { Step } from "./state.js";
import type { Rules } from "./tree.js";
import { capital, columnOf, four, series } from "./words.js";

const THREAT = "A threat is an empty cell that would complete a line.";

/** The reason that ends the matter, if there is a short one. */
export function decisive({ reasons }: Account): Reason | undefined {
  if (reasons.some(({ kind }) => kind === "deep" || kind === "unproven")) return undefined;
  return reasons.filter(({ kind }) => kind !== "sooner").at(-1);
}

/** The side that the short reason is in favour of. */
export function winnerBy({ kind, toMove }: Reason): Side | null {
  return kind === "no_room" ? null : kind === "four" ? toMove : other(toMove);
}

/** `result` is what is proven, or `undefined` if that is not enough. */
export function headline(account: Explanation, rules: Rules, result: { winner: Side | null } | undefined): string {
  const [reason, [opening]] = [decisive(account), account.reasons];
  if (!reason) {
    const block = opening?.kind === "block" ? `${capital(opening.toMove)} must block on ${opening.cells.join()}. ` : "";
    if (!result) return `${block}The result is not proven yet.`;
    const lack = account.stopped ? "no short reason was found in time" : "there is no short reason";
    if (!result.winner) return `${block}Neither side can force a win, but ${lack}. Play it out to test that.`;
    return `${block}${capital(result.winner)} can force a win, but ${lack}. Play it out as ${other(result.winner)} to test that.`;
  }
  const winner = winnerBy(reason);
  if (!winner) return `Neither side has room for ${four(rules)} any more.`;
  const [Winner, loser, isNow] = [capital(winner), other(winner), reason === opening];
  const trap = (threats: string): string => `${Winner} ${isNow ? "has" : "can force"} two threats ${threats}, and ${loser} can block only one.`;
  switch (reason.kind) {
    case "double_threat":
      return trap("at once");
    case "stacked_threat":
      return trap("on top of each other");
    case "zugzwang":
      return `${Winner} ${isNow ? "only has to wait" : "wins by waiting"}: ${loser} will run out of safe moves.`;
    default:
      return isNow ? `${Winner} can complete ${four(rules)} on ${reason.cells.join()}.` : `${capital(loser)} cannot stop ${winner} from completing ${four(rules)}.`;
  }
}

/** The steps of a short reason that holds after `start`. `after` gives the position that some moves lead to. */
export async function steps({ reasons }: Account, start: number[], after: (moves: number[]) => Promise<Position>): Promise<Step[]> {
  const all: Step[] = [];
  let [moves, position, beforeRun] = [start, await after(start), start];
  const line = four(position);
  const linesTo = (cells: string[], side: Side): Position["lines"] => position.lines.filter((each) => each.side === side && cells.includes(each.gap ?? ""));
  const add = (cells: string[], lines: Position["lines"], text: string, term = ""): void => void all.push({ moves, cells, lines, text: capital(text), term });
  const play = async (cell: string): Promise<void> => {
    moves = [...moves, columnOf(cell)];
    position = await after(moves);
  };
  const block = async (cell: string): Promise<void> => {
    const [side, lines] = [position.toMove, linesTo([cell], other(position.toMove))];
    await play(cell);
    add([cell], lines, `${side} must block on ${cell}, where ${other(side)} would complete ${line}.`);
  };
  const attack = async (cell: string): Promise<void> => {
    const side = position.toMove;
    await play(cell);
    const lines = position.lines.filter((each) => each.side === side && each.cells.includes(cell));
    const gaps = [...new Set(lines.flatMap(({ gap }) => gap ?? []))];
    add([cell], lines, `${side} plays ${cell}${gaps.length ? `, and threatens ${series(gaps, "and")}` : ""}.`, gaps.length ? THREAT : "");
  };
  for (const { kind, cells, toMove: mover } of reasons) {
    const [waiter, [cell = "", next = ""]] = [other(mover), cells];
    if (kind === "four" || kind === "forcing_run") beforeRun = moves;
    if (kind === "four") {
      await play(cell);
      add([cell], position.lines.filter(({ gap }) => !gap), `${mover} completes ${line} on ${cell}, and wins.`);
    } else if (kind === "block") {
      await block(cell);
    } else if (kind === "move" || kind === "forcing_run") {
      for (const [index, each] of cells.entries()) await (index % 2 ? block : attack)(each);
    } else if (kind === "no_defence") {
      await play(cell);
      add([cell], [], `Whatever ${mover} plays now, ${waiter} has a way through. Say that ${mover} plays ${cell}.`);
    } else if (kind === "double_threat") {
      add(cells, linesTo(cells, waiter), `${waiter} wins with a double threat, on ${series(cells, "and")}: ${mover} can block only one.`, THREAT);
    } else if (kind === "stacked_threat") {
      add(cells, linesTo(cells, waiter), `${mover} must block on ${cell}, and that lets ${waiter} complete ${line} right on top, on ${next}.`);
    } else if (kind === "zugzwang") {
      const under = cells.map((each) => each.charAt(0) + String(Number(each.slice(1)) - 1));
      add(cells, linesTo(cells, waiter), `${waiter} threatens ${series(cells, "and")}. So ${mover} loses if it ever plays right below, on ${series(under, "or")}.`, THREAT);
      add(under, linesTo(cells, waiter), `${waiter} can answer every other move until none is left. Then ${mover} has to play ${series(under, "or")}.`, "Losing because one has to move is called zugzwang.");
    } else if (kind === "sooner") {
      moves = [...beforeRun, columnOf(cell)];
      add([cell], [], `That is the simple way. With ${cell} in its place, ${mover} wins even sooner.`);
    } else {
      add([], [], `Every line holds stones of both colours, so nobody can complete ${line}.`);
    }
  }
  return all;
}
