/** Pasting a position, copying one, and choosing a board. The solver reads and writes every form. */

import { BestmoveError, type Format, type ReadOptions, type Side } from "bestmove";
import { find, onPress, part, say } from "./dom.js";
import type { Game } from "./game.js";
import { whole } from "./state.js";
import { trouble } from "./words.js";

const dialog = (id: string): HTMLDialogElement => find(id, HTMLDialogElement);
const input = (id: string): HTMLInputElement => find(id, HTMLInputElement);
const select = (id: string): HTMLSelectElement => find(id, HTMLSelectElement);

function onSubmit(id: string, submit: () => Promise<void>, fail: (error: unknown) => void): void {
  find(id, HTMLFormElement).onsubmit = (event): void => {
    event.preventDefault();
    submit().catch(fail);
  };
}

function wirePaste(game: Game): void {
  const [form, text] = [find("paste-form", HTMLFormElement), find("paste-text", HTMLTextAreaElement)];

  function open(): void {
    form.reset();
    input("paste-size").value = game.scene.line.size.join("x");
    say("paste-error", "");
    dialog("paste").showModal();
  }

  async function load(): Promise<void> {
    const { size, connect } = game.scene.line;
    const options: ReadOptions = {
      size: input("paste-size").value || size,
      connect,
      format: (select("paste-format").value || undefined) as Format | undefined,
      first: (select("paste-first").value || undefined) as Side | undefined,
      symbols: input("paste-symbols").value || undefined,
      transpose: input("paste-transpose").checked,
    };
    const line = await game.solver.position(text.value, options);
    dialog("paste").close();
    game.change(({ mode }) => ({ ...whole(line), mode: mode === "puzzles" ? "analyse" : mode }));
  }

  onPress("open-paste", open);
  onSubmit("paste-form", load, (error) => {
    const field = error instanceof BestmoveError && error.setting ? document.getElementById(`paste-${error.setting}`) : null;
    say("paste-error", trouble(error) + (field ? " A setting below may read it." : ""));
    if (field) find("paste-options", HTMLDetailsElement).open = true;
    (field ?? text).focus();
  });
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text");
    if (!pasted || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    open();
    text.value = pasted;
    form.requestSubmit();
  });
}

function wireCopy(game: Game): void {
  const [format, text] = [select("copy-format"), find("copy-text", HTMLTextAreaElement)];

  async function write(): Promise<void> {
    text.value = "";
    say("copy-note", "");
    try {
      text.value = format.value === "link" ? location.href : await game.solver.write(game.scene.position, format.value as Format);
    } catch (error) {
      say("copy-note", trouble(error));
    }
  }

  async function copy(): Promise<void> {
    text.select();
    await navigator.clipboard.writeText(text.value);
    say("copy-note", "Copied.");
  }

  format.onchange = write;
  onPress("open-copy", () => {
    dialog("copy").showModal();
    void write();
  });
  onSubmit("copy-form", copy, () => {
    say("copy-note", "The browser would not copy it. The text is selected for you to copy.");
  });
}

function wireSize(game: Game): void {
  const [columns, rows, connect] = [input("size-columns"), input("size-rows"), input("size-connect")];

  async function start(): Promise<void> {
    const line = await game.solver.position("", { size: [columns.valueAsNumber, rows.valueAsNumber], connect: connect.valueAsNumber });
    dialog("size").close();
    game.change(() => whole(line));
  }

  onPress("open-size", () => {
    const { line } = game.scene;
    [columns.valueAsNumber, rows.valueAsNumber, connect.valueAsNumber] = [...line.size, line.connect];
    say("size-error", "");
    dialog("size").showModal();
  });
  onSubmit("size-form", start, (error) => {
    say("size-error", trouble(error));
  });
}

export function wireDialogs(game: Game): void {
  wirePaste(game);
  wireCopy(game);
  wireSize(game);
  for (const id of ["paste", "copy", "size"]) {
    part(id).querySelector(".close")?.addEventListener("click", () => {
      dialog(id).close();
    });
  }
}
