//! The sentences of the lesson, in English and in Simplified Chinese.

use super::message::catalogue;

catalogue! {
    Title: "The dungeon, step by step", "一步一步看懂地下城";
    Question: "A knight enters the top-left cell and must reach the bottom-right, moving right or down. Each cell adds its gain to his health, which must never fall under 1. What is the least health that he can start with? A cell is named (row,column), counted from 0.",
        "骑士从左上角进入地下城，每次向右或向下走一格，去救右下角的公主。每个格子的数值会加到他的健康点数上，健康点数任何时候都不能低于 1。他至少需要多少初始健康点数？格子记作 (行,列)，从 0 开始数。";
    Gains: "Gains", "地下城";
    Needs: "Needs", "dp 数组";
    NeedsWithHelpers: "Needs, with the helper row and column", "dp 数组（含辅助行和辅助列）";
    Health: "Health after each cell", "走过每格后的健康点数";
    Window: "Only rows {0}–{1} and columns {2}–{3} are shown.", "这里只显示第 {0}–{1} 行、第 {2}–{3} 列。";

    Step1: "1. Shrink the problem until a base case appears", "1. 划分子问题，找到边界";
    Step1Text: "Dynamic programming solves a problem from smaller ones of its own kind. There are two ways to make the dungeon smaller: keep the start and move the goal toward it, or keep the goal and move the start. Only the second can be done with one number a cell, for a reason that comes below. So ask of every cell: how much health would the knight need if he started here? The smallest such problem is the goal {0} on its own.",
        "动态规划用子问题的答案拼出原问题的答案。把地下城变小有两种办法：起点不动，把终点移近；或者终点不动，把起点移近。只有后一种能做到每格只存一个数，原因见下文。所以我们对每个格子都问：如果骑士从这里出发，需要多少健康点数？最小的子问题就是只剩终点 {0} 这一格。";
    Step2: "2. Name the state and the choices", "2. 状态表示与选择";
    Step2Text: "What the knight needs from here on depends on where he stands, and not on how he got there. So the state is a position, and this grid has {0} of them. The choices are right and down.",
        "从这里往后需要多少健康点数，只取决于骑士站在哪里，与他怎么走来的无关，这就是无后效性。所以状态就是位置，这个网格共有 {0} 个状态。选择只有两个：向右或向下。";
    Step3: "3. Say what the table holds, and derive the step", "3. dp 数组的含义、状态转移方程与初始化";
    Step3Text: "need[r][c] is the least health with which the knight can enter (r,c) and still reach the goal. If he enters with x, he leaves with x plus the gain, dungeon[r][c], and that must cover the next cell: x + gain ≥ need[next]. He is free to choose the neighbour that needs less. A large gain would let x fall under 1, but he must be alive to collect it, so x is clamped at 1:",
        "把 dp 数组叫作 need：need[r][c] 表示骑士进入 (r,c) 之前至少要有多少健康点数，才能活着救到公主。若他带着 x 进入，离开时就有 x + dungeon[r][c]，这必须够下一格用：x + dungeon[r][c] ≥ need[下一格]。两个相邻格里，他可以挑 dp 值较小的那个。格子加的点数很多时，算出的 x 可能小于 1，可他得先活着走进去，所以 x 最低取 1。于是得到状态转移方程：";
    Helpers: "Row {0} and column {1} are helpers, added after the grid so that cell (r,c) is still need[r][c]. They hold ∞, which is safe because every cell has a finite neighbour for min to prefer. Only the two beside the goal hold 1: the knight must leave it alive. One formula then covers the goal, the edges and the inside.",
        "初始化：第 {0} 行和第 {1} 列是辅助的，加在网格之后，所以格子 (r,c) 仍然对应 need[r][c]。辅助格填 ∞，这是安全的：每个格子都至少有一个有限的邻格，min 不会选到 ∞。只有紧挨终点的两格填 1，表示骑士离开终点时必须还活着。这样，终点、边缘和内部都能用同一个公式。";
    Step4: "4. Choose an order in which both neighbours are ready", "4. 填表顺序：保证两个邻格都已算好";
    Step4Text: "A cell reads the one below it and the one to its right. So fill the bottom row first, from right to left, and work upward. Going by columns from the right works as well.",
        "每个格子要读它下方和右方的格子。所以先从右到左填最下面一行，再逐行向上；从最右一列起逐列去填也可以。";
    FillHeading: "Filling in this grid", "动手填表";
    WorkedBase: "The base case, {0}. The knight must leave the goal with 1.", "边界 {0}：骑士离开终点时要剩下 1 点。";
    WorkedEdge: "An edge, {0}. One move leaves the grid, and its ∞ loses.", "边缘 {0}：有一个方向会走出网格，那边的 ∞ 不会被选中。";
    WorkedChoice: "A choice, {0}. Both moves exist, and he takes the one that needs less.", "选择 {0}：两个方向都能走，选 dp 值较小的那个。";
    WorkedClamp: "A clamp, {0}. The gain pays for all that follows, but he must still arrive with 1.", "取下限 {0}：这格加的点数足够抵消后面的全部损失，但他到达时仍须有 1 点。";
    NoClamp: "A clamp. None of the cells looked at here needs one, but {0} would if its gain were {1}: he must still arrive with 1.",
        "取下限：这里看过的格子都用不到它，但假如 {0} 的数值是 {1}，就用到了：他到达时仍须有 1 点。";
    Finished: "The top-left cell holds the answer: {0}.", "左上角的格子就是答案：{0}。";

    RouteHeading: "The route", "路线";
    RouteText: "From the start, always step to the neighbour that needs less, and right on a tie. Setting out with {0}, the knight is at his weakest in {1}, with {2}.",
        "从起点开始，每次走向 dp 值较小的邻格，相等时向右。带着 {0} 点出发，骑士在 {1} 最虚弱，只剩 {2} 点。";

    FailHeading: "Why going forward fails", "为什么正推会出错：不满足无后效性";
    FailText: "Going forward, two things matter about the way so far: the lowest that its running total has been, and that total now. We write them ⟨lowest,total⟩. Which matters more depends on cells not yet seen, so the best way to a cell need not begin the best way through it. Going backward, the future is already in the table.",
        "正推时，已走过的路有两点要紧：累计值曾经最低到多少，以及现在是多少，记作 ⟨最低,当前⟩。哪一个更要紧，取决于还没看到的格子，所以到达某格的最优路线，未必是经过该格的最优路线的前半段。也就是说，每格只留一条路的状态不满足无后效性。倒推时，未来已经写在表里了。";
    FailHere: "On this grid forward, which keeps one pair a cell, answers {0}. The right answer is {1}.", "在这个网格上，每格只留一对数的正推给出 {0}，而正确答案是 {1}。";
    Lucky: "On this grid forward happens to get the right answer, {0}. That is luck: nothing that it dropped was needed later. On the small grid below it answers {1}, and the right answer is {2}.",
        "在这个网格上，正推恰好得到了正确答案 {0}。这只是运气：它丢掉的路线后来都没用上。在下面这个小网格上，它给出 {1}，而正确答案是 {2}。";
    OneRoute: "This grid has only one route, so forward has nothing to drop, and is right. On the small grid below it answers {0}, and the right answer is {1}.",
        "这个网格只有一条路线，正推无从取舍，所以一定答对。在下面这个小网格上，它给出 {0}，而正确答案是 {1}。";
    Dropped: "At {0} (marked A) it keeps {1} and drops {2}, because the lowest point of the first is higher. But the dropped way was carrying {3} more health.",
        "在 {0}（标记 A），它保留 {1}，丢掉 {2}，因为前者的最低点更高。可是被丢掉的那条路多带着 {3} 点。";
    DroppedOnTie: "At {0} (marked A) it keeps {1} and drops {2}, which had {3} more health: their lowest points tie, and it prefers the way from above. Giving ties to the higher total would save it here, but no tie-break saves it on {4}.",
        "在 {0}（标记 A），它保留 {1}，丢掉了多 {3} 点的 {2}：两者最低点相同，而它偏向来自上方的路。平局时改留当前值较高的路，能救这一例，但任何平局规则都救不了 {4}。";
    DroppedOnTieAnyway: "At {0} (marked A) it keeps {1} and drops {2}, which had {3} more health: their lowest points tie, and it prefers the way from above. Giving ties to the higher total would not save it: it would answer {4}.",
        "在 {0}（标记 A），它保留 {1}，丢掉了多 {3} 点的 {2}：两者最低点相同，而它偏向来自上方的路。平局时改留当前值较高的路也救不了它：那样会给出 {4}。";
    Mattered: "Follow both ways on through the same cells. At {0} (marked B) the kept way has sunk to {1}: a knight who set out with {2} is left with {3}, and dies. The dropped way never goes under {4}, so on it {2} is enough.",
        "让两条路沿同样的格子继续走。到了 {0}（标记 B），保留的路跌到 {1}：带 {2} 点出发的骑士只剩 {3} 点，倒下了。被丢掉的路累计值始终不低于 {4}，所以 {2} 点就够。";
    TableAgrees: "forward's table follows the kept way, and so holds {0} at B.", "正推的表记下的正是保留的那条路，所以 B 格存着 {0}。";
    Swapped: "After A, forward drops the kept way too, for yet another, which is drawn on its table. So the table holds {0} at B. That way cannot win either, and the one that could was lost at A.",
        "过了 A，正推把保留的路也丢掉了，换成画在下表里的另一条路，所以 B 格存着 {0}。这条路同样赢不了，能赢的那条在 A 就已经丢了。";
    ForwardEnds: "At the goal it holds {0}, and so it answers {1}.", "终点存着 {0}，所以它给出 {1}。";
    KeptWay: "The kept way: dies at B", "保留的路：在 B 倒下";
    WinningRoute: "The dropped way: needs {0}", "被丢掉的路：需要 {0}";
    ForwardTable: "forward's table (wrong), with its way to B", "正推的表（错误）和它到 B 的路";
    BackwardTable: "The backward table, with the dropped way", "倒推的 dp 数组和被丢掉的路";
    MostHealthFails: "Keeping the way with the most health fails too. On {0} it takes the road through the loss for the sake of the gain, and answers 2 where 1 is enough.",
        "改成保留健康点数最多的那条路，同样会错。在 {0} 上，它为了加血而走过扣血的格子，给出 2，其实 1 就够了。";
    ForwardCanWork: "Going forward can be made right, at a higher cost: pareto keeps every pair that might still win, and bisect fixes the start so that one number is enough.",
        "正推也能做对，只是代价更高：“正推留多对”（pareto）保留每一对仍可能胜出的数；“二分答案”（bisect）先固定初始健康点数，这样每格一个数就够了。";

    MethodsHeading: "Six methods side by side", "六种方法对比";
    ColumnMethod: "Method", "方法";
    ColumnAnswer: "Answer", "答案";
    ColumnWork: "Work", "工作量";
    ColumnRemark: "Remark", "说明";
    WorkMeans: "Work counts the cells worked out or, for pareto, the pairs weighed. need and lowest go backward, and work out each cell once. forward does too, from the start. pareto keeps a list in each cell, and bisect fills a table for each guess. paths walks every route, so its work grows exponentially: a 20×20 grid has 35 billion routes.",
        "工作量指计算过的格子数；对 pareto 则是比较过的数对个数。倒推 dp（need）和倒推最低点（lowest）每格只算一次；正推（forward）也只算一次，但从起点开始。正推留多对（pareto）每格存一张列表，二分答案（bisect）每猜一次就要填一遍表。枚举路径（paths）把每条路线都走一遍，工作量呈指数增长：20×20 的网格有 350 亿条路线。";
    Right: "always right", "总是正确";
    WrongHere: "wrong on purpose, and wrong here", "故意写错的方法，此处答错";
    LuckyHere: "wrong on purpose; right here by luck", "故意写错的方法，此处碰巧答对";
    OneRouteHere: "wrong on purpose; right with one route", "故意写错的方法，仅一条路时答对";
    Skipped: "skipped: it would take more than {0} steps", "已跳过：需要超过 {0} 步";
    NameNeed: "need", "倒推 dp";
    NameLowest: "lowest", "倒推最低点";
    NameForward: "forward (wrong on purpose)", "正推（故意写错）";
    NamePareto: "pareto", "正推留多对";
    NameBisect: "bisect", "二分答案";
    NamePaths: "paths", "枚举路径";
    MethodAnswer: "Answer: {0} ({1}).", "答案：{0}（{1}）。";
    MoreSteps: "Only the first {0} of its {1} steps are shown.", "共 {1} 步，这里只显示前 {0} 步。";
    Table: "Table", "表";
    MostHealth: "The most health, starting with {0}", "带 {0} 点出发时的最多健康点数";
    Totals: "Running totals on the best route", "最优路线上的累计值";

    AboutNeed: "Backward, by rows. A cell holds the least start from there: max(1, min(below, right) - gain). The answer is the top-left cell.",
        "动态规划，倒着逐行填。每格存从该格出发所需的最少健康点数：max(1, min(下, 右) - 格子的数值)。答案就是左上角的格子。";
    AboutLowest: "Backward, by columns. A cell holds how low the running total dips on the safest route from there, so of the two moves it takes the larger. The answer is max(1, 1 - top-left). This is need in other clothes: need = max(1, 1 - lowest) in every cell.",
        "倒推，逐列填。每格存从该格出发、走最安全的路线时累计值的最低点，所以两个方向里要取较大者。答案是 max(1, 1 - 左上角)。它和倒推 dp 是同一个想法：每一格都有 need = max(1, 1 - lowest)。";
    AboutForward: "Forward, with one pair ⟨lowest,total⟩ a cell. It keeps the way whose lowest point is higher, and on a tie the way from above. The answer is max(1, 1 - lowest at the goal). It passes most tests, and is wrong.",
        "正推，每格存一对 ⟨最低,当前⟩。保留最低点较高的那条路，相等时保留来自上方的。答案是 max(1, 1 - 终点的最低值)。它能通过大多数测试，但它是错的。";
    AboutPareto: "Forward, keeping every pair ⟨lowest,total⟩ that no other equals or beats on both counts. The answer comes from the best pair at the goal.",
        "正推，保留所有没有在两项上都被追平或超过的 ⟨最低,当前⟩。答案来自终点处最好的那一对。";
    AboutBisect: "Forward, for a guessed start. A cell holds the most health with which the knight can stand there, or · if he cannot. Each guess halves the range in which the answer lies.",
        "先猜一个初始健康点数，再正推。每格存骑士站在该格时最多能有的健康点数，到不了则记 ·。每猜一次，答案所在的范围就缩小一半。";
    AboutPaths: "No table at all: it walks every route, and takes the one that needs least. The numbers shown are the running totals along a route.",
        "完全不用表：把每条路线都走一遍，取所需点数最少的那条。图中的数是沿路线的累计值。";

    LowestGoal: "lowest{0} = {1}, the goal's own gain", "lowest{0} = {1}，即终点自己的数值";
    ForwardStart: "{0}: the start holds {1}", "{0}：起点存 {1}";
    ForwardOnly: "{0}: the only way in, with the gain {1}, makes {2}", "{0}：只有一条路进来，加上格子的数值 {1} 得到 {2}";
    ForwardChoice: "{0}: from above {1}, from the left {2}; it keeps {3}", "{0}：来自上方 {1}，来自左方 {2}；保留 {3}";
    ParetoStep: "{0}: pairs offered {1}, kept {2}: {3}", "{0}：候选 {1} 对，保留 {2} 对：{3}";
    GuessLives: "The answer is in {0}–{1}. Starting with {2} survives, so it is at most {2}.", "答案在 {0}–{1} 之间。带 {2} 点能活下来，所以答案不超过 {2}。";
    GuessDies: "The answer is in {0}–{1}. Starting with {2} dies, so it is more than {2}.", "答案在 {0}–{1} 之间。带 {2} 点会倒下，所以答案大于 {2}。";
    GuessLast: "Only {0} is left, and it survives.", "只剩下 {0}，带着它能活下来。";
    RouteStep: "{0}: the total dips to {1}, so it needs {2}; the best so far is {3}", "{0}：累计值最低到 {1}，所以需要 {2}；目前最好的是 {3}";

    CodeHeading: "The code, in four versions", "代码：从递归到滚动数组";
    CodeText: "All four use the same recurrence, and each is ready to submit. The costs are for m rows and n columns.",
        "四个版本用的是同一个状态转移方程，都可以直接提交。复杂度按 m 行 n 列计。";
    CodeFlag: "--code cpp, --code java or --code python chooses the language.", "用 --code cpp、--code java 或 --code python 选择语言。";
    CodeLanguageLabel: "Programming language", "编程语言";
    CodeRecursion: "Recursion", "暴力递归";
    CodeRecursionText: "Plain recursion: the recurrence, word for word. It is right, but works a cell out again for every way that leads there, so it times out on a large grid. Time O(2^(m+n)), space O(m+n).",
        "把状态转移方程照抄成递归。答案是对的，但每有一条路通向某格，这个子问题就要重算一遍，所以网格一大就超时。时间 O(2^(m+n))，空间 O(m+n)。";
    CodeMemo: "Memo", "记忆化搜索";
    CodeMemoText: "Write down each answer the first time, and look it up after that. 0 can stand for unknown, because a need is at least 1. Time O(mn), space O(mn).",
        "每个子问题第一次算出后就记进备忘录，以后直接查。dp 值至少是 1，所以可以用 0 表示还没算过。时间 O(mn)，空间 O(mn)。";
    CodeTable: "Table", "dp 数组";
    CodeTableText: "Fill the same cells with two loops, in an order that has both neighbours ready. No call stack is needed. Time O(mn), space O(mn).",
        "用两层循环按填表顺序算出同样的格子，不再需要递归栈。时间 O(mn)，空间 O(mn)。";
    CodeRow: "One row", "滚动数组";
    CodeRowText: "A cell reads only the one below it and the one to its right, so one row is enough: row[c] still holds the first, and row[c+1] already holds the second. Time O(mn), space O(n).",
        "每格只读下方和右方的格子，所以一行就够：row[c] 还存着下方的值，row[c+1] 已经是右方的值。时间 O(mn)，空间 O(n)。";
}
