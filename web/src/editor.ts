/** Setting up a position, stone by stone. The solver says at once whether a game reaches it. */

import { BestmoveError, type Cell, type Position, type Side } from "bestmove";
import type { Board, Picture } from "./board.js";
import { other, painted } from "./colours.js";
import type { Desk } from "./desk.js";
import { Choice, enable, part, say } from "./dom.js";
import type { Mode } from "./mode.js";
import { type Change, type Draft, draftOf, type Scene } from "./state.js";
import { gameOf, type Rules } from "./tree.js";
import { capital, letter, trouble, turn } from "./words.js";

const HOW = "Press a cell to place a stone, or again to take it away.";

export function emptyDraft({ size, connect }: Rules, toMove: Side): Draft {
  return { size, connect, toMove, stones: Array.from({ length: size[1] }, () => Array<Side | null>(size[0]).fill(null)) };
}

export function draftFrom({ size, connect, cells }: Position, toMove: Side | null): Draft {
  return { size, connect, toMove, stones: cells.map((row) => row.map(({ stone }) => stone)) };
}

/** A grid as the solver reads it, with x for red. */
export function grid({ stones }: Draft): string {
  return stones.map((row) => row.map((stone) => (stone ? { red: "x", yellow: "o" }[stone] : ".")).join("")).join("\n");
}

export function pictureOf({ size, stones, toMove }: Draft): Picture {
  const cell = (stone: Side | null, name: string): Cell => ({ name, stone, threats: [], isLast: false, isNext: false, isWinning: false });
  const cells = stones.map((row, index) => row.map((stone, column) => cell(stone, letter(column + 1) + String(size[1] - index))));
  return { cells, toMove, isOver: false, legalMoves: Array.from({ length: size[0] }, (_, index) => index + 1) };
}

export function editor(desk: Desk, board: Board): Mode {
  /** The keyboard's cell, from 1, once it has left the lowest empty one. */
  let cursor: { column: number; row: number } | undefined;
  const rowIn = (column: number): number | undefined => (cursor?.column === column ? cursor.row : undefined);
  let brush: Side | "none" = "red";
  const brushes = new Choice<Side | "none">("brush", (chosen) => {
    desk.change(() => {
      brush = chosen;
      return {};
    });
  });
  const toMove = new Choice<Side>("turn", (side) => {
    edit((draft) => ({ draft: { ...draft, toMove: side } }));
  });

  /** With as many stones of each colour, the side to move is the one that began. */
  function read(draft: Draft): Promise<Position> {
    const { size, connect } = draft;
    return desk.solver.position(grid(draft), { size, connect, format: "grid", firstRow: "top", first: draft.toMove ?? undefined });
  }

  /** The lowest empty row of a column or, for removing, its highest stone. */
  function usualRow({ stones }: Draft, column: number, removes: boolean): number {
    const index = removes ? stones.findIndex((each) => each[column - 1]) : stones.findLastIndex((each) => !each[column - 1]);
    return stones.length - Math.max(index, 0);
  }

  function place(draft: Draft, column: number, at: number | undefined, stone: Side | "none"): Change {
    const index = draft.stones.length - (at ?? usualRow(draft, column, stone === "none"));
    const put = (before: Side | null): Side | null => (stone === "none" || stone === before ? null : stone);
    const stones = draft.stones.map((each, up) => each.map((before, across) => (up === index && across === column - 1 ? put(before) : before)));
    cursor = undefined;
    return { draft: { ...draft, stones } };
  }

  function showCursor(draft: Draft): void {
    const at = rowIn(board.focused) ?? usualRow(draft, board.focused, false);
    const name = letter(board.focused) + String(at);
    board.mark([name], [], "cursor");
    say("last-move", `${name}: ${draft.stones[draft.stones.length - at]?.[board.focused - 1] ?? "empty"}. `);
  }

  async function show(scene: Scene): Promise<void> {
    const { draft, signal } = scene;
    if (!draft) return;
    brushes.show(brush);
    showCursor(draft);
    const found = await read(draft).catch((error: unknown) => (error instanceof BestmoveError ? error : Promise.reject(error as Error)));
    if (signal.aborted) return;
    const isWrong = found instanceof BestmoveError;
    const position = isWrong ? undefined : painted(found, gameOf(found).first);
    const isUneven = position !== undefined && position.moves.length % 2 === 1;
    const side = isUneven ? position.toMove : draft.toMove;
    toMove.show(side, isUneven);
    part("mover").className = `stone ${side ?? ""}`;
    part("editor-note").className = isWrong || !side ? "miss" : "";
    enable("analyse-set-up", !isWrong && side !== null);
    enable("play-set-up", side !== null && position?.isOver === false);
    if (isWrong) {
      say("turn", "No game reaches this board.");
      say("editor-note", trouble(found) + (found.setting === "first" ? " It is possible with the other side to move." : ""));
    } else if (position) {
      say("turn", side ? turn(position) : "Whose turn is it?");
      const count = isUneven ? ` ${capital(other(position.toMove))} has one stone more, so it is ${position.toMove}'s turn.` : "";
      say("editor-note", side ? HOW + count : "Both colours have as many stones, so either may have begun. Say who is to move.");
    }
  }

  function finish(id: string, mode: "analyse" | "play"): void {
    desk.onPress(id, async ({ draft }) => {
      if (!draft) return undefined;
      const position = await read(draft);
      const game = gameOf(position);
      return { mode, draft: null, game: mode === "play" ? { ...game, side: painted(position, game.first).toMove } : game };
    });
  }

  finish("analyse-set-up", "analyse");
  finish("play-set-up", "play");
  desk.onPress("clear", ({ draft }) => (draft ? { draft: emptyDraft(draft, draft.toMove ?? "red") } : undefined));
  desk.onPress("cancel", () => ({ draft: null }));

  /** Does something to the draft, if there is one when its turn comes. */
  function edit(make: (draft: Draft) => Change): void {
    desk.change((scene) => {
      const draft = draftOf(scene);
      return draft ? make(draft) : undefined;
    });
  }

  part("board").addEventListener("focusin", () => {
    edit((draft) => {
      cursor = undefined;
      showCursor(draft);
      return undefined;
    });
  });
  part("board").addEventListener("keydown", (event) => {
    const [column, stride] = [board.focused, { ArrowUp: 1, ArrowDown: -1 }[event.key]];
    const stone = ({ r: "red", y: "yellow", delete: "none", backspace: "none" } as const)[event.key.toLowerCase()];
    if ((!stride && !stone) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (draftOf(desk.scene)) event.preventDefault();
    edit((draft) => {
      if (stone) return place(draft, column, rowIn(column), stone);
      const row = (rowIn(column) ?? usualRow(draft, column, false)) + (stride ?? 0);
      cursor = { column, row: Math.max(1, Math.min(row, draft.stones.length)) };
      showCursor(draft);
      return undefined;
    });
  });

  function drop({ draft }: Scene, column: number, cell?: string): Change {
    if (!draft || column > draft.size[0]) return undefined;
    return place(draft, column, cell ? Number(cell.slice(1)) : rowIn(column), brush);
  }

  return { panel: () => "panel-editor", show, drop };
}
