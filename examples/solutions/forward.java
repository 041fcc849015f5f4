// WRONG ON PURPOSE. Run `lowwater check` on this file to see where it fails.
class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        // Each cell keeps one way from the start: {its lowest running total, its total now}.
        int rows = dungeon.length, cols = dungeon[0].length;
        int[][][] way = new int[rows][cols][];
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                int gain = dungeon[r][c];
                int[] best = r > 0 ? then(way[r - 1][c], gain) : c > 0 ? then(way[r][c - 1], gain) : new int[] {gain, gain};
                // The mistake: the way that is dropped here may carry more health.
                if (c > 0 && then(way[r][c - 1], gain)[0] > best[0]) best = then(way[r][c - 1], gain);
                way[r][c] = best;
            }
        return Math.max(1, 1 - way[rows - 1][cols - 1][0]);
    }

    private int[] then(int[] way, int gain) {
        return new int[] {Math.min(way[0], way[1] + gain), way[1] + gain};
    }
}
