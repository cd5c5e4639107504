/* Whole answers: asking for one, writing it, and its parts. */
#include "check.h"

static const char LOST[] = "33445";

static bestmove_any_position any(const char *moves) {
    bestmove_any_parsed parsed;
    OK(bestmove_any_parse(STANDARD, moves, strlen(moves), BESTMOVE_FORMAT_MOVES, BESTMOVE_SIDE_RED, &parsed, sizeof parsed));
    return parsed.position;
}

static bestmove_answer *ask(bestmove_solver *solver, const char *moves, bestmove_question question) {
    bestmove_answer *answer;
    OK(bestmove_any_ask(solver, any(moves), &question, sizeof question, &answer));
    return answer;
}

static int says(const bestmove_answer *answer, int32_t view, const char *words) {
    char *text;
    OK(bestmove_answer_write(answer, view, &text));
    const int found = strstr(text, words) != NULL;
    bestmove_text_free(text);
    return found;
}

void test_answers(void) {
    bestmove_solver *solver;
    bestmove_opponent *opponent;
    OK(bestmove_solver_new(NULL, 0, &solver));
    OK(bestmove_opponent_new(5, 0, &opponent));
    const struct {
        const char *moves;
        bestmove_question question;
        const char *json, *text, *html;
    } cases[] = {
        {LOST, {.kind = BESTMOVE_ASK_SOLVE}, "\"score\":-18,", NULL, NULL},
        {LOST, {.kind = BESTMOVE_ASK_SOLVE, .goal = BESTMOVE_GOAL_OUTCOME}, "\"outcome\":\"loss\"", NULL, NULL},
        {"", {.kind = BESTMOVE_ASK_ANALYZE}, "\"scores\":[-2,-1,0,1,0,-1,-2]", "draw", "<svg"},
        {LOST, {.kind = BESTMOVE_ASK_BEST_LINE}, "\"moves\":[4,2],\"complete\":true", NULL, NULL},
        {LOST, {.kind = BESTMOVE_ASK_EXPLAIN}, "\"kind\":\"double_threat\"", NULL, NULL},
        {"", {.kind = BESTMOVE_ASK_REVIEW_MOVE, .column = 3}, "\"verdict\":\"blunder\"", "blunder", "<table"},
        {"4", {.kind = BESTMOVE_ASK_REVIEW_GAME, .moves = "44 and more", .moves_len = 2},
         "},{\"move\":3,\"player\":\"red\",\"column\":4,\"verdict\":\"best\"", "best", "<table"},
        {"121212", {.kind = BESTMOVE_ASK_OPPONENT_MOVE_IN_TIME, .opponent = opponent}, "\"move\":1,", NULL, NULL},
    };
    for (size_t at = 0; at < COUNT(cases); at++) {
        bestmove_answer *answer = ask(solver, cases[at].moves, cases[at].question);
        char *text = NULL;
        CHECK(says(answer, BESTMOVE_VIEW_JSON, cases[at].json));
        if (cases[at].text) {
            CHECK(says(answer, BESTMOVE_VIEW_TEXT, cases[at].text) && says(answer, BESTMOVE_VIEW_HTML, cases[at].html));
        } else {
            FAILS(bestmove_answer_write(answer, BESTMOVE_VIEW_TEXT, &text), INVALID_ARGUMENT, "no view 1");
            FAILS(bestmove_answer_write(answer, BESTMOVE_VIEW_HTML, &text), INVALID_ARGUMENT, "no view 2");
        }
        FAILS(bestmove_answer_write(answer, 3, &text), INVALID_ARGUMENT, "no view 3");
        CHECK(text == NULL);
        bestmove_answer_free(answer);
    }

    /* A part outlives its answer and the solver. */
    bestmove_answer *game = ask(solver, "4", cases[6].question), *part = NULL;
    bestmove_answer *alone = ask(solver, "44", (bestmove_question){.kind = BESTMOVE_ASK_REVIEW_MOVE, .column = 4});
    FAILS(bestmove_answer_part(game, 2, &part), INVALID_ARGUMENT, "no part 2");
    OK(bestmove_answer_part(game, 1, &part));
    bestmove_answer_free(game);
    bestmove_solver_free(solver);
    for (int32_t view = BESTMOVE_VIEW_JSON; view <= BESTMOVE_VIEW_HTML; view++) {
        char *text;
        OK(bestmove_answer_write(alone, view, &text));
        CHECK(says(part, view, text));
        bestmove_text_free(text);
    }
    bestmove_answer_free(part);
    bestmove_answer_free(alone);
    bestmove_opponent_free(opponent);
}

#define REFUSED(moves, status, words, ...) \
    FAILS(bestmove_any_ask(solver, any(moves), &(bestmove_question){__VA_ARGS__}, size, &answer), status, words)

void test_bad_questions(void) {
    const bestmove_question plain = {0};
    const size_t size = sizeof plain;
    bestmove_solver *solver = small_solver(1);
    bestmove_answer *answer = NULL, *part = NULL;
    char *text = NULL;

    REFUSED(LOST, INVALID_ARGUMENT, "no question 7", .kind = 7);
    REFUSED(LOST, INVALID_ARGUMENT, "no question -1", .kind = -1);
    REFUSED(LOST, INVALID_ARGUMENT, "no goal 4", .goal = 4);
    REFUSED(LOST, INVALID_ARGUMENT, "reserved", .reserved = 1);
    REFUSED(LOST, INVALID_ARGUMENT, "column 8", .kind = BESTMOVE_ASK_ANALYZE, .column = 8);
    REFUSED(LOST, INVALID_ARGUMENT, "column 0", .kind = BESTMOVE_ASK_REVIEW_MOVE);
    REFUSED("222222", ILLEGAL_MOVE, "full", .kind = BESTMOVE_ASK_REVIEW_MOVE, .column = 2);
    REFUSED(LOST, NULL_POINTER, "is NULL", .kind = BESTMOVE_ASK_REVIEW_GAME, .moves_len = 1);
    REFUSED(LOST, INVALID_POSITION, "", .kind = BESTMOVE_ASK_REVIEW_GAME, .moves = "9", .moves_len = 1);
    REFUSED(LOST, NULL_POINTER, "opponent is NULL", .kind = BESTMOVE_ASK_OPPONENT_MOVE_IN_TIME);
    for (int32_t kind = BESTMOVE_ASK_SOLVE; kind <= BESTMOVE_ASK_REVIEW_MOVE; kind++) {
        REFUSED("1212121", GAME_OVER, "", .kind = kind, .column = 1);
    }
    FAILS(bestmove_any_ask(NULL, any(LOST), &plain, size, &answer), NULL_POINTER, "solver");
    FAILS(bestmove_any_ask(solver, any(LOST), NULL, size, &answer), NULL_POINTER, "question");
    FAILS(bestmove_any_ask(solver, any(LOST), &plain, size, NULL), NULL_POINTER, "answer");
    FAILS(bestmove_any_ask(solver, any(LOST), &plain, size - 1, &answer), BUFFER_TOO_SMALL, "question");
    FAILS(bestmove_any_ask(solver, (bestmove_any_position){.size = {99, 6, 4}}, &plain, size, &answer), INVALID_ARGUMENT, "16");
    OK(bestmove_solver_cancel(solver));
    REFUSED("", STOPPED, "", .kind = BESTMOVE_ASK_REVIEW_MOVE, .column = 1);
    CHECK(answer == NULL);

    answer = ask(solver, "", plain);
    CHECK(says(answer, BESTMOVE_VIEW_JSON, "\"stopped\":true"));
    FAILS(bestmove_answer_write(NULL, BESTMOVE_VIEW_JSON, &text), NULL_POINTER, "answer");
    FAILS(bestmove_answer_write(answer, BESTMOVE_VIEW_JSON, NULL), NULL_POINTER, "text");
    FAILS(bestmove_answer_part(NULL, 0, &part), NULL_POINTER, "answer");
    FAILS(bestmove_answer_part(answer, 0, NULL), NULL_POINTER, "part");
    FAILS(bestmove_answer_part(answer, 0, &part), INVALID_ARGUMENT, "no part 0");
    CHECK(text == NULL && part == NULL);
    bestmove_answer_free(answer);
    bestmove_answer_free(NULL);
    bestmove_solver_free(solver);
}
