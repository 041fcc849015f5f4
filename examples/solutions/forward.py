# WRONG ON PURPOSE. Run `lowwater check` on this file to see where it fails.
class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        # Each cell keeps one way from the start: (its lowest running total, its total now).
        way: dict[tuple[int, int], tuple[int, int]] = {}
        for r, row in enumerate(dungeon):
            for c, gain in enumerate(row):
                before = [way[at] for at in ((r - 1, c), (r, c - 1)) if at in way]
                ways = [(min(lowest, total + gain), total + gain) for lowest, total in before]
                # The mistake: the way that is dropped here may carry more health.
                way[r, c] = max(ways, key=lambda pair: pair[0], default=(gain, gain))
        return max(1, 1 - way[len(dungeon) - 1, len(dungeon[0]) - 1][0])
