/*
 * bestmove: provably best moves in Connect Four, the median Tower of Hanoi and stone-adding Nim.
 *
 * Errors     A call that can fail returns a bestmove_status, and bestmove_last_error says what was wrong.
 *            A failed call leaves its outputs alone. NULL is an error wherever a pointer is wanted, unless
 *            the call says otherwise. The library prints nothing, and no panic reaches the caller.
 * Ownership  Buffers and structs are the caller's, and no pointer to them is kept after a call.
 *            Each handle, and each text that a call makes, says which function frees it.
 * Structs    A pointer to a struct that can grow is followed by its size: pass sizeof one struct. Later versions
 *            only add fields at the end, so a program keeps working with the header that it was built with.
 *            Where a call fills several, the size of a whole array is refused.
 * Text       UTF-8. Where a length is passed, it counts bytes and no NUL.
 * Boards     The bestmove_any_ calls take a board of any bestmove_size. Their twins without "any" are for the
 *            standard board, 7 columns by 6 rows with four in a line, where a position is one number.
 * Columns    From 1 on the left, everywhere. In a mask, bit 0 is column 1.
 * Scores     For the side to move, so higher is better for it: see bestmove_result.
 * Threads    Any thread may call any function. Each handle says how it may be shared. The library's own
 *            threads end before a call returns, so a process may fork between calls and go on in both.
 *            Where the system has no thread or no memory to spare, a call uses fewer threads.
 * Stack      A call needs up to BESTMOVE_STACK_BYTES of its thread's stack, or BESTMOVE_ANY_STACK_BYTES.
 */

#ifndef BESTMOVE_H
#define BESTMOVE_H

/* Generated from src/ffi by `make header`. Do not edit. */

#include <stddef.h>
#include <stdint.h>

/**
 * A hint names a way to read a text that was refused or is in doubt. This is none; later versions may add more.
 */
#define BESTMOVE_HINT_NONE 0

/**
 * The columns may be counted from 0: `BESTMOVE_FORMAT_MOVES0`.
 */
#define BESTMOVE_HINT_MOVES0 1

/**
 * The digits may be a state: `BESTMOVE_FORMAT_STATE`.
 */
#define BESTMOVE_HINT_STATE 2

/**
 * The list may be moves: `BESTMOVE_FORMAT_MOVES` or `BESTMOVE_FORMAT_MOVES0`.
 */
#define BESTMOVE_HINT_MOVE_LIST 3

/**
 * The text's x, R or 1 may have moved first: `BESTMOVE_SIDE_RED`.
 */
#define BESTMOVE_HINT_RED_FIRST 4

/**
 * The text's o, Y or 2 may have moved first: `BESTMOVE_SIDE_YELLOW`.
 */
#define BESTMOVE_HINT_YELLOW_FIRST 5

/**
 * The last field may be a score, which must be cut off.
 */
#define BESTMOVE_HINT_SCORE 6

/**
 * The board may have another `bestmove_size`.
 */
#define BESTMOVE_HINT_SIZE 7

/**
 * The board may be given column by column: `transpose` in `bestmove_syntax`.
 */
#define BESTMOVE_HINT_TRANSPOSE 8

/**
 * The board may have symbols of its own: `symbols` in `bestmove_syntax`.
 */
#define BESTMOVE_HINT_SYMBOLS 9

/**
 * It is not clear which field of a record is the position, which must be passed alone.
 */
#define BESTMOVE_HINT_COLUMN 10

/**
 * Letters may stand for the columns from 10: `BESTMOVE_FORMAT_MOVES36`.
 */
#define BESTMOVE_HINT_MOVES36 11

/**
 * The board is legal either way up: `first_row` in `bestmove_syntax`.
 */
#define BESTMOVE_HINT_FIRST_ROW 12

/**
 * The empty board.
 */
#define BESTMOVE_EMPTY_BOARD 282578800148737

/**
 * The columns of the standard board, numbered 1 to 7 from the left.
 */
#define BESTMOVE_COLUMNS 7

/**
 * The rows of the standard board.
 */
#define BESTMOVE_ROWS 6

/**
 * The most moves in a game on the standard board.
 */
#define BESTMOVE_MAX_MOVES 42

/**
 * The most stack that a call on the standard board needs. A search takes less than half of it, and
 * the rest is for finding out whether a game reaches a tangled board.
 */
#define BESTMOVE_STACK_BYTES 196608

/**
 * The most stack that a call on any board needs: a search takes about 3 KiB for each empty cell.
 */
#define BESTMOVE_ANY_STACK_BYTES 491520

/**
 * The most columns of any board.
 */
#define BESTMOVE_ANY_MAX_COLUMNS 16

/**
 * The most cells of any board, and so the most moves in a game.
 */
#define BESTMOVE_ANY_MAX_MOVES 120

/**
 * Bytes enough for a position on any board in any form, with its NUL.
 */
#define BESTMOVE_ANY_MAX_TEXT 1024

/**
 * Stands where a score is not known. It is below every score.
 */
#define BESTMOVE_NO_SCORE -128

/**
 * A board is listed as it is drawn.
 */
#define BESTMOVE_FIRST_ROW_TOP 1

/**
 * A board is listed as stones fill it.
 */
#define BESTMOVE_FIRST_ROW_BOTTOM 2

/**
 * Bytes enough for a position on the standard board in any form, with its NUL.
 */
#define BESTMOVE_MAX_TEXT 256

/**
 * The most puzzles that one call makes.
 */
#define BESTMOVE_MAX_PUZZLES 1000000

/**
 * What a call came to. The numbers never change; later versions may add more.
 */
enum bestmove_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * The call succeeded.
   */
  BESTMOVE_STATUS_OK = 0,
  /**
   * A required pointer was NULL.
   */
  BESTMOVE_STATUS_NULL_POINTER = 1,
  /**
   * A number or an option was out of range.
   */
  BESTMOVE_STATUS_INVALID_ARGUMENT = 2,
  /**
   * The caller's buffer cannot hold the result.
   */
  BESTMOVE_STATUS_BUFFER_TOO_SMALL = 3,
  /**
   * Text was not UTF-8.
   */
  BESTMOVE_STATUS_INVALID_UTF8 = 4,
  /**
   * The text is no Connect Four position, or no game reaches it.
   */
  BESTMOVE_STATUS_INVALID_POSITION = 5,
  /**
   * The game is over, so there is no move to find.
   */
  BESTMOVE_STATUS_GAME_OVER = 6,
  /**
   * Memory could not be allocated.
   */
  BESTMOVE_STATUS_OUT_OF_MEMORY = 7,
  /**
   * The stone-adding game has no plan: it is a single pile that is not 0.
   */
  BESTMOVE_STATUS_NO_PLAN = 8,
  /**
   * The Hanoi moves break a rule, or do not bring the tower to its peg.
   */
  BESTMOVE_STATUS_INVALID_MOVES = 9,
  /**
   * A fault in the library, caught at the boundary.
   */
  BESTMOVE_STATUS_INTERNAL = 10,
  /**
   * The time limit passed, or the solver was cancelled.
   */
  BESTMOVE_STATUS_STOPPED = 11,
  /**
   * The column is full.
   */
  BESTMOVE_STATUS_ILLEGAL_MOVE = 12,
  /**
   * The book cannot be read, or is damaged or unfinished.
   */
  BESTMOVE_STATUS_INVALID_BOOK = 13,
  /**
   * A file cannot be written.
   */
  BESTMOVE_STATUS_CANNOT_WRITE = 14,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum bestmove_status bestmove_status;
#else
typedef int32_t bestmove_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * Why an agent gave no column.
 */
enum bestmove_fault
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * It gave one, which may yet be illegal.
   */
  BESTMOVE_FAULT_NONE = 0,
  /**
   * Its answer is no column at all.
   */
  BESTMOVE_FAULT_ILLEGAL = 1,
  /**
   * It raised an exception.
   */
  BESTMOVE_FAULT_EXCEPTION = 2,
  /**
   * It ended.
   */
  BESTMOVE_FAULT_CRASH = 3,
  /**
   * It did not answer in time.
   */
  BESTMOVE_FAULT_SILENCE = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum bestmove_fault bestmove_fault;
#else
typedef int32_t bestmove_fault;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * A way to write a position, as it is on the standard board. Each example has red in column 4, yellow in 4 and red in 5.
 */
enum bestmove_format
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * Told from the text, in reading only. Digits from 1 to 7 are moves, unless they are a legal state too.
   */
  BESTMOVE_FORMAT_DETECT = 0,
  /**
   * Columns 1 to 7 or a to g: "445", "4, 4, 5", "dde". The empty board is "-" or "".
   */
  BESTMOVE_FORMAT_MOVES = 1,
  /**
   * Columns 0 to 6: "334". It is never detected.
   */
  BESTMOVE_FORMAT_MOVES0 = 2,
  /**
   * The contest's 14 hex digits: "01010106020101".
   */
  BESTMOVE_FORMAT_STATE = 3,
  /**
   * Six lines of seven cells, top first.
   */
  BESTMOVE_FORMAT_GRID = 4,
  /**
   * An observation of Kaggle's ConnectX or of PettingZoo, or six lists of seven.
   */
  BESTMOVE_FORMAT_JSON = 5,
  /**
   * A row of the UCI connect-4 data set.
   */
  BESTMOVE_FORMAT_UCI = 6,
  /**
   * Columns 1 to 9, and then a for column 10, as some test sets for wide boards count. It is never detected.
   */
  BESTMOVE_FORMAT_MOVES36 = 7,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum bestmove_format bestmove_format;
#else
typedef int32_t bestmove_format;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * What to find out about a position.
 */
enum bestmove_goal
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * The exact score, and whichever best move the search finds.
   */
  BESTMOVE_GOAL_SCORE = 0,
  /**
   * Only win, draw or loss, and a move that keeps it. This is the fastest.
   */
  BESTMOVE_GOAL_OUTCOME = 1,
  /**
   * The exact score, and the first best move from the centre, left before right: 4, 3, 5, 2, 6, 1, 7.
   */
  BESTMOVE_GOAL_FIRST_BEST_MOVE = 2,
  /**
   * The exact score, with column 0 if the book has it. With 12 stones that spares the search for a move.
   */
  BESTMOVE_GOAL_SCORE_ONLY = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum bestmove_goal bestmove_goal;
#else
typedef int32_t bestmove_goal;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * The result of perfect play for the side to move.
 */
enum bestmove_outcome
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * The bounds do not settle it.
   */
  BESTMOVE_OUTCOME_UNKNOWN = 0,
  /**
   * The opponent wins.
   */
  BESTMOVE_OUTCOME_LOSS = 1,
  /**
   * The board fills up.
   */
  BESTMOVE_OUTCOME_DRAW = 2,
  /**
   * The side to move wins.
   */
  BESTMOVE_OUTCOME_WIN = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum bestmove_outcome bestmove_outcome;
#else
typedef int32_t bestmove_outcome;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * What `bestmove_any_ask` is asked. Each fails and stops as the call of that name does.
 */
enum bestmove_ask
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * A solution, for the question's `goal`.
   */
  BESTMOVE_ASK_SOLVE = 0,
  /**
   * An analysis. Its drawing marks the question's `column` as the last move, unless that is 0.
   */
  BESTMOVE_ASK_ANALYZE = 1,
  /**
   * A line.
   */
  BESTMOVE_ASK_BEST_LINE = 2,
  /**
   * An explanation.
   */
  BESTMOVE_ASK_EXPLAIN = 3,
  /**
   * The review of the question's `column`.
   */
  BESTMOVE_ASK_REVIEW_MOVE = 4,
  /**
   * A list with the review of each of the question's `moves`.
   */
  BESTMOVE_ASK_REVIEW_GAME = 5,
  /**
   * The solution of the move that the question's `opponent` chooses.
   */
  BESTMOVE_ASK_OPPONENT_MOVE_IN_TIME = 6,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum bestmove_ask bestmove_ask;
#else
typedef int32_t bestmove_ask;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * A side, or the content of a cell.
 */
enum bestmove_side
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * Neither side, or an empty cell.
   */
  BESTMOVE_SIDE_NONE = 0,
  /**
   * The side that moves first.
   */
  BESTMOVE_SIDE_RED = 1,
  /**
   * The side that moves second.
   */
  BESTMOVE_SIDE_YELLOW = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum bestmove_side bestmove_side;
#else
typedef int32_t bestmove_side;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * How good a move is.
 */
enum bestmove_verdict
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * No move scores higher.
   */
  BESTMOVE_VERDICT_BEST = 0,
  /**
   * It keeps the outcome, but wins later or loses sooner than the best.
   */
  BESTMOVE_VERDICT_SLOWER = 1,
  /**
   * It turns a win into a draw or a loss, or a draw into a loss.
   */
  BESTMOVE_VERDICT_BLUNDER = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum bestmove_verdict bestmove_verdict;
#else
typedef int32_t bestmove_verdict;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * A way to write an answer.
 */
enum bestmove_view
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * With the fields of Rust's `bestmove::connect4::answers`.
   */
  BESTMOVE_VIEW_JSON = 0,
  /**
   * An analysis or a review, as the command prints it.
   */
  BESTMOVE_VIEW_TEXT = 1,
  /**
   * An analysis as an SVG picture, or a review as a table with pictures.
   */
  BESTMOVE_VIEW_HTML = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum bestmove_view bestmove_view;
#else
typedef int32_t bestmove_view;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * An answer. `bestmove_any_ask` makes one, and `bestmove_answer_free` frees it. Any threads may share it.
 */
typedef struct bestmove_answer bestmove_answer;

/**
 * A book of solved Connect Four positions, as `bestmove c4 book build` writes them.
 *
 * `bestmove_book_read` or `bestmove_book_from_bytes` makes one and `bestmove_book_free` frees it. It never
 * changes, so any threads and solvers may share it.
 */
typedef struct bestmove_book bestmove_book;

/**
 * The search of `bestmove_hanoi_prove`, which the caller drives a step at a time and may abandon.
 *
 * `bestmove_hanoi_search_new` makes one and `bestmove_hanoi_search_free` frees it. Any thread may use it,
 * but only one at a time.
 */
typedef struct bestmove_hanoi_search bestmove_hanoi_search;

/**
 * The moves of a median Tower of Hanoi, made as they are read, in under 200 KB however many they are.
 *
 * `bestmove_hanoi_stream_new` makes one and `bestmove_hanoi_stream_free` frees it. Any thread may use it,
 * but only one at a time. The Hanoi functions that take no stream may run on any number of threads at once.
 */
typedef struct bestmove_hanoi_stream bestmove_hanoi_stream;

/**
 * A match from balanced openings, each of which is played from both sides. The caller asks for a turn, and
 * brings that player's reply, until the match is over.
 *
 * `bestmove_match_new` makes one, and `bestmove_match_free` frees it. Any thread may use it, but only one at a time.
 */
typedef struct bestmove_match bestmove_match;

/**
 * A Connect Four player whose moves follow from its level or strength, its seed and the positions it has been asked about.
 *
 * `bestmove_opponent_new` or `bestmove_opponent_with_strength` makes one, and `bestmove_opponent_free` frees it. Any thread may use it, but only
 * one at a time.
 */
typedef struct bestmove_opponent bestmove_opponent;

/**
 * A source of unfinished, labelled positions, no two of which are equal or mirror images.
 *
 * `bestmove_sampler_new` makes one, and `bestmove_sampler_free` frees it. Any thread may use it, but only one at a time.
 */
typedef struct bestmove_sampler bestmove_sampler;

/**
 * A Connect Four solver with tables of its own, which carry over from call to call and change only the speed.
 * It takes boards of any size, and a change of size empties them.
 *
 * `bestmove_solver_new` makes one and `bestmove_solver_free` frees it. Any threads may share it: their calls
 * take turns, except that `bestmove_solver_cancel`, `bestmove_solver_resume`, `bestmove_solver_nodes`
 * and `bestmove_solver_progress` never wait.
 */
typedef struct bestmove_solver bestmove_solver;

/**
 * The size of a board: {7, 6, 4} is the standard one. Columns times (rows + 1) is at most 128.
 *
 * It never grows, and is passed by value.
 */
typedef struct bestmove_size {
  /**
   * 3 to 16.
   */
  int32_t columns;
  /**
   * 3 to 16.
   */
  int32_t rows;
  /**
   * How many stones in a line win, 3 to 6.
   */
  int32_t connect;
} bestmove_size;

/**
 * A Connect Four position on a board of any size. Reading "" gives the empty board.
 *
 * It is a plain value, to be copied, compared with memcmp and stored. Every call checks it. It never grows,
 * and is passed by value.
 */
typedef struct bestmove_any_position {
  /**
   * The low 64 bits of its state as a number, which are never 0. On 7 by 6 they are its `bestmove_position`.
   */
  uint64_t low;
  /**
   * The high 64 bits.
   */
  uint64_t high;
  /**
   * Its board.
   */
  struct bestmove_size size;
  /**
   * 0. It stands in for padding.
   */
  int32_t reserved;
} bestmove_any_position;

/**
 * A position, spelled out.
 */
typedef struct bestmove_any_board {
  /**
   * How many stones are on the board.
   */
  int32_t stones;
  /**
   * The `bestmove_side` whose turn it is, or would be if the game went on.
   */
  int32_t to_move;
  /**
   * The `bestmove_side` that has a winning line, if any.
   */
  int32_t winner;
  /**
   * Bit 0 is set if column 1 can be played, and so on. It is 0 just when the game is over.
   */
  uint32_t legal_moves;
  /**
   * The `bestmove_side` in each cell: row by row from the top, each from the left, with no gap between rows.
   */
  int32_t cells[BESTMOVE_ANY_MAX_MOVES];
} bestmove_any_board;

/**
 * How a solver works. No option changes a score. In each field 0 is the default, so start from all zeros.
 */
typedef struct bestmove_options {
  /**
   * The seconds that one call may search, or one item of a batch. The default is no limit.
   */
  double time_limit;
  /**
   * The size of the table in MiB, up to 1048576. The default is 64, halved until the system grants it.
   */
  uint64_t table_mb;
  /**
   * Threads, up to 256. They live only during a call. The default is 1.
   */
  uint32_t threads;
  /**
   * 1 to search every position, or 0 to answer from the embedded books where it can.
   */
  uint32_t no_book;
} bestmove_options;

/**
 * A long search, as it stood a few milliseconds ago.
 */
typedef struct bestmove_progress {
  /**
   * What is being searched. In an analysis it may be the position after a move.
   */
  struct bestmove_any_position position;
  /**
   * About the nodes of all threads since this search began. 0 if no long search is under way.
   */
  uint64_t nodes;
  /**
   * The position's score is at least this. `BESTMOVE_NO_SCORE` if `nodes` is 0.
   */
  int32_t lower;
  /**
   * Its score is at most this. `BESTMOVE_NO_SCORE` if `nodes` is 0.
   */
  int32_t upper;
} bestmove_progress;

/**
 * Says whether the call under way should stop: 0 for no, and any other number for yes.
 */
typedef int32_t (*bestmove_stop)(void *context);

/**
 * A Connect Four position on the standard board: the contest's state as a number, so that "%014" PRIx64 prints the state.
 *
 * It is a plain value, to be copied, compared and stored. Every call checks that a game reaches it.
 */
typedef uint64_t bestmove_position;

/**
 * What is proven about a position, or about one of its moves.
 *
 * Scores are always seen by the side to move in `position`, so higher is better for it: 0 is a draw, +s is
 * a win with its stone number 22 - s, and -s is the same win for the opponent. They run from -18 to 18.
 * On any board, a win with stone number n, counting both sides' stones, scores 1 + (columns * rows - n) / 2.
 */
typedef struct bestmove_result {
  /**
   * The position that was asked about, or the `low` of a `bestmove_any_position`. 0 if it is invalid.
   */
  bestmove_position position;
  /**
   * A `bestmove_status`. OK: the goal was reached. STOPPED: it was not, but the fields hold what is proven.
   * ILLEGAL_MOVE: the column is full. In a batch it can also be GAME_OVER, or say why the input is bad.
   */
  int32_t status;
  /**
   * A column that scores at least `lower`, or the move that an analysis is about. Else 0.
   */
  int32_t column;
  /**
   * The exact score, or `BESTMOVE_NO_SCORE` unless `lower` and `upper` meet.
   */
  int32_t score;
  /**
   * The score is at least this. `BESTMOVE_NO_SCORE` unless the status is OK or STOPPED.
   */
  int32_t lower;
  /**
   * The score is at most this. `BESTMOVE_NO_SCORE` unless the status is OK or STOPPED.
   */
  int32_t upper;
  /**
   * The `bestmove_outcome`.
   */
  int32_t outcome;
  /**
   * The `bestmove_side` that wins, or has won. NONE for a draw or an unknown outcome.
   */
  int32_t winner;
  /**
   * How many more stones both sides play together: 0 in a finished game, and -1 if it is not known.
   */
  int32_t stones_to_go;
} bestmove_result;

/**
 * A move, set against the best moves. Both scores are seen by the side that plays it.
 */
typedef struct bestmove_review {
  /**
   * The `bestmove_verdict`.
   */
  int32_t verdict;
  /**
   * The move's score.
   */
  int32_t score;
  /**
   * The score of a best move, which is that of the position.
   */
  int32_t best_score;
  /**
   * Bit 0 is set if column 1 is a best move, and so on.
   */
  uint32_t best_moves;
} bestmove_review;

/**
 * What a text said about a position.
 */
typedef struct bestmove_any_parsed {
  /**
   * The position.
   */
  struct bestmove_any_position position;
  /**
   * The `bestmove_format` that it was in.
   */
  int32_t format;
  /**
   * 1 if the text's o, Y or 2 moved first, and so is red in `position`; else 0.
   */
  int32_t swapped;
  /**
   * The number of `moves`, or -1 if the text was a board.
   */
  int32_t move_count;
  /**
   * The columns, in the order given.
   */
  int32_t moves[BESTMOVE_ANY_MAX_MOVES];
  /**
   * Always "": a text in doubt is refused.
   */
  char warning[188];
  /**
   * Always 0.
   */
  int32_t hint;
  /**
   * Always 0.
   */
  int32_t reason_length;
} bestmove_any_parsed;

/**
 * How to read positions. Each 0 or "" leaves the matter to the text.
 */
typedef struct bestmove_syntax {
  /**
   * The board, unless a text states its own. It must be set.
   */
  struct bestmove_size board;
  /**
   * The `bestmove_format` of texts.
   */
  int32_t format;
  /**
   * The `bestmove_side` that moved first, as for `bestmove_any_parse`.
   */
  int32_t first;
  /**
   * 1 if a board's lists or lines are its columns.
   */
  int32_t transpose;
  /**
   * What stands for an empty cell, the first side and the second: three characters, or words or numbers with commas.
   */
  char symbols[24];
  /**
   * Which row of a board comes first: `BESTMOVE_FIRST_ROW_TOP` or `BESTMOVE_FIRST_ROW_BOTTOM`.
   */
  int32_t first_row;
  /**
   * In place of `symbols`, for those that need more room.
   */
  char long_symbols[100];
} bestmove_syntax;

/**
 * As `bestmove_any_parsed`, on the standard board.
 */
typedef struct bestmove_parsed {
  /**
   * The position.
   */
  bestmove_position position;
  /**
   * The `bestmove_format` that it was in.
   */
  int32_t format;
  /**
   * 1 if the text's o, Y or 2 moved first, and so is red in `position`; else 0.
   */
  int32_t swapped;
  /**
   * The number of `moves`, or -1 if the text was a board.
   */
  int32_t move_count;
  /**
   * The columns, 1 to 7, in the order given.
   */
  int32_t moves[BESTMOVE_MAX_MOVES];
  /**
   * Always "": a text in doubt is refused.
   */
  char warning[188];
} bestmove_parsed;

/**
 * As `bestmove_any_board`, on the standard board.
 */
typedef struct bestmove_board {
  /**
   * How many stones are on the board.
   */
  int32_t stones;
  /**
   * The `bestmove_side` whose turn it is, or would be if the game went on.
   */
  int32_t to_move;
  /**
   * The `bestmove_side` that has four in a line, if any.
   */
  int32_t winner;
  /**
   * Bit 0 is set if column 1 can be played, and so on. It is 0 just when the game is over.
   */
  uint32_t legal_moves;
  /**
   * The `bestmove_side` in each cell: row by row from the top, each from the left.
   */
  int32_t cells[BESTMOVE_ROWS][BESTMOVE_COLUMNS];
} bestmove_board;

/**
 * A question about a position. Set it to 0, and then set `kind` and the fields that its kind names.
 */
typedef struct bestmove_question {
  /**
   * The `bestmove_ask`.
   */
  int32_t kind;
  /**
   * A `bestmove_goal`.
   */
  int32_t goal;
  /**
   * A column.
   */
  int32_t column;
  /**
   * 0. It stands in for padding.
   */
  int32_t reserved;
  /**
   * Text such as "4455667".
   */
  const char *moves;
  /**
   * Its bytes.
   */
  size_t moves_len;
  /**
   * An opponent.
   */
  struct bestmove_opponent *opponent;
} bestmove_question;

/**
 * A position in which exactly one move wins: every other draws or loses.
 */
typedef struct bestmove_puzzle {
  /**
   * The position.
   */
  struct bestmove_any_position position;
  /**
   * The move that wins.
   */
  int32_t column;
  /**
   * The winner's moves in best play, with that one.
   */
  int32_t wins_in;
} bestmove_puzzle;

/**
 * Labelled positions: arrays with a row for each, which the caller owns. One that is not wanted may be NULL.
 * A call that reads them needs `position` and `score`.
 */
typedef struct bestmove_arrays {
  /**
   * A byte for each cell: the moves as letters, or "-", and then NULs.
   */
  char *position;
  /**
   * One number: the stones on the board.
   */
  int32_t *stones;
  /**
   * A `bestmove_side` for each cell, top row first.
   */
  int8_t *boards;
  /**
   * Two such boards of 0 and 1: the stones of the side to move, and then the other side's.
   */
  uint8_t *planes;
  /**
   * For each column, its exact score, or `BESTMOVE_NO_SCORE` if it is full.
   */
  int32_t *score;
  /**
   * For each column, 1 unless it is full.
   */
  uint8_t *legal;
  /**
   * For each column, 1 if no move scores higher.
   */
  uint8_t *best;
  /**
   * For each column, 1 if it keeps the win, the draw or the loss.
   */
  uint8_t *good;
  /**
   * For each column, its share of 1, which the best moves split equally.
   */
  float *policy;
  /**
   * One number: 1, 0 or -1 as the side to move wins, draws or loses.
   */
  float *value;
} bestmove_arrays;

/**
 * What an agent did when it was asked for a move. It never grows.
 */
typedef struct bestmove_reply {
  /**
   * The column that it chose, if there is no fault. Any number will do.
   */
  int32_t column;
  /**
   * The `bestmove_fault`.
   */
  int32_t fault;
  /**
   * With a fault, what happened, as NUL-terminated text.
   */
  const char *message;
} bestmove_reply;

/**
 * Who must move, and in which game.
 */
typedef struct bestmove_turn {
  /**
   * The position. Its `low` is 0 if the match is over.
   */
  struct bestmove_any_position position;
  /**
   * 1 for the agent, 2 for the opponent, or 0 if the match is over.
   */
  int32_t player;
  /**
   * The games that have ended.
   */
  int32_t games_done;
  /**
   * All the games, with those for the rating.
   */
  int32_t games;
  /**
   * The number of `moves`.
   */
  int32_t move_count;
  /**
   * The game so far.
   */
  int32_t moves[BESTMOVE_ANY_MAX_MOVES];
} bestmove_turn;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The library's version, such as "0.1.0". The text is static.
 */
const char *bestmove_version(void);

/**
 * Reserves the table that `bestmove_next_move` uses: 64 MiB, halved until the system grants it. It reads no file.
 *
 * Optional: call it any number of times, from any thread.
 */
void bestmove_init(void);

/**
 * As `bestmove_init`, but says whether the table could be reserved.
 */
bestmove_status bestmove_try_init(void);

/**
 * A best move, 1 to 7, or 0 if the state is invalid or the game is over: see `bestmove_last_error`.
 *
 * The state is the contest's 14 hex digits. Among best moves the order is 4, 3, 5, 2, 6, 1, 7.
 * Any thread may call it; calls take turns on one table.
 *
 * # Safety
 * `state` points to `len` bytes.
 */
int32_t bestmove_next_move(const char *state, size_t len);

/**
 * As `bestmove_next_move`, but returns a status and writes the move to `column`.
 *
 * # Safety
 * `state` points to `len` bytes, and `column` is writable.
 */
bestmove_status bestmove_try_next_move(const char *state, size_t len, int32_t *column);

/**
 * Frees the table of `bestmove_next_move`, once any call under way has ended. A later call makes a new one.
 */
void bestmove_shutdown(void);

/**
 * The contest's points for a test with this many best moves, from 0 to 21. With 21 the test is won.
 *
 * # Safety
 * `points` is writable.
 */
bestmove_status bestmove_points(uint32_t best_moves, uint32_t *points);

/**
 * Why the last failed call on this thread failed, or "" if none has.
 *
 * The library owns the text, which stays valid until the next failed call on this thread.
 */
const char *bestmove_last_error(void);

/**
 * As `bestmove_last_error`, but without the hint, which a binding words for its own users.
 */
const char *bestmove_last_reason(void);

/**
 * As `bestmove_last_error`, with the hint in terms of the Python package's keywords.
 */
const char *bestmove_last_error_for_python(void);

/**
 * The `BESTMOVE_HINT_` number of the last failed call on this thread.
 */
int32_t bestmove_last_hint(void);

/**
 * Writes a position in a `bestmove_format`, and a NUL. `BESTMOVE_ANY_MAX_TEXT` bytes are always enough.
 *
 * Moves are those of some game that reaches the position.
 *
 * # Safety
 * `buffer` points to `capacity` writable bytes.
 */
bestmove_status bestmove_any_write(struct bestmove_any_position position,
                                   int32_t format,
                                   char *buffer,
                                   size_t capacity);

/**
 * As `bestmove_any_write`, for the game with these `count` columns, whose order a format of moves keeps.
 *
 * # Safety
 * `columns` points to `count` numbers, and `buffer` to `capacity` writable bytes.
 */
bestmove_status bestmove_any_write_game(struct bestmove_size board,
                                        const int32_t *columns,
                                        size_t count,
                                        int32_t format,
                                        char *buffer,
                                        size_t capacity);

/**
 * Spells a position out: its cells, whose turn it is, the legal moves and the winner.
 *
 * # Safety
 * `board` points to `size` writable bytes.
 */
bestmove_status bestmove_any_describe(struct bestmove_any_position position,
                                      struct bestmove_any_board *board,
                                      size_t size);

/**
 * The position after the side to move drops a stone into a column.
 *
 * # Safety
 * `next` is writable.
 */
bestmove_status bestmove_any_play(struct bestmove_any_position position,
                                  int32_t column,
                                  struct bestmove_any_position *next);

/**
 * The mirror image of a position, with left and right exchanged.
 *
 * # Safety
 * `mirrored` is writable.
 */
bestmove_status bestmove_any_mirror(struct bestmove_any_position position,
                                    struct bestmove_any_position *mirrored);

/**
 * Makes a solver. Its memory is reserved now, and taken up as the search touches it. The caller owns `*solver`.
 *
 * If `options` is NULL, all are the defaults and `size` is ignored.
 *
 * # Safety
 * `options` is NULL or points to `size` bytes, and `solver` is writable.
 */
bestmove_status bestmove_solver_new(const struct bestmove_options *options,
                                    size_t size,
                                    struct bestmove_solver **solver);

/**
 * Frees a solver. NULL is ignored.
 *
 * # Safety
 * `solver` is NULL, or a live solver that no thread uses now or later.
 */
void bestmove_solver_free(struct bestmove_solver *solver);

/**
 * Changes the time limit for later calls. 0 is no limit.
 *
 * # Safety
 * `solver` is a live solver.
 */
bestmove_status bestmove_solver_set_time_limit(struct bestmove_solver *solver, double seconds);

/**
 * Stops the call under way and every later one, as if its time had run out, until `bestmove_solver_resume`.
 *
 * So a cancellation is not lost if it comes just before a call. With a live solver it only sets a flag,
 * and a signal handler may call it.
 *
 * # Safety
 * `solver` is a live solver.
 */
bestmove_status bestmove_solver_cancel(struct bestmove_solver *solver);

/**
 * Lets a cancelled solver search again.
 *
 * # Safety
 * `solver` is a live solver.
 */
bestmove_status bestmove_solver_resume(struct bestmove_solver *solver);

/**
 * Empties a solver's tables.
 *
 * # Safety
 * `solver` is a live solver.
 */
bestmove_status bestmove_solver_clear(struct bestmove_solver *solver);

/**
 * The nodes that a solver has searched since it was made, in the calls that have ended.
 *
 * # Safety
 * `solver` is a live solver, and `nodes` is writable.
 */
bestmove_status bestmove_solver_nodes(struct bestmove_solver *solver, uint64_t *nodes);

/**
 * Reads a book of at most 256 MiB. One that is damaged or unfinished is refused. The caller owns `*book`.
 *
 * # Safety
 * `file` is a NUL-terminated name, and `book` is writable.
 */
bestmove_status bestmove_book_read(const char *file, struct bestmove_book **book);

/**
 * As `bestmove_book_read`, from a copy of the bytes of such a file. A refusal calls it `name`.
 *
 * # Safety
 * `bytes` points to `len` bytes, `name` is NUL-terminated, and `book` is writable.
 */
bestmove_status bestmove_book_from_bytes(const uint8_t *bytes,
                                         size_t len,
                                         const char *name,
                                         struct bestmove_book **book);

/**
 * Frees a book. The solvers that were given it keep it. NULL is ignored.
 *
 * # Safety
 * `book` is NULL, or a live book that no thread uses now or later.
 */
void bestmove_book_free(struct bestmove_book *book);

/**
 * Gives a solver a book, in place of the one of that kind that it had. What the book lacks is searched.
 * From then on, a question about another board than the book's fails with INVALID_BOOK.
 *
 * # Safety
 * `solver` and `book` are live.
 */
bestmove_status bestmove_solver_set_book(struct bestmove_solver *solver, const struct bestmove_book *book);

/**
 * How far the search under way has come, for another thread to show.
 *
 * # Safety
 * `solver` is a live solver, and `progress` points to `size` writable bytes.
 */
bestmove_status bestmove_solver_progress(struct bestmove_solver *solver,
                                         struct bestmove_progress *progress,
                                         size_t size);

/**
 * Resumes from a checkpoint of searches on `board`, or starts one. Long searches then save it every few seconds.
 *
 * A file that is anything else is refused with INVALID_BOOK, and so is one that another solver is using, and from
 * then on a question about another board. If a search cannot save, it stops, and its call fails with INVALID_BOOK.
 *
 * # Safety
 * `solver` is a live solver, and `file` is a NUL-terminated name.
 */
bestmove_status bestmove_solver_set_checkpoint(struct bestmove_solver *solver,
                                               const char *file,
                                               struct bestmove_size board);

/**
 * Writes all that is proven by now to the solver's checkpoint, if it has one. A failure is INVALID_BOOK.
 *
 * # Safety
 * `solver` is a live solver.
 */
bestmove_status bestmove_solver_save_checkpoint(struct bestmove_solver *solver);

/**
 * Gives a solver a function that it asks during each later call, every `interval` seconds. NULL takes it away.
 *
 * A yes acts as a cancellation of that call alone. The function runs only on the thread that made the call,
 * so it can watch a clock, an event loop or an interpreter's signals. Of this solver's functions it may call
 * only `bestmove_solver_cancel`, `bestmove_solver_resume` and `bestmove_solver_nodes`: the others fail.
 *
 * # Safety
 * `solver` is a live solver. `stop` returns to its caller, and may be called with `context` until it is replaced.
 */
bestmove_status bestmove_solver_set_stop(struct bestmove_solver *solver,
                                         bestmove_stop stop,
                                         void *context,
                                         double interval);

/**
 * Scores a position and finds a move, as the `bestmove_goal` asks. It fails on a finished game.
 *
 * A search that is stopped still succeeds, with bounds and a move: see the result's own status.
 *
 * # Safety
 * `solver` is a live solver, and `result` points to `size` writable bytes.
 */
bestmove_status bestmove_any_solve(struct bestmove_solver *solver,
                                   struct bestmove_any_position position,
                                   int32_t goal,
                                   struct bestmove_result *result,
                                   size_t size);

/**
 * Scores the move in each column: `results[0]` is column 1. It fails on a finished game.
 *
 * Each result has a status of its own: a full column is an illegal move, and a stopped search gives bounds.
 *
 * # Safety
 * `solver` is a live solver, and `results` points to a writable struct of `size` bytes for each column.
 */
bestmove_status bestmove_any_analyze(struct bestmove_solver *solver,
                                     struct bestmove_any_position position,
                                     struct bestmove_result *results,
                                     size_t size);

/**
 * Every best move, as a mask whose bit 0 is column 1. It fails on a finished game, or if it is stopped.
 *
 * It is faster than `bestmove_any_analyze`, which also scores the other moves.
 *
 * # Safety
 * `solver` is a live solver, and `columns` is writable.
 */
bestmove_status bestmove_any_best_moves(struct bestmove_solver *solver,
                                        struct bestmove_any_position position,
                                        uint32_t *columns);

/**
 * The rest of the game when each side plays its first best move: its columns, and their number.
 *
 * `*complete` is 1, or 0 if the search was stopped before the end of the game; every move is proven either way.
 * A capacity of `BESTMOVE_ANY_MAX_MOVES` is always enough. It fails on a finished game.
 *
 * # Safety
 * `solver` is a live solver, `columns` points to `capacity` writable numbers, and the others are writable.
 */
bestmove_status bestmove_any_best_line(struct bestmove_solver *solver,
                                       struct bestmove_any_position position,
                                       int32_t *columns,
                                       size_t capacity,
                                       size_t *count,
                                       int32_t *complete);

/**
 * The verdict on playing a column. It fails on an illegal move, or if it is stopped.
 *
 * # Safety
 * `solver` is a live solver, and `review` points to `size` writable bytes.
 */
bestmove_status bestmove_any_review_move(struct bestmove_solver *solver,
                                         struct bestmove_any_position position,
                                         int32_t column,
                                         struct bestmove_review *review,
                                         size_t size);

/**
 * Reads the one position in `text`, which has the given `bestmove_format` and at most 65536 bytes.
 *
 * A finished game is a position too. One that no game reaches is not. It is on `board`, unless the text states
 * its own size, as Kaggle's configuration does; a size is never guessed from the shape of a grid.
 *
 * `first` is the `bestmove_side` that moved first on a board: red for the text's x, R or 1, and yellow for
 * its o, Y or 2. With 0 it is what the text states, or else red. A colour with one stone more overrules it.
 *
 * # Safety
 * `text` points to `len` bytes, and `parsed` to `size` writable bytes.
 */
bestmove_status bestmove_any_parse(struct bestmove_size board,
                                   const char *text,
                                   size_t len,
                                   int32_t format,
                                   int32_t first,
                                   struct bestmove_any_parsed *parsed,
                                   size_t size);

/**
 * As `bestmove_any_parse`, with all the settings of a `bestmove_syntax`. NULL is the defaults.
 *
 * # Safety
 * `syntax` points to `syntax_size` bytes, `text` to `len`, and `parsed` to `size` writable ones.
 */
bestmove_status bestmove_any_parse_with(const struct bestmove_syntax *syntax,
                                        size_t syntax_size,
                                        const char *text,
                                        size_t len,
                                        struct bestmove_any_parsed *parsed,
                                        size_t size);

/**
 * Reads `count` NUL-terminated texts as `bestmove_any_parse_with` does, but as one input: if one text has a
 * column 0, digits in the others are not taken to count from 1.
 *
 * A bad text does not fail the call, and `bestmove_last_error` then has the message for the first. For each text,
 * `positions` gets its position, whose `low` is 0 if it is bad, and `statuses` its `bestmove_status`. `warned`
 * gets 0, and may be NULL.
 *
 * # Safety
 * `syntax` points to `syntax_size` bytes, `texts` to `count` strings, and each output to `count` writable values, apart from all the rest.
 */
bestmove_status bestmove_any_parse_texts(const struct bestmove_syntax *syntax,
                                         size_t syntax_size,
                                         const char *const *texts,
                                         size_t count,
                                         struct bestmove_any_position *positions,
                                         int32_t *statuses,
                                         uint8_t *warned);

/**
 * Reads `count` boards of numbers, laid end to end. For each, `positions` gets its position, whose `low` is 0 if
 * it is bad. `warned` gets 0, and may be NULL.
 *
 * `shape` has the `dimensions` lengths of one board: {cells} or {rows, columns} for cells of 0, 1 and 2 or of
 * 0, 1 and -1, or the latter with 2 or 3 planes of bits first or last. Any other fails the call as an invalid
 * position. `bestmove_any_parse_with` gives the message for a board from its JSON. The syntax has no symbols.
 *
 * # Safety
 * `syntax` points to `syntax_size` bytes, `numbers` to `count` boards, `shape` to `dimensions` lengths, and each
 * output to `count` writable values, apart from all the rest.
 */
bestmove_status bestmove_any_parse_boards(const struct bestmove_syntax *syntax,
                                          size_t syntax_size,
                                          const int8_t *numbers,
                                          size_t count,
                                          const size_t *shape,
                                          size_t dimensions,
                                          struct bestmove_any_position *positions,
                                          uint8_t *warned);

/**
 * As `bestmove_any_solve` on each of `count` positions of one size, with the results in the same order.
 *
 * Each of the solver's threads takes one position at a time, and the time limit is for each position. A bad
 * position or a finished game does not fail the call: its result's status says so, and `bestmove_any_solve`
 * gives the message. After a cancellation the rest are not searched, and have the widest bounds.
 *
 * # Safety
 * `solver` is a live solver, `positions` points to `count` values, and `results` to `count` writable structs
 * of `size` bytes each, apart from them.
 */
bestmove_status bestmove_any_solve_batch(struct bestmove_solver *solver,
                                         const struct bestmove_any_position *positions,
                                         size_t count,
                                         int32_t goal,
                                         struct bestmove_result *results,
                                         size_t size);

/**
 * As `bestmove_any_solve_batch`, but with the results of `bestmove_any_analyze` for each position.
 *
 * # Safety
 * `solver` is a live solver, `positions` points to `count` values, and `results` to the board's columns times
 * `count` writable structs of `size` bytes each, apart from them.
 */
bestmove_status bestmove_any_analyze_batch(struct bestmove_solver *solver,
                                           const struct bestmove_any_position *positions,
                                           size_t count,
                                           struct bestmove_result *results,
                                           size_t size);

/**
 * As `bestmove_any_analyze_batch`, but it finds only the outcome of each move, which is faster.
 *
 * # Safety
 * As for `bestmove_any_analyze_batch`.
 */
bestmove_status bestmove_any_analyze_batch_weak(struct bestmove_solver *solver,
                                                const struct bestmove_any_position *positions,
                                                size_t count,
                                                struct bestmove_result *results,
                                                size_t size);

/**
 * Makes an opponent. The caller owns `*opponent`.
 *
 * Level 1 plays any legal move. Level 2 takes a win and blocks one. Level 3 sees six stones ahead.
 * Level 4 is level 3 for the first twelve stones, then perfect. Level 5 is perfect.
 *
 * Off 7 by 6, unless the solver has a book for the board, a move takes at most a fixed number of nodes. There an
 * opponent is perfect only as far as those reach.
 *
 * # Safety
 * `opponent` is writable.
 */
bestmove_status bestmove_opponent_new(int32_t level,
                                      uint64_t seed,
                                      struct bestmove_opponent **opponent);

/**
 * Makes an opponent of a strength from 0, which is random, to 100, which is perfect. The caller owns `*opponent`.
 *
 * It has a move under any time limit. Off 7 by 6 its effort is bounded, as `bestmove_opponent_new` says.
 *
 * # Safety
 * `opponent` is writable.
 */
bestmove_status bestmove_opponent_with_strength(int32_t strength,
                                                uint64_t seed,
                                                struct bestmove_opponent **opponent);

/**
 * The opponent's move. It fails on a finished game, or if the search of a level is stopped, and is then as it was.
 *
 * It searches with `solver`. Where its bounded effort proves no move best, it plays one that holds as far as it
 * has seen: `bestmove_any_opponent_move_in_time` tells the two apart.
 *
 * # Safety
 * `opponent` and `solver` are live, and `column` is writable.
 */
bestmove_status bestmove_any_opponent_move(struct bestmove_opponent *opponent,
                                           struct bestmove_solver *solver,
                                           struct bestmove_any_position position,
                                           int32_t *column);

/**
 * As `bestmove_any_opponent_move`, but a search that is stopped still gives a sensible move.
 *
 * The result has the move as its `column`, and what is proven about that move. Its status is OK if that is
 * the exact score, and STOPPED if it is only bounds, as it mostly is below level 5 or early on a large board.
 *
 * # Safety
 * `opponent` and `solver` are live, and `result` points to `size` writable bytes.
 */
bestmove_status bestmove_any_opponent_move_in_time(struct bestmove_opponent *opponent,
                                                   struct bestmove_solver *solver,
                                                   struct bestmove_any_position position,
                                                   struct bestmove_result *result,
                                                   size_t size);

/**
 * The seed of a new opponent, of the same level or strength, that goes on as this one will.
 *
 * # Safety
 * `opponent` is live, and `seed` is writable.
 */
bestmove_status bestmove_opponent_seed(const struct bestmove_opponent *opponent, uint64_t *seed);

/**
 * Frees an opponent. NULL is ignored.
 *
 * # Safety
 * `opponent` is NULL or a live opponent, which is not used again.
 */
void bestmove_opponent_free(struct bestmove_opponent *opponent);

/**
 * As `bestmove_parse_details` with 0 as `first`, but it gives only the position.
 *
 * # Safety
 * `text` points to `len` bytes, and `position` is writable.
 */
bestmove_status bestmove_parse(const char *text, size_t len, int32_t format, bestmove_position *position);

/**
 * As `bestmove_any_parse`, on the standard board. A text that states another size is refused.
 *
 * # Safety
 * `text` points to `len` bytes, and `parsed` to `size` writable bytes.
 */
bestmove_status bestmove_parse_details(const char *text,
                                       size_t len,
                                       int32_t format,
                                       int32_t first,
                                       struct bestmove_parsed *parsed,
                                       size_t size);

/**
 * As `bestmove_any_write`, on the standard board, where `BESTMOVE_MAX_TEXT` bytes are always enough.
 *
 * # Safety
 * `buffer` points to `capacity` writable bytes.
 */
bestmove_status bestmove_write(bestmove_position position, int32_t format, char *buffer, size_t capacity);

/**
 * As `bestmove_any_describe`, on the standard board.
 *
 * # Safety
 * `board` points to `size` writable bytes.
 */
bestmove_status bestmove_describe(bestmove_position position, struct bestmove_board *board, size_t size);

/**
 * As `bestmove_any_play`, on the standard board.
 *
 * # Safety
 * `next` is writable.
 */
bestmove_status bestmove_play(bestmove_position position, int32_t column, bestmove_position *next);

/**
 * As `bestmove_any_mirror`, on the standard board.
 *
 * # Safety
 * `mirrored` is writable.
 */
bestmove_status bestmove_mirror(bestmove_position position, bestmove_position *mirrored);

/**
 * As `bestmove_any_solve`, on the standard board.
 *
 * # Safety
 * `solver` is a live solver, and `result` points to `size` writable bytes.
 */
bestmove_status bestmove_solve(struct bestmove_solver *solver,
                               bestmove_position position,
                               int32_t goal,
                               struct bestmove_result *result,
                               size_t size);

/**
 * As `bestmove_any_analyze`, on the standard board: there are seven results.
 *
 * # Safety
 * `solver` is a live solver, and `results` points to `BESTMOVE_COLUMNS` writable structs of `size` bytes each.
 */
bestmove_status bestmove_analyze(struct bestmove_solver *solver,
                                 bestmove_position position,
                                 struct bestmove_result *results,
                                 size_t size);

/**
 * As `bestmove_any_best_moves`, on the standard board.
 *
 * # Safety
 * `solver` is a live solver, and `columns` is writable.
 */
bestmove_status bestmove_best_moves(struct bestmove_solver *solver,
                                    bestmove_position position,
                                    uint32_t *columns);

/**
 * As `bestmove_any_best_line`, on the standard board, where a capacity of `BESTMOVE_MAX_MOVES` is enough.
 *
 * # Safety
 * `solver` is a live solver, `columns` points to `capacity` writable numbers, and the others are writable.
 */
bestmove_status bestmove_best_line(struct bestmove_solver *solver,
                                   bestmove_position position,
                                   int32_t *columns,
                                   size_t capacity,
                                   size_t *count,
                                   int32_t *complete);

/**
 * As `bestmove_any_review_move`, on the standard board.
 *
 * # Safety
 * `solver` is a live solver, and `review` points to `size` writable bytes.
 */
bestmove_status bestmove_review_move(struct bestmove_solver *solver,
                                     bestmove_position position,
                                     int32_t column,
                                     struct bestmove_review *review,
                                     size_t size);

/**
 * As `bestmove_any_opponent_move`, on the standard board.
 *
 * # Safety
 * `opponent` and `solver` are live, and `column` is writable.
 */
bestmove_status bestmove_opponent_move(struct bestmove_opponent *opponent,
                                       struct bestmove_solver *solver,
                                       bestmove_position position,
                                       int32_t *column);

/**
 * As `bestmove_any_solve_batch`, on the standard board.
 *
 * # Safety
 * `solver` is a live solver, `positions` points to `count` values, and `results` to `count` writable structs
 * of `size` bytes each, apart from them.
 */
bestmove_status bestmove_solve_batch(struct bestmove_solver *solver,
                                     const bestmove_position *positions,
                                     size_t count,
                                     int32_t goal,
                                     struct bestmove_result *results,
                                     size_t size);

/**
 * As `bestmove_solve_batch`, on `count` NUL-terminated texts in a `bestmove_format`.
 *
 * They are read as one input, as by `bestmove_any_parse_texts`, which gives the message for a bad one.
 *
 * # Safety
 * `solver` is a live solver, `texts` points to `count` strings, and `results` to `count` writable structs
 * of `size` bytes each, apart from them.
 */
bestmove_status bestmove_solve_texts(struct bestmove_solver *solver,
                                     const char *const *texts,
                                     size_t count,
                                     int32_t format,
                                     int32_t goal,
                                     struct bestmove_result *results,
                                     size_t size);

/**
 * As `bestmove_any_analyze_batch`, on the standard board: there are seven results for each position.
 *
 * # Safety
 * `solver` is a live solver, `positions` points to `count` values, and `results` to `BESTMOVE_COLUMNS` times
 * `count` writable structs of `size` bytes each, apart from them.
 */
bestmove_status bestmove_analyze_batch(struct bestmove_solver *solver,
                                       const bestmove_position *positions,
                                       size_t count,
                                       struct bestmove_result *results,
                                       size_t size);

/**
 * As `bestmove_analyze_batch`, on `count` NUL-terminated texts in a `bestmove_format`.
 *
 * # Safety
 * `solver` is a live solver, `texts` points to `count` strings, and `results` to `BESTMOVE_COLUMNS` times
 * `count` writable structs of `size` bytes each, apart from them.
 */
bestmove_status bestmove_analyze_texts(struct bestmove_solver *solver,
                                       const char *const *texts,
                                       size_t count,
                                       int32_t format,
                                       struct bestmove_result *results,
                                       size_t size);

/**
 * Asks a question, and keeps the whole answer for `bestmove_answer_write`. The caller owns `*answer`.
 *
 * # Safety
 * `solver` is a live solver, `question` points to `size` bytes, and `answer` is writable. Where the question's
 * kind names them, `moves` points to `moves_len` bytes and `opponent` is live.
 */
bestmove_status bestmove_any_ask(struct bestmove_solver *solver,
                                 struct bestmove_any_position position,
                                 const struct bestmove_question *question,
                                 size_t size,
                                 struct bestmove_answer **answer);

/**
 * Writes an answer in a `bestmove_view`. The caller frees `*text` with `bestmove_text_free`.
 *
 * # Safety
 * `answer` is a live answer, and `text` is writable.
 */
bestmove_status bestmove_answer_write(const struct bestmove_answer *answer, int32_t view, char **text);

/**
 * One move of a review, counted from 0, as an answer of its own. The caller owns `*part`.
 *
 * # Safety
 * `answer` is a live answer, and `part` is writable.
 */
bestmove_status bestmove_answer_part(const struct bestmove_answer *answer,
                                     size_t index,
                                     struct bestmove_answer **part);

/**
 * Frees an answer. NULL is ignored.
 *
 * # Safety
 * `answer` is NULL or a live answer, which is not used again.
 */
void bestmove_answer_free(struct bestmove_answer *answer);

/**
 * The threats of a `bestmove_side`: the empty cells that would complete its line.
 *
 * `rows[0]` is a mask for column 1, whose bit 0 is the lowest row, and so on.
 *
 * # Safety
 * `rows` points to a writable number for each column.
 */
bestmove_status bestmove_any_threats(struct bestmove_any_position position, int32_t side, uint32_t *rows);

/**
 * Says what decides the game, and refutes each move that spoils it: in lines of plain sentences or, unless
 * `as_json` is 0, as the JSON object that docs/playing.md describes. It fails on a finished game.
 *
 * A search that is stopped says less, which is still true. The caller frees `*text` with `bestmove_text_free`.
 *
 * # Safety
 * `solver` is a live solver, and `text` is writable.
 */
bestmove_status bestmove_any_explain(struct bestmove_solver *solver,
                                     struct bestmove_any_position position,
                                     int32_t as_json,
                                     char **text);

/**
 * Reviews the moves that follow `start`, which are text such as "4455667". It fails on an illegal move.
 *
 * `*json` is a list with the object that docs/playing.md describes for each move, where every blunder is explained.
 * If the search is stopped, early moves lack a verdict. The caller frees it with `bestmove_text_free`.
 *
 * # Safety
 * `solver` is a live solver, `moves` points to `len` bytes, and `json` is writable.
 */
bestmove_status bestmove_any_review_game(struct bestmove_solver *solver,
                                         struct bestmove_any_position start,
                                         const char *moves,
                                         size_t len,
                                         char **json);

/**
 * Makes `count` puzzles that the side to move wins in `least` to `most` of its own moves.
 *
 * They follow from the seed, and no two are equal or mirror images. It fails if it cannot find so many, which is
 * an invalid argument, or if it is stopped.
 *
 * # Safety
 * `solver` is a live solver, and `puzzles` points to `count` writable structs of `size` bytes.
 */
bestmove_status bestmove_any_puzzles(struct bestmove_solver *solver,
                                     struct bestmove_size board,
                                     uint64_t seed,
                                     uint32_t least,
                                     uint32_t most,
                                     size_t count,
                                     struct bestmove_puzzle *puzzles,
                                     size_t size);

/**
 * Frees a text that the library has made. NULL is ignored.
 *
 * # Safety
 * `text` is NULL or such a text, unchanged, which is not used again.
 */
void bestmove_text_free(char *text);

/**
 * Draws a board, as the command does or, unless `as_svg` is 0, as a picture. `last_move` is marked, unless it is 0.
 *
 * Unless `bounds` is NULL, what each move leads to stands under it. The caller frees `*text` with `bestmove_text_free`.
 *
 * # Safety
 * `bounds` is NULL, or has the `lower` and `upper` of each column in turn. `text` is writable.
 */
bestmove_status bestmove_any_show(struct bestmove_any_position position,
                                  int32_t last_move,
                                  const int32_t *bounds,
                                  int32_t as_svg,
                                  char **text);

/**
 * The table of `count` reviewed moves that follow `start`, as the command has it or, unless `as_html` is 0, for a page.
 *
 * Each move is four numbers: its column, and the `score`, `best_score` and `best_moves` of its review. Without
 * a verdict, `best_moves` is 0. The caller frees `*text` with `bestmove_text_free`.
 *
 * # Safety
 * `moves` points to 4 times `count` numbers, and `text` is writable.
 */
bestmove_status bestmove_any_show_review(struct bestmove_any_position start,
                                         const int32_t *moves,
                                         size_t count,
                                         int32_t as_html,
                                         char **text);

/**
 * Makes a source of `count` positions, up to a billion, with `least` to `most` stones. The caller owns `*sampler`.
 *
 * If both are -1, it takes any number on the standard board, and the last 32 on another. The positions follow from the
 * seed, and come from play at a strength from 0, which is random, to 100. More than exist is an invalid argument.
 *
 * # Safety
 * `sampler` is writable.
 */
bestmove_status bestmove_sampler_new(struct bestmove_size board,
                                     size_t count,
                                     uint64_t seed,
                                     int32_t least,
                                     int32_t most,
                                     int32_t strength,
                                     struct bestmove_sampler **sampler);

/**
 * Writes the next `count` positions, using all the solver's threads. The time limit is for each position.
 *
 * It fails if it is stopped or finds no more. Some rows may then have been written, and later calls fail too.
 *
 * # Safety
 * `sampler` and `solver` are live, and `arrays` points to `size` bytes, whose arrays have room for `count` rows.
 */
bestmove_status bestmove_sampler_read(struct bestmove_sampler *sampler,
                                      struct bestmove_solver *solver,
                                      size_t count,
                                      const struct bestmove_arrays *arrays,
                                      size_t size);

/**
 * Frees a sampler. NULL is ignored.
 *
 * # Safety
 * `sampler` is NULL or a live sampler, which is not used again.
 */
void bestmove_sampler_free(struct bestmove_sampler *sampler);

/**
 * Labels `count` positions of one size, using all the solver's threads. The moves in `position` are of some game
 * that reaches each. A finished game gets no row, and 1 in `is_over`, where the others get 0.
 *
 * It fails on a bad position, or if it is stopped. Some rows may then have been written.
 *
 * # Safety
 * `solver` is live, `positions` points to `count` values and `is_over` to as many writable ones, and `arrays`
 * to `size` bytes, whose arrays have room for `count` rows.
 */
bestmove_status bestmove_any_label(struct bestmove_solver *solver,
                                   const struct bestmove_any_position *positions,
                                   size_t count,
                                   uint8_t *is_over,
                                   const struct bestmove_arrays *arrays,
                                   size_t size);

/**
 * Writes `count` rows to a file, as CSV, JSON Lines or npz by the end of its name. It replaces the file in one step.
 *
 * # Safety
 * `arrays` points to `size` bytes, whose arrays have `count` rows for the board, and `file` is a NUL-terminated name.
 */
bestmove_status bestmove_sample_write(struct bestmove_size board,
                                      const struct bestmove_arrays *arrays,
                                      size_t size,
                                      size_t count,
                                      const char *file);

/**
 * Grades an agent by its replies to `count` labelled positions.
 *
 * `*json` is the object that docs/training.md describes, with the report's tables as "text" and as "html".
 * The caller frees it with `bestmove_text_free`.
 *
 * # Safety
 * `arrays` points to `size` bytes, whose arrays have `count` rows for the board, `replies` to `count` values,
 * and `json` is writable.
 */
bestmove_status bestmove_grade(struct bestmove_size board,
                               const struct bestmove_arrays *arrays,
                               size_t size,
                               const struct bestmove_reply *replies,
                               size_t count,
                               char **json);

/**
 * Makes a match of an even number of games, up to 20000, whose openings follow from the seed. The caller owns `*contest`.
 *
 * A copy of `opponent` plays by itself. If that is NULL, the caller brings both players' replies, and
 * then the agent's in as many games against strength 50, for its rating.
 *
 * # Safety
 * `solver` is live, `opponent` is NULL or live, and `contest` is writable.
 */
bestmove_status bestmove_match_new(struct bestmove_solver *solver,
                                   struct bestmove_size board,
                                   size_t games,
                                   uint64_t seed,
                                   const struct bestmove_opponent *opponent,
                                   struct bestmove_match **contest);

/**
 * The next turn of a player that the caller brings. It fails if the search of an opponent's level is stopped.
 *
 * # Safety
 * `contest` and `solver` are live, and `turn` points to `size` writable bytes.
 */
bestmove_status bestmove_match_turn(struct bestmove_match *contest,
                                    struct bestmove_solver *solver,
                                    struct bestmove_turn *turn,
                                    size_t size);

/**
 * Plays the reply to the last turn. Anything but a legal move loses that game.
 *
 * # Safety
 * `contest` is live, and `reply` points to one value.
 */
bestmove_status bestmove_match_reply(struct bestmove_match *contest, const struct bestmove_reply *reply);

/**
 * The results of a match that is over, as `bestmove_grade` gives its report.
 *
 * # Safety
 * `contest` is live, and `json` is writable.
 */
bestmove_status bestmove_match_report(const struct bestmove_match *contest, char **json);

/**
 * Frees a match. NULL is ignored.
 *
 * # Safety
 * `contest` is NULL or a live match, which is not used again.
 */
void bestmove_match_free(struct bestmove_match *contest);

/**
 * The number of moves in the answer for a median Tower of Hanoi of 0 to 167 discs: `*high * 2^64 + *low`.
 *
 * `*high` is 0 up to 83 discs. The number is proved optimal up to 26 discs, and is the best known beyond.
 *
 * # Safety
 * `high` and `low` each point to a writable number.
 */
bestmove_status bestmove_hanoi_count(uint32_t discs, uint64_t *high, uint64_t *low);

/**
 * Writes the moves that bring a median Tower of Hanoi from peg 0 to peg 2, and a NUL after them.
 *
 * The letters A to F stand for the moves 0>1, 0>2, 1>0, 1>2, 2>0 and 2>1. The buffer is too small unless
 * `capacity` is greater than the number from `bestmove_hanoi_count`; a stream needs no such room.
 *
 * # Safety
 * `buffer` points to `capacity` writable bytes.
 */
bestmove_status bestmove_hanoi_solve(uint32_t discs, char *buffer, size_t capacity);

/**
 * Starts the moves of `bestmove_hanoi_solve` as a stream, for 0 to 167 discs. The caller owns `*stream`.
 *
 * # Safety
 * `stream` points to a writable pointer.
 */
bestmove_status bestmove_hanoi_stream_new(uint32_t discs, struct bestmove_hanoi_stream **stream);

/**
 * Writes the next moves as letters, without a NUL, and their number to `*written`.
 *
 * That number is less than `capacity`, which must not be 0, only when the moves have run out.
 *
 * # Safety
 * `stream` is a live stream, `buffer` points to `capacity` writable bytes, and `written` to a writable number.
 */
bestmove_status bestmove_hanoi_stream_read(struct bestmove_hanoi_stream *stream,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *written);

/**
 * Frees a stream. NULL is ignored.
 *
 * # Safety
 * `stream` is NULL or a live stream, which is not used again.
 */
void bestmove_hanoi_stream_free(struct bestmove_hanoi_stream *stream);

/**
 * Checks an answer for a median Tower of Hanoi of 0 to 167 discs, and writes its number of moves to `*moves`.
 *
 * The text is bare letters or the contest's form, in either case, wrapped or not, with or without a last
 * line that gives the length. It needs no NUL. A valid answer succeeds, optimal or not. For any other text
 * the status says that the moves are invalid, and `bestmove_last_error` names the first fault and its place.
 *
 * # Safety
 * `text` points to `len` bytes, and `moves` to a writable number.
 */
bestmove_status bestmove_hanoi_check(uint32_t discs, const char *text, size_t len, uint64_t *moves);

/**
 * Finds the fewest moves for a median Tower of Hanoi of 0 to 30 discs by exhaustive search.
 *
 * Each disc multiplies the time by 2.66: 21 discs take seconds, and 26 take minutes.
 *
 * # Safety
 * `optimum` points to a writable number.
 */
bestmove_status bestmove_hanoi_prove(uint32_t discs, uint64_t *optimum);

/**
 * Starts the search for a median Tower of Hanoi of 0 to 30 discs. The caller owns `*search`.
 *
 * # Safety
 * `search` is writable.
 */
bestmove_status bestmove_hanoi_search_new(uint32_t discs, struct bestmove_hanoi_search **search);

/**
 * Searches one more level. No answer has fewer than `*moves` moves, and `*done` is 1 once that is the optimum.
 *
 * # Safety
 * `search` is a live search, and the others are writable.
 */
bestmove_status bestmove_hanoi_search_step(struct bestmove_hanoi_search *search,
                                           uint64_t *moves,
                                           int32_t *done);

/**
 * Frees a search. NULL is ignored.
 *
 * # Safety
 * `search` is NULL or a live search, which is not used again.
 */
void bestmove_hanoi_search_free(struct bestmove_hanoi_search *search);

/**
 * The fewest stones to add to the `count` Nim piles at `piles` so that their xor is 0.
 *
 * A pile holds from 0 to 2^62 - 1 stones. The answer, written to `*stones`, is always below 2^63.
 * The time is linear in `count`, which may be 0. The call keeps no pointer and no state, needs
 * no bestmove_init, and may run on any number of threads at once.
 *
 * Fails, leaving `*stones` alone, with the status for: no plan, if the game is a single pile
 * that is not 0; an invalid argument, if a pile is too large; a NULL pointer; out of memory, if the
 * system refuses the call its working memory, which is under 1 MiB.
 *
 * # Safety
 * `piles` points to `count` values and `stones` to one.
 */
bestmove_status bestmove_nim_solve(const uint64_t *piles, size_t count, uint64_t *stones);

/**
 * As bestmove_nim_solve, and also writes the piles after the stones are added to `final_piles`.
 *
 * They keep their order, none shrinks, their xor is 0, and each is below 2^63. The caller owns
 * `final_piles`, which may be `piles` itself. A failed call writes nothing.
 *
 * # Safety
 * `piles` and `final_piles` each point to `count` values, and `stones` to one outside them.
 */
bestmove_status bestmove_nim_plan(const uint64_t *piles,
                                  size_t count,
                                  uint64_t *stones,
                                  uint64_t *final_piles);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* BESTMOVE_H */
