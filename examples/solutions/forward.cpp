// WRONG ON PURPOSE. Run `lowwater check` on this file to see where it fails.
class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        // Each cell keeps one way from the start: its lowest running total, and its total now.
        struct Way { int lowest, total; };
        int rows = dungeon.size(), cols = dungeon[0].size();
        vector<vector<Way>> way(rows, vector<Way>(cols));
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                int gain = dungeon[r][c];
                auto then = [gain](Way w) { return Way{min(w.lowest, w.total + gain), w.total + gain}; };
                Way best = r ? then(way[r - 1][c]) : c ? then(way[r][c - 1]) : Way{gain, gain};
                // The mistake: the way that is dropped here may carry more health.
                if (c && then(way[r][c - 1]).lowest > best.lowest) best = then(way[r][c - 1]);
                way[r][c] = best;
            }
        return max(1, 1 - way[rows - 1][cols - 1].lowest);
    }
};
