// The tree and the steps of reasons, on seeded input and without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createSolver } from "bestmove";
import { runnerImport } from "vite";

const load = async (name) => (await runnerImport(`./web/src/${name}.ts`)).module;
const [solver, tree, story, { painted }] = await Promise.all([createSolver(), load("tree"), load("story"), load("colours")]);

let seed = 1;
const below = (end) => (seed = (seed * 48271) % 2147483647) % end;

test("no change of a game loses a line", () => {
  for (let round = 0; round < 200; round++) {
    let game = tree.begun(tree.USUAL);
    const [seen, column] = [[], () => 1 + below(2)];
    const changes = [
      () => tree.moved(game, column()),
      () => tree.tried(game, [...tree.played(game), column(), column()], game.at + 1),
      () => tree.promoted(game, [...tree.played(game), column()]),
      () => tree.returned(game),
      () => ({ ...game, at: below(tree.currentLine(game).length + 1) }),
    ];
    for (let step = 0; step < 30; step++) {
      const [kind, before] = [below(changes.length), game];
      game = changes[kind]();
      seen.push(tree.currentLine(game));
      assert.ok(seen.every((old) => game.lines.some((line) => tree.startsWith(line, old))) && game.at <= tree.currentLine(game).length);
      assert.ok(kind === 2 || tree.startsWith(tree.mainLine(game), tree.mainLine(before)));
      assert.ok(kind > 2 || (game.at === before.at + 1 && tree.startsWith(tree.played(game), tree.played(before))));
    }
  }
});

/** Sensible games on three boards, and one with the rarest reason. */
async function* positions() {
  yield solver.position("14671562663477715");
  for (let round = 0; round < 300; round++) {
    const player = await solver.opponent({ level: 2, seed: round });
    let position = await solver.position("", [{}, { size: [5, 4], connect: 3 }, { size: [4, 5] }][round % 3]);
    for (let left = [16, 1, 6][round % 3] + below(14); left > 0; left--) {
      const next = await solver.play(position, await player.move(position));
      if (!next.isOver) position = next;
    }
    yield position;
  }
}

test("each kind of short reason has steps that can be played, and names the true winner", async () => {
  const kinds = new Set();
  for await (const start of positions()) {
    const [options, first] = [{ format: "moves", size: start.size, connect: start.connect }, ["red", "yellow"][below(2)]];
    const [account, { winner }] = painted(await Promise.all([solver.explain(start), solver.solve(start)]), first);
    const after = async (moves) => painted(await solver.position([...start.moves, ...moves].join(" "), options), first);
    if (!story.decisive(account)) continue;
    assert.equal(story.winnerBy(story.decisive(account)), winner, start.text);
    for (const { moves, cells, lines, text } of await story.steps(account, [], after)) {
      const stones = new Map((await after(moves)).cells.flat().map(({ name, stone }) => [name, stone]));
      const [, mover, cell] = /(red|yellow) (?:plays|completes \w+ on|must block on) (\w\d)(?:\.|, where|, and (?:wins|threatens))/i.exec(text) ?? [];
      assert.ok(!cell || stones.get(cell) === mover.toLowerCase(), `${start.text}: ${text}`);
      assert.ok(cells.every((name) => text.includes(name)) && (lines.length > 0 || !/block|threat|complete\w* \w+ on/.test(text)), `${start.text}: ${text}`);
      assert.ok(lines.every(({ side, cells: all, gap }) => all.every((name) => name === gap || stones.get(name) === side)));
    }
    account.reasons.forEach(({ kind }) => kinds.add(kind));
  }
  assert.deepEqual([...kinds].sort(), ["block", "double_threat", "forcing_run", "four", "move", "no_defence", "no_room", "sooner", "stacked_threat", "zugzwang"]);
});
