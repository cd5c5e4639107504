// The contest's two functions, over the C ABI of bestmove.
#ifndef BESTMOVE_SOLUTION_HPP
#define BESTMOVE_SOLUTION_HPP

#include <string>

// Prepares the solver. Optional, and safe to repeat from any thread.
void init();

// A best move, 1 to 7, in the position with these 14 hex digits. If the state is
// invalid or the game is over, returns 0 and prints the reason on standard error.
int next_move(std::string state);

#endif
