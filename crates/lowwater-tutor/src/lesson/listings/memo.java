class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int rows = dungeon.length, cols = dungeon[0].length;
        memo = new int[rows][cols];
        return need(dungeon, 0, 0);
    }

    private int[][] memo;

    private int need(int[][] dungeon, int r, int c) {
        int rows = dungeon.length, cols = dungeon[0].length;
        if (r == rows || c == cols) return Integer.MAX_VALUE;
        if (r == rows - 1 && c == cols - 1)
            return Math.max(1, 1 - dungeon[r][c]);
        if (memo[r][c] > 0) return memo[r][c];
        int best = Math.min(need(dungeon, r + 1, c),
                            need(dungeon, r, c + 1));
        memo[r][c] = Math.max(1, best - dungeon[r][c]);
        return memo[r][c];
    }
}
