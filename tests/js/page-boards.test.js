// Getting any board into the page and out again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createSolver } from "bestmove";
import { PHONE, site } from "./visitor.js";

const [{ open }, solver] = await Promise.all([site(), createSolver()]);
const grid = (...rows) => [...Array(6 - rows.length).fill("......."), ...rows].join("\n");

test("stones are placed by touch, an impossible board says why at once, and no invented move shows", async (t) => {
  const { page, button, cell, choose, press, sees, stones } = await open(t, "", PHONE);
  await press("More");
  await press("Set up");
  await choose("Yellow");
  await cell("d2").tap();
  await sees("Floating stone in column 4, row 2", "#editor-note");
  await cell("d1").tap();
  await sees("0 red and 2 yellow, but the sides take turns", "#editor-note");
  await choose("Red");
  await cell("d1").tap();
  await choose("Yellow to move");
  await sees("It is possible with the other side to move", "#editor-note");
  assert.ok(await button("Analyse it").isDisabled());
  await choose("Yellow");
  for (const name of ["a1", "b1"]) await cell(name).tap();
  await sees("1 red and 3 yellow", "#editor-note");
  await cell("b1").tap();
  await sees("Yellow has one stone more, so it is red's turn", "#editor-note");
  await page.reload();
  await press("Analyse it");
  await sees(/Red to move\. \w+ (wins|draw)/);
  assert.deepEqual(await stones(), ["d1", "a1 d2"]);
  assert.deepEqual(await Promise.all(["#moves button", ".last"].map((one) => page.locator(one).count())), [0, 0]);
  assert.ok(await button("Undo").isDisabled());
  await press("More");
  await press("Copy…");
  await page.locator("#copy-format").selectOption("moves");
  await sees("order of its moves is not known", "#copy-note");
});

test("and by the keyboard, with the colours of a board on which play went on too long", async (t) => {
  const { page, choose, column, press, sees, stones } = await open(t, "?pos=1212121&first=yellow");
  await sees("Yellow has won");
  await page.keyboard.type("s");
  await column(7).focus();
  await page.keyboard.type("r");
  await choose("Yellow to move");
  await column(7).focus();
  await sees("play went on after yellow had a winning line", "#editor-note");
  for (const key of ["ArrowRight", "Delete", "ArrowRight", "ArrowDown", "ArrowUp", "y", "ArrowDown", "Delete", "3"]) await page.keyboard.press(key);
  await page.locator("[data-name=c1] .placed").waitFor();
  assert.deepEqual(await stones(), ["b1 b2 b3 c1 g1", "a1 a2 a3"]);
  await press("Cancel");
  await sees("Yellow has won");
});

test("a pasted board keeps its colours, and the page asks where the turn is in doubt", async (t) => {
  const { page, button, choose, column, press, paste, sees, isAt, stones } = await open(t, "");
  await paste(grid("...x...", "...oo.."));
  await sees("Red to move");
  await isAt(/first=yellow&from=3/);
  assert.deepEqual(await stones(), ["d2", "d1 e1"]);
  const even = grid("o.....x", "o.....x", "o.....x");
  await paste(even);
  await sees("Whose turn is it?");
  assert.ok(await button("Analyse it").isDisabled());
  await choose("Yellow to move");
  await press("Analyse it");
  await sees("Yellow to move. Yellow wins in 1.");
  await column(1, ": Win in 1, best").waitFor();
  await press("Copy…");
  const link = await page.locator("#copy-text").inputValue();
  await page.locator("#copy-format").selectOption("grid");
  await page.waitForFunction((text) => document.getElementById("copy-text").value === text, `Yellow to move.\n${even}`);
  await press("Close");
  for (const text of [link, `Yellow to move.\n${even}`]) {
    await press("New");
    await paste(text);
    await sees("Yellow to move. Yellow wins in 1.");
    assert.deepEqual([await stones(), await page.locator("#moves button").count()], [["g1 g2 g3", "a1 a2 a3"], 0]);
  }
});

test("every form is pasted and copied", async (t) => {
  const { page, press, column, sees } = await open(t, "", { permissions: ["clipboard-read", "clipboard-write"] });
  await sees("Red to move");
  for (const form of ["moves", "state", "grid", "json", "uci"]) {
    const text = await solver.write("44536", form);
    await press("New");
    await column(6, ".* Empty").waitFor();
    await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`);
    await page.keyboard.press("Control+v");
    await column(6, ".*bottom: red\\.").waitFor();
    await press("Copy…");
    await page.locator("#copy-format").selectOption(form);
    await page.waitForFunction((written) => document.getElementById("copy-text").value === written, text);
    await press("Copy");
    await sees("Copied", "#copy-note");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);
    await press("Close");
  }
});

test("another board, one that cannot be, and rules that do not carry over to a paste", async (t) => {
  const { page, choose, press, paste, sees, isAt } = await open(t, "");
  await press("Board…");
  await page.getByLabel("Columns", { exact: true }).fill("40");
  await press("Start a game");
  await sees("16", "#size-error");
  await page.getByLabel("Columns", { exact: true }).fill("4");
  await page.getByLabel("Line", { exact: true }).fill("3");
  await choose("Yellow begins");
  await press("Start a game");
  await isAt("?size=4x6&connect=3&first=yellow");
  await sees("Yellow wins in 6.");
  await sees("4 × 6, three in a line", "#rules");
  await paste("445");
  await isAt("?pos=445");
  await paste("..o....\n..xo...\n..xxo..");
  await sees("place the stones by hand", "#paste-error");
  await press("Place by hand");
  await sees("Press a cell", "#editor-note");
});
