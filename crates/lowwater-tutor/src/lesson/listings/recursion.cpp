class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        return need(dungeon, 0, 0);
    }

private:
    int need(vector<vector<int>>& dungeon, int r, int c) {
        int rows = dungeon.size(), cols = dungeon[0].size();
        if (r == rows || c == cols) return INT_MAX;
        if (r == rows - 1 && c == cols - 1)
            return max(1, 1 - dungeon[r][c]);
        int best = min(need(dungeon, r + 1, c),
                       need(dungeon, r, c + 1));
        return max(1, best - dungeon[r][c]);
    }
};
