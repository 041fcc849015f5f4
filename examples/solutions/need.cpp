class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        // need[r][c] is the least health with which to enter (r, c) and still reach the goal.
        // The extra row and column stop the knight from leaving the grid, except past the goal.
        int rows = dungeon.size(), cols = dungeon[0].size();
        vector<vector<int>> need(rows + 1, vector<int>(cols + 1, INT_MAX));
        need[rows][cols - 1] = need[rows - 1][cols] = 1;
        for (int r = rows - 1; r >= 0; r--)
            for (int c = cols - 1; c >= 0; c--)
                // Take the cheaper move, pay for this cell, and arrive alive.
                need[r][c] = max(1, min(need[r + 1][c], need[r][c + 1]) - dungeon[r][c]);
        return need[0][0];
    }
};
