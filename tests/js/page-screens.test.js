// On each kind of screen, all is accessible and in sight, and stays in its place.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { site } from "./visitor.js";

const { open } = await site();
const SCREENS = [[360, 640, "light"], [360, 740, "dark"], [740, 360, "dark"], [1440, 900, "light"], [1440, 900, "dark"]];

/** The places of the parts, and what is off the screen or cut short. */
function measure() {
  const isShown = (one) => one.checkVisibility({ visibilityProperty: true });
  const box = (one) => one.getBoundingClientRect();
  const parts = [...document.querySelectorAll("#board, #status, #bar button, .panel, .panel button, .panel .lead, .foot, .label")].filter(isShown);
  const outside = parts.filter((one) => box(one).top < 0 || box(one).left < 0 || box(one).bottom > innerHeight || box(one).right > innerWidth);
  const scrolling = [document.documentElement, ...document.querySelectorAll(".panel, .text, #headline")].filter(isShown);
  const cut = scrolling.filter((one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1);
  const places = ["board", "bar", "record"].map((id) => box(document.getElementById(id))).map(({ x, y, height }) => [x, y, height]);
  return { hidden: [...outside, ...cut].map((one) => one.outerHTML.slice(0, 120)), places };
}

for (const [width, height, colorScheme] of SCREENS) {
  test(`${width} by ${height} px, ${colorScheme}`, async (t) => {
    const { page, button, column, press, sees } = await open(t, "?pos=4344335522511&at=11", { viewport: { width, height }, colorScheme });
    await page.evaluate(axe.source);
    await sees("can force", "#reason");
    const { places } = await page.evaluate(measure);
    const check = async () => {
      assert.deepEqual(await page.evaluate(measure), { hidden: [], places });
      const { violations, passes } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
      assert.ok(passes.some(({ id }) => id === "color-contrast"));
    };
    await check();
    const tour = [
      ["Show why", "1 of", "#step-number"], ["Redo", "2 of", "#step-number"], ["Done", "can force", "#reason"], ["Best line", "Variation", "#moves"],
      ["Back to the game", "Yellow wins in 6"], ["Review", "blunder", "#lesson"], ["Play", "your turn"], ["Hint", "Red wins"], ["Puzzles", "Find the move"],
    ];
    for (const [name, text, where = "#status"] of tour) {
      await press(name);
      await page.locator(where).filter({ hasText: text }).waitFor({ state: "attached" });
      await check();
    }
    for (const name of ["Paste…", "Copy…", "Board…", "Games…", "Help", "Set up"]) {
      if (await button("More").isVisible()) await press("More");
      await press(name);
      await (name === "Set up" ? sees("Press a cell", "#editor-note") : page.getByRole("dialog").waitFor());
      await check();
      await page.keyboard.press("Escape");
    }
    assert.equal(await column(7).locator(".foot").innerText(), "g");
  });
}

test("the largest boards fit a phone, with their letters", async (t) => {
  for (const [query, viewport] of [["16x7", { width: 360, height: 640 }], ["7x16", { width: 360, height: 640 }], ["7x16", { width: 740, height: 360 }]]) {
    const { page, sees } = await open(t, `?size=${query}&connect=5`, { viewport });
    await sees("Best guess");
    assert.deepEqual((await page.evaluate(measure)).hidden, []);
  }
});

test("stones drop, unless the person prefers less motion", async (t) => {
  for (const [reducedMotion, drops] of [["no-preference", 1], ["reduce", 0]]) {
    const { page, column, sees } = await open(t, "?pos=44", { reducedMotion });
    await sees("Red to move");
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.drops = 0;
      Element.prototype.animate = function (...how) {
        window.drops++;
        return animate.apply(this, how);
      };
    });
    await column(1).click();
    await sees("Yellow to move");
    assert.equal(await page.evaluate(() => window.drops), drops);
  }
});
