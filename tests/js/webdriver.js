// Firefox and WebKit, through WebDriver. Playwright drives only its own builds of those.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const DRIVERS = {
  Firefox: { command: [process.env.GECKODRIVER || "geckodriver"], wanted: { "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKit: { command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], wanted: {} },
};

/** Tries until it gives something, for up to a minute. */
export async function until(attempt, what) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(50)) {
    const found = await attempt();
    if (found) return found;
  }
  throw new Error(`it never came to ${what}`);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser for one test, and gives the function that sends it a command. */
export async function drive(t, { command: [program, ...flags], wanted }) {
  const port = await freePort();
  const driver = spawn(program, [...flags, `--port=${port}`], { stdio: "ignore", detached: true });
  await once(driver, "spawn");
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers: { "Content-Type": "application/json" }, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  let session;
  t.after(async () => {
    if (session) await send(session, undefined, "DELETE").catch(() => undefined);
    process.kill(-driver.pid);
  });
  await until(() => send("/status").catch(() => undefined), "a driver that listens");
  session = `/session/${(await send("/session", { capabilities: { alwaysMatch: wanted } })).sessionId}`;
  return (path, body) => send(session + path, body);
}
