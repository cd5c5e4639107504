/* Runs every C test, and holds their helpers. */
#include "check.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void fail(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: failed: %s\nlast error: %s\n", file, line, condition, bestmove_last_error());
    _exit(EXIT_FAILURE);
}

bestmove_position parse(const char *text) {
    bestmove_position position;
    OK(bestmove_parse(text, strlen(text), BESTMOVE_FORMAT_DETECT, &position));
    return position;
}

bestmove_solver *small_solver(uint32_t threads) {
    bestmove_options options = {0};
    bestmove_solver *solver;
    options.table_mb = 1;
    options.threads = threads;
    options.no_book = 1;
    OK(bestmove_solver_new(&options, sizeof options, &solver));
    return solver;
}

static bestmove_board describe(bestmove_position position) {
    bestmove_board board;
    OK(bestmove_describe(position, &board, sizeof board));
    return board;
}

static int wins_at_once(bestmove_position position) {
    for (int column = 1; column <= BESTMOVE_COLUMNS; column++) {
        bestmove_position next;
        if (bestmove_play(position, column, &next) == BESTMOVE_STATUS_OK && describe(next).winner) return 1;
    }
    return 0;
}

bestmove_position random_position(int stones, uint64_t seed) {
    bestmove_position position = BESTMOVE_EMPTY_BOARD;
    for (int played = 0, refusals = 0; played < stones;) {
        bestmove_position next;
        seed = seed * 6364136223846793005u + 1442695040888963407u;
        if (bestmove_play(position, (int)((seed >> 33) % 7) + 1, &next) == BESTMOVE_STATUS_OK &&
            !wins_at_once(next)) {
            position = next, played++, refusals = 0;
        } else if (++refusals == 20) {
            position = BESTMOVE_EMPTY_BOARD, played = 0, refusals = 0;
        }
    }
    return position;
}

int naive_move_score(bestmove_position position, int column) {
    OK(bestmove_play(position, column, &position));
    const bestmove_board board = describe(position);
    if (board.winner) return 22 - (board.stones + 1) / 2;
    int best = board.legal_moves ? -100 : 0;
    for (int reply = 1; reply <= BESTMOVE_COLUMNS; reply++) {
        if (!(board.legal_moves >> (reply - 1) & 1)) continue;
        const int score = naive_move_score(position, reply);
        if (score > best) best = score;
    }
    return -best;
}

int main(void) {
    static void (*const tests[])(void) = {
        test_contest_calls, test_contest_bad_states, test_reading,      test_writing,       test_playing,
        test_points,        test_scores,             test_meaning,      test_time_limit,    test_opponent,
        test_batches,       test_batch_faults,       test_null,         test_options,       test_struct_sizes,
        test_bad_arguments, test_threads,            test_cancellation, test_hanoi,
        test_nim,           test_book,               test_own_book,     test_stop_function,
        test_other_boards,  test_checkpoint,         test_explanations, test_puzzles_and_dial,
        test_sample_and_grade, test_match,           test_answers,      test_bad_questions, test_array_sizes,
        test_proofs,        test_stored_sample,      test_exploit,
#ifndef _WIN32
        test_fork,
#endif
    };
#ifndef _WIN32
    /* A hang becomes a failure. */
    alarm(600);
#endif
    for (size_t test = 0; test < COUNT(tests); test++) tests[test]();
    bestmove_shutdown();
    printf("%zu passed, 0 failed\n", COUNT(tests));
    return EXIT_SUCCESS;
}
