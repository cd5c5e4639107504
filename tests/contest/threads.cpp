// Answers the states on its command line from several threads at once, without init().
// It prints the answers if all threads agree.

#include <cstdio>
#include <string>
#include <thread>
#include <vector>

int next_move(std::string state);

int main(int count, char** states) {
    std::vector<std::string> answers(4);
    std::vector<std::thread> threads;
    for (std::string& own : answers) {
        threads.emplace_back([&own, count, states] {
            for (int index = 1; index < count; ++index) own += std::to_string(next_move(states[index])) + "\n";
        });
    }
    for (std::thread& thread : threads) thread.join();
    for (const std::string& own : answers) {
        if (own != answers[0]) return 1;
    }
    std::fputs(answers[0].c_str(), stdout);
}
