//! Why each known mistake is wrong.

use super::message::catalogue;

catalogue! {
    MistakeForwardOneState: "It goes forward from the start, and keeps one way into each cell. But a way that dipped lower may carry more health, and only later cells can tell which matters more. Fill the table backward from the goal, where the future is already known.",
        "它从起点正着推，每格只保留一条路。可是曾经跌得更低的那条路，可能带着更多健康点数；哪个更要紧，取决于后面的格子。这样的状态表示不满足无后效性。请改变填表顺序，从公主所在的终点倒着填 dp 数组。";
    MistakeSmallInfinity: "It is right while totals are small, and wrong once they pass some constant. Look for a number that stands for infinity, a bound on a search, or a type that is too narrow. A route can lose 1000 in each of rows + cols - 1 cells.",
        "累计值小的时候它是对的，超过某个常数就错了。请检查初始化时代表无穷大的数、二分的上界，或者太窄的整数类型。一条路线有 行数 + 列数 - 1 格，每格都可能扣 1000 点。";
    MistakeBestTotal: "It looks at a route's sum, so healing late in the route pays for damage early in it. The knight must be alive after every cell, so what counts is the lowest point of the running total. If you fill a table of needs backward, max(1, …) is missing from its cells.",
        "它只看路线的总和，于是后面加的血抵消了前面受的伤。骑士每走一格都必须活着，所以要紧的是累计值的最低点。如果你是倒着填 dp 数组的，那就是每一格漏了 max(1, …)。";
    MistakeGreedyStep: "It always steps to the larger neighbour. A good next cell can lead into a bad region, so compare what the whole rest of the route needs from each neighbour.",
        "它总是贪心地走向较大的邻格。下一格好，后面却可能很糟；应当用动态规划，比较从两个邻格走完全程各要多少健康点数。";
    MistakeWorstBranch: "It takes the worse of the two moves, as if an enemy chose them. The knight chooses: take the smaller need or, if the table holds lowest totals, the larger one.",
        "它在两个方向中选了较差的那个。路是骑士自己选的：状态转移方程应取较小的所需健康点数；如果 dp 数组存的是最低累计值，则取较大的。";
    MistakeZeroSurvives: "It lets health fall to 0, but 0 is already dead. Health must be at least 1 at the outset and after every cell.",
        "它允许健康点数降到 0，可是 0 就已经死了。出发时和每走一格之后，健康点数都至少要是 1。";
    MistakeClampsAtZero: "It clamps the table at 0, so the knight may enter a healing cell with no health left. He must be alive to be healed: clamp every cell at 1, and not only the answer.",
        "它把 dp 数组的下限取成 0，于是骑士可以带着 0 点健康点数走进加血的格子。他得先活着才能加血：每一格都要和 1 取 max，而不只是最后的答案。";
    MistakeIgnoresLastCell: "It never counts the goal's own gain. The last cell can hurt like any other, so the base case is max(1, 1 - gain), and not 1.",
        "它没有算公主所在的那一格。最后一格同样会扣血，所以终点应初始化为 max(1, 1 - 格子的值)，而不是 1。";
    MistakeBorderForgetsLowest: "Along the first row and column it takes the running total for the lowest point, and so forgets an earlier dip. It also goes forward with one state a cell, which is wrong even with the borders mended: fill the table backward from the goal.",
        "在第一行和第一列，它把当前累计值当成了最低点，忘掉了之前的低谷。而且它正着推、每格只留一个状态，不满足无后效性，即使改好边界也不对：请从终点倒着填 dp 数组。";
    MistakeOnePerStep: "It adds 1 in every cell, so a longer route seems to need more. The 1 that keeps the knight alive is counted once, at the goal; after that, max(1, …) is all that is needed.",
        "它在每一格都加了 1，于是路线越长，要的健康点数越多。让骑士活着的那 1 点只在终点算一次；之后的状态转移方程只需要 max(1, …)。";
}
