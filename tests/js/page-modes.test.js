// The page's modes, as a person uses them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createSolver } from "bestmove";
import { PHONE, site } from "./visitor.js";

const [{ open }, solver] = await Promise.all([site(), createSolver()]);
const GAME = "4453635521177266";

test("both sides' threats are drawn and spoken", async (t) => {
  const { page, column } = await open(t, "?pos=44536355");
  await column(6, ".*yellow threatens f4").waitFor();
  const borders = await page.locator(".threat:visible").evaluateAll((all) => all.map((one) => getComputedStyle(one).borderStyle));
  assert.deepEqual(borders, ["dashed", "dashed"]);
});

test("a move ends an endless search, and no label outlives its position", async (t) => {
  const { page, column, sees } = await open(t, "?size=12x9&connect=5&pos=aabbccd");
  await sees("Not proven yet. Best guess: e.");
  await sees("12 × 9, five in a line", "#rules");
  await column(5, ": .*the best guess").waitFor();
  await page.evaluate(() => {
    window.seen = new Set();
    const [board, stones] = [document.getElementById("board"), () => document.querySelectorAll(".placed")];
    new MutationObserver(() => stones().length === 8 && window.seen.add(board.children[4].lastChild.textContent)).observe(board, { subtree: true, childList: true });
  });
  await column(12).click();
  await column(5, ": Win in 1, best").waitFor();
  const [bare, ...others] = await page.evaluate(() => [...window.seen].map((label) => label.split(".")[0]));
  assert.deepEqual([bare, ...others], ["Column 5, e", "Column 5, e: Win in 1, best"]);
});

test("a reason is one sentence, and then steps with their cells and lines, in the game's colours", async (t) => {
  for (const [query, winner, loser] of [["", "Yellow", "red"], ["&first=yellow", "Red", "yellow"]]) {
    const { page, button, press, sees, isAt, stones } = await open(t, `?pos=43443355225${query}`);
    await sees(`${winner} can force two threats on top of each other, and ${loser} can block only one.`, "#reason");
    const before = await stones();
    await press("Show why");
    for (let step = 1; step <= 10; step++) {
      await sees(`${step} of 10`, "#step-number");
      const [text, marked] = [await page.locator("#step").textContent(), await page.locator(".marked").evaluateAll((all) => all.map((one) => one.dataset.name))];
      assert.ok(marked.length > 0 && marked.every((name) => text.includes(name)), text);
      assert.ok(!/block|threat/.test(text) || (await page.locator("#board .core").count()) > 0, text);
      if (step < 10) await press("Next step");
    }
    await sees(`lets ${winner.toLowerCase()} complete four right on top`, "#step");
    assert.ok(await button("Next step").isDisabled());
    await press("Back to the game");
    await sees("can force", "#reason");
    await isAt(`?pos=43443355225${query}`);
    assert.deepEqual(await stones(), before);
  }
});

test("zugzwang is explained where it appears, and so is a bad move", async (t) => {
  const { column, press, sees, isAt } = await open(t, "?pos=237377533631631722771144112246");
  await sees("Red wins by waiting: yellow will run out of safe moves.", "#reason");
  await press("Show why");
  for (const text of ["Red plays d4", "yellow loses if it ever plays right below, on e2"]) {
    await sees(text, "#step");
    await press("Next step");
  }
  await sees("because one has to move is called zugzwang", "#term");
  await press("Done");
  await press("Why not column e");
  await sees("Say that red plays e2. Yellow can force a win", "#step");
  await column(4).click();
  await isAt("?pos=23737753363163172277114411224654");
});

test("where there is no short reason, the claim can be played out", async (t) => {
  const { page, column, press, sees, isAt } = await open(t, "?first=yellow");
  await sees("Yellow can force a win, but there is no short reason. Play it out as red", "#reason");
  assert.doesNotMatch(await page.locator("main").innerText(), /\d{3}/);
  await press("Play it out");
  await isAt("?pos=4&first=yellow&mode=play&strength=100");
  await column(4, ".*bottom: yellow\\.").waitFor();
});

test("play as yellow by touch, with a hint and undo", async (t) => {
  const { column, choose, press, sees, isAt } = await open(t, "?mode=play&strength=100", PHONE);
  await sees("your turn");
  await choose("You play yellow");
  await isAt("?first=yellow&mode=play&side=yellow&strength=100");
  await choose("You go second");
  await isAt("?pos=4&mode=play&side=yellow&strength=100");
  await column(1).tap();
  await isAt(/pos=41\d&/);
  await press("Undo");
  await isAt(/pos=41\d&at=1&/);
  await press("Hint");
  await column(4, ": Loss in 20, best").waitFor();
});

test("the computer answers a repeated move afresh, at the strength that is shown", async (t) => {
  const { page, column, press, sees, isAt } = await open(t, "?pos=1717171&mode=play&strength=10");
  await sees("Red has won. Well played!");
  await page.getByRole("slider").fill("100");
  await press("Go to the start");
  await column(1).click();
  await isAt(/^\?pos=1[24]&mode=play&strength=100$/);
  await sees("Variation", "#moves");
  await press("Analyse");
  await press("Play");
  await page.getByRole("slider").fill("30");
  await isAt(/strength=30/);
  await page.goBack();
  await page.goBack();
  await sees("100", "#strength-shown");
  assert.equal(await page.getByRole("slider").inputValue(), "100");
});

test("another colour is another game, and no large board is called perfect", async (t) => {
  const { page, choose, sees, stones } = await open(t, "?pos=12121232&mode=play&size=9x7");
  await sees("Yellow has won. Review it");
  await sees("may not be perfect", "#strength-note");
  await choose("You play yellow");
  await sees("Yellow to move. It is your turn.");
  await page.keyboard.type("5");
  await sees("Red to move");
  assert.equal((await stones())[1], "e1");
});

test("a review opens on what decided the game, and a better move is a variation in the right colour", async (t) => {
  const { page, column, press, sees, isAt, stones } = await open(t, `?pos=${GAME}`);
  const blunders = (await solver.review(GAME)).filter(({ verdict }) => verdict === "blunder");
  await press("Review");
  await sees("This decided the game. Red's a2 is a blunder", "#lesson");
  await isAt(`?pos=${GAME}&at=${blunders.at(-1).move - 1}&mode=review`);
  await page.locator(".slot.blunder").nth(blunders.length - 1).waitFor();
  await page.locator(".slot.blunder").first().click();
  await sees("Red's e1 is a blunder", "#lesson");
  await column(4, ": better").click();
  await isAt("?pos=444&mode=review");
  assert.deepEqual(await stones(), ["d1 d3", "d2"]);
  await press("Back to the game");
  await press("Try better");
  await isAt("?pos=444&mode=review");
  await press("Back to the game");
  await sees("Red's e1 is a blunder", "#lesson");
  await press("Show why");
  await sees("Say that red plays e1. Yellow can force a win", "#step");
});

test("a review says so if the game was lost from the start", async (t) => {
  const { press, sees } = await open(t, "?pos=4141414&mode=play&side=yellow&strength=100");
  await press("Review it");
  await sees("Yellow was lost from the start", "#lesson");
  await sees(/Red has won\.\s*$/);
});

test("on a large board a review has the late moves first, and a guess for the others", async (t) => {
  const { page, column, press, sees } = await open(t, "?pos=5566778&size=9x7&mode=review");
  await page.locator(".slot:nth-child(7).best").waitFor();
  await page.locator(".slot:nth-child(4).red").waitFor();
  await press("Go to the start");
  await sees("Red's e1 has no verdict yet. The best guess is column", "#lesson");
  await column(5, ": played").waitFor();
});

test("a puzzle's miss and praise stay, and so does its level", async (t) => {
  const { page, column, choose, press, sees, isAt } = await open(t, "");
  const position = () => solver.position(new URL(page.url()).searchParams.get("pos"));
  await press("Puzzles");
  await sees("Find the move");
  await choose("Easy");
  await sees("wins in 2. Find the move");
  const start = await position();
  const right = await solver.bestMove(start);
  const wrong = start.legalMoves.find((move) => move !== right);
  await column(wrong).click();
  await column(wrong, ": does not win").waitFor();
  await page.reload();
  await sees("does not win", "#puzzle-note.miss");
  assert.ok(await page.getByRole("radio", { name: "Easy" }).isChecked());
  await column(right).click();
  await isAt(new RegExp(`pos=${start.text}${right}\\d&`));
  await sees(/is the move\. \w+ answered/, "#puzzle-note.praise");
  await column(await solver.bestMove(await position())).click();
  await sees("Solved!");
});
