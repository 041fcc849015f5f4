from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        rows, cols = len(dungeon), len(dungeon[0])

        def need(r: int, c: int) -> float:
            if r == rows or c == cols:
                return inf
            if r == rows - 1 and c == cols - 1:
                return max(1, 1 - dungeon[r][c])
            best = min(need(r + 1, c), need(r, c + 1))
            return max(1, best - dungeon[r][c])

        return int(need(0, 0))
