/**
 * @param {number[][]} dungeon
 * @return {number}
 */
var calculateMinimumHP = function (dungeon) {
  // need[r][c] is the least health with which to enter (r, c) and still reach the goal.
  // The extra row and column stop the knight from leaving the grid, except past the goal.
  const rows = dungeon.length, cols = dungeon[0].length;
  const need = Array.from({ length: rows + 1 }, () => Array(cols + 1).fill(Infinity));
  need[rows][cols - 1] = need[rows - 1][cols] = 1;
  for (let r = rows - 1; r >= 0; r--)
    for (let c = cols - 1; c >= 0; c--)
      // Take the cheaper move, pay for this cell, and arrive alive.
      need[r][c] = Math.max(1, Math.min(need[r + 1][c], need[r][c + 1]) - dungeon[r][c]);
  return need[0][0];
};
