class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int rows = dungeon.size(), cols = dungeon[0].size();
        vector<int> row(cols + 1, INT_MAX);
        row[cols - 1] = 1;
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = cols - 1; c >= 0; c--) {
                int best = min(row[c], row[c + 1]);
                row[c] = max(1, best - dungeon[r][c]);
            }
        }
        return row[0];
    }
};
