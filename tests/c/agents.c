/* Samples, grades, matches, and boards for people. */
#include "check.h"

enum { ROWS = 12, WIDE = 5, CELLS = 20 };
static const bestmove_size BOARD = {WIDE, 4, 4};

void test_sample_and_grade(void) {
    bestmove_solver *solver = small_solver(2);
    char position[ROWS][CELLS], *json;
    int32_t score[ROWS][WIDE];
    uint8_t best[ROWS][WIDE];
    const bestmove_arrays arrays = {.position = *position, .score = *score, .best = *best};
    bestmove_sampler *sampler;
    FAILS(bestmove_sampler_new(BOARD, 5, 1, 0, 1, 0, &sampler), INVALID_ARGUMENT, "only 4 exist");
    FAILS(bestmove_sampler_new(BOARD, 5, 1, -2, 9, 0, &sampler), INVALID_ARGUMENT, "0 to 19 stones");
    OK(bestmove_sampler_new(BOARD, ROWS, 1, 10, 14, 0, &sampler));
    FAILS(bestmove_sampler_read(sampler, solver, ROWS + 1, &arrays, sizeof arrays), INVALID_ARGUMENT, "12 left");
    OK(bestmove_sampler_read(sampler, solver, ROWS, &arrays, sizeof arrays));
    bestmove_sampler_free(sampler);

    bestmove_reply replies[ROWS] = {{0, BESTMOVE_FAULT_CRASH, "it fell over"}};
    for (int row = 1; row < ROWS; row++) {
        replies[row].column = 1 + (int32_t)((uint8_t *)memchr(best[row], 1, WIDE) - best[row]);
    }
    OK(bestmove_grade(BOARD, &arrays, sizeof arrays, replies, ROWS, &json));
    CHECK(strstr(json, "{\"positions\":12,\"best\":{\"count\":11.0,") && strstr(json, "it fell over"));
    bestmove_text_free(json);
    FAILS(bestmove_sample_write(BOARD, &arrays, sizeof arrays, ROWS, "Cargo.toml/a.csv"), CANNOT_WRITE, "a.csv");
    replies[0].message = NULL;
    FAILS(bestmove_grade(BOARD, &arrays, sizeof arrays, replies, ROWS, &json), NULL_POINTER, "message");
    memset(position[0], 'z', CELLS);
    FAILS(bestmove_grade(BOARD, &arrays, sizeof arrays, replies, ROWS, &json), INVALID_ARGUMENT, "index 0");

    const bestmove_any_position own[] = {{parse(RED_HAS_WON), 0, {7, 6, 4}, 0}, {parse("44556"), 0, {7, 6, 4}, 0}};
    uint8_t is_over[COUNT(own)];
    float value[COUNT(own)];
    OK(bestmove_any_label(solver, own, COUNT(own), is_over, &(bestmove_arrays){.value = value}, sizeof arrays));
    CHECK(is_over[0] && !is_over[1] && value[0] == -1);
    OK(bestmove_any_show(own[1], 6, NULL, 0, &json));
    CHECK(strstr(json, "|  X  |  X  | (X) |") != NULL);
    bestmove_text_free(json);
    FAILS(bestmove_any_show_review(own[1], (int32_t[]){1, 99, 0, 1}, 1, 0, &json), INVALID_ARGUMENT, "scores 99");
    bestmove_solver_free(solver);
}

void test_match(void) {
    bestmove_solver *solver = small_solver(1);
    bestmove_opponent *opponent;
    bestmove_match *match;
    bestmove_turn turn;
    char *json;
    OK(bestmove_opponent_with_strength(100, 1, &opponent));
    FAILS(bestmove_match_new(solver, BOARD, 1, 1, opponent, &match), INVALID_ARGUMENT, "even");
    OK(bestmove_match_new(solver, BOARD, 2, 1, opponent, &match));
    FAILS(bestmove_match_report(match, &json), INVALID_ARGUMENT, "not over");
    for (;;) {
        bestmove_reply reply = {0, BESTMOVE_FAULT_NONE, NULL};
        OK(bestmove_match_turn(match, solver, &turn, sizeof turn));
        if (!turn.player) break;
        OK(bestmove_any_opponent_move(opponent, solver, turn.position, &reply.column));
        OK(bestmove_match_reply(match, &reply));
    }
    OK(bestmove_match_report(match, &json));
    CHECK(turn.games_done == 2 && strstr(json, "{\"wins\":0,\"draws\":2,\"losses\":0,"));
    bestmove_text_free(json);
    bestmove_match_free(match);
    bestmove_opponent_free(opponent);
    bestmove_solver_free(solver);
}
