/**
 * The board: a button for each column, with a label on top. It draws what it is given and knows no rule.
 * Its elements last until the size changes, so no press is lost to a redrawing.
 */

import type { Cell, Outcome, Position, Side } from "bestmove";
import { enable, fill, make, part, say } from "./dom.js";
import { columnOf, letter } from "./words.js";

export interface Label {
  tone: Outcome | "open";
  word: string;
  /** In place of the word, in a narrow column. */
  sign: string;
  detail: string;
  badge?: "best" | "guess";
  spoken: string;
}

/** What it takes of a position. */
export type Picture = Pick<Position, "cells" | "legalMoves" | "isOver"> & { toMove: Side | null };

const SVG = "http://www.w3.org/2000/svg";

/** The cells of a column come from the top. */
function describe(cells: Cell[]): string {
  const stones = cells.flatMap((cell) => cell.stone ?? []).reverse();
  const threats = cells.flatMap((cell) => cell.threats.map((side) => ` ${side} threatens ${cell.name}.`));
  return (stones.length ? `From the bottom: ${stones.join(", ")}.` : "Empty.") + threats.join("");
}

class Column {
  readonly button: HTMLButtonElement;
  /** From the top. */
  readonly holes: HTMLElement[];
  readonly #number: number;
  readonly #label = make("span", "label", make("b", "word"), make("b", "sign"), make("span", "detail"));
  readonly #spoken = make("span", "unseen");
  #description = "";

  constructor(number: number, rows: number) {
    const hole = (): HTMLElement => make("span", "cell", make("span"), make("span", "stone threat red"), make("span", "stone threat yellow"));
    this.#number = number;
    this.holes = Array.from({ length: rows }, hole);
    const drawn = [this.#label, make("span", "shaft", ...this.holes), make("b", "foot", letter(number))];
    for (const each of drawn) each.ariaHidden = "true";
    this.button = make("button", "column", ...drawn, this.#spoken);
  }

  /** Gives the stones that were not there before. */
  show(cells: Cell[], { toMove, isOver }: Picture): { stone: Element; rows: number }[] {
    this.#description = describe(cells);
    return cells.flatMap(({ name, stone, threats, isLast, isNext, isWinning }, row) => {
      const hole = this.holes[row];
      const piece = hole?.firstElementChild;
      if (!hole || !piece) return [];
      const isNew = stone !== null && !piece.classList.contains("placed");
      piece.className = stone ? `stone placed ${stone}${isLast ? " last" : ""}${isWinning ? " winning" : ""}` : isNext ? `stone next ${toMove ?? ""}` : "";
      hole.dataset.name = name;
      hole.dataset.threats = isOver ? "" : threats.join(" ");
      return isNew ? [{ stone: piece, rows: row + 1 }] : [];
    });
  }

  label(label: Label | null): void {
    this.#label.className = `label ${label?.tone ?? ""} ${label?.badge ?? ""}`;
    [label?.word, label?.sign, label?.detail].forEach((text, index) => {
      say(this.#label.children.item(index), text ?? "");
    });
    this.button.dataset.badge = label?.badge ?? "";
    say(this.#spoken, `Column ${this.#number}, ${letter(this.#number)}${label ? `: ${label.spoken}` : ""}. ${this.#description}`);
  }
}

/** One stop of the Tab key, with the arrow keys inside. */
export class Board {
  readonly #element = part("board");
  readonly #overlay = document.createElementNS(SVG, "svg");
  readonly #rows = make("span", "rows");
  readonly #press: (column: number, cell: string | undefined) => void;
  #columns: Column[] = [];

  /** `press` gets the name of the cell too, if a pointer was on one. */
  constructor(press: (column: number, cell: string | undefined) => void) {
    this.#press = press;
    this.#overlay.ariaHidden = this.#rows.ariaHidden = "true";
    this.#element.addEventListener("keydown", (event) => {
      const [at, count] = [this.focused - 1, this.#columns.length];
      const to = { ArrowLeft: at + count - 1, ArrowRight: at + 1, Home: 0, End: count - 1 }[event.key];
      if (to === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#columns[to % count]?.button.focus();
    });
  }

  /** The number of the column that has the focus, or gets it next. */
  get focused(): number {
    return this.#columns.findIndex(({ button }) => button.tabIndex === 0) + 1;
  }

  /** Draws it without labels or marks. A single new stone drops into place, if it `mayDrop`. */
  show(picture: Picture, mayDrop: boolean): void {
    const [columns, rows] = [picture.cells[0]?.length ?? 0, picture.cells.length];
    if (columns !== this.#columns.length || rows !== this.#rows.children.length) this.#build(columns, rows);
    const added = this.#columns.flatMap((column, index) => {
      enable(column.button, picture.legalMoves.includes(index + 1));
      return column.show(picture.cells.flatMap((row) => row[index] ?? []), picture);
    });
    const [only] = added;
    if (only && added.length === 1 && mayDrop && matchMedia("(prefers-reduced-motion: no-preference)").matches) {
      only.stone.animate({ translate: [`0 ${-120 * only.rows}%`, "0 0"] }, { duration: 120 + 60 * Math.sqrt(only.rows), easing: "ease-in" });
    }
    this.label([]);
    this.mark([], []);
  }

  /** For each column from the left. */
  label(labels: (Label | null)[]): void {
    this.#columns.forEach((column, index) => {
      column.label(labels[index] ?? null);
    });
  }

  /** Puts a ring round some cells, and a stroke through some lines. */
  mark(cells: string[], lines: Position["lines"], tone: "marked" | "wrong" | "cursor" = "marked"): void {
    for (const hole of this.#columns.flatMap(({ holes }) => holes)) hole.className = `cell ${cells.includes(hole.dataset.name ?? "") ? tone : ""}`;
    const centre = (cell: string): string => `${columnOf(cell) - 0.5},${this.#rows.children.length + 0.5 - Number(cell.slice(1))}`;
    const strokes = ["edge", "core"].flatMap((layer) => lines.map((line) => {
      const stroke = document.createElementNS(SVG, "polyline");
      stroke.setAttribute("points", line.cells.map(centre).join(" "));
      stroke.setAttribute("class", layer);
      return stroke;
    }));
    this.#overlay.replaceChildren(...strokes);
  }

  #build(count: number, rows: number): void {
    const hadFocus = this.#element.contains(document.activeElement);
    document.body.style.setProperty("--columns", String(count));
    document.body.style.setProperty("--rows", String(rows));
    this.#overlay.setAttribute("viewBox", `0 0 ${count} ${rows}`);
    fill(this.#rows, Array.from({ length: rows }), () => make("span"), (child, _, index) => {
      say(child, String(rows - index));
    });
    this.#columns = Array.from({ length: count }, (_, index) => new Column(index + 1, rows));
    this.#columns.forEach(({ button }, index) => {
      button.tabIndex = index === count >> 1 ? 0 : -1;
      button.onclick = ({ target }): void => {
        this.#press(index + 1, (target as HTMLElement).dataset.name);
      };
      button.onfocus = (): void => {
        for (const column of this.#columns) column.button.tabIndex = column.button === button ? 0 : -1;
      };
    });
    this.#element.replaceChildren(...this.#columns.map(({ button }) => button), this.#rows, this.#overlay);
    if (hadFocus) this.#columns[count >> 1]?.button.focus();
  }
}
