// The page's modes, as a person uses them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { createSolver } from "bestmove";
import { launch, serve } from "./browser.js";
import { visit } from "./visitor.js";

const [browser, server, solver] = await Promise.all([launch(), serve("build/web"), createSolver()]);
after(() => browser.close().then(server.close));
const open = (t, query, settings) => visit(t, browser, server.url + query, settings);
const GAME = "4453635521177266";

test("analysis, undo, the list of moves, reload and the back button", async (t) => {
  const { page, column, press, sees, isAt } = await open(t, "?pos=445");
  await sees("Yellow to move. Yellow wins in 19.");
  await column(3, ": Win in 19, best").waitFor();
  await column(5).click();
  await sees("Red wins in 2.");
  await sees("double threat", "#reason");
  await press("Undo");
  await isAt("?pos=4455&at=3");
  await page.reload();
  await sees("Yellow wins in 19.");
  await press("Redo");
  await isAt("?pos=4455");
  await press("Move 1: red");
  await isAt("?pos=4455&at=1");
  await page.goBack();
  await sees("Red wins in 2.");
  await page.locator("#best-line button").first().click();
  await isAt(/^\?pos=4455\d{3}&at=5$/);
  await press("Go to the end");
  await sees("Red has won.");
  assert.equal(await page.locator(".winning").count(), 4);
});

test("both sides' threats are drawn and spoken", async (t) => {
  const { page, column } = await open(t, "?pos=44536355");
  await column(6, ".*yellow threatens f4").waitFor();
  const borders = await page.locator(".threat").evaluateAll((all) => all.map((one) => getComputedStyle(one).borderStyle));
  assert.deepEqual(borders, ["dashed", "dashed"]);
});

test("the keyboard alone, faster than the solver answers", async (t) => {
  const { page, sees, isAt } = await open(t, "");
  await sees("Red to move");
  await page.keyboard.type("4444444");
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Tab", "ArrowRight", "Enter", "ArrowLeft", "ArrowLeft", "Space", "Control+z"]) {
    await page.keyboard.press(key);
  }
  await isAt("?pos=44444453&at=7");
});

test("a move ends an endless search, and no label outlives its position", async (t) => {
  const { page, column, sees } = await open(t, "?size=12x9&connect=5&pos=aabbccd");
  await sees("Not proven yet");
  await column(5, ": .*not proven yet").waitFor();
  await page.evaluate(() => {
    window.seen = new Set();
    const [board, stones] = [document.getElementById("board"), () => document.querySelectorAll(".cell .stone:not(.threat, .next)")];
    new MutationObserver(() => stones().length === 8 && window.seen.add(board.children[4].lastChild.textContent)).observe(board, { subtree: true, childList: true });
  });
  await column(12).click();
  await column(5, ": Win in 1, best").waitFor();
  assert.deepEqual(await page.evaluate(() => [...window.seen].map((label) => label.split(".")[0])), ["Column 5", "Column 5: Win in 1, best"]);
});

test("play as yellow by touch, with a hint and undo", async (t) => {
  const { page, column, press, sees, isAt } = await open(t, "?mode=play&strength=100", { hasTouch: true, viewport: { width: 360, height: 740 } });
  await sees("your turn");
  await page.getByLabel("You play").selectOption("yellow");
  await isAt("?pos=4&mode=play&side=yellow&strength=100");
  await column(1).tap();
  await isAt(/pos=41\d&/);
  await press("Undo");
  await isAt(/pos=41\d&at=1&/);
  await press("Hint");
  await column(4, ": Loss in 20, best").waitFor();
});

test("a review marks each mistake, and a click shows the better move", async (t) => {
  const { page, column, press, sees, isAt } = await open(t, `?pos=${GAME}&mode=review`);
  const blunders = (await solver.review(GAME)).filter(({ verdict }) => verdict === "blunder");
  await sees(new RegExp(`change the result: ${blunders.length}\\..*\\d\\.$`), "#review-note");
  await page.locator(".slot.blunder").first().click();
  await sees("Move 3, red in column 5, is a blunder", "#lesson");
  await column(4, ": better").waitFor();
  await press("Try the better move");
  await isAt("?pos=444");
});

test("a puzzle refuses a wrong move and is played out", async (t) => {
  const { page, column, press, tab, sees, isAt } = await open(t, "?pos=445");
  await sees("Yellow to move");
  await tab("Puzzles");
  await isAt(/from=/);
  const position = () => solver.position(new URL(page.url()).searchParams.get("pos"));
  const start = await position();
  const right = await solver.bestMove(start);
  await column(start.legalMoves.find((move) => move !== right)).click();
  await sees("That does not win");
  await press("Undo");
  for (let now = start; !now.isOver; now = await position()) {
    await sees("Find the move");
    const move = await solver.bestMove(now);
    const next = await solver.play(now, move);
    await column(move).click();
    await isAt(new RegExp(`pos=${next.text}${next.isOver ? "" : "\\d"}&`));
  }
  await sees("Solved!");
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
    await press(/^Copy$/);
    await sees("Copied", "#copy-note");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);
    await press("Close");
  }
});

test("another board, and one that cannot be", async (t) => {
  const { page, press, sees, isAt } = await open(t, "");
  await sees("Red to move");
  await press("Board…");
  await page.getByLabel("Columns", { exact: true }).fill("40");
  await press("Start a game");
  await sees("16", "#size-error");
  await page.getByLabel("Columns", { exact: true }).fill("4");
  await page.getByLabel("Line", { exact: true }).fill("3");
  await press("Start a game");
  await isAt("?size=4x6&connect=3");
  await sees("Red wins in 6.");
});

test("the links of the release open the same games", async (t) => {
  const { page, sees } = await open(t, "");
  for (const { link, columns, stones, mode, status, strength, isSetUp } of JSON.parse(readFileSync("tests/released/files/links.json"))) {
    await page.goto(server.url + link);
    await sees(status);
    await sees(mode, "nav [aria-current=page]");
    const counts = await Promise.all([".column", ".cell .stone:not(.threat, .next)"].map((one) => page.locator(one).count()));
    assert.deepEqual(counts, [columns, stones], link);
    if (strength) assert.equal(await page.locator("#strength").inputValue(), strength);
    if (isSetUp) assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled(), link);
  }
});

test("in a link, 14 digits that are also a state are a game", async (t) => {
  const { page, press, sees, isAt } = await open(t, "?pos=26351613261565");
  await sees("Red to move");
  assert.equal(await page.locator(".cell .stone:not(.threat, .next)").count(), 14);
  await press("Undo");
  await isAt("?pos=26351613261565&at=13");
});

test("a bad link gets a message and an empty board, and text stays text", async (t) => {
  const { page, press, sees } = await open(t, "");
  const markup = "<img src=x id=injected>";
  for (const query of [`pos=${markup}`, `size=${markup}`, "pos=4444444", "pos=44&at=3", "pos=44&from=2&at=1", "mode=x", "connect=9", "strength=-1"]) {
    await page.goto(`${server.url}?${query}`);
    await sees("This link does not hold a game", "#notice");
    assert.deepEqual(await Promise.all([".column", ".cell .stone:not(.next)", "#injected"].map((one) => page.locator(one).count())), [7, 0, 0]);
  }
  await press("Paste…");
  await page.locator("#paste-text").fill(markup);
  await press("Load");
  await sees("<", "#paste-error");
  assert.equal(await page.locator("#injected").count(), 0);
});

for (const [width, colorScheme] of [[360, "light"], [360, "dark"], [1440, "light"], [1440, "dark"]]) {
  test(`accessible and within the screen at ${width} px, ${colorScheme}`, async (t) => {
    const { page, press, tab, sees } = await open(t, `?pos=${GAME}&at=3`, { viewport: { width, height: 800 }, colorScheme });
    await page.evaluate(axe.source);
    const check = async () => {
      const { violations, passes } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
      assert.ok(passes.some(({ id }) => id === "color-contrast"));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    };
    await page.locator("#best-line button").first().waitFor();
    await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await check();
    for (const [mode, text, where] of [["Review", "blunder", "#lesson"], ["Play", "your turn"], ["Puzzles", "Find the move"]]) {
      await tab(mode);
      await sees(text, where);
      await check();
    }
    for (const name of ["Paste…", "Copy…", "Board…"]) {
      await press(name);
      await check();
      await page.keyboard.press("Escape");
    }
  });
}
