/** The verdict on every move of the game. The board shows the position before a move, with what was played and what was better. */

import type { Result } from "bestmove";
import { drop } from "./analyse.js";
import type { Board, Label } from "./board.js";
import { drawChart } from "./chart.js";
import { other } from "./colours.js";
import type { Desk } from "./desk.js";
import { enable, say } from "./dom.js";
import type { Mode } from "./mode.js";
import { drawMoves, MARKS } from "./moves.js";
import { toReview } from "./play.js";
import type { Change, Scene } from "./state.js";
import { type Game, mainLine, moverOf } from "./tree.js";
import { type Judged, Verdicts } from "./verdicts.js";
import { askWhy } from "./walk.js";
import { capital, cellsOf, count, distance, letter, series } from "./words.js";

function isMistake({ verdict }: Judged): boolean {
  return verdict === "blunder" || verdict === "slower";
}

function labelOf(move: Judged, own: number, column: number): Label | null {
  if (column === own) {
    const sign = move.verdict ? MARKS[move.verdict] : "?";
    const tone = move.verdict ? ({ best: "win", slower: "draw", blunder: "loss" } as const)[move.verdict] : "open";
    return { tone, word: "Played", sign, detail: sign, spoken: `played, ${move.verdict ?? "not proven yet"}` };
  }
  if (!move.verdict && column === move.guess) return { tone: "open", word: "Guess", sign: "☆", detail: "", badge: "guess", spoken: "the best guess" };
  if (!isMistake(move) || !move.bestMoves?.includes(column)) return null;
  return { tone: "win", word: "Better", sign: "✓", detail: "✓", badge: "best", spoken: "better" };
}

/** For the side that plays the move. */
function does(result: Result): string {
  return result.outcome === "draw" ? "draws" : `${result.outcome === "win" ? "wins" : "loses"} ${distance(result)}`;
}

function lesson(game: Game, index: number, { result, best, verdict, bestMoves = [], winner, guess }: Judged): string {
  const move = `${capital(moverOf(game, index))}'s ${cellsOf(game, mainLine(game))[index] ?? ""}`;
  if (!result || !best) {
    const after = winner === undefined ? "" : winner ? ` After it, ${winner} wins.` : " After it, the game is a draw.";
    return `${move} has no verdict yet.${after}${guess ? ` The best guess is column ${letter(guess)}.` : ""}`;
  }
  if (verdict === "best") return `${move} is a best move.`;
  const better = `column ${series(bestMoves.map(letter), "or")} ${does(best)}`;
  return `${move} is a ${verdict === "blunder" ? "blunder" : "slip"}: it ${does(result)}, where ${better}.`;
}

function summary(game: Game, verdicts: Verdicts): string {
  const { moves, decisive, open } = verdicts;
  if (moves.length === 0) return "There are no moves to review. Play some on the board, or paste a game.";
  if (decisive !== undefined) return `Move ${decisive + 1} decided the game: ${moverOf(game, decisive)}'s ${cellsOf(game, mainLine(game))[decisive] ?? ""}.`;
  if (open > 0) return `${verdicts.leftMs > 0 ? "Searching, from the last move back." : "The search has paused."} Without a verdict: ${count(open, "move")}.`;
  const winner = moves[0]?.winner;
  return winner ? `${capital(other(winner))} was lost from the start, and ${winner} never let the win go.` : "The game was a draw from the start, and no move changed that.";
}

/** In a variation it is `analysis` that shows. */
export function review(desk: Desk, board: Board, analysis: Mode): Mode {
  const verdicts = new Verdicts();
  const goTo = (game: Game, at: number): NonNullable<Change> => ({ game: { ...game, line: 0, at } });
  /** With nothing to review here, there may be a game in Play. */
  const offersPlay = ({ games }: Scene): boolean => verdicts.moves.length === 0 && mainLine(games.play).length > 0;
  const isPaused = ({ game }: Scene): boolean => verdicts.leftMs <= 0 && verdicts.open > 0 && !verdicts.moves[game.at]?.verdict;

  /** From the end of the game that is the move that decided it, and otherwise the next, or else the first. */
  function nextMistake({ at }: Game): number | undefined {
    const all = verdicts.moves.flatMap((move, index) => (isMistake(move) ? [index] : []));
    return (at === verdicts.moves.length ? verdicts.decisive : undefined) ?? all.find((index) => index > at) ?? all[0];
  }

  function draw(scene: Scene): void {
    const { game } = scene;
    const [move, own, isDecisive] = [verdicts.moves[game.at], mainLine(game)[game.at], game.at === verdicts.decisive];
    drawChart(verdicts.moves, game.at, (index) => {
      desk.change((now) => goTo(now.game, index));
    });
    drawMoves(desk, scene, verdicts.moves);
    say("lesson", move ? `${isDecisive ? "This decided the game. " : ""}${lesson(game, game.at, move)}` : summary(game, verdicts));
    const terms = "A blunder ▼ changes who wins, and a slip ▽ only how soon.";
    say("summary", move && !isDecisive ? `${summary(game, verdicts)} ${terms}` : verdicts.moves.length ? terms : "");
    say("mistake", offersPlay(scene) ? "Game from Play" : isPaused(scene) ? "Search longer" : !move && verdicts.decisive !== undefined ? "Show that move" : "Next mistake");
    enable("mistake", offersPlay(scene) || isPaused(scene) || nextMistake(game) !== undefined);
    for (const id of ["why-bad", "try-better"]) enable(id, move !== undefined && isMistake(move));
    if (!move || !own) return;
    board.label(Array.from({ length: game.size[0] }, (_, index) => labelOf(move, own, index + 1)));
    say("verdict", !move.best ? "" : move.best.winner ? `${capital(move.best.winner)} can force a win.` : "A draw with best play.");
  }

  async function show(scene: Scene): Promise<void> {
    const { game, isArrival } = scene;
    if (game.line > 0) return analysis.show(scene);
    const onProgress = (): void => {
      if (scene.signal.aborted) return;
      draw(scene);
      if (isArrival && game.at === verdicts.moves.length && verdicts.decisive !== undefined) desk.follow(scene, goTo(game, verdicts.decisive));
    };
    verdicts.turnTo(game);
    onProgress();
    await verdicts.search(desk, scene, onProgress);
  }

  desk.onPress("mistake", (scene) => {
    if (offersPlay(scene)) return toReview(scene);
    if (!isPaused(scene)) return goTo(scene.game, nextMistake(scene.game) ?? scene.game.at);
    verdicts.leftMs = Infinity;
    return {};
  });
  desk.onPress("why-bad", ({ game }) => askWhy(mainLine(game).slice(game.at, game.at + 1)));
  desk.onPress("try-better", (scene) => drop(scene, verdicts.moves[scene.game.at]?.bestMoves?.[0] ?? 0));
  return { panel: (scene) => (scene.game.line > 0 ? analysis.panel(scene) : "panel-review"), show, drop };
}
