cmake_minimum_required(VERSION 3.16)
project(bestmove_examples CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(bestmove 0.1 REQUIRED)
find_package(Threads REQUIRED)

# bestmove::bestmove is the shared library, or the static one with -DBESTMOVE_USE_STATIC_LIBS=ON.
add_executable(cancel cancel.cpp)
target_link_libraries(cancel PRIVATE bestmove::bestmove Threads::Threads)

add_executable(contest contest.cpp)
target_link_libraries(contest PRIVATE bestmove::shim)
