/* Threats, explanations, reviews, puzzles and the strength dial. */
#include "check.h"

static bestmove_any_position position_of(const char *text) {
    bestmove_any_position position = {0, 0, {7, 6, 4}, 0};
    position.low = parse(text);
    return position;
}

void test_explanations(void) {
    bestmove_solver *solver = small_solver(1);
    const bestmove_any_position trap = position_of("44556");
    uint32_t rows[BESTMOVE_COLUMNS];
    OK(bestmove_any_threats(trap, BESTMOVE_SIDE_RED, rows));
    CHECK(memcmp(rows, (uint32_t[]){0, 0, 1, 0, 0, 0, 1}, sizeof rows) == 0);
    FAILS(bestmove_any_threats(trap, BESTMOVE_SIDE_NONE, rows), INVALID_ARGUMENT, "side 0");
    FAILS(bestmove_any_threats(trap, BESTMOVE_SIDE_RED, NULL), NULL_POINTER, "rows");

    char *text;
    OK(bestmove_any_explain(solver, trap, 0, &text));
    CHECK(strstr(text, "\nRed has a double threat, on c1 and g1") != NULL);
    bestmove_text_free(text);
    OK(bestmove_any_explain(solver, trap, 1, &text));
    CHECK(strstr(text, "\"kind\":\"double_threat\"") != NULL);
    bestmove_text_free(text);
    FAILS(bestmove_any_explain(solver, position_of(RED_HAS_WON), 0, &text), GAME_OVER, "");
    FAILS(bestmove_any_explain(solver, trap, 0, NULL), NULL_POINTER, "text");

    OK(bestmove_any_review_game(solver, position_of("171717"), "27", 2, &text));
    CHECK(strstr(text, "\"move\":7,") && strstr(text, "Column 2 loses in 1. Yellow completes four on g4."));
    bestmove_text_free(text);
    FAILS(bestmove_any_review_game(solver, trap, "173", 3, &text), INVALID_POSITION, "move 3");
    FAILS(bestmove_any_review_game(solver, trap, NULL, 1, &text), NULL_POINTER, "text");
    bestmove_text_free(NULL);
    bestmove_solver_free(solver);
}

void test_puzzles_and_dial(void) {
    bestmove_solver *solver = small_solver(1);
    const bestmove_size board = {5, 4, 4};
    bestmove_puzzle puzzles[3];
    bestmove_opponent *opponent;
    OK(bestmove_any_puzzles(solver, board, 1, 2, 3, COUNT(puzzles), puzzles, sizeof *puzzles));
    OK(bestmove_opponent_with_strength(100, 1, &opponent));
    for (size_t index = 0; index < COUNT(puzzles); index++) {
        int32_t column;
        OK(bestmove_any_opponent_move(opponent, solver, puzzles[index].position, &column));
        CHECK(column == puzzles[index].column && puzzles[index].wins_in / 2 == 1);
    }
    FAILS(bestmove_any_puzzles(solver, board, 1, 3, 2, 1, puzzles, sizeof *puzzles), INVALID_ARGUMENT, "1 to 10");
    FAILS(bestmove_any_puzzles(solver, board, 1, 2, 3, SIZE_MAX, puzzles, sizeof *puzzles), INVALID_ARGUMENT, "limit");

    int32_t column = 0;
    OK(bestmove_solver_cancel(solver));
    OK(bestmove_opponent_move(opponent, solver, parse("4"), &column));
    CHECK(1 <= column && column <= 7);
    bestmove_opponent_free(opponent);
    FAILS(bestmove_opponent_with_strength(101, 1, &opponent), INVALID_ARGUMENT, "0 to 100");
    bestmove_solver_free(solver);
}
