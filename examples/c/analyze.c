/* Scores every move of a position, given in any form: ./analyze 445 */
#include <bestmove.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(bestmove_status status) {
    if (status == BESTMOVE_STATUS_OK) return;
    fprintf(stderr, "analyze: %s\n", bestmove_last_error());
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
    const char *text = argc > 1 ? argv[1] : "0305146a032501";
    const bestmove_options options = {.time_limit = 10};
    bestmove_position position;
    bestmove_solver *solver;
    bestmove_result moves[BESTMOVE_COLUMNS];

    check(bestmove_parse(text, strlen(text), BESTMOVE_FORMAT_DETECT, &position));
    check(bestmove_solver_new(&options, sizeof options, &solver));
    check(bestmove_analyze(solver, position, moves, sizeof *moves));
    bestmove_solver_free(solver);

    for (const bestmove_result *move = moves; move < moves + BESTMOVE_COLUMNS; move++) {
        printf("column %d: ", move->column);
        if (move->status == BESTMOVE_STATUS_ILLEGAL_MOVE) {
            puts("full");
        } else if (move->status == BESTMOVE_STATUS_STOPPED) {
            printf("from %+d to %+d\n", move->lower, move->upper);
        } else if (move->outcome == BESTMOVE_OUTCOME_DRAW) {
            puts("0, a draw");
        } else {
            const char *winner = move->winner == BESTMOVE_SIDE_RED ? "red" : "yellow";
            printf("%+d, %s wins in %d stones\n", move->score, winner, move->stones_to_go);
        }
    }
    return EXIT_SUCCESS;
}
