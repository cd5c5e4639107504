/** Pasting a game or a position. The solver reads every form. */

import { BestmoveError, type Format, type Position, type ReadOptions, type Side } from "bestmove";
import { fromAddress } from "./address.js";
import { painted, SIDES } from "./colours.js";
import type { Desk } from "./desk.js";
import { dialog, find, offer, onSubmit, part, say } from "./dom.js";
import { draftFrom } from "./editor.js";
import type { Change, Scene } from "./state.js";
import { type Game, gameOf, isUsual, moverOf } from "./tree.js";
import { rules, trouble } from "./words.js";

const input = (id: string): HTMLInputElement => find(`paste-${id}`, HTMLInputElement);
const chosen = (id: string): string | undefined => find(`paste-${id}`, HTMLSelectElement).value || undefined;

/** In Play it is the person's turn in that game. Puzzles keep their own. */
function opened({ mode }: Scene, game: Game): Change {
  if (mode === "play") return { game: { ...game, side: moverOf(game, game.at) } };
  return { mode: mode === "review" ? mode : "analyse", game: { ...game, side: undefined }, draft: null, isArrival: true };
}

export function wirePaste(desk: Desk): void {
  const [form, text] = [find("paste-form", HTMLFormElement), find("paste-text", HTMLTextAreaElement)];

  function open({ game }: Scene): void {
    form.reset();
    say("paste-error", "");
    say("paste-here", `Use this game's rules: ${rules(game)}`);
    offer("paste-here", !isUsual(game));
    dialog("paste").showModal();
  }

  /** One position or, if the text leaves open who began, one for each colour. */
  async function readings(options: ReadOptions): Promise<Position[]> {
    const each = await Promise.allSettled((options.first ? [] : SIDES).map((first) => desk.solver.position(text.value, { ...options, first })));
    const [one, another] = each.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
    if (!one) return [await desk.solver.position(text.value, options)];
    return another && another.isSwapped !== one.isSwapped && one.moves.length > 0 && !one.isOver ? [one, another] : [one];
  }

  async function read(): Promise<(scene: Scene) => Change> {
    if (!text.value.trim()) throw new Error("there is nothing to load");
    // Only this page knows what all the fields of its links mean.
    const query = /^\S*(\?(?:\S*&)?(?:first|from|at)=[^\s#]*)/.exec(text.value.trim())?.[1];
    const linked = query && (await fromAddress(desk.solver, query)).game;
    if (linked) return (scene) => opened(scene, linked);
    const first = chosen("first") as Side | undefined;
    const [position, another] = await readings({
      size: input("size").value || undefined,
      connect: input("connect").value || undefined,
      format: chosen("format") as Format | undefined,
      firstRow: chosen("firstRow") as ReadOptions["firstRow"],
      first,
      symbols: input("symbols").value || undefined,
      transpose: input("transpose").checked,
    });
    if (!position) return () => undefined;
    const game = gameOf(position, position.hasOwnMoves ? first : undefined);
    return (scene) => (another ? { mode: "analyse", draft: draftFrom(painted(position, game.first), null) } : opened(scene, game));
  }

  desk.onPress("open-paste", (scene) => {
    open(scene);
    return undefined;
  });
  desk.onPress("paste-here", ({ game }) => {
    [input("size").value, input("connect").value] = [game.size.join("x"), String(game.connect)];
    return undefined;
  });
  part("by-hand").onclick = (): void => {
    dialog("paste").close();
    part("set-up").click();
  };
  onSubmit("paste-form", async () => {
    desk.change(await read());
    dialog("paste").close();
  }, (error) => {
    const setting = error instanceof BestmoveError ? error.setting : null;
    const field = setting && setting !== "size" ? document.getElementById(`paste-${setting}`) : null;
    const advice = setting === "size" ? " Give the empty rows too, or place the stones by hand. Change the size only if your board is another." : "";
    say("paste-error", trouble(error) + (field ? " A setting below may read it." : advice));
    if (field) find("paste-options", HTMLDetailsElement).open = true;
    (field ?? text).focus();
  });
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text");
    if (!pasted?.trim() || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    desk.change((scene) => {
      open(scene);
      text.value = pasted;
      // Moves do not say which board they are for.
      if (isUsual(scene.game)) form.requestSubmit();
      return undefined;
    });
  });
}
