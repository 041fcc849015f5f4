/* Calls a C solution in LeetCode's form. language.rs describes the protocol. */
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

/* Only on demand, since a solution may have functions of these names. */
#ifdef LOWWATER_MIN_MAX
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#endif

static int lowwater_call(int **grid, int rows, int *widths);

/* This comes first, out of reach of the solution's macros. */
int main(int argc, char **argv) {
    FILE *input = fopen(argv[2], "r"), *answers = fopen(argv[3], "w");
    int count, rows, cols;
    setvbuf(answers, NULL, _IONBF, 0);
    if (getenv("LOWWATER_OUTPUT")) setvbuf(stdout, NULL, _IONBF, 0);
    fputs("ready\n", answers);
    fscanf(input, "%d", &count);
    while (count-- > 0 && fscanf(input, "%d %d", &rows, &cols) == 2) {
        /* Nothing is freed: the solution may have done so. */
        int **grid = malloc(rows * sizeof *grid), *widths = malloc(rows * sizeof *widths);
        for (int row = 0; row < rows; row++) {
            grid[row] = malloc(cols * sizeof **grid);
            widths[row] = cols;
            for (int col = 0; col < cols; col++) fscanf(input, "%d", &grid[row][col]);
        }
        fprintf(answers, "%d\n", lowwater_call(grid, rows, widths));
    }
    return 0;
}

#define main lowwater_unused_main
#include "solution.c"

static int lowwater_call(int **lowwater_grid, int lowwater_rows, int *lowwater_widths) {
    return calculateMinimumHP(lowwater_grid, lowwater_rows, lowwater_widths);
}
