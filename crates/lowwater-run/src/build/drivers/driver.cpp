// Calls a C++ solution in LeetCode's or GeeksforGeeks' form. language.rs describes the protocol.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#endif
#include <cassert>
using namespace std;

// All of this comes first, out of reach of the solution's macros.
namespace lowwater {
using Grid = vector<vector<int>>;
using Answer = long long;
Answer call(Grid&);

template <class S> Answer answer(Grid& grid) {
    // On the heap, since a solution may hold a large table as a member.
    auto solution = make_unique<S>();
#ifdef LOWWATER_GFG
    int rows = grid.size(), cols = grid[0].size();
    if constexpr (requires { solution->minPoints(grid, rows, cols); }) return solution->minPoints(grid, rows, cols);
    else if constexpr (requires { solution->minPoints(grid); }) return solution->minPoints(grid);
    else return solution->minPoints(rows, cols, grid);
#else
    return solution->calculateMinimumHP(grid);
#endif
}
}

int main(int, char** argv) {
    FILE *input = fopen(argv[2], "r"), *answers = fopen(argv[3], "w");
    int count, rows, cols;
    setvbuf(answers, nullptr, _IONBF, 0);
    if (getenv("LOWWATER_OUTPUT")) {
        // A crash must not lose what was printed before it.
        setvbuf(stdout, nullptr, _IONBF, 0);
        cout << unitbuf;
    } else {
        cout.setstate(ios::badbit);
        cerr.setstate(ios::badbit);
    }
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
