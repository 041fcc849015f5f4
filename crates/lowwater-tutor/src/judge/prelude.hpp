// What comes before a C++ solution, in the program and in a browser: the judge's headers, and how it is called.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <any>
#include <array>
#include <bit>
#include <bitset>
#include <cctype>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numbers>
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
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#if __has_include(<print>)
#include <format>
#include <print>
#endif
#endif
#include <cassert>
using namespace std;

// All of this comes first, out of reach of the solution's macros.
namespace lowwater {
using Grid = vector<vector<int>>;
using Answer = long long;
// A driver defines this after the solution, as `answer<Solution>`.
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

inline void keep_output(bool is_kept) {
    if (is_kept) {
        // A crash must not lose what was printed before it.
        setvbuf(stdout, nullptr, _IONBF, 0);
        cout << unitbuf;
    } else {
        cout.setstate(ios::badbit);
        cerr.setstate(ios::badbit);
    }
}
}
