// The package in a Vite app outside the checkout, in Chromium.

import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { build, createServer } from "vite";
import { launch, serve } from "./browser.js";
import { project } from "./installed.js";

const MAIN = `
    import { createSolver } from "bestmove";
    const solver = await createSolver();
    const controller = new AbortController();
    const endless = solver.solve("", { size: [12, 9], signal: controller.signal }).catch((error) => error.name);
    // This thread could not get here if it did the search.
    setTimeout(() => controller.abort(), 100);
    document.title = [await endless, (await solver.solve("445")).score, solver.simd, crossOriginIsolated];`;
const root = project({ "index.html": '<!doctype html><script type="module" src="/main.js"></script>', "main.js": MAIN });
const browser = await launch();
after(() => browser.close());

async function check(url) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.waitForFunction(() => document.title);
  assert.equal(await page.title(), "AbortError,2,simd128,false");
  await page.close();
}

test("built, under a path", async (t) => {
  await build({ root, base: "./", logLevel: "warn" });
  const server = await serve(join(root, "dist"));
  t.after(server.close);
  await check(server.url);
});

test("with its code moved away from its files, which an option names", async (t) => {
  const [files, site] = [join(root, "node_modules/bestmove/dist"), join(root, "site")];
  cpSync(files, join(site, "code"), { recursive: true, filter: (name) => !/(worker\.js|wasm|book|weights)$/.test(name) });
  cpSync(files, join(site, "files"), { recursive: true });
  const script = MAIN.replace('"bestmove"', '"./code/browser.js"').replace("createSolver()", 'createSolver({ files: "files" })');
  writeFileSync(join(site, "index.html"), `<!doctype html><script type="module">${script}</script>`);
  const server = await serve(site);
  t.after(server.close);
  await check(server.url);
  assert.ok(server.sent.some(({ name }) => name === "files/guide.weights"));
});

test("under the development server, with no configuration", async (t) => {
  const server = await createServer({ root, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await check((await server.listen()).resolvedUrls.local[0]);
});
