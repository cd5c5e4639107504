// The contest's two functions: prints a best move for each state that it reads.
#include <solution.hpp>

#include <iostream>

int main() {
    init();
    for (std::string state; std::cin >> state;) std::cout << next_move(state) << std::endl;
}
