/* The declarations of the released header. A program built with them runs with every later library. */
#ifndef BESTMOVE_H
#define BESTMOVE_H

#include <stddef.h>
#include <stdint.h>

#define BESTMOVE_EMPTY_BOARD 282578800148737
#define BESTMOVE_COLUMNS 7
#define BESTMOVE_ROWS 6
#define BESTMOVE_MAX_MOVES 42
#define BESTMOVE_MAX_TEXT 256
#define BESTMOVE_NO_SCORE -128

typedef int32_t bestmove_status;
enum {
    BESTMOVE_STATUS_OK = 0, BESTMOVE_STATUS_NULL_POINTER = 1, BESTMOVE_STATUS_INVALID_ARGUMENT = 2,
    BESTMOVE_STATUS_BUFFER_TOO_SMALL = 3, BESTMOVE_STATUS_INVALID_UTF8 = 4,
    BESTMOVE_STATUS_INVALID_POSITION = 5, BESTMOVE_STATUS_GAME_OVER = 6, BESTMOVE_STATUS_OUT_OF_MEMORY = 7,
    BESTMOVE_STATUS_NO_PLAN = 8, BESTMOVE_STATUS_INVALID_MOVES = 9, BESTMOVE_STATUS_INTERNAL = 10,
    BESTMOVE_STATUS_STOPPED = 11, BESTMOVE_STATUS_ILLEGAL_MOVE = 12
};

typedef int32_t bestmove_format;
enum {
    BESTMOVE_FORMAT_DETECT = 0, BESTMOVE_FORMAT_MOVES = 1, BESTMOVE_FORMAT_MOVES0 = 2,
    BESTMOVE_FORMAT_STATE = 3, BESTMOVE_FORMAT_GRID = 4, BESTMOVE_FORMAT_JSON = 5, BESTMOVE_FORMAT_UCI = 6
};

typedef int32_t bestmove_goal;
enum {
    BESTMOVE_GOAL_SCORE = 0, BESTMOVE_GOAL_OUTCOME = 1, BESTMOVE_GOAL_FIRST_BEST_MOVE = 2,
    BESTMOVE_GOAL_SCORE_ONLY = 3
};

typedef int32_t bestmove_outcome;
enum {
    BESTMOVE_OUTCOME_UNKNOWN = 0, BESTMOVE_OUTCOME_LOSS = 1, BESTMOVE_OUTCOME_DRAW = 2,
    BESTMOVE_OUTCOME_WIN = 3
};

typedef int32_t bestmove_side;
enum {
    BESTMOVE_SIDE_NONE = 0, BESTMOVE_SIDE_RED = 1, BESTMOVE_SIDE_YELLOW = 2
};

typedef int32_t bestmove_verdict;
enum {
    BESTMOVE_VERDICT_BEST = 0, BESTMOVE_VERDICT_SLOWER = 1, BESTMOVE_VERDICT_BLUNDER = 2
};

typedef struct bestmove_hanoi_search bestmove_hanoi_search;
typedef struct bestmove_hanoi_stream bestmove_hanoi_stream;
typedef struct bestmove_opponent bestmove_opponent;
typedef struct bestmove_solver bestmove_solver;
typedef uint64_t bestmove_position;

typedef struct bestmove_parsed {
    bestmove_position position;
    int32_t format;
    int32_t swapped;
    int32_t move_count;
    int32_t moves[BESTMOVE_MAX_MOVES];
    char warning[188];
} bestmove_parsed;

typedef struct bestmove_board {
    int32_t stones;
    int32_t to_move;
    int32_t winner;
    uint32_t legal_moves;
    int32_t cells[BESTMOVE_ROWS][BESTMOVE_COLUMNS];
} bestmove_board;

typedef struct bestmove_options {
    double time_limit;
    uint64_t table_mb;
    uint32_t threads;
    uint32_t no_book;
} bestmove_options;

typedef struct bestmove_result {
    bestmove_position position;
    int32_t status;
    int32_t column;
    int32_t score;
    int32_t lower;
    int32_t upper;
    int32_t outcome;
    int32_t winner;
    int32_t stones_to_go;
} bestmove_result;

typedef struct bestmove_review {
    int32_t verdict;
    int32_t score;
    int32_t best_score;
    uint32_t best_moves;
} bestmove_review;

const char *bestmove_version(void);
void bestmove_init(void);
bestmove_status bestmove_try_init(void);
int32_t bestmove_next_move(const char *, size_t);
bestmove_status bestmove_try_next_move(const char *, size_t, int32_t *);
void bestmove_shutdown(void);
const char *bestmove_last_error(void);
bestmove_status bestmove_parse(const char *, size_t, int32_t, bestmove_position *);
bestmove_status bestmove_parse_details(const char *, size_t, int32_t, int32_t, bestmove_parsed *, size_t);
bestmove_status bestmove_write(bestmove_position, int32_t, char *, size_t);
bestmove_status bestmove_describe(bestmove_position, bestmove_board *, size_t);
bestmove_status bestmove_play(bestmove_position, int32_t, bestmove_position *);
bestmove_status bestmove_mirror(bestmove_position, bestmove_position *);
bestmove_status bestmove_points(uint32_t, uint32_t *);
bestmove_status bestmove_solver_new(const bestmove_options *, size_t, bestmove_solver **);
void bestmove_solver_free(bestmove_solver *);
bestmove_status bestmove_solver_set_time_limit(bestmove_solver *, double);
bestmove_status bestmove_solver_cancel(bestmove_solver *);
bestmove_status bestmove_solver_resume(bestmove_solver *);
bestmove_status bestmove_solver_clear(bestmove_solver *);
bestmove_status bestmove_solver_nodes(bestmove_solver *, uint64_t *);
bestmove_status bestmove_solve(bestmove_solver *, bestmove_position, int32_t, bestmove_result *, size_t);
bestmove_status bestmove_analyze(bestmove_solver *, bestmove_position, bestmove_result *, size_t);
bestmove_status bestmove_best_moves(bestmove_solver *, bestmove_position, uint32_t *);
bestmove_status bestmove_best_line(bestmove_solver *, bestmove_position, int32_t *, size_t, size_t *, int32_t *);
bestmove_status bestmove_review_move(bestmove_solver *, bestmove_position, int32_t, bestmove_review *, size_t);
bestmove_status bestmove_solve_batch(bestmove_solver *, const bestmove_position *, size_t, int32_t,
    bestmove_result *, size_t);
bestmove_status bestmove_solve_texts(bestmove_solver *, const char *const *, size_t, int32_t, int32_t,
    bestmove_result *, size_t);
bestmove_status bestmove_analyze_batch(bestmove_solver *, const bestmove_position *, size_t, bestmove_result *,
    size_t);
bestmove_status bestmove_analyze_texts(bestmove_solver *, const char *const *, size_t, int32_t, bestmove_result *,
    size_t);
bestmove_status bestmove_opponent_new(int32_t, uint64_t, bestmove_opponent **);
bestmove_status bestmove_opponent_move(bestmove_opponent *, bestmove_solver *, bestmove_position, int32_t *);
void bestmove_opponent_free(bestmove_opponent *);
bestmove_status bestmove_hanoi_count(uint32_t, uint64_t *, uint64_t *);
bestmove_status bestmove_hanoi_solve(uint32_t, char *, size_t);
bestmove_status bestmove_hanoi_stream_new(uint32_t, bestmove_hanoi_stream **);
bestmove_status bestmove_hanoi_stream_read(bestmove_hanoi_stream *, char *, size_t, size_t *);
void bestmove_hanoi_stream_free(bestmove_hanoi_stream *);
bestmove_status bestmove_hanoi_check(uint32_t, const char *, size_t, uint64_t *);
bestmove_status bestmove_hanoi_prove(uint32_t, uint64_t *);
bestmove_status bestmove_hanoi_search_new(uint32_t, bestmove_hanoi_search **);
bestmove_status bestmove_hanoi_search_step(bestmove_hanoi_search *, uint64_t *, int32_t *);
void bestmove_hanoi_search_free(bestmove_hanoi_search *);
bestmove_status bestmove_nim_solve(const uint64_t *, size_t, uint64_t *);
bestmove_status bestmove_nim_plan(const uint64_t *, size_t, uint64_t *, uint64_t *);

#endif
