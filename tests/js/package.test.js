// The package under Node, installed from its tarball.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { getEventListeners } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { project } from "./installed.js";

const examples = [...readFileSync("docs/javascript.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code).join("");
const folder = project({ "entry.js": 'export * from "bestmove";', "manual.js": examples, "manual.ts": examples });
const { createSolver, BestmoveError } = await import(pathToFileURL(join(folder, "entry.js")));
const [solver, bare, portable] = await Promise.all([{}, { book: false }, { book: false, simd: false }].map(createSolver));

/** No search of this board ends. */
const HUGE = { size: [12, 9] };

function native(flags) {
  const lines = execFileSync("build/bestmove", ["c4", ...flags], { encoding: "utf8" });
  return lines.trim().split("\n").map((line) => JSON.parse(line));
}

async function randomGames(count, stones, options) {
  const [player, games] = [await solver.opponent({ strength: 0, seed: 1 }), []];
  while (games.length < count) {
    let position = await solver.position("", options);
    while (!position.isOver && position.moves.length < stones) position = await solver.play(position, await player.move(position));
    if (!position.isOver) games.push(position);
  }
  return games;
}

test("the manual's examples run, let Node exit, and pass tsc", () => {
  execFileSync(process.execPath, ["manual.js"], { cwd: folder, timeout: 120_000 });
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "manual.ts"];
  execFileSync(resolve("node_modules/.bin/tsc"), flags, { cwd: folder, stdio: "inherit" });
});

test("the published results of the first move", async () => {
  assert.deepEqual((await solver.analyze("")).scores, [-2, -1, 0, 1, 0, -1, -2]);
  assert.equal((await solver.solve("445")).score, 2);
  assert.equal(await solver.nextMove("01010101010101"), 4);
  assert.equal((await solver.analyze("444444")).scores[3], null);
});

for (const [size, connect, stones] of [["7x6", 4, 12], ["5x4", 3, 2], ["8x7", 4, 26], ["9x7", 4, 36]]) {
  test(`both modules give the command's scores on ${size}`, async () => {
    assert.deepEqual([bare.simd, portable.simd], ["simd128", "portable"]);
    const games = await randomGames(12, stones, { size, connect });
    const flags = ["analyze", "--json", "--size", size, "--connect", connect, ...games.map(({ text }) => text)];
    const expected = native(flags).map(({ columns }) => columns.map((column) => column?.score ?? null));
    for (const each of [solver, bare, portable]) {
      assert.deepEqual(await Promise.all(games.map(async (game) => (await each.analyze(game)).scores)), expected);
    }
  });
}

test("the contest's call wins its games", async () => {
  for (const strength of [0, 60, 100]) {
    const opponent = await solver.opponent({ strength, seed: 2 });
    let position = await solver.position();
    while (!position.isOver) {
      const column = position.toMove === "red" ? solver.nextMove(await solver.write(position, "state")) : opponent.move(position);
      position = await solver.play(position, await column);
    }
    assert.equal(position.winner, "red");
  }
});

test("every form reads back, on the widest board too", async () => {
  for (const [options, forms] of [[{}, ["state", "uci"]], [{ size: "16x7" }, []]]) {
    const [game] = await randomGames(1, 23, options);
    const stones = ({ cells }) => cells.map((row) => row.map(({ stone }) => stone));
    for (const format of ["moves", "moves0", "moves36", "grid", "json", ...forms]) {
      assert.deepEqual(stones(await solver.position(await solver.write(game, format), { ...options, format })), stones(game), format);
    }
  }
});

test("a doubt is an error that names the option, which then reads the text", async () => {
  const both = "26351613261565";
  const drawn = (...rows) => [...Array(6 - rows.length).fill("......."), ...rows];
  const inWords = drawn("...o...", "...xx..").map((row) => [...row].map((cell) => ({ ".": "none", x: "ann", o: "bob" })[cell]));
  for (const [source, board, setting, value, moves] of [
    [both, {}, "format", "moves", [...both].map(Number)],
    ["19ab", { size: "11x4" }, "format", "moves36", [1, 9, 10, 11]],
    [inWords, {}, "symbols", "none,ann,bob", [4, 4, 5]],
    [[1, -1, 1, -1, 1, -1].map((side) => [side, -side, 0, 0, 0, 0, 0]), {}, "firstRow", "bottom", [..."122112211221"].map(Number)],
  ]) {
    await assert.rejects(solver.position(source, board), { code: "INVALID_POSITION", setting, message: new RegExp(`{ ${setting}: `) });
    const read = await solver.position(source, { ...board, [setting]: value });
    assert.equal(await solver.write(read, "state"), await solver.write(moves, "state", { ...board, format: "moves" }));
  }
});

test("a mark that is not to move is refused by every call", async () => {
  const observation = JSON.parse(await solver.write("4455", "json"));
  assert.equal((await solver.solve(observation)).score, 18);
  for (const call of ["position", "solve", "analyze", "bestMove"]) {
    await assert.rejects(solver[call]({ ...observation, mark: 2 }), { code: "INVALID_POSITION", message: /mark/ }, call);
  }
});

test("a link has its own board and moment", async () => {
  const { size, connect, moves } = await solver.position("https://example.org/?pos=554764&size=9x7&connect=5&at=4");
  assert.deepEqual([size, connect, moves], [[9, 7], 5, [5, 5, 4, 7]]);
});

test("explanations, reviews and puzzles", async () => {
  const explanation = await solver.explain("4455");
  assert.ok(explanation.reasons.some(({ kind }) => kind === "double_threat"), explanation.text);
  assert.deepEqual((await solver.bestLine("4455")).moves, explanation.line);
  const review = await solver.review("4453");
  assert.deepEqual(review.map(({ verdict }) => verdict), ["best", "best", "blunder", "best"]);
  assert.deepEqual(review[2].bestMoves, [4]);
  assert.deepEqual(await solver.review([5, 3], { start: "44" }), review.slice(2));
  assert.deepEqual(await solver.review("?pos=4453&from=2"), review.slice(2));
  const puzzles = await solver.puzzles(3, { seed: 7, winsIn: 3 });
  assert.deepEqual(await portable.puzzles(3, { seed: 7, winsIn: 3 }), puzzles);
  for (const { position, move } of puzzles) {
    const { moves, movesToWin } = await solver.analyze(position);
    assert.deepEqual([moves.flatMap((result, index) => (result?.outcome === "win" ? index + 1 : [])), movesToWin], [[move], 3]);
  }
});

test("Hanoi and Nim, beyond a number's digits", async () => {
  const { hanoi, nim } = solver;
  assert.equal(await hanoi.count(26), 972051n);
  assert.equal(String(await hanoi.count(100)), execFileSync("build/bestmove", ["hanoi", "count", "100"], { encoding: "utf8" }).trim());
  assert.equal(await hanoi.check(9, await hanoi.solve(9)), await hanoi.prove(9));
  assert.equal(await nim.solve([1, 11, 11]), 3n);
  assert.deepEqual(await nim.plan([2n ** 61n + 1n, 2n ** 61n]), { stones: 1n, piles: [2n ** 61n + 1n, 2n ** 61n + 1n] });
});

test("a time limit gives bounds, and a hard search gives progress", async () => {
  const { score, lower, upper, move, stopped } = await bare.solve("", { ...HUGE, timeLimitMs: 50 });
  assert.ok(score === null && lower < upper && move >= 1 && stopped);
  const soFar = [];
  const { scores } = await portable.analyze("4444", { onProgress: (analysis) => soFar.push(analysis) });
  assert.ok(soFar.length > 0);
  for (const { moves } of soFar) assert.ok(moves.every(({ lower, upper }, index) => lower <= scores[index] && scores[index] <= upper));
});

test("an abort ends a search, running or waiting, and other calls pass one", async () => {
  const controller = new AbortController();
  const searches = [1, 2].map(() => assert.rejects(bare.solve("", { ...HUGE, signal: controller.signal }), { name: "AbortError" }));
  assert.equal((await bare.position("44")).toMove, "red");
  controller.abort();
  await Promise.all(searches);
  await assert.rejects(bare.solve("4", { signal: controller.signal }), { name: "AbortError" });
  assert.equal((await bare.solve("4455")).score, 18);
});

test("any number of calls share one listener on a signal, and leave none", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const listeners = () => getEventListeners(signal, "abort").length;
  const calls = Array.from({ length: 20_000 }, () => solver.bestMove("121212", { signal }));
  assert.equal(listeners(), 1);
  assert.deepEqual(new Set(await Promise.all(calls)), new Set([1]));
  assert.equal(listeners(), 0);

  const endless = [solver, bare, bare].map((each) => assert.rejects(each.solve("", { ...HUGE, signal }), { name: "AbortError" }));
  controller.abort();
  await Promise.all(endless);
  assert.equal(listeners(), 0);
});

test("an opponent plays a new game, unless it has a seed", async () => {
  const moves = async (seed) => {
    const opponent = await solver.opponent({ strength: 0, seed });
    return Promise.all(Array.from({ length: 30 }, () => opponent.move("")));
  };
  assert.notDeepEqual(await moves(), await moves());
  assert.deepEqual(await moves(0), await moves(0));
});

test("code that a bundler has moved finds its files by an option", async () => {
  const [files, moved] = [join(folder, "node_modules/bestmove/dist"), join(folder, "moved")];
  cpSync(files, moved, { recursive: true, filter: (name) => !/(worker\.js|wasm|book|weights)$/.test(name) });
  const { createSolver } = await import(pathToFileURL(join(moved, "node.js")));
  await assert.rejects(createSolver(), /simd128\.wasm.*the option files/);
  await assert.rejects(createSolver({ files: 5 }), { code: "INVALID_ARGUMENT" });
  for (const place of [files, pathToFileURL(files)]) {
    const found = await createSolver({ files: place });
    assert.equal((await found.solve("")).score, 1);
    found.close();
  }
});

test("bad input rejects with its cause, and the solver goes on", async () => {
  const cases = [
    [() => solver.solve("4444444"), "INVALID_POSITION", /move 7.*full/],
    [() => solver.solve(4453), "INVALID_POSITION", /pass a string/],
    [() => solver.solve("0123"), "INVALID_POSITION", /format: "moves0"/],
    [() => solver.solve("4".repeat(5e6)), "INVALID_POSITION", /^.{1,400}$/s],
    [() => solver.solve("1212121"), "GAME_OVER", /over/],
    [() => solver.solve(), "INVALID_ARGUMENT", /position/],
    [() => solver.solve("4", { size: [40, 2] }), "INVALID_ARGUMENT", /16/],
    [() => solver.solve("4", { timeLimit: 5 }), "INVALID_ARGUMENT", /timeLimit: .*no such option/],
    [() => solver.solve("4", { timeLimitMs: NaN }), "INVALID_ARGUMENT", /timeLimitMs/],
    [() => solver.solve("4", 5), "INVALID_ARGUMENT", /options/],
    [() => solver.solve("4", { signal: new AbortController() }), "INVALID_ARGUMENT", /signal/],
    [() => solver.solve("4", { onProgress: 5 }), "INVALID_ARGUMENT", /onProgress/],
    [() => solver.nextMove("xyz"), "INVALID_POSITION", /14|hex/],
    [() => solver.play("444444", 4), "ILLEGAL_MOVE", /full/],
    [() => solver.opponent({ strength: 101 }), "INVALID_ARGUMENT", /strength.*0 to 100/],
    [() => solver.loadBook(Uint8Array.of(1, 2, 3)), "INVALID_BOOK", /book/],
    [() => solver.hanoi.check(3, "AA"), "INVALID_MOVES", /move/],
    [() => solver.nim.solve([2 ** 53, 1]), "INVALID_ARGUMENT", /piles\[0\].*bigint/],
    [() => solver.nim.solve([5]), "NO_PLAN", /./],
    [() => createSolver({ tableMb: 0 }), "INVALID_ARGUMENT", /tableMb/],
  ];
  for (const [call, code, message] of cases) {
    await assert.rejects(call, (error) => error instanceof BestmoveError && error.code === code && message.test(error.message), String(call));
  }
  assert.equal((await solver.solve("")).score, 1);
});

test("closing rejects the calls under way and all later ones", async () => {
  const closing = await createSolver({ book: false });
  const search = closing.solve("", HUGE);
  closing.close();
  await assert.rejects(search, { code: "CLOSED" });
  await assert.rejects(closing.position(), { code: "CLOSED" });
});
