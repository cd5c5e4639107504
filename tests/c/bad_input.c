/* Each bad argument gets its status and its message, and the outputs stay as they were. */
#include "check.h"

#include <math.h>

#define IS_NULL(call, name) FAILS(call, NULL_POINTER, name " is NULL")

void test_null(void) {
    const bestmove_position at = parse(WIN_AT_ONCE);
    const bestmove_options options = {0};
    const char *text = "4";
    bestmove_solver *solver = small_solver(1);
    bestmove_opponent *opponent;
    bestmove_result results[BESTMOVE_COLUMNS];
    const size_t size = sizeof *results;
    bestmove_review review;
    bestmove_parsed parsed;
    int32_t number;
    uint32_t mask;
    uint64_t word;
    size_t count = 42;
    const int8_t cells[42] = {0};
    uint8_t warned;
    bestmove_any_position any;
    const bestmove_syntax syntax = {.board = STANDARD};
    OK(bestmove_opponent_new(1, 0, &opponent));

    IS_NULL(bestmove_try_next_move(NULL, 0, &number), "state");
    IS_NULL(bestmove_try_next_move(WIN_AT_ONCE, 14, NULL), "column");
    IS_NULL(bestmove_parse(NULL, 0, 0, &word), "text");
    IS_NULL(bestmove_parse("4", 1, 0, NULL), "position");
    IS_NULL(bestmove_parse_details(NULL, 1, 0, 1, &parsed, sizeof parsed), "text");
    IS_NULL(bestmove_parse_details("4", 1, 0, 1, NULL, sizeof parsed), "parsed");
    IS_NULL(bestmove_any_parse_boards(&syntax, sizeof syntax, NULL, 1, &count, 1, &any, &warned), "numbers");
    IS_NULL(bestmove_any_parse_boards(&syntax, sizeof syntax, cells, 1, NULL, 1, &any, &warned), "shape");
    IS_NULL(bestmove_any_parse_boards(&syntax, sizeof syntax, cells, 1, &count, 1, NULL, &warned), "positions");
    IS_NULL(bestmove_any_parse_texts(&syntax, sizeof syntax, NULL, 1, &any, &number, &warned), "texts");
    IS_NULL(bestmove_any_parse_texts(&syntax, sizeof syntax, &text, 1, NULL, &number, &warned), "positions");
    IS_NULL(bestmove_any_parse_texts(&syntax, sizeof syntax, &text, 1, &any, NULL, &warned), "statuses");
    IS_NULL(bestmove_write(at, BESTMOVE_FORMAT_STATE, NULL, 99), "buffer");
    IS_NULL(bestmove_describe(at, NULL, sizeof(bestmove_board)), "board");
    IS_NULL(bestmove_play(at, 1, NULL), "next");
    IS_NULL(bestmove_mirror(at, NULL), "mirrored");
    IS_NULL(bestmove_points(1, NULL), "points");
    IS_NULL(bestmove_solver_new(&options, sizeof options, NULL), "solver");
    IS_NULL(bestmove_solver_set_time_limit(NULL, 1), "solver");
    IS_NULL(bestmove_solver_cancel(NULL), "solver");
    IS_NULL(bestmove_solver_resume(NULL), "solver");
    IS_NULL(bestmove_solver_clear(NULL), "solver");
    IS_NULL(bestmove_solver_nodes(NULL, &word), "solver");
    IS_NULL(bestmove_solver_nodes(solver, NULL), "nodes");
    IS_NULL(bestmove_solve(NULL, at, 0, results, size), "solver");
    IS_NULL(bestmove_solve(solver, at, 0, NULL, size), "result");
    IS_NULL(bestmove_analyze(NULL, at, results, size), "solver");
    IS_NULL(bestmove_analyze(solver, at, NULL, size), "results");
    IS_NULL(bestmove_best_moves(NULL, at, &mask), "solver");
    IS_NULL(bestmove_best_moves(solver, at, NULL), "columns");
    IS_NULL(bestmove_best_line(NULL, at, &number, 1, &count, &number), "solver");
    IS_NULL(bestmove_best_line(solver, at, NULL, 1, &count, &number), "columns");
    IS_NULL(bestmove_best_line(solver, at, &number, 1, NULL, &number), "count");
    IS_NULL(bestmove_best_line(solver, at, &number, 1, &count, NULL), "complete");
    IS_NULL(bestmove_review_move(NULL, at, 1, &review, sizeof review), "solver");
    IS_NULL(bestmove_review_move(solver, at, 1, NULL, sizeof review), "review");
    IS_NULL(bestmove_solve_batch(NULL, &at, 1, 0, results, size), "solver");
    IS_NULL(bestmove_solve_batch(solver, NULL, 1, 0, results, size), "positions");
    IS_NULL(bestmove_solve_batch(solver, &at, 1, 0, NULL, size), "results");
    IS_NULL(bestmove_solve_texts(solver, NULL, 1, 0, 0, results, size), "texts");
    IS_NULL(bestmove_analyze_batch(solver, NULL, 1, results, size), "positions");
    IS_NULL(bestmove_analyze_texts(solver, NULL, 1, 0, results, size), "texts");
    IS_NULL(bestmove_analyze_texts(solver, &text, 1, 0, NULL, size), "results");
    IS_NULL(bestmove_opponent_new(1, 0, NULL), "opponent");
    IS_NULL(bestmove_opponent_seed(NULL, &word), "opponent");
    IS_NULL(bestmove_opponent_seed(opponent, NULL), "seed");
    IS_NULL(bestmove_opponent_move(NULL, solver, at, &number), "opponent");
    IS_NULL(bestmove_opponent_move(opponent, NULL, at, &number), "solver");
    IS_NULL(bestmove_opponent_move(opponent, solver, at, NULL), "column");

    bestmove_opponent_free(NULL);
    bestmove_solver_free(NULL);
    bestmove_opponent_free(opponent);
    bestmove_solver_free(solver);
}

static void absurd(bestmove_options options, const char *words) {
    bestmove_solver *solver = NULL;
    FAILS(bestmove_solver_new(&options, sizeof options, &solver), INVALID_ARGUMENT, words);
    CHECK(solver == NULL);
}

void test_options(void) {
    const bestmove_options endless = {.time_limit = INFINITY};
    bestmove_solver *solver;
    absurd((bestmove_options){.table_mb = UINT64_MAX}, "from 1 to 1048576 MiB");
    absurd((bestmove_options){.table_mb = 1048577}, "not 1048577");
    absurd((bestmove_options){.threads = UINT32_MAX}, "from 1 to 256 threads");
    absurd((bestmove_options){.time_limit = -1}, "not -1");
    absurd((bestmove_options){.time_limit = NAN}, "not NaN");
    absurd((bestmove_options){.no_book = 2}, "no_book");
    OK(bestmove_solver_new(&endless, sizeof endless, &solver));
    FAILS(bestmove_solver_set_time_limit(solver, -INFINITY), INVALID_ARGUMENT, "time limit");
    OK(bestmove_solver_set_time_limit(solver, 1e300));
    bestmove_solver_free(solver);

    /* By default there is a book. */
    for (size_t size = 0; size <= sizeof endless; size += sizeof endless) {
        bestmove_result result;
        uint64_t nodes;
        OK(bestmove_solver_new(NULL, size, &solver));
        OK(bestmove_solve(solver, BESTMOVE_EMPTY_BOARD, BESTMOVE_GOAL_SCORE, &result, sizeof result));
        OK(bestmove_solver_nodes(solver, &nodes));
        CHECK(result.score == 1 && nodes == 0);
        bestmove_solver_free(solver);
    }
}

/* A program built with a later header passes longer structs. */
void test_struct_sizes(void) {
    struct { bestmove_options known; uint64_t later; } options = {{0}, 1};
    struct { bestmove_result known; uint64_t later; } results[BESTMOVE_COLUMNS];
    const bestmove_position position = random_position(34, 1);
    bestmove_solver *solver;
    FAILS(bestmove_solver_new(&options.known, sizeof options, &solver), INVALID_ARGUMENT, "a field that");
    FAILS(bestmove_solver_new(&options.known, sizeof &options, &solver), BUFFER_TOO_SMALL, "24 bytes");
    options.later = 0;
    OK(bestmove_solver_new(&options.known, sizeof options, &solver));

    memset(results, 0xff, sizeof results);
    FAILS(bestmove_solve(solver, position, 0, &results->known, 39), BUFFER_TOO_SMALL, "is 39");
    FAILS(bestmove_solve(solver, position, 0, &results->known, (size_t)-1), INVALID_ARGUMENT, "40 bytes");
    CHECK(results->known.position == UINT64_MAX);
    OK(bestmove_analyze(solver, position, &results->known, sizeof *results));
    for (int at = 0; at < BESTMOVE_COLUMNS; at++) CHECK(results[at].known.column == at + 1 && !results[at].later);
    bestmove_solver_free(solver);
}

#define IS_ARRAY(call) FAILS(call, INVALID_ARGUMENT, "that of an array")

/* Taken for the size of one struct, that of the array would send the second struct past its end. */
void test_array_sizes(void) {
    const bestmove_position two[] = {parse("33445"), parse(WIN_AT_ONCE)};
    const char *texts[] = {"33445", WIN_AT_ONCE};
    bestmove_solver *solver = small_solver(1);
    bestmove_result pair[2], row[BESTMOVE_COLUMNS], roomy[BESTMOVE_ANY_MAX_COLUMNS], rows[2][BESTMOVE_COLUMNS];
    bestmove_puzzle puzzles[2];
    bestmove_any_parsed parsed;
    OK(bestmove_any_parse(STANDARD, "33445", 5, 0, BESTMOVE_SIDE_RED, &parsed, sizeof parsed));
    const bestmove_any_position any[] = {parsed.position, parsed.position};

    IS_ARRAY(bestmove_analyze(solver, *two, row, sizeof row));
    IS_ARRAY(bestmove_any_analyze(solver, *any, roomy, sizeof roomy));
    IS_ARRAY(bestmove_solve_batch(solver, two, 2, 0, pair, sizeof pair));
    IS_ARRAY(bestmove_solve_texts(solver, texts, 2, 0, 0, row, sizeof row));
    IS_ARRAY(bestmove_any_solve_batch(solver, any, 2, 0, pair, sizeof pair));
    IS_ARRAY(bestmove_analyze_batch(solver, two, 2, *rows, sizeof *rows));
    IS_ARRAY(bestmove_analyze_texts(solver, texts, 1, 0, row, sizeof row));
    IS_ARRAY(bestmove_any_analyze_batch(solver, any, 2, *rows, sizeof rows));
    IS_ARRAY(bestmove_any_analyze_batch_weak(solver, any, 2, *rows, sizeof rows));
    IS_ARRAY(bestmove_any_puzzles(solver, (bestmove_size){5, 4, 4}, 0, 2, 5, 2, puzzles, sizeof puzzles));
    bestmove_solver_free(solver);
}

void test_bad_arguments(void) {
    const bestmove_position over = parse(RED_HAS_WON), lost = parse("33445");
    const char *text = "4";
    bestmove_solver *solver = small_solver(1);
    bestmove_opponent *opponent = NULL;
    struct {
        bestmove_result results[BESTMOVE_COLUMNS];
        bestmove_review review;
        bestmove_parsed parsed;
        int32_t line[2], complete;
        uint32_t mask;
        size_t count;
    } out, before;
    const size_t size = sizeof *out.results;
    memset(&out, 0x5a, sizeof out);
    memcpy(&before, &out, sizeof out);

    FAILS(bestmove_solve(solver, over, 0, out.results, size), GAME_OVER, "red has won");
    FAILS(bestmove_solve(solver, 0x03010101010101, 0, out.results, size), INVALID_POSITION, "stone counts");
    FAILS(bestmove_solve(solver, lost, 4, out.results, size), INVALID_ARGUMENT, "no goal 4");
    FAILS(bestmove_analyze(solver, over, out.results, size), GAME_OVER, "red has won");
    FAILS(bestmove_best_moves(solver, over, &out.mask), GAME_OVER, "red has won");
    FAILS(bestmove_best_line(solver, over, out.line, 2, &out.count, &out.complete), GAME_OVER, "red has won");
    FAILS(bestmove_best_line(solver, lost, out.line, 1, &out.count, &out.complete), BUFFER_TOO_SMALL, "2 moves");
    FAILS(bestmove_review_move(solver, parse("222222"), 2, &out.review, sizeof out.review), ILLEGAL_MOVE, "full");
    FAILS(bestmove_review_move(solver, lost, -1, &out.review, sizeof out.review), INVALID_ARGUMENT, "column -1");
    FAILS(bestmove_solve_batch(solver, &lost, 1, -1, out.results, size), INVALID_ARGUMENT, "no goal -1");
    FAILS(bestmove_solve_texts(solver, &text, 1, 8, 0, out.results, size), INVALID_ARGUMENT, "no format 8");
    FAILS(bestmove_parse_details("4", 1, 0, 3, &out.parsed, sizeof out.parsed), INVALID_ARGUMENT, "moved first");
    FAILS(bestmove_opponent_new(0, 0, &opponent), INVALID_ARGUMENT, "from 1 to 5");
    FAILS(bestmove_opponent_new(257, 0, &opponent), INVALID_ARGUMENT, "not 257");
    CHECK(memcmp(&out, &before, sizeof out) == 0 && opponent == NULL);
    bestmove_solver_free(solver);
}
