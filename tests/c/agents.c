/* Samples, rewards, grades, matches, exploits, and boards for people. */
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
    FAILS(bestmove_sampler_of_split(BOARD, BESTMOVE_SPLIT_ALL, 5, 1, 0, 1, 0, &sampler), INVALID_ARGUMENT, "only 4");
    FAILS(bestmove_sampler_of_split(BOARD, 3, 5, 1, 0, 9, 0, &sampler), INVALID_ARGUMENT, "no split 3");
    FAILS(bestmove_sampler_new(BOARD, 5, 1, -2, 9, 0, &sampler), INVALID_ARGUMENT, "0 to 19 stones");
    OK(bestmove_sampler_new(BOARD, ROWS, 1, 10, 14, 0, &sampler));
    FAILS(bestmove_sampler_read(sampler, solver, ROWS + 1, &arrays, sizeof arrays), INVALID_ARGUMENT, "12 left");
    OK(bestmove_sampler_read(sampler, solver, ROWS, &arrays, sizeof arrays));
    bestmove_sampler_free(sampler);

    bestmove_reward worth[2];
    const char *texts[] = {"column 2", "2 or 3", NULL};
    OK(bestmove_rewards(BOARD, &arrays, sizeof arrays, texts, 2, worth, sizeof *worth));
    CHECK(worth[0].column == 2 && worth[0].score == score[0][1] && worth[0].best == best[0][1] && !worth[1].legal);
    FAILS(bestmove_rewards(BOARD, &arrays, sizeof arrays, texts + 2, 1, worth, sizeof *worth), NULL_POINTER, "reply");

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

void test_stored_sample(void) {
    char position[8][42];
    int32_t score[8][7];
    int64_t game[8];
    const bestmove_arrays arrays = {.position = *position, .score = *score, .game = game};
    bestmove_sample *sample;
    bestmove_size board;
    size_t count;
    FAILS(bestmove_sample_read("missing.npz", 0, &board, &count, &sample), INVALID_ARGUMENT, "read missing.npz");
    OK(bestmove_sample_read("tests/released/files/sample.npz", 0, &board, &count, &sample));
    CHECK(count == 8 && board.columns == 7 && board.rows == 6 && board.connect == 4);
    OK(bestmove_sample_rows(sample, &arrays, sizeof arrays));
    bestmove_sample_free(sample);
    game[7] = -1;
    OK(bestmove_sample_games(board, &arrays, sizeof arrays, count));
    CHECK(score[0][3] == 8 && game[7] == 7);
}

void test_exploit(void) {
    bestmove_solver *solver = small_solver(1);
    uint8_t legal[ROWS][WIDE];
    const bestmove_arrays arrays = {.legal = *legal};
    bestmove_exploit *search;
    size_t count;
    char *json;
    FAILS(bestmove_exploit_new(BOARD, 0, 100, &search), INVALID_ARGUMENT, "neither red nor yellow");
    OK(bestmove_exploit_new(BOARD, BESTMOVE_SIDE_YELLOW, BESTMOVE_USUAL_BUDGET, &search));
    FAILS(bestmove_exploit_report(search, &json), INVALID_ARGUMENT, "not over");
    FAILS(bestmove_exploit_turns(search, solver, 0, &arrays, sizeof arrays, &count), INVALID_ARGUMENT, "most");
    do {
        OK(bestmove_exploit_turns(search, solver, ROWS, &arrays, sizeof arrays, &count));
        for (size_t row = 0; row < count; row++) {
            const int32_t leftmost = 1 + (int32_t)((uint8_t *)memchr(legal[row], 1, WIDE) - legal[row]);
            OK(bestmove_exploit_reply(search, &(bestmove_reply){leftmost, BESTMOVE_FAULT_NONE, NULL}));
        }
    } while (count > 0);
    OK(bestmove_exploit_report(search, &json));
    CHECK(strstr(json, "\"is_complete\":true,\"fewest_stones\":7,") != NULL);
    bestmove_text_free(json);
    bestmove_exploit_free(search);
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
    OK(bestmove_match_skip_rating(match));
    int32_t stones[1];
    const bestmove_arrays arrays = {.stones = stones};
    bestmove_turns turns;
    OK(bestmove_match_turns(match, solver, 1, &arrays, sizeof arrays, &turns, sizeof turns));
    CHECK(turns.player == 1 && turns.count == 1 && turns.games == 2 && stones[0] >= 4);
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
