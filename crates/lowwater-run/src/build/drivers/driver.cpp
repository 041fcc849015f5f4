// Calls a C++ solution in LeetCode's or GeeksforGeeks' form. language.rs describes the protocol.
#include "prelude.hpp"

int main(int, char** argv) {
    FILE *input = fopen(argv[2], "r"), *answers = fopen(argv[3], "w");
    int count, rows, cols;
    setvbuf(answers, nullptr, _IONBF, 0);
    lowwater::keep_output(getenv("LOWWATER_OUTPUT") != nullptr);
    fputs("ready\n", answers);
    fscanf(input, "%d", &count);
    while (count-- > 0 && fscanf(input, "%d %d", &rows, &cols) == 2) {
        lowwater::Grid grid(rows, vector<int>(cols));
        for (auto& row : grid)
            for (int& gain : row) fscanf(input, "%d", &gain);
        fprintf(answers, "%lld\n", lowwater::call(grid));
    }
}

#define main lowwater_unused_main
#include "solution.cpp"

lowwater::Answer lowwater::call(lowwater::Grid& lowwater_grid) { return lowwater::answer<Solution>(lowwater_grid); }
