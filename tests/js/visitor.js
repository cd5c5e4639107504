// Someone at the page, who sees it by its roles and names.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launch, serve } from "./browser.js";

export const PHONE = { hasTouch: true, viewport: { width: 360, height: 640 } };

/** As on a slow device, each question reaches the solver so much later. */
function slowDown(lagMs) {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    setTimeout(() => postMessage.apply(this, message), lagMs);
  };
}

/** It fails the test on an uncaught error, and on a request to another site. */
export async function visit(t, browser, url, { lagMs = Number(process.env.PAGE_LAG_MS), ...settings } = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...settings });
  if (lagMs) await context.addInitScript(slowDown, lagMs);
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  context.on("request", (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    page,
    button,
    column: (number, label = "") => page.getByRole("button", { name: new RegExp(`^Column ${number}, .${label}`) }),
    cell: (name) => page.locator(`[data-name=${name}]`),
    press: (name) => button(name).click(),
    /** The drawing of an earlier press may uncheck it for a moment. */
    async choose(name) {
      await page.getByRole("radio", { name, exact: true }).click();
      await page.getByRole("radio", { name, exact: true, checked: true }).waitFor();
    },
    sees: (text, where = "#status") => page.locator(where).filter({ hasText: text }).waitFor(),
    isAt: (query) => page.waitForFunction((wanted) => (wanted instanceof RegExp ? wanted.test(location.search) : location.search === wanted), query),
    /** The cells that hold a stone of each colour, from the left. */
    stones: () => page.evaluate(() => ["red", "yellow"].map((side) =>
      [...document.querySelectorAll(`.placed.${side}`)].map((stone) => stone.parentElement.dataset.name).sort().join(" "))),
    async paste(text) {
      await button("Paste…").click();
      await page.locator("#paste-text").fill(text);
      await button("Load").click();
    },
  };
}

/** Serves the page to Chromium for the tests of one file. */
export async function site() {
  const [browser, server] = await Promise.all([launch(), serve("build/web")]);
  after(() => browser.close().then(server.close));
  return { url: server.url, open: (t, query, settings) => visit(t, browser, server.url + query, settings) };
}
