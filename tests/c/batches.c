/* Batches, against the calls for one position. */
#include "check.h"

enum { ITEMS = 24 };

void test_batches(void) {
    static char states[ITEMS][BESTMOVE_MAX_TEXT];
    static bestmove_result single[ITEMS], columns[ITEMS][BESTMOVE_COLUMNS], out[ITEMS * BESTMOVE_COLUMNS];
    const int32_t goal = BESTMOVE_GOAL_FIRST_BEST_MOVE, format = BESTMOVE_FORMAT_STATE;
    const char *texts[ITEMS];
    bestmove_position positions[ITEMS];
    bestmove_solver *solver = small_solver(1);
    for (int at = 0; at < ITEMS; at++) {
        positions[at] = random_position(20 + at % 9, at);
        OK(bestmove_write(positions[at], format, states[at], sizeof states[at]));
        texts[at] = states[at];
        OK(bestmove_solve(solver, positions[at], goal, &single[at], sizeof *single));
        OK(bestmove_analyze(solver, positions[at], columns[at], sizeof **columns));
    }
    bestmove_solver_free(solver);

    for (uint32_t threads = 1; threads <= 3; threads += 2) {
        solver = small_solver(threads);
        OK(bestmove_solve_batch(solver, positions, ITEMS, goal, out, sizeof *out));
        CHECK(memcmp(out, single, sizeof single) == 0);
        OK(bestmove_analyze_batch(solver, positions, ITEMS, out, sizeof *out));
        CHECK(memcmp(out, columns, sizeof columns) == 0);
        OK(bestmove_solve_texts(solver, texts, ITEMS, format, goal, out, sizeof *out));
        CHECK(memcmp(out, single, sizeof single) == 0);
        OK(bestmove_analyze_texts(solver, texts, ITEMS, format, out, sizeof *out));
        CHECK(memcmp(out, columns, sizeof columns) == 0);
        OK(bestmove_solve_batch(solver, positions, 0, goal, out, sizeof *out));
        CHECK(memcmp(out, columns, sizeof columns) == 0);
        bestmove_solver_free(solver);
    }
}

void test_batch_faults(void) {
    const char *texts[] = {"48", NULL, "4\xff", RED_HAS_WON, WIN_AT_ONCE};
    const bestmove_position positions[] = {0, parse(RED_HAS_WON), parse("222222")};
    bestmove_result out[COUNT(positions) * BESTMOVE_COLUMNS];
    bestmove_solver *solver = small_solver(2);
    OK(bestmove_solve_texts(solver, texts, COUNT(texts), 0, BESTMOVE_GOAL_SCORE, out, sizeof *out));
    CHECK(out[0].status == BESTMOVE_STATUS_INVALID_POSITION && out[0].position == 0 && out[0].column == 0);
    CHECK(out[1].status == BESTMOVE_STATUS_NULL_POINTER && out[2].status == BESTMOVE_STATUS_INVALID_UTF8);
    CHECK(out[3].status == BESTMOVE_STATUS_GAME_OVER && out[3].winner == BESTMOVE_SIDE_RED);
    CHECK(out[3].score == BESTMOVE_NO_SCORE && out[3].stones_to_go == 0);
    CHECK(out[4].status == BESTMOVE_STATUS_OK && out[4].score == 18);

    uint64_t before, after;
    OK(bestmove_solver_nodes(solver, &before));
    OK(bestmove_solver_cancel(solver));
    OK(bestmove_analyze_batch(solver, positions, COUNT(positions), out, sizeof *out));
    CHECK(out[6].status == BESTMOVE_STATUS_INVALID_POSITION && out[7].status == BESTMOVE_STATUS_GAME_OVER);
    CHECK(out[14].status == BESTMOVE_STATUS_STOPPED && out[15].status == BESTMOVE_STATUS_ILLEGAL_MOVE);
    OK(bestmove_solve_batch(solver, positions, COUNT(positions), BESTMOVE_GOAL_SCORE, out, sizeof *out));
    CHECK(out[2].status == BESTMOVE_STATUS_STOPPED && out[2].lower == -18 && out[2].column == 4);
    OK(bestmove_solver_nodes(solver, &after));
    CHECK(after == before);
    FAILS(bestmove_solve_batch(solver, positions, (size_t)-1, 0, out, sizeof *out), INVALID_ARGUMENT, "length");
    bestmove_solver_free(solver);
}
