class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int rows = dungeon.size(), cols = dungeon[0].size();
        vector<int> infinite(cols + 1, INT_MAX);
        vector<vector<int>> need(rows + 1, infinite);
        need[rows][cols - 1] = need[rows - 1][cols] = 1;
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = cols - 1; c >= 0; c--) {
                int best = min(need[r + 1][c], need[r][c + 1]);
                need[r][c] = max(1, best - dungeon[r][c]);
            }
        }
        return need[0][0];
    }
};
