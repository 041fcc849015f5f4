class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        // lowest[r][c] is how low the running total dips on the safest route from (r, c).
        // INT_MIN marks a move off the grid. Past the goal, the total dips no further.
        int rows = dungeon.size(), cols = dungeon[0].size();
        vector<vector<int>> lowest(rows + 1, vector<int>(cols + 1, INT_MIN));
        lowest[rows][cols - 1] = 0;
        for (int c = cols - 1; c >= 0; c--)
            for (int r = rows - 1; r >= 0; r--)
                // The safer move is the one that dips less: the larger number.
                lowest[r][c] = dungeon[r][c] + min(0, max(lowest[r + 1][c], lowest[r][c + 1]));
        return max(1, 1 - lowest[0][0]);
    }
};
