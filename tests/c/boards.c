/* Boards of other sizes. */
#include "check.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bestmove_any_position parse_on(bestmove_size size, const char *text) {
    bestmove_any_parsed parsed;
    OK(bestmove_any_parse(size, text, strlen(text), BESTMOVE_FORMAT_DETECT, BESTMOVE_SIDE_RED, &parsed, sizeof parsed));
    return parsed.position;
}

void test_other_boards(void) {
    const bestmove_size wide = {16, 7, 3}, small = {4, 4, 3}, huge = {16, 16, 4};
    bestmove_solver *solver = small_solver(2);
    bestmove_result result, results[2][4];
    bestmove_any_position positions[2] = {parse_on(small, ""), parse_on(small, "22")}, next;
    bestmove_any_board board;
    bestmove_any_parsed parsed;
    char text[BESTMOVE_ANY_MAX_TEXT];

    OK(bestmove_any_play(parse_on(wide, "15 1 14 1"), 16, &next));
    OK(bestmove_any_describe(next, &board, sizeof board));
    CHECK(board.winner == BESTMOVE_SIDE_RED && board.cells[16 * 7 - 1] == BESTMOVE_SIDE_RED);
    OK(bestmove_any_mirror(parse_on(wide, "p"), &next));
    OK(bestmove_any_write(next, BESTMOVE_FORMAT_MOVES, text, sizeof text));
    CHECK(strcmp(text, "a") == 0);
    OK(bestmove_any_solve(solver, parse_on(wide, "pbob"), BESTMOVE_GOAL_SCORE, &result, sizeof result));
    CHECK(result.column == 14 && result.score == 54 && result.stones_to_go == 1);

    OK(bestmove_any_analyze_batch(solver, positions, 2, results[0], sizeof result));
    CHECK(results[0][1].score == 4 && results[0][2].score == 4 && results[1][3].column == 4);
    positions[1] = next;
    FAILS(bestmove_any_solve_batch(solver, positions, 2, 0, results[0], sizeof result), INVALID_ARGUMENT, "16x7");
    FAILS(bestmove_any_play(positions[0], 5, &next), INVALID_ARGUMENT, "1 to 4");
    FAILS(bestmove_any_parse(huge, "", 0, 0, BESTMOVE_SIDE_RED, &parsed, sizeof parsed), INVALID_ARGUMENT, "128");

    bestmove_opponent *opponent;
    int32_t column;
    const bestmove_any_position open = parse_on((bestmove_size){9, 7, 4}, "5");
    OK(bestmove_opponent_new(5, 1, &opponent));
    OK(bestmove_solver_set_time_limit(solver, 0.001));
    FAILS(bestmove_any_opponent_move(opponent, solver, open, &column), STOPPED, "stopped");
    OK(bestmove_any_opponent_move_in_time(opponent, solver, open, &result, sizeof result));
    CHECK(result.status == BESTMOVE_STATUS_STOPPED && result.lower < result.upper && result.column >= 1);
    bestmove_opponent_free(opponent);
    bestmove_solver_free(solver);
}

void test_checkpoint(void) {
    const bestmove_size size = {4, 4, 4};
    bestmove_solver *solver = small_solver(1);
    bestmove_progress progress;
    bestmove_result result;
    char name[64];

    snprintf(name, sizeof name, "build/c-tests-%ld.checkpoint", (long)getpid());
    OK(bestmove_solver_set_checkpoint(solver, name, size));
    OK(bestmove_any_solve(solver, parse_on(size, ""), BESTMOVE_GOAL_SCORE, &result, sizeof result));
    OK(bestmove_solver_progress(solver, &progress, sizeof progress));
    CHECK(result.score == 0 && progress.nodes == 0);
    OK(bestmove_solver_save_checkpoint(solver));
    FAILS(bestmove_solve(solver, parse("4"), 0, &result, sizeof result), INVALID_BOOK, "for 4x4, not 7x6");
    FAILS(bestmove_solver_set_checkpoint(solver, name, (bestmove_size){5, 4, 4}), INVALID_BOOK, "for 4x4, not 5x4");
    OK(bestmove_solver_set_checkpoint(solver, name, size));
    bestmove_solver *second = small_solver(1);
    FAILS(bestmove_solver_set_checkpoint(second, name, size), INVALID_BOOK, "another search is using");
    bestmove_solver_free(second);
    CHECK(remove(name) == 0);
    bestmove_solver_free(solver);
}

void test_proofs(void) {
    const bestmove_any_position position = parse_on((bestmove_size){4, 4, 3}, "231");
    const int32_t moves[] = {1, 3, 2};
    bestmove_solver *solver = small_solver(1);
    bestmove_result result;
    int32_t answer = 99;
    char name[64], text[27] = "";

    snprintf(name, sizeof name, "build/c-tests-%ld.proof", (long)getpid());
    FAILS(bestmove_any_prove(solver, position, moves, 2, 0, name, &answer), INVALID_ARGUMENT, "another position");
    FAILS(bestmove_any_prove(solver, position, moves, 3, 9, name, &answer), INVALID_ARGUMENT, "goal 9");
    FAILS(bestmove_any_prove(solver, position, NULL, 0, 0, "build", &answer), CANNOT_WRITE, "build");
    FAILS(bestmove_any_prove(solver, position, NULL, 0, 0, NULL, &answer), NULL_POINTER, "file");
    FAILS(bestmove_any_prove(NULL, position, NULL, 0, 0, name, &answer), NULL_POINTER, "solver");
    CHECK(answer == 99 && fopen(name, "rb") == NULL);

    OK(bestmove_any_solve(solver, position, BESTMOVE_GOAL_SCORE, &result, sizeof result));
    OK(bestmove_any_prove(solver, position, NULL, 0, BESTMOVE_GOAL_OUTCOME, name, &answer));
    CHECK(answer == result.outcome);
    OK(bestmove_any_prove(solver, position, moves, 3, BESTMOVE_GOAL_SCORE, name, &answer));
    FILE *file = fopen(name, "rb");
    CHECK(answer == result.score && file != NULL && fread(text, 1, 26, file) == 26 && fclose(file) == 0);
    CHECK(strcmp(text, "bestmove proof 1\n4x4 3 132") == 0 && remove(name) == 0);
    bestmove_solver_free(solver);
}
