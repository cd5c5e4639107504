// An interactive grader, written from the statement's description of the contest's own.
//
// It knows nothing about best moves. After each call of next_move, you type
//    0       if that move ended the game,
//   -1       if it was not a best move,
//    1 to 7  otherwise: yellow's reply.

#include <array>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>

void init();
int next_move(std::string state);

namespace {

const int kColumns = 7;
const int kRows = 6;
const int kMostCalls = 21;
const int kPointsForAWin = 2790;
const int kGameOver = 0;
const int kNotBest = -1;

class Board {
public:
    bool has_room(int column) const { return stones_[column - 1].size() < kRows; }

    void drop(int column, char stone) { stones_[column - 1] += stone; }

    bool has_four(char stone) const {
        const int steps[][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
        for (int cell = 0; cell < kColumns * kRows; ++cell) {
            for (const auto& step : steps) {
                int run = 0;
                while (at(cell / kRows + run * step[0], cell % kRows + run * step[1]) == stone) ++run;
                if (run >= 4) return true;
            }
        }
        return false;
    }

    std::string state() const {
        std::string state;
        for (const std::string& column : stones_) {
            int code = 1;
            for (auto stone = column.rbegin(); stone != column.rend(); ++stone) code = 2 * code + (*stone == 'Y');
            state += "0123456789abcdef"[code / 16];
            state += "0123456789abcdef"[code % 16];
        }
        return state;
    }

private:
    char at(int index, int row) const {
        const bool taken = index < kColumns && row >= 0 && row < static_cast<int>(stones_[index].size());
        return taken ? stones_[index][row] : ' ';
    }

    // 'R' and 'Y', from the bottom up.
    std::array<std::string, kColumns> stones_;
};

// The points of a game that red has not won.
int points_for(int best_moves) {
    const int from_ten[] = {343, 486, 512, 666, 1024, 1248, 1557, 1717, 2023, 2320, 2780};
    if (best_moves < 10) return (1 << best_moves) / 2;
    return from_ten[(best_moves < 20 ? best_moves : 20) - 10];
}

// The next word of the input. Byte-order marks and the zero bytes of UTF-16 are no part of it.
std::string read_word() {
    const std::size_t longest = 20;
    std::string word;
    for (int byte; word.size() < longest && (byte = std::getchar()) != EOF;) {
        if (byte == 0 || byte == 0xef || byte == 0xbb || byte == 0xbf || byte >= 0xfe) continue;
        if (byte > ' ') {
            word += static_cast<char>(byte);
        } else if (!word.empty()) {
            break;
        }
    }
    return word;
}

// Asks until the answer makes sense on this board.
int read_judgement(const Board& board) {
    for (;;) {
        std::cerr << "0 if the game is over, -1 if that move is not best, else yellow's column:" << std::endl;
        const std::string word = read_word();
        if (word.empty()) {
            std::cerr << "the input ended before the game did" << std::endl;
            std::exit(EXIT_FAILURE);
        }
        if (word == "-1") return kNotBest;
        if (word == "0") return kGameOver;
        const int column = word[0] - '0';
        if (word.size() != 1 || column < 1 || column > kColumns) {
            std::cerr << "'" << word << "' is not a number from -1 to 7" << std::endl;
        } else if (board.has_four('R')) {
            std::cerr << "red has four in a line, so yellow has no move" << std::endl;
        } else if (!board.has_room(column)) {
            std::cerr << "column " << column << " is full" << std::endl;
        } else {
            return column;
        }
    }
}

// Plays one game, counting the best moves, and returns its points.
int play(int& best_moves) {
    Board board;
    init();
    while (best_moves < kMostCalls && !board.has_four('Y')) {
        const int column = next_move(board.state());
        std::cout << "next_move(\"" << board.state() << "\") = " << column << std::endl;
        if (column < 0 || column > kColumns) return 0;
        if (column == 0 || !board.has_room(column)) break;
        board.drop(column, 'R');
        const int judgement = read_judgement(board);
        if (judgement == kNotBest) break;
        ++best_moves;
        if (judgement == kGameOver) {
            if (!board.has_four('R')) std::cerr << "taking your word: red has no four in a line" << std::endl;
            return kPointsForAWin;
        }
        board.drop(judgement, 'Y');
    }
    return points_for(best_moves);
}

}  // namespace

int main() {
    int best_moves = 0;
    const int points = play(best_moves);
    std::cout << "best moves: " << best_moves << ", points: " << points << std::endl;
}
