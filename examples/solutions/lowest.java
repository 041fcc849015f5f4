class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        // lowest[r][c] is how low the running total dips on the safest route from (r, c).
        // MIN_VALUE marks a move off the grid. Past the goal, the total dips no further.
        int rows = dungeon.length, cols = dungeon[0].length;
        int[][] lowest = new int[rows + 1][cols + 1];
        for (int[] row : lowest) Arrays.fill(row, Integer.MIN_VALUE);
        lowest[rows][cols - 1] = 0;
        for (int c = cols - 1; c >= 0; c--)
            for (int r = rows - 1; r >= 0; r--)
                // The safer move is the one that dips less: the larger number.
                lowest[r][c] = dungeon[r][c] + Math.min(0, Math.max(lowest[r + 1][c], lowest[r][c + 1]));
        return Math.max(1, 1 - lowest[0][0]);
    }
}
