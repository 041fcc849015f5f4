class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int rows = dungeon.size(), cols = dungeon[0].size();
        memo.assign(rows, vector<int>(cols, 0));
        return need(dungeon, 0, 0);
    }

private:
    vector<vector<int>> memo;

    int need(vector<vector<int>>& dungeon, int r, int c) {
        int rows = dungeon.size(), cols = dungeon[0].size();
        if (r == rows || c == cols) return INT_MAX;
        if (r == rows - 1 && c == cols - 1)
            return max(1, 1 - dungeon[r][c]);
        if (memo[r][c] > 0) return memo[r][c];
        int best = min(need(dungeon, r + 1, c),
                       need(dungeon, r, c + 1));
        memo[r][c] = max(1, best - dungeon[r][c]);
        return memo[r][c];
    }
};
