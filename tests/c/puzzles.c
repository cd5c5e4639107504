/* The median Tower of Hanoi and the stone-adding game. */
#include "check.h"

void test_hanoi(void) {
    char letters[212], streamed[sizeof letters] = {0};
    uint64_t high, moves;
    OK(bestmove_hanoi_count(26, &high, &moves));
    CHECK(high == 0 && moves == 972051);
    FAILS(bestmove_hanoi_solve(10, letters, 211), BUFFER_TOO_SMALL, "212 bytes");
    OK(bestmove_hanoi_solve(10, letters, sizeof letters));
    OK(bestmove_hanoi_check(10, letters, 211, &moves));
    CHECK(moves == 211);
    FAILS(bestmove_hanoi_check(10, letters, 210, &moves), INVALID_MOVES, "");
    FAILS(bestmove_hanoi_count(168, &high, &moves), INVALID_ARGUMENT, "167");

    bestmove_hanoi_stream *stream;
    size_t total = 0, written;
    OK(bestmove_hanoi_stream_new(10, &stream));
    do {
        OK(bestmove_hanoi_stream_read(stream, streamed + total, 4, &written));
        total += written;
    } while (written == 4);
    CHECK(strcmp(streamed, letters) == 0);
    bestmove_hanoi_stream_free(stream);

    bestmove_hanoi_search *search;
    int32_t done = 0;
    OK(bestmove_hanoi_prove(8, &moves));
    CHECK(moves == 73);
    FAILS(bestmove_hanoi_search_new(31, &search), INVALID_ARGUMENT, "30");
    FAILS(bestmove_hanoi_search_new(8, NULL), NULL_POINTER, "search");
    OK(bestmove_hanoi_search_new(8, &search));
    FAILS(bestmove_hanoi_search_step(NULL, &moves, &done), NULL_POINTER, "search");
    FAILS(bestmove_hanoi_search_step(search, NULL, &done), NULL_POINTER, "moves");
    FAILS(bestmove_hanoi_search_step(search, &moves, NULL), NULL_POINTER, "done");
    while (!done) {
        OK(bestmove_hanoi_search_step(search, &moves, &done));
        CHECK(moves <= 73);
    }
    CHECK(moves == 73);
    bestmove_hanoi_search_free(search);
    bestmove_hanoi_search_free(NULL);
}

void test_nim(void) {
    uint64_t piles[] = {1, 23, 23}, stones;
    const uint64_t huge[] = {1, UINT64_MAX};
    OK(bestmove_nim_solve(piles, COUNT(piles), &stones));
    CHECK(stones == 3);
    OK(bestmove_nim_plan(piles, COUNT(piles), &stones, piles));
    CHECK((piles[0] ^ piles[1] ^ piles[2]) == 0 && piles[0] + piles[1] + piles[2] == 50);
    FAILS(bestmove_nim_solve(huge, 1, &stones), NO_PLAN, "");
    FAILS(bestmove_nim_solve(huge, 2, &stones), INVALID_ARGUMENT, "pile");
    FAILS(bestmove_nim_solve(NULL, 2, &stones), NULL_POINTER, "piles");
    CHECK(stones == 3);
}
