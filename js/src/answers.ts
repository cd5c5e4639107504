// Generated from src/connect4/answers by `make bindings`. Do not edit.

/**
 * Red is the side that began.
 */
export type Side = "red" | "yellow";

/**
 * The result of perfect play for the side to move.
 */
export type Outcome = "loss" | "draw" | "win";

/**
 * How good a move is. It prints as a lower-case word.
 */
export type Verdict = "best" | "slower" | "blunder";

/**
 * What a [`Reason`] states. The *mover* is the side to move in its position, and the *waiter* the other.
 */
export type ReasonKind = "four" | "block" | "double_threat" | "stacked_threat" | "forcing_run" | "sooner" | "move" | "no_defence" | "zugzwang" | "no_room" | "deep" | "unproven";

/**
 * A cell of a board.
 */
export type Cell = {
/**
 * Its column's letter and its row from the bottom, such as `c3`.
 */
name: string,
/**
 * Whose stone it holds.
 */
stone: Side | null,
/**
 * The sides that would complete a line on it.
 */
threats: Array<Side>,
/**
 * Whether it holds the last of the moves.
 */
isLast: boolean,
/**
 * Whether a move in its column lands on it.
 */
isNext: boolean,
/**
 * Whether it is in a completed line.
 */
isWinning: boolean, };

/**
 * A winning line, or one that lacks a single stone.
 */
export type StoneLine = {
/**
 * Whose stones it holds.
 */
side: Side,
/**
 * The names of its cells, from one end to the other.
 */
cells: Array<string>,
/**
 * Its empty cell, which is a threat.
 */
gap: string | null, };

/**
 * A position, with all that it takes to draw it and play on it.
 */
export type Position = {
/**
 * The moves as one word, or `-` for none.
 */
text: string,
/**
 * Columns by rows.
 */
size: [number, number],
/**
 * The stones in a winning line.
 */
connect: number,
/**
 * The moves from the empty board.
 */
moves: Array<number>,
/**
 * False if it was read as a board, so that `moves` are just some game that reaches it.
 */
hasOwnMoves: boolean,
/**
 * Whether it was read as a board that `o`, `Y` or `2` began. That side is red in every answer.
 */
isSwapped: boolean,
/**
 * The rows, from the top.
 */
cells: Array<Array<Cell>>,
/**
 * The winning lines, and those behind the threats.
 */
lines: Array<StoneLine>,
/**
 * Whose turn it is, or would be if the game went on.
 */
toMove: Side,
/**
 * The columns that can be played: none, once the game is over.
 */
legalMoves: Array<number>,
/**
 * Whether a side has won or the board is full.
 */
isOver: boolean,
/**
 * The side that has a winning line.
 */
winner: Side | null, };

/**
 * A position in which exactly one move wins: every other draws or loses.
 */
export type Puzzle = {
/**
 * The position.
 */
position: Position,
/**
 * The move that wins.
 */
move: number,
/**
 * The side that wins.
 */
toMove: Side,
/**
 * The winner's moves in best play, with that one.
 */
winsIn: number, };

/**
 * What is proven for the side to move, with its meaning spelled out.
 */
export type Proven = {
/**
 * Win, draw or loss, if the bounds settle that much.
 */
outcome: Outcome | null,
/**
 * Who wins, unless it is a draw or not settled.
 */
winner: Side | null,
/**
 * The winner's moves from now on, if the score is known.
 */
movesToWin: number | null,
/**
 * The stones of both sides until the game ends, if the score is known.
 */
stonesToGo: number | null,
/**
 * The exact score, if the bounds meet. It is for the side to move, so higher is better for it. 0 is a draw.
 * On 7 by 6, +s is a win with its stone number 22 - s, and -s is the same win for the opponent.
 */
score: number | null,
/**
 * The score is at least this.
 */
lower: number,
/**
 * The score is at most this.
 */
upper: number, };

/**
 * A move, with what is proven about it.
 */
export type Solution = {
/**
 * A column that scores at least `lower`. It can be 0 if only the score was asked for.
 */
move: number,
/**
 * Whether it is proven that no move scores higher.
 */
isBest: boolean,
/**
 * Whether the search ended before it had the whole answer. What it says is still true.
 */
stopped: boolean,
/**
 * Win, draw or loss, if the bounds settle that much.
 */
outcome: Outcome | null,
/**
 * Who wins, unless it is a draw or not settled.
 */
winner: Side | null,
/**
 * The winner's moves from now on, if the score is known.
 */
movesToWin: number | null,
/**
 * The stones of both sides until the game ends, if the score is known.
 */
stonesToGo: number | null,
/**
 * The exact score, if the bounds meet. It is for the side to move, so higher is better for it. 0 is a draw.
 * On 7 by 6, +s is a win with its stone number 22 - s, and -s is the same win for the opponent.
 */
score: number | null,
/**
 * The score is at least this.
 */
lower: number,
/**
 * The score is at most this.
 */
upper: number, };

/**
 * Every move of a position, scored for the side that plays it.
 */
export type Analysis = {
/**
 * For each column from the left, its score, unless it is full or not proven.
 */
scores: Array<number | null>,
/**
 * For each column that is not full, what is proven about that move.
 */
moves: Array<Solution | null>,
/**
 * The best moves or, if the search was stopped, those with the best guarantee.
 */
bestMoves: Array<number>,
/**
 * Whether the search ended before it had the whole answer. What it says is still true.
 */
stopped: boolean,
/**
 * Win, draw or loss, if the bounds settle that much.
 */
outcome: Outcome | null,
/**
 * Who wins, unless it is a draw or not settled.
 */
winner: Side | null,
/**
 * The winner's moves from now on, if the score is known.
 */
movesToWin: number | null,
/**
 * The stones of both sides until the game ends, if the score is known.
 */
stonesToGo: number | null,
/**
 * The exact score, if the bounds meet. It is for the side to move, so higher is better for it. 0 is a draw.
 * On 7 by 6, +s is a win with its stone number 22 - s, and -s is the same win for the opponent.
 */
score: number | null,
/**
 * The score is at least this.
 */
lower: number,
/**
 * The score is at most this.
 */
upper: number, };

/**
 * Best moves for both sides in turn.
 */
export type Line = {
/**
 * Each is proven best.
 */
moves: Array<number>,
/**
 * Whether they reach the end of the game.
 */
complete: boolean,
/**
 * Whether the search ended before they did.
 */
stopped: boolean, };

/**
 * A step in the account of a result.
 */
export type Reason = {
/**
 * What it states, such as `double_threat` or `zugzwang`.
 */
kind: ReasonKind,
/**
 * The side to move where it holds, after the moves of the reasons before it.
 */
toMove: Side,
/**
 * The cells that it is about, such as `c3`.
 */
cells: Array<string>,
/**
 * Its sentence.
 */
text: string, };

/**
 * What decides a game.
 */
export type Account = {
/**
 * All of it in sentences.
 */
text: string,
/**
 * Each goes on from the one before.
 */
reasons: Array<Reason>,
/**
 * Best play for both sides.
 */
line: Array<number>, };

/**
 * What follows a move that turns a win into a draw or a loss, or a draw into a loss.
 */
export type Refutation = {
/**
 * The move.
 */
column: number,
/**
 * All of it in sentences.
 */
text: string,
/**
 * Each goes on from the one before.
 */
reasons: Array<Reason>,
/**
 * Best play for both sides.
 */
line: Array<number>, };

/**
 * A position, explained. Its `text` has the `threats`, the `summary` and the refutations, on lines.
 */
export type Explanation = {
/**
 * One for each move that spoils the result.
 */
refutations: Array<Refutation>,
/**
 * The threats of both sides, in a sentence.
 */
threats: string,
/**
 * The sentences of the reasons alone.
 */
summary: string,
/**
 * Whether the search ended before it had the whole answer. What it says is still true.
 */
stopped: boolean,
/**
 * All of it in sentences.
 */
text: string,
/**
 * Each goes on from the one before.
 */
reasons: Array<Reason>,
/**
 * Best play for both sides.
 */
line: Array<number>, };

/**
 * A move, set against the best moves. Both scores are seen by the side that plays it.
 */
export type Review = {
/**
 * How good the move is.
 */
verdict: Verdict,
/**
 * Its score.
 */
score: number,
/**
 * The score of a best move, which is that of the position.
 */
bestScore: number,
/**
 * Every best move.
 */
bestMoves: Array<number>,
/**
 * What its score means.
 */
result: Proven,
/**
 * What that of a best move means.
 */
best: Proven, };

/**
 * Why a move was a blunder.
 */
export type TurningPoint = {
/**
 * The refutation, and what was better.
 */
text: string,
/**
 * Of the position after the move.
 */
refutation: Refutation,
/**
 * Of the position before it.
 */
better: Account, };

/**
 * A move of a game.
 */
export type PlayedMove = {
/**
 * Its number in the game.
 */
move: number,
/**
 * The side that played it.
 */
player: Side,
/**
 * Its column.
 */
column: number, };
