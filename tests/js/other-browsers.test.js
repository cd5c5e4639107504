// The page's main paths in Firefox and in WebKit.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve } from "./browser.js";
import { drive, DRIVERS, until } from "./webdriver.js";

const server = await serve("build/web");
after(server.close);

for (const [name, driver] of Object.entries(DRIVERS)) {
  test(name, async (t) => {
    const send = await drive(t, driver);
    const run = (script, ...args) => send("/execute/sync", { script: `return (${script})(...arguments)`, args });
    const sees = (text, where = "#status") =>
      until(() => run((selector, wanted) => document.querySelector(selector)?.textContent.includes(wanted), where, text), `"${text}" in ${where}`);
    const isAt = (pattern) => until(async () => pattern.test(await run(() => location.search)), pattern);
    const press = async (...selectors) => {
      for (const selector of selectors) {
        const origin = await send("/element", { using: "css selector", value: selector });
        const actions = [{ type: "pointerMove", origin, x: 0, y: 0 }, { type: "pointerDown", button: 0 }, { type: "pause", duration: 100 }, { type: "pointerUp", button: 0 }];
        await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      }
    };
    const column = (number) => `.column:nth-child(${number})`;
    await send("/window/rect", { width: 1200, height: 900 });
    await send("/url", { url: `${server.url}?pos=44&first=yellow` });
    await sees("Yellow to move");
    await press(column(5), column(5));
    await sees("Yellow wins in 2.");
    await sees("two threats at once", "#reason");
    await press("#explain");
    await sees("Yellow plays", "#step");
    await press("#back", "#undo", column(3));
    await isAt(/^\?pos=4453&first=yellow$/);
    await sees("book is loaded. The page now works offline.", "#readiness");
    const [cell, board, isInSight] = await run(() => {
      const { bottom, width } = document.getElementById("board").getBoundingClientRect();
      return [document.querySelector(".cell").getBoundingClientRect().height, width, bottom < innerHeight];
    });
    assert.ok(cell > 40 && Math.abs(7 * cell - board) < 2 && isInSight, `${cell}, ${board}`);

    await press("#tab-play");
    await sees("your turn");
    await press(column(4));
    await isAt(/^\?pos=4\d&mode=play$/);
    await press("#tab-puzzles");
    await sees("Find the move");
    await press("#tab-review");
    await sees("decided the game", "#lesson");
    await send("/refresh", {});
    await sees("Variation", "#moves");
    await press("#set-up");
    await sees("Press a cell", "#editor-note");
    await press("[data-name=a3]");
    await sees("Floating stone", "#editor-note");
  });
}
