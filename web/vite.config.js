import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

const WORKER = "service-worker";

/** Tells the service worker which files to keep. With their hashes, it refuses a mix of two versions. */
const listFiles = {
  name: "list-files",
  enforce: "post",
  generateBundle(_, bundle) {
    const entry = (url, content) => {
      const hash = createHash("sha256").update(content).digest("base64");
      // Only the assets have their contents in their names, so only they may come from the HTTP cache.
      return { url, integrity: `sha256-${hash}`, revision: url.startsWith("assets/") ? null : hash };
    };
    const { [`${WORKER}.js`]: worker, ...others } = bundle;
    const files = Object.entries(others).filter(([name]) => !name.endsWith(".book")).map(([name, file]) => entry(name, file.code ?? file.source));
    files.push(entry("icon.svg", readFileSync(new URL("public/icon.svg", import.meta.url))));
    worker.code = `const FILES = ${JSON.stringify(files)};\n${worker.code}`;
  },
};

export default defineConfig({
  base: "./",
  plugins: [listFiles],
  build: {
    outDir: "../build/web",
    emptyOutDir: true,
    target: ["chrome111", "firefox121", "safari16.4"],
    modulePreload: false,
    rolldownOptions: {
      input: { page: "index.html", [WORKER]: `offline/${WORKER}.ts` },
      output: { entryFileNames: ({ name }) => (name === WORKER ? "[name].js" : "assets/[name]-[hash].js") },
    },
  },
});
