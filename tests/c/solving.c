/* Each question to a solver, against plain minimax. */
#include "check.h"

static int sign(int score) { return (score > 0) - (score < 0); }

static bestmove_result solve(bestmove_solver *solver, bestmove_position position, int32_t goal) {
    bestmove_result result;
    OK(bestmove_solve(solver, position, goal, &result, sizeof result));
    CHECK(result.position == position);
    return result;
}

static void check_line(bestmove_solver *solver, bestmove_position position, bestmove_result result) {
    int32_t line[BESTMOVE_MAX_MOVES], complete;
    size_t count;
    bestmove_board board;
    OK(bestmove_best_line(solver, position, line, COUNT(line), &count, &complete));
    CHECK(complete == 1 && count == (size_t)result.stones_to_go && line[0] == result.column);
    for (size_t at = 0; at < count; at++) OK(bestmove_play(position, line[at], &position));
    OK(bestmove_describe(position, &board, sizeof board));
    CHECK(board.legal_moves == 0 && board.winner == result.winner);
}

/* Returns the verdicts that came up, as a mask. */
static int check_position(bestmove_solver *solver, bestmove_position position) {
    static const int centre_first[] = {4, 3, 5, 2, 6, 1, 7};
    bestmove_result moves[BESTMOVE_COLUMNS];
    bestmove_board board;
    int best = 0, verdicts = 0;
    uint32_t best_moves = 0, found;
    OK(bestmove_describe(position, &board, sizeof board));
    OK(bestmove_analyze(solver, position, moves, sizeof *moves));
    for (size_t at = 0; at < COUNT(centre_first); at++) {
        const int column = centre_first[at];
        const bestmove_result move = moves[column - 1];
        CHECK(move.column == column);
        if (board.legal_moves >> (column - 1) & 1) {
            CHECK(move.status == BESTMOVE_STATUS_OK && move.score == naive_move_score(position, column));
            if (!best || move.score > moves[best - 1].score) best = column;
        } else {
            CHECK(move.status == BESTMOVE_STATUS_ILLEGAL_MOVE && move.score == BESTMOVE_NO_SCORE);
        }
    }
    const int score = moves[best - 1].score;
    for (int index = 0; index < BESTMOVE_COLUMNS; index++) best_moves |= (moves[index].score == score) << index;
    OK(bestmove_best_moves(solver, position, &found));
    CHECK(found == best_moves);

    bestmove_result result = solve(solver, position, BESTMOVE_GOAL_OUTCOME);
    CHECK(result.status == BESTMOVE_STATUS_OK && result.outcome == BESTMOVE_OUTCOME_DRAW + sign(score));
    CHECK(sign(moves[result.column - 1].score) == sign(score));
    result = solve(solver, position, BESTMOVE_GOAL_SCORE);
    CHECK(result.score == score && result.lower == score && result.upper == score);
    CHECK(best_moves >> (result.column - 1) & 1);
    CHECK(solve(solver, position, BESTMOVE_GOAL_SCORE_ONLY).score == score);
    result = solve(solver, position, BESTMOVE_GOAL_FIRST_BEST_MOVE);
    CHECK(result.score == score && result.column == best);
    check_line(solver, position, result);

    for (int column = 1; column <= BESTMOVE_COLUMNS; column++) {
        const int own = moves[column - 1].score;
        bestmove_review review;
        if (own == BESTMOVE_NO_SCORE) continue;
        OK(bestmove_review_move(solver, position, column, &review, sizeof review));
        CHECK(review.score == own && review.best_score == score && review.best_moves == best_moves);
        CHECK(review.verdict == (own == score                ? BESTMOVE_VERDICT_BEST
                                 : sign(own) == sign(score) ? BESTMOVE_VERDICT_SLOWER
                                                            : BESTMOVE_VERDICT_BLUNDER));
        verdicts |= 1 << review.verdict;
    }
    return verdicts;
}

void test_scores(void) {
    bestmove_solver *solver = small_solver(1);
    int verdicts = 0;
    for (int seed = 0; seed < 12; seed++) verdicts |= check_position(solver, random_position(33 + seed % 4, seed));
    CHECK(verdicts == 7);
    bestmove_solver_free(solver);
}

void test_meaning(void) {
    bestmove_solver *solver = small_solver(1);
    uint64_t first, cached, cleared;
    bestmove_result result = solve(solver, parse(WIN_AT_ONCE), BESTMOVE_GOAL_SCORE);
    CHECK(result.score == 18 && result.winner == BESTMOVE_SIDE_RED && result.stones_to_go == 1);
    /* Yellow is to move, and can block only one end of red's three. */
    result = solve(solver, parse("33445"), BESTMOVE_GOAL_SCORE);
    CHECK(result.score == -18 && result.outcome == BESTMOVE_OUTCOME_LOSS);
    CHECK(result.winner == BESTMOVE_SIDE_RED && result.stones_to_go == 2);

    const bestmove_position position = parse(NEEDS_A_SEARCH);
    solve(solver, position, BESTMOVE_GOAL_SCORE);
    OK(bestmove_solver_nodes(solver, &first));
    solve(solver, position, BESTMOVE_GOAL_SCORE);
    OK(bestmove_solver_nodes(solver, &cached));
    OK(bestmove_solver_clear(solver));
    solve(solver, position, BESTMOVE_GOAL_SCORE);
    OK(bestmove_solver_nodes(solver, &cleared));
    CHECK(cleared - cached > cached - first);
    bestmove_solver_free(solver);
}

void test_time_limit(void) {
    const bestmove_position hard = BESTMOVE_EMPTY_BOARD;
    bestmove_solver *solver = small_solver(2);
    int32_t line[BESTMOVE_MAX_MOVES], complete;
    bestmove_result moves[BESTMOVE_COLUMNS];
    bestmove_review review;
    uint32_t columns = 99;
    size_t count;
    OK(bestmove_solver_set_time_limit(solver, 0.001));
    const bestmove_result result = solve(solver, hard, BESTMOVE_GOAL_SCORE);
    CHECK(result.status == BESTMOVE_STATUS_STOPPED && result.lower <= 1 && 1 <= result.upper);
    CHECK(result.score == BESTMOVE_NO_SCORE && result.stones_to_go == -1 && result.column >= 1);
    CHECK(result.outcome == BESTMOVE_OUTCOME_UNKNOWN && result.winner == BESTMOVE_SIDE_NONE);
    OK(bestmove_analyze(solver, hard, moves, sizeof *moves));
    CHECK(moves[0].status == BESTMOVE_STATUS_STOPPED && moves[0].lower <= -2 && -2 <= moves[0].upper);
    OK(bestmove_best_line(solver, hard, line, COUNT(line), &count, &complete));
    CHECK(complete == 0 && count == 0);
    FAILS(bestmove_best_moves(solver, hard, &columns), STOPPED, "stopped");
    FAILS(bestmove_review_move(solver, hard, 4, &review, sizeof review), STOPPED, "stopped");
    CHECK(columns == 99);
    OK(bestmove_solver_set_time_limit(solver, 0));
    CHECK(solve(solver, parse(NEEDS_A_SEARCH), BESTMOVE_GOAL_SCORE).status == BESTMOVE_STATUS_OK);
    bestmove_solver_free(solver);
}

void test_book(void) {
    const bestmove_options options = {.time_limit = 1e-9};
    bestmove_solver *solver;
    OK(bestmove_solver_new(&options, sizeof options, &solver));
    const bestmove_result result = solve(solver, BESTMOVE_EMPTY_BOARD, BESTMOVE_GOAL_SCORE);
    CHECK(result.score == 1 && result.column == 4 && result.stones_to_go == 41);
    bestmove_solver_free(solver);
}

/* The opponent's first twenty answers in one position, as the digits of a number. */
static uint64_t answers(bestmove_solver *solver, int32_t level, uint64_t seed, bestmove_position position) {
    bestmove_opponent *opponent;
    uint64_t digits = 0;
    OK(bestmove_opponent_new(level, seed, &opponent));
    for (int turn = 0; turn < 20; turn++) {
        int32_t column;
        FAILS(bestmove_opponent_move(opponent, solver, parse(RED_HAS_WON), &column), GAME_OVER, "red has won");
        OK(bestmove_opponent_move(opponent, solver, position, &column));
        CHECK(1 <= column && column <= 7);
        digits = digits * 8 + (uint64_t)(column - 1);
    }
    bestmove_opponent_free(opponent);
    return digits;
}

void test_opponent(void) {
    bestmove_solver *solver = small_solver(1);
    const bestmove_position position = parse(WIN_AT_ONCE);
    CHECK(answers(solver, 1, 7, position) == answers(solver, 1, 7, position));
    CHECK(answers(solver, 1, 7, position) != answers(solver, 1, 8, position));
    for (int32_t level = 2; level <= 5; level++) CHECK(answers(solver, level, 7, position) == 0);
    bestmove_solver_free(solver);
}
