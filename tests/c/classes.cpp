// bestmove.hpp: each call converts rightly, and nothing leaks.
#include <bestmove.hpp>

#include <cstdlib>
#include <future>
#include <iostream>
#include <sstream>
#include <type_traits>
#include <unordered_set>

using namespace bestmove;
using namespace std::chrono_literals;
using Columns = std::vector<int>;

#define CHECK(...) ((__VA_ARGS__) ? (void)0 : fail(__LINE__, #__VA_ARGS__))
#define THROWS(call, status, words) CHECK(throws([&] { (void)(call); }, BESTMOVE_STATUS_##status, words))

static_assert(std::is_nothrow_move_constructible_v<Solver> && std::is_nothrow_move_assignable_v<Opponent>);
static_assert(!std::is_copy_constructible_v<Solver> && !std::is_copy_constructible_v<Opponent>);
static_assert(std::is_trivially_copyable_v<Position>);

namespace {

void fail(int line, const char* condition) {
    std::cerr << __FILE__ << ':' << line << ": " << condition << '\n';
    std::exit(1);
}

bool has(const std::string& text, const char* words) { return text.find(words) != text.npos; }

template <class Call> bool throws(Call call, bestmove_status status, const char* words) {
    try {
        call();
    } catch (const Error& error) {
        return error.status() == status && has(error.what(), words);
    }
    return false;
}

void positions() {
    const Position position = Position::parse("445");
    CHECK(position == Position().play(4).play(4).play(5) && position != position.mirrored());
    CHECK(position == Position::parse("334", {}, Format::Moves0) && Position::parse({}) == Position());
    CHECK(position == Position::parse(std::string_view("4456", 3)));
    CHECK(position.to(Format::State) == "01010106020101" && position.mirrored().to(Format::Moves).size() == 3);
    CHECK(position.stones() == 3 && position.to_move() == Side::Yellow && !position.winner() && !position.is_over());
    CHECK(position.cells()[5][4] == Side::Red && position.cells()[4][3] == Side::Yellow && !position.cells()[4][4]);
    CHECK(Position::parse("444444").legal_moves() == Columns{1, 2, 3, 5, 6, 7});
    const std::string grid = Position::parse("45").to(Format::Grid);
    CHECK(Position::parse(grid, {}, Format::Grid, Side::Yellow) == Position::parse("54"));

    const Position won = Position::parse("1212121"), wide = Position::parse("9", {9, 7, 5});
    CHECK(won.is_over() && won.winner() == Side::Red && won.legal_moves().empty());
    CHECK(wide == Position({9, 7, 5}).play(9) && wide.cells().size() == 7 && wide.cells()[6][8] == Side::Red);
    CHECK(wide.size().columns == 9 && wide.size().rows == 7 && wide.size().connect == 5);
    CHECK(std::unordered_set<Position>{Position(), Position::parse(""), Position({7, 6, 5}), won}.size() == 3);
    std::ostringstream drawn;
    drawn << position;
    CHECK(has(drawn.str(), "X") && has(drawn.str(), "O"));

    THROWS(Position::parse("448"), INVALID_POSITION, "8");
    THROWS(Position::parse("444444").play(4), ILLEGAL_MOVE, "column 4 is full");
    THROWS(position.play(0), INVALID_ARGUMENT, "no column 0");
    THROWS(Position({17, 6, 4}), INVALID_ARGUMENT, "17");
}

void questions() {
    Solver solver;
    const Position position = Position::parse("0305146a032501"), lost = Position::parse("33445");
    const Solution solution = solver.solve(position);
    CHECK(solution.move == 3 && solution.score == -1 && solution.lower == -1 && solution.upper == -1);
    CHECK(solution.outcome == Outcome::Loss && solution.winner == Side::Red && !solution.stopped);
    CHECK(solver.solve(lost).stones_to_go == 2 && solver.solve_weak(position).outcome == Outcome::Loss);
    CHECK(solver.best_move(lost) == 4 && solver.best_moves(position) == Columns{3});

    const Analysis analysis = solver.analyze(position);
    CHECK(analysis.scores == std::vector<std::optional<int>>{-6, -2, -1, std::nullopt, -8, -6, -6});
    CHECK(!analysis.stopped && !analysis.moves[3] && analysis.moves[4]->move == 5);
    const Line line = solver.best_line(lost);
    CHECK(line.moves == Columns{4, 2} && line.complete);
    const Review review = solver.review(position, 2);
    CHECK(review.verdict == Verdict::Slower && review.score == -2 && review.best_score == -1);
    CHECK(review.best_moves == Columns{3} && has(solver.explain(lost), "double threat"));

    const Position small({4, 4, 4});
    CHECK(solver.solve(small).outcome == Outcome::Draw && !solver.solve(small).winner);
    CHECK(solver.analyze(small).scores.size() == 4 && solver.nodes() > 0);
    solver.clear();
    THROWS(solver.solve(Position::parse("1212121")), GAME_OVER, "won");
    THROWS(Solver({{}, 1, 1000, true}), INVALID_ARGUMENT, "1000");

    Solver other = std::move(solver);
    THROWS(solver.solve(lost), NULL_POINTER, "solver");
    solver = std::move(other);
    CHECK(solver.solve(lost).score == -18);
}

void stopping() {
    // Nobody has solved this board.
    const Position hard({12, 9, 4}), easy = Position::parse("525723314474375565");
    Solver solver({1ms, 1, 2, false});
    for (const auto limit : {1ms, 0ms, -1ms}) {
        const Solution solution = solver.solve(hard);
        CHECK(solution.stopped && !solution.score && !solution.stones_to_go && solution.lower < solution.upper);
        solver.set_time_limit(limit);
    }
    const Analysis analysis = solver.analyze(hard);
    CHECK(analysis.stopped && !analysis.scores[11] && analysis.moves[11]->stopped && !solver.best_line(hard).complete);
    THROWS(solver.best_moves(hard), STOPPED, "stopped");

    solver.set_time_limit(std::nullopt);
    auto search = std::async(std::launch::async, [&] { return solver.solve(hard); });
    CHECK(search.wait_for(20ms) == std::future_status::timeout);
    solver.cancel();
    CHECK(search.get().stopped && solver.solve(easy).stopped);
    CHECK(Opponent::with_level(5).move_in_time(solver, hard).stopped);
    solver.resume();
    CHECK(solver.solve(easy).score);
}

Position game(Opponent red, Opponent yellow) {
    Solver solver;
    Position position({5, 4, 3});
    while (!position.is_over()) {
        position = position.play((position.to_move() == Side::Red ? red : yellow).move(solver, position));
    }
    return position;
}

void opponents() {
    CHECK(game(Opponent::with_strength(100), Opponent::with_level(1)).winner() == Side::Red);
    const auto seeded = [](unsigned seed) { return game(Opponent::with_strength(0, seed), Opponent::with_level(1, seed)); };
    CHECK(seeded(1) == seeded(1) && seeded(1) != seeded(2));
    THROWS(Opponent::with_strength(101), INVALID_ARGUMENT, "101");
}

}  // namespace

int main() {
    positions();
    questions();
    stopping();
    opponents();
    std::cout << "the C++ classes pass\n";
}
