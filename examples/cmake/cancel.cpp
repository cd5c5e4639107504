// Starts a long search on one thread and stops it from another. What it has proven so far is kept.
#include <bestmove.h>

#include <chrono>
#include <future>
#include <iostream>
#include <memory>
#include <stdexcept>

namespace {

void check(bestmove_status status) {
    if (status != BESTMOVE_STATUS_OK) throw std::runtime_error(bestmove_last_error());
}

auto solver_without_book() {
    bestmove_options options{};
    options.no_book = 1;
    bestmove_solver* solver;
    check(bestmove_solver_new(&options, sizeof options, &solver));
    return std::unique_ptr<bestmove_solver, decltype(&bestmove_solver_free)>(solver, bestmove_solver_free);
}

}  // namespace

int main() {
    const auto solver = solver_without_book();
    auto search = std::async(std::launch::async, [&] {
        bestmove_result result;
        check(bestmove_solve(solver.get(), BESTMOVE_EMPTY_BOARD, BESTMOVE_GOAL_SCORE, &result, sizeof result));
        return result;
    });
    search.wait_for(std::chrono::milliseconds(50));
    check(bestmove_solver_cancel(solver.get()));

    const bestmove_result result = search.get();
    std::cout << (result.status == BESTMOVE_STATUS_STOPPED ? "stopped" : "solved") << ": the score is from "
              << result.lower << " to " << result.upper << "; play column " << result.column << '\n';
}
