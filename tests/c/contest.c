/* The contest's two calls. */
#include "check.h"

#include <stdio.h>
#include <stdlib.h>

void test_contest_calls(void) {
    int32_t column = 0;
    CHECK(strcmp(bestmove_last_error(), "") == 0);
    char version[40];
    sprintf(version, "%d.%d.%d", BESTMOVE_VERSION_MAJOR, BESTMOVE_VERSION_MINOR, BESTMOVE_VERSION_PATCH);
    CHECK(strcmp(bestmove_version(), BESTMOVE_VERSION) == 0 && strstr(BESTMOVE_VERSION, version) != NULL);

    CHECK(bestmove_next_move(WIN_AT_ONCE, 14) == 1);
    bestmove_init();
    OK(bestmove_try_init());
    CHECK(bestmove_next_move("0801010101010F and more", 14) == 1);
    bestmove_shutdown();
    bestmove_shutdown();
    OK(bestmove_try_next_move("0f010101010108", 14, &column));
    CHECK(column == 7);
    CHECK(bestmove_next_move("01010101010101", 14) == 4);
}

static void refused(const char *state, size_t len, bestmove_status status, const char *words) {
    /* With no room for a NUL, a checker sees any read past the length. */
    char *exact = malloc(len ? len : 1);
    int32_t column = -1;
    CHECK(exact != NULL);
    memcpy(exact, state, len);
    CHECK(bestmove_try_next_move(exact, len, &column) == status && column == -1);
    CHECK(bestmove_points(99, (uint32_t *)&column) != BESTMOVE_STATUS_OK);
    CHECK(bestmove_next_move(exact, len) == 0 && strstr(bestmove_last_error(), words) != NULL);
    free(exact);
}

void test_contest_bad_states(void) {
    const bestmove_status invalid = BESTMOVE_STATUS_INVALID_POSITION;
    refused("", 0, invalid, "length of 0");
    refused(WIN_AT_ONCE, 13, invalid, "length of 13");
    refused(WIN_AT_ONCE, 15, invalid, "length of 15");
    refused("0101010g010101", 14, invalid, "character 8");
    refused("0101010\0" "010101", 14, invalid, "character 8");
    refused("0101010\xff" "010101", 14, BESTMOVE_STATUS_INVALID_UTF8, "byte 8");
    refused("01010001010101", 14, invalid, "column 3 has the code 00");
    refused("01010101010180", 14, invalid, "column 7 has the code 80");
    refused("03010101010101", 14, invalid, "stone counts");
    refused("05010101010101", 14, invalid, "no legal order");
    refused("101f0101010101", 14, invalid, "play went on");
    refused(RED_HAS_WON, 14, BESTMOVE_STATUS_GAME_OVER, "red has won");
    CHECK(bestmove_next_move(NULL, 14) == 0 && strstr(bestmove_last_error(), "state is NULL"));
    CHECK(bestmove_next_move(WIN_AT_ONCE, (size_t)-1) == 0 && strstr(bestmove_last_error(), "length"));
}
