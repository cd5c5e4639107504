// A grader for the link tests. It answers the states on its command line, and
// learns of the two functions from the file named by SOLUTION, or else by itself.

#include <cstdio>
#include <string>

#ifdef SOLUTION
#include SOLUTION
#else
void init();
int next_move(std::string state);
#endif

// Names that a grader might well use, and that the solver uses inside.
int answer, book, search, bestmove, MEMORY;

int main(int count, char** states) {
    init();
    for (int index = 1; index < count; ++index) std::printf("%d\n", next_move(states[index]));
}
