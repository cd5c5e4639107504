// The page loses no press and no game, and its links open.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { site } from "./visitor.js";

const { open, url } = await site();

/** As a hand does it: the button is held for 100 ms, and a press comes every 350. */
async function pressInTurn(page, columns) {
  const boxes = await page.locator(".shaft").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  for (const [turn, column] of [...columns].entries()) {
    const { x, y, width, height } = boxes[column - 1];
    await page.mouse.click(x + width / 2, turn % 3 ? y + (height * (turn % 7)) / 7 + 5 : y - 20, { delay: 100 });
    await page.waitForTimeout(turn % 2 ? 250 : 30);
  }
}

test("no quick press is lost while the board is redrawn", async (t) => {
  const { page, sees, isAt } = await open(t, "?size=9x7", { reducedMotion: "no-preference" });
  await sees("Red to move");
  await pressInTurn(page, "123456789987654321");
  await isAt("?pos=123456789987654321&size=9x7");
});

test("nor is one that comes while the computer thinks", async (t) => {
  const { page, sees, isAt } = await open(t, "?mode=play");
  await sees("your turn");
  await pressInTurn(page, "173");
  await isAt(/pos=1\d7\d3\d&/);
});

test("the keyboard alone, faster than the solver answers, with short ways", async (t) => {
  const { page, button, sees, isAt } = await open(t, "");
  const isFocused = (locator) => locator.evaluate((one) => one === document.activeElement);
  await sees("Red to move");
  await page.keyboard.type("4444444");
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Tab", "ArrowRight", "Enter", "ArrowLeft", "ArrowLeft", "Space", "Control+z"]) {
    await page.keyboard.press(key);
  }
  await isAt("?pos=44444453&at=7");
  assert.ok(await isFocused(page.locator(".column").nth(2)));
  for (let tabs = 0; tabs < 8; tabs++) await page.keyboard.press("Tab");
  assert.ok(await isFocused(button("Board…")));
  await page.keyboard.press("ArrowLeft");
  await isAt("?pos=44444453&at=6");
  await page.keyboard.press("b");
  await page.getByRole("dialog", { name: "Another board" }).waitFor();
});

test("on a slow device, each press acts on what those before it did", async (t) => {
  const { page, cell, choose, column, press, sees, isAt, stones } = await open(t, "?pos=445", { lagMs: 300 });
  await press("New");
  await press("Games…");
  await sees("Analysis: 3 moves", "#recent-games");
  await press("Close");
  await column(1).focus();
  for (const key of ["s", "ArrowUp", "ArrowRight", "y"]) await page.keyboard.press(key);
  await page.locator("[data-name=b1] .placed").waitFor();
  await cell("e1").click();
  await cell("f1").click();
  await choose("Yellow");
  await cell("g1").click();
  await page.locator("[data-name=g1] .placed").waitFor();
  assert.deepEqual(await stones(), ["e1 f1", "b1 g1"]);
  await press("Play");
  await page.keyboard.type("h");
  await column(4, ": Win in 21, best").waitFor();
  await isAt("?mode=play");
});

test("a move or a best line is a variation, the way back is one click, and a reload keeps them", async (t) => {
  const { page, column, press, sees, isAt } = await open(t, "?pos=445566");
  await press("Move 3: red, e1");
  await column(3, ": Win in 19, best").click();
  await isAt("?pos=4453");
  await press("Back to the game");
  await isAt("?pos=445566&at=3");
  await press("Redo");
  await sees("Red wins in 2.");
  await press("Best line");
  await isAt(/^\?pos=4455\d{3}&at=5$/);
  await press("Go to the end");
  await sees("Red has won.");
  assert.deepEqual(await Promise.all([".winning", "#board .core"].map((one) => page.locator(one).count())), [4, 1]);
  await page.reload();
  await sees("Red has won.");
  await press("Move 4: yellow, c1, in a variation");
  await press("Make this variation the game");
  await press("Move 6: yellow, f2, in a variation");
  await isAt("?pos=445566");
});

test("each mode keeps its game, and one that is replaced is among the recent ones", async (t) => {
  const { page, column, press, paste, sees, isAt } = await open(t, "?pos=445");
  await press("Play");
  await column(1).click();
  await isAt(/^\?pos=1\d&mode=play$/);
  const played = new URL(page.url()).search;
  await press("Puzzles");
  await isAt(/from=/);
  const puzzle = new URL(page.url()).search;
  await page.goto(url);
  await isAt(puzzle);
  for (const [mode, query] of [["Play", played], ["Puzzles", puzzle], ["Analyse", "?pos=445"]]) {
    await press(mode);
    await isAt(query);
  }
  await paste(" \n");
  await sees("nothing to load", "#paste-error");
  await press("Cancel");
  await press("New");
  await isAt("");
  await page.reload();
  await sees("Red to move");
  await page.goBack();
  await isAt("?pos=445");
  await page.goto(`${url}?pos=77`);
  await press("Games…");
  await page.getByRole("button", { name: /^Analysis: 3 moves/ }).click();
  await isAt("?pos=445");
  await press("Games…");
  assert.equal(await page.locator("#recent-games button").count(), 3);
});

test("two tabs on one game lose none of each other's moves", async (t) => {
  const { page, sees, isAt } = await open(t, "?pos=44&at=1");
  await sees("Yellow to move");
  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.getByRole("button", { name: /^Column 7/ }).click();
  await second.waitForURL(/pos=47/);
  await page.keyboard.type("1");
  await isAt("?pos=41");
  await page.reload();
  await sees(/d2.*g1|g1.*d2/, "#moves");
});

test("it works where nothing can be stored, or what is stored is damaged", async (t) => {
  const { page, press, sees, isAt } = await open(t, "?pos=445");
  await sees("Yellow to move");
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, '{"game":{"lines":3},"ids":7,"level":"x"}')));
  await page.addInitScript(() => (Storage.prototype.setItem = () => { throw new Error("full"); }));
  await page.reload();
  await press("New");
  await press("Games…");
  await sees("only for this visit", "#recent-note");
  await page.getByRole("button", { name: /^Analysis: 3 moves/ }).click();
  await isAt("?pos=445");
});

test("the links of the release open the same games", async (t) => {
  const { page, button, sees } = await open(t, "");
  for (const { link, columns, stones, mode, status, strength, isSetUp } of JSON.parse(readFileSync("tests/released/files/links.json"))) {
    await page.goto(url + link);
    await sees(status);
    await sees(mode, "nav [aria-current=page]");
    assert.deepEqual(await Promise.all([".column", ".placed"].map((one) => page.locator(one).count())), [columns, stones], link);
    if (strength) assert.equal(await page.locator("#strength").inputValue(), strength);
    if (isSetUp) assert.ok(await button("Undo").isDisabled(), link);
  }
});

test("in a link, 14 digits that are also a state are a game", async (t) => {
  const { page, press, sees, isAt } = await open(t, "?pos=26351613261565");
  await sees("Red to move");
  assert.equal(await page.locator(".placed").count(), 14);
  await press("Undo");
  await isAt("?pos=26351613261565&at=13");
});

test("a bad link gets a message and an empty board, and text stays text", async (t) => {
  const { page, paste, sees } = await open(t, "");
  const markup = "<img src=x id=injected>";
  for (const query of [`pos=${markup}`, `size=${markup}`, "pos=4444444", "pos=44&at=3", "pos=44&from=2&at=1", "mode=x", "connect=9", "strength=-1", "first=x"]) {
    await page.goto(`${url}?${query}`);
    await sees("This link does not hold a game", "#notice");
    assert.deepEqual(await Promise.all([".column", ".placed", "#injected"].map((one) => page.locator(one).count())), [7, 0, 0]);
  }
  await paste(markup);
  await sees("<", "#paste-error");
  assert.equal(await page.locator("#injected").count(), 0);
});
