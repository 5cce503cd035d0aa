// Runs a C++ solution on the one board on standard input, so that its globals are always fresh.
// It is compiled apart from the solution, whose macros and global names cannot reach it.
#include <chrono>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

#ifdef __linux__
#include <sys/resource.h>
#endif

long long bfs_puzzle_call(std::vector<std::string> rows);

int main() {
#ifdef __linux__
    // A queue that never stops growing would fill the machine within the time limit.
    const rlimit memory{1UL << 30, 1UL << 30}, core{0, 0};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CORE, &core);
#endif
    std::vector<std::string> rows(1);
    for (char cell; std::cin >> cell;) {
        if (cell == '/') rows.emplace_back();
        else rows.back() += cell;
    }
    // The argument's type, which the call was compiled for.
    rows.erase(rows.begin());
    // A failed stream formats nothing, so that printing does not make a solution too slow.
    std::cout.setstate(std::ios::failbit);
    std::cerr.setstate(std::ios::failbit);

    const auto start = std::chrono::steady_clock::now();
    const long long value = bfs_puzzle_call(rows);
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    std::fprintf(stderr, "@bfs-puzzle {\"type\":\"returned\",\"value\":%lld,\"ms\":%lld}\n", value,
                 static_cast<long long>(time.count()));
}
