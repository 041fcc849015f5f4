// All of the driver that can come before the solution. The site's build precompiles it.

// The library's own handler of a failed check would lose the line, because the optimiser merges its traps.
[[noreturn, clang::nomerge]] void lowwater_fail(const char* message);
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) lowwater_fail(message)
#include <__verbose_abort>

#include "prelude.hpp"

[[clang::noinline]] void lowwater_fail(const char* message) {
    fprintf(stderr, "\n%s", message);
    abort();
}

[[clang::import_module("lowwater"), clang::import_name("gain")]] int lowwater_gain(int row, int col);

[[clang::export_name("keep_output")]] void lowwater_keep_output(bool is_kept) { lowwater::keep_output(is_kept); }

[[clang::export_name("answer")]] lowwater::Answer lowwater_answer(int rows, int cols) {
    lowwater::Grid grid(rows, vector<int>(cols));
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) grid[row][col] = lowwater_gain(row, col);
    return lowwater::call(grid);
}
