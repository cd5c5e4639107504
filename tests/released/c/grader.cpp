// Declares the contest's two functions itself, and prints their answers to an open game and a finished one.
#include <iostream>
#include <string>

void init();
int next_move(std::string state);

int main() {
    init();
    std::cout << next_move("0305146a032501") << ' ' << next_move("55656a6a2c5555") << '\n';
}
