class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        # lowest[r][c] is how low the running total dips on the safest route from (r, c).
        rows, cols = len(dungeon), len(dungeon[0])
        lowest = [[0] * cols for _ in range(rows)]
        for c in reversed(range(cols)):
            for r in reversed(range(rows)):
                onward = [lowest[y][x] for y, x in ((r + 1, c), (r, c + 1)) if y < rows and x < cols]
                # The safer move is the one that dips less: the larger number. The goal has none.
                lowest[r][c] = dungeon[r][c] + min(0, max(onward, default=0))
        return max(1, 1 - lowest[0][0])
