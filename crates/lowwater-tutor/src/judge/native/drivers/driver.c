/* Calls a C solution in LeetCode's form. language.rs describes the protocol. */
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int lowwater_call(int **grid, int rows, int *widths);

/* This comes first, out of reach of the solution's macros. */
int main(int argc, char **argv) {
    FILE *input = fopen(argv[2], "r"), *answers = fopen(argv[3], "w");
    int count, rows, cols;
    setvbuf(answers, NULL, _IOLBF, 0);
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
