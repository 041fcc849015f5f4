/* A whole program for the tests on Windows. Its argument says how it behaves. */
#include <process.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

static int gain[202][202], need[202][202];

static int least_start(int rows, int cols) {
    for (int row = rows - 1; row >= 0; row--) {
        for (int col = cols - 1; col >= 0; col--) {
            int down = row + 1 < rows ? need[row + 1][col] : 1 << 30;
            int right = col + 1 < cols ? need[row][col + 1] : 1 << 30;
            int next = row + 1 == rows && col + 1 == cols ? 1 : min(down, right);
            need[row][col] = max(1, next - gain[row][col]);
        }
    }
    return need[0][0];
}

int main(int argc, char **argv) {
    const char *behaviour = argv[argc - 1];
    volatile int zero = 0, *volatile nowhere = NULL;
    int count, rows, cols;
    if (!strcmp(behaviour, "hang")) Sleep(INFINITE);
    if (!strcmp(behaviour, "null")) return *nowhere;
    if (!strcmp(behaviour, "divide")) return argc / zero;
    if (!strcmp(behaviour, "spawn") && _spawnl(_P_NOWAIT, argv[0], "solution", "hang", NULL) == -1) return 1;

    scanf("%d", &count);
    while (count-- > 0 && scanf("%d %d", &rows, &cols) == 2) {
        for (int cell = 0; cell < rows * cols; cell++) scanf("%d", &gain[cell / cols][cell % cols]);
        printf("%d\n", least_start(rows, cols) + !strcmp(behaviour, "wrong"));
    }
    return 0;
}
