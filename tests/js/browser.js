// A real Chromium, and a plain file server that sends no special header.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export function launch() {
  const executablePath = execFileSync("which", [process.env.CHROMIUM || "chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-quic", "--disable-gpu"] });
}

/** Serves `folder`, or the one that it returns, under a path. `alter(name, bytes)` may change a file, delay it, or throw to withhold it, with a `status`. */
export async function serve(folder, alter = (_, bytes) => bytes, headers = {}) {
  const [prefix, sent] = ["/some/where/", []];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(prefix.length) || "index.html";
    try {
      if (!pathname.startsWith(prefix)) throw new Error("outside the folder");
      const bytes = await alter(name, await readFile(join(typeof folder === "function" ? folder() : folder, name)));
      sent.push({ name, bytes });
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream", ...headers }).end(bytes);
    } catch ({ status = 404 }) {
      response.writeHead(status).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${prefix}`, sent, close };
}
