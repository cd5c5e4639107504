// bestmove for C++17: exact Connect Four on any board. These classes only convert for bestmove.h, so link its library.
//
//     bestmove::Solver solver;
//     bestmove::Position position = bestmove::Position::parse("445");
//     int score = *solver.solve(position).score;
//
// Columns count from 1 on the left. A score is for the side to move: above 0 is a win, and the higher the sooner.
// A call that fails throws bestmove::Error. For all else, get() gives what the calls of bestmove.h take.

#ifndef BESTMOVE_HPP
#define BESTMOVE_HPP

#include "bestmove.h"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <ostream>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace bestmove {

/// what() names the place and the cause.
class Error : public std::runtime_error {
  public:
    Error(bestmove_status status, const char* message) : std::runtime_error(message), status_(status) {}
    bestmove_status status() const noexcept { return status_; }

  private:
    bestmove_status status_;
};

/// A board, with the number of stones in a line that win.
struct Size {
    int columns = BESTMOVE_COLUMNS;
    int rows = BESTMOVE_ROWS;
    int connect = 4;
};

/// Red moves first.
enum class Side { Red = BESTMOVE_SIDE_RED, Yellow = BESTMOVE_SIDE_YELLOW };

enum class Outcome { Loss = BESTMOVE_OUTCOME_LOSS, Draw = BESTMOVE_OUTCOME_DRAW, Win = BESTMOVE_OUTCOME_WIN };

enum class Verdict { Best = BESTMOVE_VERDICT_BEST, Slower = BESTMOVE_VERDICT_SLOWER, Blunder = BESTMOVE_VERDICT_BLUNDER };

/// A way to write a position. bestmove_format has an example of each.
enum class Format {
    Detect = BESTMOVE_FORMAT_DETECT,
    Moves = BESTMOVE_FORMAT_MOVES,
    Moves0 = BESTMOVE_FORMAT_MOVES0,
    Moves36 = BESTMOVE_FORMAT_MOVES36,
    State = BESTMOVE_FORMAT_STATE,
    Grid = BESTMOVE_FORMAT_GRID,
    Json = BESTMOVE_FORMAT_JSON,
    Uci = BESTMOVE_FORMAT_UCI,
};

/// Any std::chrono duration converts to it. Empty is no limit, and a time of 0 or less has run out already.
using TimeLimit = std::optional<std::chrono::duration<double>>;

namespace detail {

inline void check(bestmove_status status) {
    if (status != BESTMOVE_STATUS_OK) throw Error(status, bestmove_last_error());
}

template <auto release> struct Deleter {
    template <class Handle> void operator()(Handle* handle) const noexcept { release(handle); }
};

template <class Handle, auto release> using Owned = std::unique_ptr<Handle, Deleter<release>>;

/// Calls a function whose last argument is where it writes its result.
template <class Result, class Function, class... Arguments> Result call(Function function, Arguments... arguments) {
    Result result{};
    check(function(arguments..., &result));
    return result;
}

/// The same for a struct, which is followed by its size.
template <class Result, class Function, class... Arguments> Result fill(Function function, Arguments... arguments) {
    Result result{};
    check(function(arguments..., &result, sizeof result));
    return result;
}

template <class Value> std::optional<Value> unless(std::int32_t none, std::int32_t number) {
    if (number == none) return std::nullopt;
    return static_cast<Value>(number);
}

inline std::string take(char* text) { return Owned<char, bestmove_text_free>(text).get(); }

inline std::vector<int> columns(std::uint32_t mask) {
    std::vector<int> found;
    for (int column = 1; mask != 0; column++, mask >>= 1) {
        if (mask & 1) found.push_back(column);
    }
    return found;
}

/// To C, 0 is no limit.
inline double seconds(TimeLimit limit) {
    if (!limit) return 0;
    return limit->count() <= 0 ? (std::numeric_limits<double>::min)() : limit->count();
}

}  // namespace detail

/// A position that a legal game reaches, finished or not. It is a small value that never changes.
class Position {
  public:
    /// The empty standard board.
    Position() : Position(Size{}) {}
    /// The empty board of this size.
    explicit Position(Size size) : Position(parse("", size)) {}
    /// One that a call of bestmove.h has given.
    static Position from_c(const bestmove_any_position& position) noexcept { return Position(FromC{}, position); }

    /// Reads moves such as "445", a contest's state, a grid or JSON. `first` is the colour that began on a board.
    static Position parse(std::string_view text, Size size = {}, Format format = Format::Detect,
                          std::optional<Side> first = {}) {
        const auto parsed = detail::fill<bestmove_any_parsed>(
            bestmove_any_parse, bestmove_size{size.columns, size.rows, size.connect}, text.empty() ? "" : text.data(),
            text.size(), static_cast<int>(format), first ? static_cast<int>(*first) : 0);
        return from_c(parsed.position);
    }

    /// The position after the side to move drops a stone.
    [[nodiscard]] Position play(int column) const {
        return from_c(detail::call<bestmove_any_position>(bestmove_any_play, position_, column));
    }
    [[nodiscard]] Position mirrored() const {
        return from_c(detail::call<bestmove_any_position>(bestmove_any_mirror, position_));
    }

    Size size() const noexcept { return {position_.size.columns, position_.size.rows, position_.size.connect}; }
    int stones() const { return describe().stones; }
    Side to_move() const { return static_cast<Side>(describe().to_move); }
    /// Who has a winning line.
    std::optional<Side> winner() const { return detail::unless<Side>(BESTMOVE_SIDE_NONE, describe().winner); }
    bool is_over() const { return describe().legal_moves == 0; }
    std::vector<int> legal_moves() const { return detail::columns(describe().legal_moves); }

    /// The rows from the top, each from the left.
    std::vector<std::vector<std::optional<Side>>> cells() const {
        const bestmove_any_board board = describe();
        std::vector<std::vector<std::optional<Side>>> rows;
        for (int cell = 0; cell < size().columns * size().rows; cell++) {
            if (cell % size().columns == 0) rows.emplace_back();
            rows.back().push_back(detail::unless<Side>(BESTMOVE_SIDE_NONE, board.cells[cell]));
        }
        return rows;
    }

    /// Moves are those of some game that reaches the position.
    std::string to(Format format) const {
        char text[BESTMOVE_ANY_MAX_TEXT];
        detail::check(bestmove_any_write(position_, static_cast<int>(format), text, sizeof text));
        return text;
    }

    const bestmove_any_position& get() const noexcept { return position_; }

    friend bool operator==(const Position& left, const Position& right) noexcept { return left.bytes() == right.bytes(); }
    friend bool operator!=(const Position& left, const Position& right) noexcept { return !(left == right); }

    /// Draws the board.
    friend std::ostream& operator<<(std::ostream& stream, const Position& position) {
        return stream << detail::take(detail::call<char*>(bestmove_any_show, position.position_, 0, nullptr, 0));
    }

  private:
    friend struct std::hash<Position>;

    // The tag keeps Position({8, 7, 4}) unambiguous.
    struct FromC {};
    Position(FromC, const bestmove_any_position& position) noexcept : position_(position) {}

    bestmove_any_board describe() const { return detail::fill<bestmove_any_board>(bestmove_any_describe, position_); }
    std::string_view bytes() const noexcept { return {reinterpret_cast<const char*>(&position_), sizeof position_}; }

    bestmove_any_position position_;
};

/// A move, with what is proven about it.
struct Solution {
    explicit Solution(const bestmove_result& result)
        : move(result.column),
          score(detail::unless<int>(BESTMOVE_NO_SCORE, result.score)),
          lower(result.lower),
          upper(result.upper),
          outcome(detail::unless<Outcome>(BESTMOVE_OUTCOME_UNKNOWN, result.outcome)),
          winner(detail::unless<Side>(BESTMOVE_SIDE_NONE, result.winner)),
          stones_to_go(detail::unless<int>(-1, result.stones_to_go)),
          stopped(result.status == BESTMOVE_STATUS_STOPPED) {}

    int move;                         ///< A column that scores at least `lower`.
    std::optional<int> score;         ///< Empty unless `lower` and `upper` meet.
    int lower;                        ///< The score is at least this.
    int upper;                        ///< The score is at most this.
    std::optional<Outcome> outcome;   ///< Empty unless the bounds settle it.
    std::optional<Side> winner;       ///< Empty for a draw too.
    std::optional<int> stones_to_go;  ///< Of both sides together.
    bool stopped;                     ///< The search ended before it had the whole answer.
};

/// Each list has an element for each column, from the left.
struct Analysis {
    std::vector<std::optional<int>> scores;      ///< Empty for a full column, and where the search was stopped.
    std::vector<std::optional<Solution>> moves;  ///< Empty for a full column.
    bool stopped = false;
};

/// The rest of a game of best moves.
struct Line {
    std::vector<int> moves;
    bool complete;  ///< False if the search was stopped before the end of the game.
};

/// A move, set against the best ones.
struct Review {
    Verdict verdict;
    int score;
    int best_score;
    std::vector<int> best_moves;
};

/// No option changes a score.
struct Options {
    TimeLimit time_limit = {};   ///< For each call.
    std::uint64_t table_mb = 0;  ///< 0 is 64 MiB, or less if the system refuses that.
    std::uint32_t threads = 1;
    bool book = true;  ///< Whether to answer from the embedded books.
};

/// It can be moved but not copied. Threads may share one, and take turns. A question about a finished game throws.
class Solver {
  public:
    Solver() : Solver(Options{}) {}
    explicit Solver(const Options& options) {
        bestmove_options converted{};
        converted.time_limit = detail::seconds(options.time_limit);
        converted.table_mb = options.table_mb;
        converted.threads = options.threads;
        converted.no_book = !options.book;
        solver_.reset(detail::call<bestmove_solver*>(bestmove_solver_new, &converted, sizeof converted));
    }

    /// The score and a best move. A search that is stopped gives bounds and its best guess.
    Solution solve(const Position& position) { return solve(position, BESTMOVE_GOAL_SCORE); }
    /// Only win, draw or loss, and a move that keeps it. That is faster.
    Solution solve_weak(const Position& position) { return solve(position, BESTMOVE_GOAL_OUTCOME); }
    /// The first best move from the centre, left before right, or the best guess of a search that is stopped.
    int best_move(const Position& position) { return solve(position, BESTMOVE_GOAL_FIRST_BEST_MOVE).move; }

    /// It throws if it is stopped.
    std::vector<int> best_moves(const Position& position) {
        return detail::columns(detail::call<std::uint32_t>(bestmove_any_best_moves, get(), position.get()));
    }

    Analysis analyze(const Position& position) {
        bestmove_result results[BESTMOVE_ANY_MAX_COLUMNS];
        detail::check(bestmove_any_analyze(get(), position.get(), results, sizeof *results));
        Analysis analysis;
        for (int index = 0; index < position.size().columns; index++) {
            const Solution move(results[index]);
            const bool is_full = results[index].status == BESTMOVE_STATUS_ILLEGAL_MOVE;
            analysis.scores.push_back(move.score);
            analysis.moves.push_back(is_full ? std::nullopt : std::optional(move));
            analysis.stopped |= move.stopped;
        }
        return analysis;
    }

    Line best_line(const Position& position) {
        std::int32_t moves[BESTMOVE_ANY_MAX_MOVES];
        std::size_t count = 0;
        const auto complete =
            detail::call<std::int32_t>(bestmove_any_best_line, get(), position.get(), moves, std::size(moves), &count);
        return {std::vector<int>(moves, moves + count), complete != 0};
    }

    /// The verdict on playing a column. It throws if it is stopped.
    Review review(const Position& position, int column) {
        const auto found = detail::fill<bestmove_review>(bestmove_any_review_move, get(), position.get(), column);
        return {static_cast<Verdict>(found.verdict), found.score, found.best_score, detail::columns(found.best_moves)};
    }

    /// What decides the game, in lines of plain sentences.
    std::string explain(const Position& position) {
        return detail::take(detail::call<char*>(bestmove_any_explain, get(), position.get(), 0));
    }

    void set_time_limit(TimeLimit limit) { detail::check(bestmove_solver_set_time_limit(get(), detail::seconds(limit))); }
    /// From any thread, stops the call under way and every later one, until resume().
    void cancel() { detail::check(bestmove_solver_cancel(get())); }
    void resume() { detail::check(bestmove_solver_resume(get())); }
    /// Empties its tables.
    void clear() { detail::check(bestmove_solver_clear(get())); }
    /// The positions that it has searched, in the calls that have ended.
    std::uint64_t nodes() const { return detail::call<std::uint64_t>(bestmove_solver_nodes, get()); }

    /// The solver still owns it.
    bestmove_solver* get() const noexcept { return solver_.get(); }

  private:
    Solution solve(const Position& position, bestmove_goal goal) {
        return Solution(detail::fill<bestmove_result>(bestmove_any_solve, get(), position.get(), goal));
    }

    detail::Owned<bestmove_solver, bestmove_solver_free> solver_;
};

/// A player whose moves follow from its seed. It can be moved but not copied, and is for one thread at a time.
class Opponent {
  public:
    /// From 0, which is random, to 100, which is perfect.
    static Opponent with_strength(int strength, std::uint64_t seed = std::random_device{}()) {
        return Opponent(detail::call<bestmove_opponent*>(bestmove_opponent_with_strength, strength, seed));
    }
    /// From 1 to 5, as bestmove_opponent_new describes them.
    static Opponent with_level(int level, std::uint64_t seed = std::random_device{}()) {
        return Opponent(detail::call<bestmove_opponent*>(bestmove_opponent_new, level, seed));
    }

    /// Its column. At level 4 or 5 it throws if the solver is stopped.
    int move(Solver& solver, const Position& position) {
        return detail::call<std::int32_t>(bestmove_any_opponent_move, get(), solver.get(), position.get());
    }
    /// A sensible move even if the solver is stopped, with what is proven about it.
    Solution move_in_time(Solver& solver, const Position& position) {
        return Solution(
            detail::fill<bestmove_result>(bestmove_any_opponent_move_in_time, get(), solver.get(), position.get()));
    }

    /// The opponent still owns it.
    bestmove_opponent* get() const noexcept { return opponent_.get(); }

  private:
    explicit Opponent(bestmove_opponent* opponent) noexcept : opponent_(opponent) {}

    detail::Owned<bestmove_opponent, bestmove_opponent_free> opponent_;
};

}  // namespace bestmove

namespace std {
template <> struct hash<bestmove::Position> {
    size_t operator()(const bestmove::Position& position) const noexcept { return hash<string_view>{}(position.bytes()); }
};
}  // namespace std

#endif
