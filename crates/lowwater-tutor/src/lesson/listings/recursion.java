class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        return need(dungeon, 0, 0);
    }

    private int need(int[][] dungeon, int r, int c) {
        int rows = dungeon.length, cols = dungeon[0].length;
        if (r == rows || c == cols) return Integer.MAX_VALUE;
        if (r == rows - 1 && c == cols - 1)
            return Math.max(1, 1 - dungeon[r][c]);
        int best = Math.min(need(dungeon, r + 1, c),
                            need(dungeon, r, c + 1));
        return Math.max(1, best - dungeon[r][c]);
    }
}
