// A prebuilt function that takes std::string links only under the C++ ABI that it was
// built for. Under any other, compile this file with your own flags.
#include "solution.hpp"

#include <bestmove.h>

#include <cstdio>

namespace {

void report() { std::fprintf(stderr, "bestmove: %s\n", bestmove_last_error()); }

}  // namespace

void init() {
    if (bestmove_try_init() != BESTMOVE_STATUS_OK) report();
}

int next_move(std::string state) {
    const int column = bestmove_next_move(state.data(), state.size());
    if (column == 0) report();
    return column;
}
