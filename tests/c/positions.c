/* Reading, writing and playing, which need no solver. */
#include "check.h"

#define ZEROS "0,0,0,0,0,0,0,"
#define NO "\"nothing_at_all\","
#define EMPTY_ROW NO NO NO NO NO NO NO

static bestmove_parsed details(const char *text, int32_t format, int32_t first) {
    bestmove_parsed parsed;
    OK(bestmove_parse_details(text, strlen(text), format, first, &parsed, sizeof parsed));
    return parsed;
}

/* A hint is a number, and the message words it with the header's names. */
static void hints(void) {
    const struct { const char *text; int32_t first, hint; const char *words; } rows[] = {
        {"330", 1, BESTMOVE_HINT_MOVES0, "BESTMOVE_FORMAT_MOVES0"},
        {"33333344444400", 1, BESTMOVE_HINT_MOVES0, "BESTMOVE_FORMAT_MOVES0"},
        {"25351612653565", 1, BESTMOVE_HINT_STATE, "BESTMOVE_FORMAT_STATE"},
        {"26351613261565", 1, BESTMOVE_HINT_STATE, "BESTMOVE_FORMAT_STATE"},
        {"[3, 3, 4]", 1, BESTMOVE_HINT_MOVE_LIST, "BESTMOVE_FORMAT_MOVES as format or"},
        {"......./......./......./......./o....../x......", 2, BESTMOVE_HINT_RED_FIRST, "BESTMOVE_SIDE_RED"},
        {"......./......./......./......./x....../o......", 1, BESTMOVE_HINT_YELLOW_FIRST, "BESTMOVE_SIDE_YELLOW"},
        {"445 2", 1, BESTMOVE_HINT_SCORE, "the position alone"},
        {"448", 1, BESTMOVE_HINT_SIZE, "bestmove_size"},
        {"4444444", 1, BESTMOVE_HINT_NONE, "full"},
    };
    bestmove_any_parsed parsed;
    for (size_t at = 0; at < COUNT(rows); at++) {
        const char *text = rows[at].text, *message, *reason;
        FAILS(bestmove_any_parse(STANDARD, text, strlen(text), 0, rows[at].first, &parsed, sizeof parsed),
              INVALID_POSITION, rows[at].words);
        message = bestmove_last_error(), reason = bestmove_last_reason();
        CHECK(bestmove_last_hint() == rows[at].hint && !strstr(message, "--") && !strstr(message, "c4 "));
        CHECK(*reason && strstr(message, reason) == message);
        CHECK(message[strlen(reason)] == (rows[at].hint ? ';' : '\0'));
    }
}

static void many_boards(void) {
    const size_t flat = 42, shape[] = {6, 7, 2}, by_columns[] = {7, 6};
    int8_t cells[4][6][7] = {{{0}}}, planes[4][6][7][2] = {{{{0}}}}, columns[7][6] = {{0}};
    bestmove_syntax syntax = {.board = STANDARD};
    bestmove_any_position found[4];
    uint8_t warned[4];
#define BOARDS(numbers, count, shape, dimensions) \
    bestmove_any_parse_boards(&syntax, sizeof syntax, numbers, count, shape, dimensions, found, warned)
    cells[0][5][3] = 1, cells[0][5][4] = 2;
    cells[1][2][0] = 1;
    cells[2][0][0] = -1;
    OK(BOARDS(**cells, 4, shape, 2));
    CHECK(found[0].low == parse("45") && found[1].low == 0 && found[2].low == parse("1"));
    CHECK(found[3].low == BESTMOVE_EMPTY_BOARD && !warned[0] && !warned[2]);
    syntax.first = BESTMOVE_SIDE_YELLOW;
    OK(BOARDS(**cells, 1, &flat, 1));
    CHECK(found[0].low == parse("54"));

    planes[0][5][3][1] = 1;
    planes[1][5][3][0] = 1, planes[1][5][4][1] = 1;
    planes[2][5][3][0] = 1, planes[2][5][4][0] = 1;
    planes[3][5][3][0] = 2;
    OK(BOARDS(***planes, 4, shape, 3));
    CHECK(found[0].low == parse("4") && found[1].low == parse("45") && found[2].low == 0 && found[3].low == 0);

    columns[1][0] = 1;
    FAILS(BOARDS(*columns, 1, by_columns, 2), INVALID_POSITION, "transpose in a bestmove_syntax");
    CHECK(bestmove_last_hint() == BESTMOVE_HINT_TRANSPOSE);
    FAILS(BOARDS(**cells, 1, shape + 1, 2), INVALID_POSITION, "2 columns by 7 rows");
    FAILS(BOARDS(**cells, 1, shape, 0), INVALID_POSITION, "1 cells");
    FAILS(BOARDS(**cells, (size_t)-1, shape, 2), INVALID_ARGUMENT, "length");
    CHECK(found[0].low == parse("4"));
    syntax.transpose = 1;
    OK(BOARDS(*columns, 1, by_columns, 2));
    CHECK(found[0].low == parse("2"));
    syntax.first = 3;
    FAILS(BOARDS(**cells, 1, shape, 2), INVALID_ARGUMENT, "moved first");
}

static void own_symbols(void) {
    const char *grid = "eeeeeee\neeeeeee\neeeeeee\neeeeeee\neeeKeee\neeeWWee";
    bestmove_syntax syntax = {.board = STANDARD};
    bestmove_any_parsed parsed;
#define PARSE() bestmove_any_parse_with(&syntax, sizeof syntax, grid, strlen(grid), &parsed, sizeof parsed)
    FAILS(PARSE(), INVALID_POSITION, "symbols such as");
    CHECK(bestmove_last_hint() == BESTMOVE_HINT_SYMBOLS);
    strcpy(syntax.symbols, "eWK");
    OK(PARSE());
    CHECK(parsed.position.low == parse("445"));
    memset(syntax.symbols, 'e', sizeof syntax.symbols);
    FAILS(PARSE(), INVALID_ARGUMENT, "three different");
    strcpy(syntax.long_symbols, "nothing_at_all,the_first_side,the_second_side");
    grid = "[" EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW NO NO NO "\"the_second_side\",\"the_first_side\"," NO
           "\"nothing_at_all\"]";
    OK(PARSE());
    CHECK(parsed.position.low == parse("54"));
}

static void which_way_up(void) {
    const char *grid = "o......\nx......\no......\nx......\no......\nx......";
    bestmove_syntax syntax = {.board = STANDARD, .first_row = BESTMOVE_FIRST_ROW_TOP};
    bestmove_any_parsed parsed;
    OK(PARSE());
    CHECK(parsed.position.low == parse("111111"));
    grid = "...x...\n...o...\n.......\n.......\n.......\n.......";
    FAILS(PARSE(), INVALID_POSITION, "");
    syntax.first_row = BESTMOVE_FIRST_ROW_BOTTOM;
    OK(PARSE());
    CHECK(parsed.position.low == parse("44"));
    syntax.first_row = 3;
    FAILS(PARSE(), INVALID_ARGUMENT, "first_row");
}

static void digits_then_letters(void) {
    const bestmove_size wide = {11, 4, 4};
    bestmove_any_parsed parsed;
    FAILS(bestmove_any_parse(wide, "19ab", 4, 0, 0, &parsed, sizeof parsed), INVALID_POSITION, "BESTMOVE_FORMAT_MOVES36");
    CHECK(bestmove_last_hint() == BESTMOVE_HINT_MOVES36);
    OK(bestmove_any_parse(wide, "19ab", 4, BESTMOVE_FORMAT_MOVES36, 0, &parsed, sizeof parsed));
    CHECK(parsed.move_count == 4 && parsed.moves[1] == 9 && parsed.moves[2] == 10 && parsed.moves[3] == 11);
}

static void defaults(void) {
    const char *text = "......./......./......./......./......./...ox..";
    bestmove_any_parsed parsed;
    bestmove_any_position found;
    int32_t status;
    CHECK(details(text, 0, 0).position == parse("54"));
    OK(bestmove_any_parse(STANDARD, text, strlen(text), 0, 0, &parsed, sizeof parsed));
    CHECK(parsed.position.low == parse("54"));
    OK(bestmove_any_parse_with(NULL, 0, "445", 3, &parsed, sizeof parsed));
    CHECK(parsed.position.low == parse("445") && parsed.position.size.columns == 7);
    OK(bestmove_any_parse_texts(NULL, 0, &text, 1, &found, &status, NULL));
    CHECK(status == BESTMOVE_STATUS_OK && found.low == parse("54"));
}

/* Every call that takes texts refuses the first `bad` of these two, and reads the rest. */
static void refused_in_batches(const char *const texts[2], size_t bad) {
    bestmove_solver *solver = small_solver(1);
    bestmove_any_position found[2];
    int32_t statuses[2];
    bestmove_result solved[2], analyzed[2][BESTMOVE_COLUMNS];
    OK(bestmove_solve_texts(solver, texts, 2, 0, 0, solved, sizeof *solved));
    OK(bestmove_analyze_texts(solver, texts, 2, 0, *analyzed, sizeof **analyzed));
    OK(bestmove_any_parse_texts(NULL, 0, texts, 2, found, statuses, NULL));
    for (size_t at = 0; at < 2; at++) {
        const int32_t status = at < bad ? BESTMOVE_STATUS_INVALID_POSITION : BESTMOVE_STATUS_OK;
        CHECK(statuses[at] == status && solved[at].status == status && analyzed[at]->status == status);
    }
    bestmove_solver_free(solver);
}

static void doubts(void) {
    const char *marked[] = {"{\"mark\": 1, \"board\": [" ZEROS ZEROS ZEROS ZEROS ZEROS "0,0,0,1,0,0,0]}", NEEDS_A_SEARCH};
    const char *from_zero[] = {"121212", "010101"};
    bestmove_position position;
    FAILS(bestmove_parse(*marked, strlen(*marked), 0, &position), INVALID_POSITION, "mark");
    refused_in_batches(marked, 1);
    refused_in_batches(from_zero, 2);
    CHECK(strstr(bestmove_last_error(), "BESTMOVE_FORMAT_MOVES0"));
}

static void many_texts(void) {
    const char *texts[] = {WIN_AT_ONCE, "26351613261565", "448", "\xff", NULL};
    const int32_t expected[] = {0, BESTMOVE_STATUS_INVALID_POSITION, BESTMOVE_STATUS_INVALID_POSITION,
                                BESTMOVE_STATUS_INVALID_UTF8, BESTMOVE_STATUS_NULL_POINTER};
    bestmove_any_position found[5];
    int32_t statuses[5];
    uint8_t warned[5];
    bestmove_syntax syntax = {.board = STANDARD};
    OK(bestmove_any_parse_texts(&syntax, sizeof syntax, texts, 5, found, statuses, warned));
    for (size_t at = 0; at < 5; at++) {
        CHECK(statuses[at] == expected[at] && !warned[at]);
        CHECK(found[at].low == (at == 0 ? parse(texts[at]) : 0));
    }
    syntax.format = BESTMOVE_FORMAT_STATE;
    OK(bestmove_any_parse_texts(&syntax, sizeof syntax, texts + 1, 1, found, statuses, warned));
    CHECK(found[0].low == 0x26351613261565 && !warned[0]);
}

void test_reading(void) {
    const char *grid = ".......\n.......\n.......\n.......\n...x...\n...o...";
    bestmove_position position = 7;
    CHECK(parse("") == BESTMOVE_EMPTY_BOARD && parse("445") == 0x01010106020101);
    CHECK(parse("\xef\xbb\xbf" "4, 4, 5\r\n") == parse("dde"));

    bestmove_parsed parsed = details("334", BESTMOVE_FORMAT_MOVES0, BESTMOVE_SIDE_RED);
    CHECK(parsed.position == parse("445") && parsed.format == BESTMOVE_FORMAT_MOVES0 && !parsed.warning[0]);
    CHECK(parsed.move_count == 3 && parsed.moves[0] == 4 && parsed.moves[2] == 5 && !parsed.swapped);
    parsed = details(grid, BESTMOVE_FORMAT_DETECT, BESTMOVE_SIDE_YELLOW);
    CHECK(parsed.position == parse("44") && parsed.format == BESTMOVE_FORMAT_GRID);
    CHECK(parsed.swapped == 1 && parsed.move_count == -1);
    CHECK(details("26351613261565", BESTMOVE_FORMAT_MOVES, BESTMOVE_SIDE_RED).move_count == 14);

    FAILS(bestmove_parse("330", 3, BESTMOVE_FORMAT_DETECT, &position), INVALID_POSITION, "BESTMOVE_FORMAT_MOVES0");
    FAILS(bestmove_parse("4444444", 7, BESTMOVE_FORMAT_MOVES, &position), INVALID_POSITION, "move 7");
    FAILS(bestmove_parse("445", sizeof "445", BESTMOVE_FORMAT_MOVES, &position), INVALID_POSITION, "");
    FAILS(bestmove_parse(WIN_AT_ONCE, 12, BESTMOVE_FORMAT_STATE, &position), INVALID_POSITION, "length of 12");
    FAILS(bestmove_parse(grid, 39, BESTMOVE_FORMAT_GRID, &position), INVALID_POSITION, "5 rows");
    FAILS(bestmove_parse("44\xff", 3, BESTMOVE_FORMAT_DETECT, &position), INVALID_UTF8, "byte 3");
    FAILS(bestmove_parse("\xe2\x9a\xaa", 2, BESTMOVE_FORMAT_DETECT, &position), INVALID_UTF8, "cut short");
    FAILS(bestmove_parse("4", (size_t)-1, BESTMOVE_FORMAT_DETECT, &position), INVALID_POSITION, "65536");
    CHECK(position == 7);
    hints();
    many_boards();
    own_symbols();
    which_way_up();
    digits_then_letters();
    defaults();
    many_texts();
    doubts();
}

void test_writing(void) {
    char text[BESTMOVE_MAX_TEXT];
    const bestmove_position positions[] = {BESTMOVE_EMPTY_BOARD, parse(RED_HAS_WON), random_position(41, 1)};
    for (size_t at = 0; at < COUNT(positions); at++) {
        for (int32_t format = BESTMOVE_FORMAT_MOVES; format <= BESTMOVE_FORMAT_UCI; format++) {
            OK(bestmove_write(positions[at], format, text, sizeof text));
            CHECK(details(text, format, BESTMOVE_SIDE_RED).position == positions[at]);
        }
    }
    strcpy(text, "untouched");
    FAILS(bestmove_write(parse("445"), BESTMOVE_FORMAT_STATE, text, 14), BUFFER_TOO_SMALL, "15 bytes");
    FAILS(bestmove_write(parse("445"), BESTMOVE_FORMAT_DETECT, text, sizeof text), INVALID_ARGUMENT, "format");
    CHECK(strcmp(text, "untouched") == 0);
    OK(bestmove_write(parse("445"), BESTMOVE_FORMAT_STATE, text, 15));
    CHECK(strcmp(text, "01010106020101") == 0);
}

void test_playing(void) {
    bestmove_position position;
    bestmove_board board;
    OK(bestmove_play(parse("44"), 5, &position));
    OK(bestmove_describe(position, &board, sizeof board));
    CHECK(board.stones == 3 && board.to_move == BESTMOVE_SIDE_YELLOW && board.winner == BESTMOVE_SIDE_NONE);
    CHECK(board.cells[5][3] == BESTMOVE_SIDE_RED && board.cells[4][3] == BESTMOVE_SIDE_YELLOW);
    CHECK(board.cells[5][4] == BESTMOVE_SIDE_RED && board.cells[0][3] == BESTMOVE_SIDE_NONE);
    OK(bestmove_mirror(position, &position));
    CHECK(position == parse("443"));

    OK(bestmove_describe(parse("222222"), &board, sizeof board));
    CHECK(board.legal_moves == 0x7d);
    OK(bestmove_describe(parse(RED_HAS_WON), &board, sizeof board));
    CHECK(board.legal_moves == 0 && board.winner == BESTMOVE_SIDE_RED);

    FAILS(bestmove_play(parse("222222"), 2, &position), ILLEGAL_MOVE, "column 2 is full");
    FAILS(bestmove_play(parse(RED_HAS_WON), 5, &position), GAME_OVER, "over");
    FAILS(bestmove_play(BESTMOVE_EMPTY_BOARD, 0, &position), INVALID_ARGUMENT, "1 to 7");
    FAILS(bestmove_play(BESTMOVE_EMPTY_BOARD, 257, &position), INVALID_ARGUMENT, "no column 257");
    FAILS(bestmove_play(0, 1, &position), INVALID_POSITION, "code 00");
    FAILS(bestmove_mirror(BESTMOVE_EMPTY_BOARD | 1ull << 56, &position), INVALID_POSITION, "14 hex digits");
    CHECK(position == parse("443"));
}

void test_points(void) {
    const uint32_t rows[][2] = {{0, 0}, {1, 1}, {9, 256}, {10, 343}, {20, 2780}, {21, 2790}};
    uint32_t points;
    for (size_t row = 0; row < COUNT(rows); row++) {
        OK(bestmove_points(rows[row][0], &points));
        CHECK(points == rows[row][1]);
    }
    FAILS(bestmove_points(22, &points), INVALID_ARGUMENT, "not 22");
}
