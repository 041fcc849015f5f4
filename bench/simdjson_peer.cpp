// Prints the least time, in seconds, that simdjson takes to parse a file that is already in memory.
#include <simdjson.h>

#include <chrono>
#include <iostream>

int main(int, char** argv) {
    simdjson::padded_string text = simdjson::padded_string::load(argv[1]);
    simdjson::dom::parser parser;
    double best = 1e9;
    for (int run = 0; run < 5; run++) {
        auto began = std::chrono::steady_clock::now();
        if (parser.parse(text).error()) return 1;
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
    }
    std::cout << best << '\n';
}
