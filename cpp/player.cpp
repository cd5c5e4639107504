// Lets `bestmove c4 judge --player` judge any solution: reads a state a line, and answers each on a line.

#include <iostream>
#include <string>

void init();
int next_move(std::string state);

int main() {
    init();
    for (std::string state; std::getline(std::cin, state);) {
        std::cout << next_move(state) << std::endl;
    }
}
