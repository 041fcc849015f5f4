class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        # need[r][c] is the least health with which to enter (r, c) and still reach the goal.
        # The extra row and column stop the knight from leaving the grid, except past the goal.
        rows, cols = len(dungeon), len(dungeon[0])
        need = [[10**18] * (cols + 1) for _ in range(rows + 1)]
        need[rows][cols - 1] = need[rows - 1][cols] = 1
        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                # Take the cheaper move, pay for this cell, and arrive alive.
                need[r][c] = max(1, min(need[r + 1][c], need[r][c + 1]) - dungeon[r][c])
        return need[0][0]
