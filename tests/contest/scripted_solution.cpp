// A solution that gives the answers in the environment variable ANSWERS, in turn.

#include <cstdlib>
#include <string>

static char* answers;

void init() { answers = std::getenv("ANSWERS"); }

int next_move(std::string) { return static_cast<int>(std::strtol(answers, &answers, 10)); }
