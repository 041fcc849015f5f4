//! The six methods and their steps, in English and in Simplified Chinese.

use super::message::catalogue;

catalogue! {
    ChapterMore: "More ways", "更多解法";
    NameNeed: "Backward, with needs", "倒推所需点数";
    NameLowest: "Backward, with dips", "倒推最低点";
    NameForward: "Forward, with one pair", "正推，每格一对数";
    NamePareto: "Forward, with many pairs", "正推，保留所有候选";
    NameBisect: "Guess and halve", "二分答案";
    NamePaths: "Try every route", "枚举所有路线";
    WrongOnPurpose: "{0} (wrong on purpose)", "正推 {0}（故意写错）";

    AboutNeed: "Go backward, row by row. A cell holds the least health that the knight needs to enter it, which is `max(1, min(below, right) - dungeon[r][c])`. The top-left cell holds the answer.",
        "倒着逐行填。每格存走进它之前至少要有的健康点数，即 `max(1, min(下, 右) - dungeon[r][c])`。左上角就是答案。";
    AboutLowest: "Go backward, this time by columns. A cell holds how low the running total dips on the safest route from there, so the larger neighbour is the better. It is the same idea as before: `need = max(1, 1 - lowest)` in every cell.",
        "还是倒推，这次逐列填。每格存从这里走最安全的路线时，累计值最低会到多少，所以两个方向里取较大的。它和前面的 dp 本质相同：每格都有 `need = max(1, 1 - lowest)`。";
    AboutForward: "Go forward, with one pair ⟨lowest,total⟩ in each cell. Keep the way that has dipped less, and on a tie the way from above. The answer is `max(1, 1 - lowest)` in the last cell. It passes most tests, and is wrong.",
        "正推，每格存一对 ⟨最低,当前⟩。留下最低点较高的那条路，相等时留下来自上方的。答案是终点的 `max(1, 1 - 最低)`。它能通过大多数测试，但它是错的。";
    AboutPareto: "Going forward can be made right. Drop a pair ⟨lowest,total⟩ only when another is at least as good on both counts, and keep all the rest. The price is that the lists can grow long.",
        "正推也能做对：只有当另一对 ⟨最低,当前⟩ 在两项上都不比它差时，才丢掉一对数，其余的全部保留。代价是每格的列表可能很长。";
    AboutBisect: "Guess the starting health. Now more health is always better, so going forward is safe: a cell holds the most that he can have there. Each guess halves the range in which the answer lies. This is *binary search*.",
        "先猜一个初始健康点数。这时点数越多越好，所以可以放心正推：每格存他在这里最多能有多少点。每猜一次，答案的范围就缩小一半，这就是*二分查找*。";
    AboutPaths: "Use no table at all. Walk every route, and take the one that needs least. It is hopeless on a large dungeon, but so simple that it makes a good test for the other methods.",
        "完全不用表：把每条路线都走一遍，取所需点数最少的那条。网格一大它就算不动了，但胜在简单，适合拿来检验别的方法。";
    LowestTotals: "The lowest total from here", "从这里起的最低累计值";
    MostHealth: "The most health here", "在这里最多能有的点数";
    RunningTotals: "Running totals", "沿途的累计值";

    LowestGoal: "lowest{0} = {1}, which is the last cell's own number.", "lowest{0} = {1}，就是终点本身的数。";
    ForwardStart: "At {0} nothing comes before, so the pair is {1}.", "{0} 是起点，记下 {1}。";
    ForwardOnly: "At {0} there is one way in. Adding {1} makes {2}.", "{0} 只有一条路进来，加上 {1} 得到 {2}。";
    ForwardChoice: "At {0} we get {1} from above and {2} from the left. We keep {3}.", "{0}：从上方来是 {1}，从左方来是 {2}，留下 {3}。";
    ParetoStep: "At {0} we keep {2} of {1}: {3}", "{0}：{1} 对候选里留下 {2} 对：{3}";
    GuessLives: "The answer is in {0}–{1}. With {2} he survives, so it is at most {2}.", "答案在 {0}–{1} 之间。带 {2} 点能活下来，所以答案不超过 {2}。";
    GuessDies: "The answer is in {0}–{1}. With {2} he dies, so it is more than {2}.", "答案在 {0}–{1} 之间。带 {2} 点会倒下，所以答案大于 {2}。";
    GuessLast: "Only {0} is left, and with that he survives.", "只剩下 {0}，带着它能活下来。";
    RouteStep: "{0} dips to {1}, so it needs {2}. The best so far is {3}.", "{0}：累计值最低到 {1}，所以需要 {2} 点。目前最好的是 {3}。";
    MethodAnswer: "This method answers *{0}* ({1}).", "这个方法的答案是 *{0}*（{1}）。";
    TooMuchWork: "On this dungeon it would take more than {0} steps. Try it on a smaller one.", "在这个地下城上它需要超过 {0} 步，请换一个小一些的试试。";

    ComparisonTitle: "Six methods side by side", "六种方法对比";
    ComparisonStory: "Here is what each method answers on your dungeon, and how many cells or pairs it works out on the way. The larger the dungeon, the further the backward methods pull ahead of the other right ones.",
        "这是每种方法在你的地下城上给出的答案，以及它一共算了多少个格子或数对。地下城越大，两种倒推比其他正确解法快得越多。";
    MethodFlag: "`--method NAME` traces one of them. In this order, the names are {0}.", "用 `--method 名字` 可以逐步查看其中一种。按上表的顺序，名字依次是 {0}。";
    ColumnMethod: "Method", "方法";
    ColumnAnswer: "Answer", "答案";
    ColumnWork: "Work", "工作量";
    ColumnRemark: "Remark", "说明";
    Right: "always right", "总是正确";
    WrongHere: "wrong here", "此处答错";
    LuckyHere: "right here only by luck", "此处只是碰巧答对";
    OneRouteHere: "right with only one route", "只有一条路时才可靠";
    Skipped: "skipped: too much work", "计算量太大，已跳过";
}
