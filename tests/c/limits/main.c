/* The library on a small stack and in a small address space, where no sanitizer could run. */
#include <bestmove.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define CHECK(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition), _exit(1)))

/* Few of these boards are reached by a game, and some take a long look back to tell. */
static void describe_tangled_boards(void) {
    uint64_t seed = 1;
    for (int count = 0; count < 200000; count++) {
        bestmove_board board;
        seed = seed * 6364136223846793005u + 1442695040888963407u;
        const bestmove_position full = (seed >> 8 & 0x3f3f3f3f3f3f3f) | 0x40404040404040;
        const int status = bestmove_describe(full, &board, sizeof board);
        CHECK(status == BESTMOVE_STATUS_OK || status == BESTMOVE_STATUS_INVALID_POSITION);
    }
}

/* With six in a line hardly any move is forced, so the search soon goes as deep as the board lets it. */
static void *search_other_boards(void *unused) {
    const bestmove_options options = {.time_limit = 0.3, .threads = 2};
    bestmove_solver *solver;
    const bestmove_size sizes[] = {{3, 16, 6}, {5, 16, 6}, {8, 15, 6}, {16, 7, 4}};
    CHECK(bestmove_solver_new(&options, sizeof options, &solver) == BESTMOVE_STATUS_OK);
    for (size_t at = 0; at < sizeof sizes / sizeof *sizes; at++) {
        bestmove_any_parsed empty;
        bestmove_result result;
        CHECK(bestmove_any_parse(sizes[at], "", 0, 0, BESTMOVE_SIDE_RED, &empty, sizeof empty) == BESTMOVE_STATUS_OK);
        CHECK(bestmove_any_solve(solver, empty.position, BESTMOVE_GOAL_OUTCOME, &result, sizeof result) == 0);
    }
    bestmove_solver_free(solver);
    return unused;
}

static void *use_the_most_stack(void *unused) {
    const bestmove_options options = {.time_limit = 0.3, .threads = 2, .no_book = 1};
    bestmove_solver *solver;
    bestmove_result results[BESTMOVE_COLUMNS];
    uint64_t moves;
    CHECK(bestmove_solver_new(&options, sizeof options, &solver) == BESTMOVE_STATUS_OK);
    CHECK(bestmove_analyze(solver, BESTMOVE_EMPTY_BOARD, results, sizeof *results) == BESTMOVE_STATUS_OK);
    bestmove_solver_free(solver);
    describe_tangled_boards();
    CHECK(bestmove_hanoi_prove(12, &moves) == BESTMOVE_STATUS_OK && moves == 601);
    CHECK(bestmove_hanoi_check(2, "ABD", 3, &moves) == BESTMOVE_STATUS_OK && moves == 3);
    return unused;
}

static void test_stack(void *(*work)(void *), size_t bytes) {
    pthread_attr_t small;
    pthread_t thread;
    CHECK(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, bytes) == 0);
    CHECK(pthread_create(&thread, &small, work, NULL) == 0 && pthread_join(thread, NULL) == 0);
}

enum { ITEMS = 30000, ANSWERED = 0, REFUSED = 2 };

/* The hard first item makes the results of the others wait. */
static int solve_a_batch(void) {
    static bestmove_position positions[ITEMS];
    static bestmove_result results[ITEMS][BESTMOVE_COLUMNS];
    const bestmove_options options = {.time_limit = 0.01, .table_mb = 8, .threads = 8, .no_book = 1};
    bestmove_solver *solver;
    for (int at = 0; at < ITEMS; at++) positions[at] = at ? 0x55656a6a2c5555 : BESTMOVE_EMPTY_BOARD;
    const int status = bestmove_solver_new(&options, sizeof options, &solver);
    if (status == BESTMOVE_STATUS_OUT_OF_MEMORY) return REFUSED;
    CHECK(status == BESTMOVE_STATUS_OK);
    CHECK(bestmove_analyze_batch(solver, positions, ITEMS, results[0], sizeof **results) == BESTMOVE_STATUS_OK);
    CHECK(results[ITEMS - 1][6].status == BESTMOVE_STATUS_GAME_OVER);
    return ANSWERED;
}

static int prove_hanoi(void) {
    uint64_t moves;
    const int status = bestmove_hanoi_prove(18, &moves);
    CHECK(status == BESTMOVE_STATUS_OUT_OF_MEMORY || (status == BESTMOVE_STATUS_OK && moves == 14227));
    return status == BESTMOVE_STATUS_OK ? ANSWERED : REFUSED;
}

/* The book answers under any cap, and a search wherever the least table fits. */
static int play_the_contest(void) {
    int32_t column;
    bestmove_init();
    CHECK(bestmove_next_move("01010101010101", 14) == 4);
    const int status = bestmove_try_next_move("0305090e38020d", 14, &column);
    CHECK(status == BESTMOVE_STATUS_OUT_OF_MEMORY || (status == BESTMOVE_STATUS_OK && column == 3));
    return status == BESTMOVE_STATUS_OK ? ANSWERED : REFUSED;
}

static int make_a_default_solver(void) {
    bestmove_solver *solver;
    const bestmove_options stated = {.table_mb = 64};
    CHECK(bestmove_solver_new(&stated, sizeof stated, &solver) == BESTMOVE_STATUS_OUT_OF_MEMORY);
    return bestmove_solver_new(NULL, 0, &solver) == BESTMOVE_STATUS_OK ? ANSWERED : REFUSED;
}

/* Runs the work in a process of its own under each cap. Some caps must be enough, and some not. */
static void test_caps(int (*work)(void), rlim_t least_kib, rlim_t most_kib, rlim_t step_kib) {
    int seen = 0;
    for (rlim_t kib = least_kib; kib <= most_kib; kib += step_kib) {
        int status;
        const pid_t child = fork();
        if (child == 0) {
            /* A host has a heap, with room for a message. */
            void *volatile heap = malloc(1);
            free(heap);
            CHECK(setrlimit(RLIMIT_AS, &(struct rlimit){kib << 10, kib << 10}) == 0);
            _exit(work());
        }
        CHECK(waitpid(child, &status, 0) == child && WIFEXITED(status));
        CHECK(WEXITSTATUS(status) == ANSWERED || WEXITSTATUS(status) == REFUSED);
        seen |= 1 << WEXITSTATUS(status);
    }
    CHECK(seen == (1 << ANSWERED | 1 << REFUSED));
}

int main(void) {
    test_caps(solve_a_batch, 30000, 280000, 1900);
    test_caps(prove_hanoi, 1000, 81000, 20000);
    test_caps(play_the_contest, 1024, 65536, 65536 - 1024);
    test_caps(make_a_default_solver, 1024, 65536, 65536 - 1024);
    test_stack(use_the_most_stack, BESTMOVE_STACK_BYTES);
    test_stack(search_other_boards, BESTMOVE_ANY_STACK_BYTES);
    puts("the limits hold");
    return EXIT_SUCCESS;
}
