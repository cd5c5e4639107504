/* Calls every function of the released C API. It prints nothing unless a check fails. */
#include <bestmove.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, #condition, __LINE__)
#define GIVES(status, call) CHECK((call) == BESTMOVE_STATUS_##status)
#define OK(call) GIVES(OK, call)

static const char EXAMPLE[] = "0305146a032501";

static void check(int holds, const char *condition, int line) {
    if (!holds) {
        fprintf(stderr, "client.c:%d: %s\nlast error: %s\n", line, condition, bestmove_last_error());
        exit(1);
    }
}

static bestmove_position parse(const char *text) {
    bestmove_position position;
    OK(bestmove_parse(text, strlen(text), BESTMOVE_FORMAT_DETECT, &position));
    return position;
}

static void contest(void) {
    int32_t column;
    uint32_t points;
    CHECK(strchr(bestmove_version(), '.') != NULL);
    bestmove_init();
    OK(bestmove_try_init());
    CHECK(bestmove_next_move("01010101010101", 14) == 4);
    OK(bestmove_try_next_move(EXAMPLE, 14, &column));
    CHECK(column == 3);
    GIVES(GAME_OVER, bestmove_try_next_move("55656a6a2c5555", 14, &column));
    CHECK(strlen(bestmove_last_error()) > 0);
    bestmove_shutdown();
    OK(bestmove_points(21, &points));
    CHECK(points == 2790);
    GIVES(INVALID_ARGUMENT, bestmove_points(22, &points));
    GIVES(NULL_POINTER, bestmove_points(21, NULL));
}

static void positions(void) {
    static const int32_t formats[] = {BESTMOVE_FORMAT_MOVES, BESTMOVE_FORMAT_MOVES0, BESTMOVE_FORMAT_GRID,
                                      BESTMOVE_FORMAT_JSON,  BESTMOVE_FORMAT_UCI,    BESTMOVE_FORMAT_STATE};
    char text[BESTMOVE_MAX_TEXT];
    bestmove_position position;
    bestmove_parsed parsed;
    bestmove_board board;
    for (size_t index = 0; index < sizeof formats / sizeof *formats; index++) {
        OK(bestmove_write(parse(EXAMPLE), formats[index], text, sizeof text));
        OK(bestmove_parse(text, strlen(text), formats[index], &position));
        CHECK(position == 0x0305146a032501);
    }
    CHECK(strcmp(text, EXAMPLE) == 0);
    GIVES(BUFFER_TOO_SMALL, bestmove_write(position, BESTMOVE_FORMAT_STATE, text, 14));
    GIVES(INVALID_POSITION, bestmove_parse("448", 3, BESTMOVE_FORMAT_DETECT, &position));
    GIVES(INVALID_UTF8, bestmove_parse("4\xff", 2, BESTMOVE_FORMAT_DETECT, &position));
    GIVES(ILLEGAL_MOVE, bestmove_play(parse(EXAMPLE), 4, &position));

    OK(bestmove_parse_details("445", 3, BESTMOVE_FORMAT_DETECT, BESTMOVE_SIDE_RED, &parsed, sizeof parsed));
    CHECK(parsed.position == parse("445") && parsed.format == BESTMOVE_FORMAT_MOVES && !parsed.swapped);
    CHECK(parsed.move_count == 3 && parsed.moves[2] == 5 && parsed.warning[0] == '\0');

    OK(bestmove_play(BESTMOVE_EMPTY_BOARD, 1, &position));
    OK(bestmove_mirror(position, &position));
    OK(bestmove_describe(position, &board, sizeof board));
    CHECK(board.stones == 1 && board.to_move == BESTMOVE_SIDE_YELLOW && board.winner == BESTMOVE_SIDE_NONE);
    CHECK(board.legal_moves == 0x7f && board.cells[BESTMOVE_ROWS - 1][BESTMOVE_COLUMNS - 1] == BESTMOVE_SIDE_RED);
}

static void questions(bestmove_solver *solver) {
    const bestmove_position example = parse(EXAMPLE);
    bestmove_result result, results[BESTMOVE_COLUMNS];
    bestmove_review review;
    int32_t line[BESTMOVE_MAX_MOVES], complete;
    uint32_t columns;
    uint64_t nodes;
    size_t count;
    OK(bestmove_solve(solver, example, BESTMOVE_GOAL_SCORE, &result, sizeof result));
    CHECK(result.position == example && result.status == BESTMOVE_STATUS_OK && result.column == 3);
    CHECK(result.score == -1 && result.lower == -1 && result.upper == -1 && result.stones_to_go == 22);
    CHECK(result.outcome == BESTMOVE_OUTCOME_LOSS && result.winner == BESTMOVE_SIDE_RED);
    OK(bestmove_solver_nodes(solver, &nodes));
    CHECK(nodes > 0);
    OK(bestmove_solver_clear(solver));
    OK(bestmove_solve(solver, parse("445566"), BESTMOVE_GOAL_OUTCOME, &result, sizeof result));
    CHECK(result.outcome == BESTMOVE_OUTCOME_WIN);
    OK(bestmove_solve(solver, parse("445566"), BESTMOVE_GOAL_FIRST_BEST_MOVE, &result, sizeof result));
    CHECK(result.column == 3);
    OK(bestmove_analyze(solver, example, results, sizeof *results));
    CHECK(results[1].score == -2 && results[6].column == 7 && results[6].score == -6);
    CHECK(results[3].status == BESTMOVE_STATUS_ILLEGAL_MOVE && results[3].score == BESTMOVE_NO_SCORE);
    OK(bestmove_best_moves(solver, example, &columns));
    CHECK(columns == 1 << 2);
    OK(bestmove_best_line(solver, example, line, BESTMOVE_MAX_MOVES, &count, &complete));
    CHECK(count == 22 && complete == 1 && line[0] == 3 && line[21] == 7);
    OK(bestmove_review_move(solver, example, 2, &review, sizeof review));
    CHECK(review.verdict == BESTMOVE_VERDICT_SLOWER && review.score == -2);
    CHECK(review.best_score == -1 && review.best_moves == 1 << 2);
}

static void batches(bestmove_solver *solver) {
    const char *const texts[] = {EXAMPLE, "1212121"};
    const bestmove_position codes[] = {parse(texts[0]), parse(texts[1])};
    bestmove_result from_codes[2 * BESTMOVE_COLUMNS], from_texts[2 * BESTMOVE_COLUMNS];
    const size_t size = sizeof *from_codes;
    OK(bestmove_solve_batch(solver, codes, 2, BESTMOVE_GOAL_SCORE_ONLY, from_codes, size));
    OK(bestmove_solve_texts(solver, texts, 2, BESTMOVE_FORMAT_DETECT, BESTMOVE_GOAL_SCORE, from_texts, size));
    CHECK(from_codes[0].score == -1 && from_codes[1].status == BESTMOVE_STATUS_GAME_OVER);
    CHECK(from_texts[0].column == 3 && from_texts[1].winner == BESTMOVE_SIDE_RED);
    OK(bestmove_analyze_batch(solver, codes, 2, from_codes, size));
    OK(bestmove_analyze_texts(solver, texts, 2, BESTMOVE_FORMAT_DETECT, from_texts, size));
    CHECK(from_codes[4].score == -8 && from_codes[13].status == BESTMOVE_STATUS_GAME_OVER);
    CHECK(memcmp(from_codes, from_texts, sizeof from_codes) == 0);
}

static void stopping(bestmove_solver *solver) {
    bestmove_result result;
    uint32_t columns;
    OK(bestmove_solver_cancel(solver));
    GIVES(STOPPED, bestmove_best_moves(solver, BESTMOVE_EMPTY_BOARD, &columns));
    OK(bestmove_solver_resume(solver));
    OK(bestmove_best_moves(solver, parse(EXAMPLE), &columns));
    OK(bestmove_solver_set_time_limit(solver, 0.001));
    OK(bestmove_solve(solver, BESTMOVE_EMPTY_BOARD, BESTMOVE_GOAL_SCORE, &result, sizeof result));
    CHECK(result.status == BESTMOVE_STATUS_STOPPED && result.outcome == BESTMOVE_OUTCOME_UNKNOWN);
    CHECK(result.lower <= 1 && 1 <= result.upper);
}

static void connect_four(void) {
    const bestmove_options options = {.time_limit = 600, .table_mb = 4, .threads = 2, .no_book = 1};
    bestmove_solver *solver;
    bestmove_opponent *opponent;
    int32_t column;
    OK(bestmove_solver_new(&options, sizeof options, &solver));
    questions(solver);
    batches(solver);
    OK(bestmove_opponent_new(2, 7, &opponent));
    OK(bestmove_opponent_move(opponent, solver, parse("4"), &column));
    CHECK(column == 3);
    bestmove_opponent_free(opponent);
    stopping(solver);
    bestmove_solver_free(solver);
}

static void hanoi(void) {
    bestmove_hanoi_stream *stream;
    bestmove_hanoi_search *search;
    char letters[8];
    uint64_t high, moves;
    size_t written;
    int32_t done = 0;
    OK(bestmove_hanoi_count(26, &high, &moves));
    CHECK(high == 0 && moves == 972051);
    OK(bestmove_hanoi_solve(3, letters, sizeof letters));
    CHECK(strcmp(letters, "AABDD") == 0);
    OK(bestmove_hanoi_stream_new(5, &stream));
    OK(bestmove_hanoi_stream_read(stream, letters, sizeof letters, &written));
    CHECK(written == 8 && memcmp(letters, "BBAAEFAB", 8) == 0);
    bestmove_hanoi_stream_free(stream);
    OK(bestmove_hanoi_check(2, "ABD", 3, &moves));
    CHECK(moves == 3);
    GIVES(INVALID_MOVES, bestmove_hanoi_check(2, "AA", 2, &moves));
    OK(bestmove_hanoi_prove(8, &moves));
    CHECK(moves == 73);
    OK(bestmove_hanoi_search_new(5, &search));
    while (!done) OK(bestmove_hanoi_search_step(search, &moves, &done));
    CHECK(moves == 15);
    bestmove_hanoi_search_free(search);
}

static void nim(void) {
    const uint64_t piles[] = {1, 11, 11};
    uint64_t stones, after[3];
    OK(bestmove_nim_solve(piles, 3, &stones));
    CHECK(stones == 3);
    OK(bestmove_nim_plan(piles, 3, &stones, after));
    CHECK(after[0] == 1 && after[1] == 13 && after[2] == 12);
    GIVES(NO_PLAN, bestmove_nim_solve(piles, 1, &stones));
}

int main(void) {
    contest();
    positions();
    connect_four();
    hanoi();
    nim();
    return 0;
}
