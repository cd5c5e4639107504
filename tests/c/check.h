/* What the C tests share. A failed check ends the program. */
#ifndef CHECK_H
#define CHECK_H

#include <bestmove.h>

#include <string.h>

#define CHECK(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition))
#define OK(call) CHECK((call) == BESTMOVE_STATUS_OK)
/* The call fails with this status, and its message holds these words. */
#define FAILS(call, status, words) \
    CHECK((call) == BESTMOVE_STATUS_##status && strstr(bestmove_last_error(), words) != NULL)

#define COUNT(array) (sizeof(array) / sizeof *(array))

#define STANDARD ((bestmove_size){7, 6, 4})

/* Red wins at once in column 1. */
#define WIN_AT_ONCE "0801010101010f"
/* It takes some thousands of nodes. */
#define NEEDS_A_SEARCH "525723314474375565"
/* The statement's example of a game that red has won. */
#define RED_HAS_WON "55656a6a2c5555"

void fail(const char *file, int line, const char *condition);

bestmove_position parse(const char *text);
bestmove_solver *small_solver(uint32_t threads);
/* An unfinished game with this many stones, in which no move wins at once. It depends on the seed alone. */
bestmove_position random_position(int stones, uint64_t seed);
/* The score of a legal move, by plain minimax. */
int naive_move_score(bestmove_position position, int column);

void test_contest_calls(void);
void test_contest_bad_states(void);
void test_reading(void);
void test_writing(void);
void test_playing(void);
void test_points(void);
void test_scores(void);
void test_meaning(void);
void test_time_limit(void);
void test_book(void);
void test_opponent(void);
void test_batches(void);
void test_batch_faults(void);
void test_null(void);
void test_options(void);
void test_struct_sizes(void);
void test_array_sizes(void);
void test_bad_arguments(void);
void test_threads(void);
void test_cancellation(void);
void test_own_book(void);
void test_stop_function(void);
void test_other_boards(void);
void test_checkpoint(void);
void test_proofs(void);
void test_fork(void);
void test_explanations(void);
void test_puzzles_and_dial(void);
void test_sample_and_grade(void);
void test_stored_sample(void);
void test_exploit(void);
void test_match(void);
void test_answers(void);
void test_bad_questions(void);
void test_hanoi(void);
void test_nim(void);

#endif
