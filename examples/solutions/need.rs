impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        // need[r][c] is the least health with which to enter (r, c) and still reach the goal.
        // The extra row and column stop the knight from leaving the grid, except past the goal.
        let (rows, cols) = (dungeon.len(), dungeon[0].len());
        let mut need = vec![vec![i32::MAX; cols + 1]; rows + 1];
        (need[rows][cols - 1], need[rows - 1][cols]) = (1, 1);
        for r in (0..rows).rev() {
            for c in (0..cols).rev() {
                // Take the cheaper move, pay for this cell, and arrive alive.
                need[r][c] = (need[r + 1][c].min(need[r][c + 1]) - dungeon[r][c]).max(1);
            }
        }
        need[0][0]
    }
}
