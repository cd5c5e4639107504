// Starts a long search on one thread and stops it from another. What it has proven so far is kept.
#include <bestmove.hpp>

#include <chrono>
#include <future>
#include <iostream>

int main() {
    bestmove::Options options;
    options.book = false;
    bestmove::Solver solver(options);
    auto search = std::async(std::launch::async, [&] { return solver.solve(bestmove::Position()); });
    search.wait_for(std::chrono::milliseconds(50));
    solver.cancel();

    const bestmove::Solution solution = search.get();
    std::cout << (solution.stopped ? "stopped" : "solved") << ": the score is from " << solution.lower << " to "
              << solution.upper << "; play column " << solution.move << '\n';
}
