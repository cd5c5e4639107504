// What the page downloads and keeps.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { launch, serve } from "./browser.js";
import { visit } from "./visitor.js";

const browser = await launch();
after(() => browser.close());

async function open(t, query, alter) {
  const server = await serve("build/web", alter);
  t.after(server.close);
  return { server, ...(await visit(t, browser, server.url + query)) };
}

test("the first analysis needs at most 700 KB, and no book", async (t) => {
  const { server, column, sees } = await open(t, "?pos=44536", (name, bytes) => {
    assert.doesNotMatch(name, /\.book|\.weights|service-worker/);
    return bytes;
  });
  await sees("Yellow wins in");
  await sees("did not load", "#readiness");
  await column(1).click();
  await sees("Red wins in 1.");
  const total = server.sent.reduce((sum, { bytes }) => sum + gzipSync(bytes).length, 0);
  t.diagnostic(`${total} bytes`);
  assert.ok(total > 100_000 && total <= 700_000, `${total} bytes`);
});

test("after one visit it works with its book, though the host fails, hangs or is gone", async (t) => {
  let answer = (bytes) => bytes;
  const { server, page, column, sees } = await open(t, "", (_, bytes) => answer(bytes));
  await sees("book is loaded. The page now works offline.", "#readiness");
  for (const [path, failure] of [["?pos=1", () => Promise.reject({ status: 503 })], ["index.html?pos=1", () => new Promise(() => {})], ["?pos=1&utm=x"]]) {
    if (failure) answer = failure;
    else server.close();
    await page.goto(server.url + path);
    await sees("book is loaded", "#readiness");
    await column(4, ": Win in 20, best").waitFor();
  }
});

test("after a new deployment each visit gets one whole version, and soon the new one", async (t) => {
  const later = mkdtempSync(join(tmpdir(), "bestmove-"));
  t.after(() => rmSync(later, { recursive: true }));
  const retitle = { name: "retitle", transform: (code, id) => (id.endsWith("main.ts") ? `${code}\ndocument.title = "later";` : null) };
  await build({ root: "web", logLevel: "warn", plugins: [retitle], build: { outDir: later } });
  let folder = "build/web";
  const server = await serve(() => folder, undefined, { "Cache-Control": "max-age=600" });
  t.after(server.close);
  const { page, sees } = await visit(t, browser, `${server.url}?pos=4455`);
  await sees("works offline", "#readiness");
  folder = later;
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    await new Promise((resolve) => worker.addEventListener("statechange", () => worker.state === "activated" && resolve()));
  });
  await page.goto(`${server.url}?pos=44556`);
  await sees("Red wins in 1");
  assert.equal(await page.title(), "later");
});

test("a damaged book is not kept, and a sound one is fetched once", async (t) => {
  let isDamaged = true;
  const { server, page, sees } = await open(t, "?pos=4455", (name, bytes) => (isDamaged && name.endsWith(".book") ? bytes.subarray(0, 1e6) : bytes));
  await sees("did not load", "#readiness");
  await sees("Red wins in 2.");
  isDamaged = false;
  for (let visits = 0; visits < 2; visits++) {
    await page.reload();
    await sees("book is loaded", "#readiness");
  }
  assert.equal(server.sent.filter(({ name }) => name.endsWith(".book")).length, 2);
});

test("a module that does not come gets a message", async (t) => {
  const { sees } = await open(t, "", (name, bytes) => (name.endsWith(".wasm") ? assert.fail() : bytes));
  await sees("Reload the page", "#notice");
});

test("so does a script that is gone", async (t) => {
  const { sees } = await open(t, "", (name, bytes) => (name.endsWith(".js") ? assert.fail() : bytes));
  await sees("has not started", "#stalled");
});

test("what is pressed while it loads happens once it has, and loses nothing", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const { page, press, isAt } = await open(t, "?pos=445", (name, bytes) => (name.endsWith(".wasm") ? held.then(() => bytes) : bytes));
  await page.keyboard.type("3");
  await press("Play");
  release();
  await isAt("?mode=play");
  await press("Analyse");
  await isAt("?pos=4453");
});
