int calculateMinimumHP(int** dungeon, int dungeonSize, int* dungeonColSize) {
    /* need[c] is the least health with which to enter (r, c) and still reach the goal. Until it
       is overwritten it holds the row below, so one row is enough. INT_MAX marks the outside. */
    int cols = dungeonColSize[0], need[cols + 1];
    for (int c = 0; c <= cols; c++) need[c] = INT_MAX;
    need[cols - 1] = 1;
    for (int r = dungeonSize - 1; r >= 0; r--)
        for (int c = cols - 1; c >= 0; c--) {
            /* Take the cheaper move, pay for this cell, and arrive alive. */
            int before = (need[c] < need[c + 1] ? need[c] : need[c + 1]) - dungeon[r][c];
            need[c] = before < 1 ? 1 : before;
        }
    return need[0];
}
