/* What a host gives a solver: its own book, and its own reason to stop. */
#include "check.h"

#include <pthread.h>
#include <stdio.h>

#define CONTEST_BOOK "data/contest.book"

void test_own_book(void) {
    static uint8_t bytes[1 << 18];
    bestmove_solver *solver = small_solver(2);
    bestmove_book *book = NULL;
    bestmove_result result;
    uint64_t nodes;
    FILE *file = fopen(CONTEST_BOOK, "rb");
    CHECK(file != NULL);
    const size_t length = fread(bytes, 1, sizeof bytes, file);
    fclose(file);

    FAILS(bestmove_book_read("no such file", &book), INVALID_BOOK, "no such file");
    FAILS(bestmove_book_read("Cargo.toml", &book), INVALID_BOOK, "Cargo.toml: not a Connect Four book");
    FAILS(bestmove_book_from_bytes(bytes, length - 1, "cut", &book), INVALID_BOOK, "cut: the book is damaged");
    FAILS(bestmove_book_read(NULL, &book), NULL_POINTER, "file");
    FAILS(bestmove_solver_set_book(solver, book), NULL_POINTER, "book");

    for (int from_bytes = 0; from_bytes < 2; from_bytes++) {
        OK(from_bytes ? bestmove_book_from_bytes(bytes, length, "", &book) : bestmove_book_read(CONTEST_BOOK, &book));
        OK(bestmove_solver_set_book(solver, book));
        bestmove_book_free(book);
        OK(bestmove_solve(solver, BESTMOVE_EMPTY_BOARD, BESTMOVE_GOAL_SCORE, &result, sizeof result));
        OK(bestmove_solver_nodes(solver, &nodes));
        CHECK(result.score == 1 && result.column == 4 && nodes == 0);
    }
    bestmove_solver_free(solver);
}

struct listener {
    bestmove_solver *solver;
    pthread_t caller;
    int patience;
};

static int32_t run_out_of_patience(void *context) {
    struct listener *listener = context;
    uint64_t nodes;
    CHECK(pthread_equal(pthread_self(), listener->caller));
    OK(bestmove_solver_nodes(listener->solver, &nodes));
    FAILS(bestmove_solver_clear(listener->solver), INVALID_ARGUMENT, "in the middle of a call");
    return listener->patience-- == 0;
}

void test_stop_function(void) {
    /* Whichever thread takes the hard one, the caller's is left to ask. */
    const bestmove_position batch[] = {parse(NEEDS_A_SEARCH), BESTMOVE_EMPTY_BOARD};
    for (uint32_t threads = 1; threads <= 2; threads++) {
        struct listener listener = {small_solver(threads), pthread_self(), 30};
        bestmove_solver *solver = listener.solver;
        bestmove_result results[COUNT(batch)];
        FAILS(bestmove_solver_set_stop(solver, run_out_of_patience, &listener, -1), INVALID_ARGUMENT, "not -1");
        OK(bestmove_solver_set_stop(solver, run_out_of_patience, &listener, 0));
        OK(bestmove_solve(solver, batch[1], BESTMOVE_GOAL_SCORE, results, sizeof *results));
        CHECK(results[0].status == BESTMOVE_STATUS_STOPPED && listener.patience == -1);

        listener.patience = 30;
        OK(bestmove_solve_batch(solver, batch, COUNT(batch), BESTMOVE_GOAL_SCORE, results, sizeof *results));
        CHECK(results[1].status == BESTMOVE_STATUS_STOPPED && listener.patience == -1);

        listener.patience = 0;
        OK(bestmove_solver_set_stop(solver, NULL, NULL, 0));
        OK(bestmove_solve(solver, batch[0], BESTMOVE_GOAL_SCORE, results, sizeof *results));
        CHECK(results[0].status == BESTMOVE_STATUS_OK && listener.patience == 0);
        bestmove_solver_free(solver);
    }
}
