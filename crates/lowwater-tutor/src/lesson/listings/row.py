from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        rows, cols = len(dungeon), len(dungeon[0])
        row = [inf] * (cols + 1)
        row[cols - 1] = 1
        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                best = min(row[c], row[c + 1])
                row[c] = max(1, best - dungeon[r][c])
        return int(row[0])
