class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int rows = dungeon.length, cols = dungeon[0].length;
        int[][] need = new int[rows + 1][cols + 1];
        for (int[] row : need) Arrays.fill(row, Integer.MAX_VALUE);
        need[rows][cols - 1] = need[rows - 1][cols] = 1;
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = cols - 1; c >= 0; c--) {
                int best = Math.min(need[r + 1][c], need[r][c + 1]);
                need[r][c] = Math.max(1, best - dungeon[r][c]);
            }
        }
        return need[0][0];
    }
}
