//! Every sentence of the lesson and of its page, in English and in Simplified Chinese.

use super::message::catalogue;

catalogue! {
    Title: "The dungeon, step by step", "一步一步看懂地下城";
    Question: "A knight enters the top-left cell and must reach the bottom-right, moving right or down. Each cell adds its gain to his health, which must never fall under 1. What is the least health that he can start with? On this grid it is {0}. A cell is named (row,column), counted from 0.",
        "骑士从左上角进入，每次向右或向下走一格，要到达右下角。每个格子的增益会加到他的生命值上，生命值任何时候都不能低于 1。他最少要带多少生命值出发？在这个网格上，答案是 {0}。格子记作 (行,列)，从 0 开始数。";
    Gains: "Gains", "增益";
    Needs: "Needs", "所需生命值";
    NeedsWithHelpers: "Needs, with the helper row and column", "所需生命值（含辅助行和辅助列）";
    Health: "Health after each cell", "走过每格后的生命值";
    Window: "Only rows {0}–{1} and columns {2}–{3} are shown.", "这里只显示第 {0}–{1} 行、第 {2}–{3} 列。";

    Step1: "1. Shrink the problem until a base case appears", "1. 缩小问题，直到出现基本情形";
    Step1Text: "There are two ways to make the dungeon smaller: keep the start and move the goal toward it, or keep the goal and move the start. Only the second can be done with one number a cell, for a reason that comes below. So ask of every cell: how much health would the knight need if he started here? The smallest such problem is the goal {0} on its own.",
        "把地下城变小有两种办法：起点不动，把终点移近；或者终点不动，把起点移近。只有后一种能做到每格只存一个数，原因见下文。所以我们对每个格子都问：如果骑士从这里出发，需要多少生命值？最小的这类问题就是只剩终点 {0} 这一格。";
    Step2: "2. Name the state and the choices", "2. 确定状态和选择";
    Step2Text: "What the knight needs from here on depends on where he stands, and not on how he got there. So the state is a position, and this grid has {0} of them. The choices are right and down.",
        "从这里往后需要多少生命值，只取决于骑士站在哪里，与他怎么走来的无关。所以状态就是位置，这个网格共有 {0} 个状态。选择只有两个：向右或向下。";
    Step3: "3. Say what the table holds, and derive the step", "3. 说清表里存什么，再推出递推式";
    Step3Text: "need[r][c] is the least health with which the knight can enter (r,c) and still reach the goal. If he enters with x, he leaves with x + gain, and that must cover the next cell: x + gain ≥ need[next]. He is free to choose the neighbour that needs less. A large gain would let x fall under 1, but he must be alive to collect it, so x is clamped at 1:",
        "need[r][c] 表示骑士进入 (r,c) 之前至少要有多少生命值，才能活着到达终点。若他带着 x 进入，离开时就有 x + gain，这必须够下一格所需：x + gain ≥ need[下一格]。两个相邻格里，他可以挑需求较小的那个。增益很大时，算出的 x 可能小于 1，可他得先活着才能拿到增益，所以 x 最低取 1：";
    Helpers: "Row {0} and column {1} are helpers, added after the grid so that cell (r,c) is still need[r][c]. They hold ∞, which is safe because every cell has a finite neighbour for min to prefer. Only the two beside the goal hold 1: the knight must leave it alive. One formula then covers the goal, the edges and the inside.",
        "第 {0} 行和第 {1} 列是辅助的，加在网格之后，所以格子 (r,c) 仍然对应 need[r][c]。辅助格填 ∞，这是安全的：每个格子都至少有一个有限的邻格，min 不会选到 ∞。只有紧挨终点的两格填 1，表示骑士离开终点时必须还活着。这样，终点、边缘和内部都能用同一个公式。";
    Step4: "4. Choose an order in which both neighbours are ready", "4. 选一个顺序，保证两个邻格都已算好";
    Step4Text: "A cell reads the one below it and the one to its right. So fill the bottom row first, from right to left, and work upward. Going by columns from the right works as well. Some cells from this grid:",
        "每个格子要读它下方和右方的格子。所以先从右到左填最下面一行，再逐行向上；从最右一列起逐列去填也可以。下面是这个网格里的几个例子：";
    WorkedBase: "The base case, {0}. The knight must leave the goal with 1.", "基本情形 {0}：骑士离开终点时要剩下 1 点。";
    WorkedEdge: "An edge, {0}. One move leaves the grid, and its ∞ loses.", "边缘 {0}：有一个方向会走出网格，那边的 ∞ 不会被选中。";
    WorkedChoice: "A choice, {0}. Both moves exist, and he takes the one that needs less.", "选择 {0}：两个方向都能走，选需求较小的那个。";
    WorkedClamp: "A clamp, {0}. The gain pays for all that follows, but he must still arrive with 1.", "取下限 {0}：这格的增益足够支付后面的全部损失，但他到达时仍须有 1 点。";
    NoClamp: "A clamp. None of the cells looked at here needs one, but {0} would if its gain were {1}: he must still arrive with 1.", "取下限：这里看过的格子都用不到它，但假如 {0} 的增益是 {1}，就用到了：他到达时仍须有 1 点。";
    Finished: "The top-left cell holds the answer: {0}.", "左上角的格子就是答案：{0}。";

    RouteHeading: "The route", "路线";
    RouteText: "From the start, always step to the neighbour that needs less, and right on a tie. Setting out with {0}, the knight is at his weakest in {1}, with {2}.",
        "从起点开始，每次走向需求较小的邻格，相等时向右。带着 {0} 点出发，骑士在 {1} 最虚弱，只剩 {2} 点。";

    FailHeading: "Why going forward fails", "为什么正着推会出错";
    FailText: "Going forward, two things matter about the way so far: the lowest that its running total has been, and that total now. We write them ⟨lowest,total⟩. Which matters more depends on cells not yet seen, so the best way to a cell need not begin the best way through it. Going backward, the future is already in the table.",
        "正着推时，已走过的路有两点要紧：累计值曾经最低到多少，以及现在是多少，记作 ⟨最低,当前⟩。哪一个更要紧，取决于还没看到的格子，所以到达某格的最优路线，未必是经过该格的最优路线的前半段。倒着推时，未来已经写在表里了。";
    FailHere: "On this grid forward, which keeps one pair a cell, answers {0}. The right answer is {1}.", "在这个网格上，每格只留一对数的 forward 给出 {0}，而正确答案是 {1}。";
    Lucky: "On this grid forward happens to get the right answer, {0}. That is luck: nothing that it dropped was needed later. On the small grid below it answers {1}, and the right answer is {2}.",
        "在这个网格上，forward 恰好得到了正确答案 {0}。这只是运气：它丢掉的路线后来都没用上。在下面这个小网格上，它给出 {1}，而正确答案是 {2}。";
    Dropped: "At {0} (marked A) it keeps {1} and drops {2}, because the lowest point of the first is higher. But the dropped way was carrying {3} more health.",
        "在 {0}（标记 A），它保留 {1}，丢掉 {2}，因为前者的最低点更高。可是被丢掉的那条路多带着 {3} 点生命值。";
    DroppedOnTie: "At {0} (marked A) it keeps {1} and drops {2}, which had {3} more health: their lowest points tie, and it prefers the way from above. A better tie-break would save it here, but none saves it on {4}.",
        "在 {0}（标记 A），它保留 {1}，丢掉了多 {3} 点生命值的 {2}：两者最低点相同，而它偏向来自上方的路。换一种平局规则能救这一例，但任何平局规则都救不了 {4}。";
    Mattered: "That comes to matter at {0} (marked B). By then the kept way has sunk to a total of {1}, while the dropped way never goes under {2}, and so needs only {3}.",
        "到了 {0}（标记 B），后果就显现了：保留的那条路累计值跌到 {1}，而被丢掉的那条路始终不低于 {2}，所以只需要 {3} 点。";
    ForwardRoute: "forward's route (wrong): needs {0}", "forward 的路线（错误）：需要 {0}";
    WinningRoute: "The dropped route: needs {0}", "被丢掉的路线：需要 {0}";
    ForwardTable: "forward's table (wrong)", "forward 的表（错误）";
    MostHealthFails: "Keeping the way with the most health fails too. On {0} it takes the road through the loss for the sake of the gain, and answers 2 where 1 is enough.",
        "改成保留生命值最多的那条路，同样会错。在 {0} 上，它为了那份增益而走过损失格，给出 2，其实 1 就够了。";
    ForwardCanWork: "Going forward can be made right, at a higher cost: pareto keeps every pair that might still win, and bisect fixes the start so that one number is enough.",
        "正着推也能做对，只是代价更高：pareto 保留每一对仍可能胜出的数；bisect 先固定初始生命值，这样每格一个数就够了。";

    MethodsHeading: "Six methods side by side", "六种方法对比";
    ColumnMethod: "Method", "方法";
    ColumnAnswer: "Answer", "答案";
    ColumnWork: "Work", "工作量";
    ColumnRemark: "Remark", "说明";
    WorkMeans: "Work counts the cells worked out or, for pareto, the pairs weighed. need and lowest go backward, and work out each cell once. forward does too, from the start. pareto keeps a list in each cell, and bisect fills a table for each guess. paths walks every route, so its work grows exponentially: a 20×20 grid has 35 billion routes.",
        "工作量指计算过的格子数；对 pareto 则是比较过的数对个数。need 和 lowest 倒着推，每格只算一次；forward 也只算一次，但从起点开始。pareto 每格存一张列表，bisect 每猜一次就要填一遍表。paths 把每条路线都走一遍，工作量呈指数增长：20×20 的网格有 350 亿条路线。";
    Right: "always right", "总是正确";
    WrongHere: "wrong on purpose, and wrong here", "故意写错的方法，此处答错";
    LuckyHere: "wrong on purpose; right here by luck", "故意写错的方法，此处碰巧答对";
    Skipped: "skipped: it would take more than {0} steps", "已跳过：需要超过 {0} 步";
    WrongName: "{0} (wrong on purpose)", "{0}（故意写错）";
    MethodAnswer: "Answer: {0} ({1}).", "答案：{0}（{1}）。";
    MoreSteps: "Only the first {0} of its {1} steps are shown.", "共 {1} 步，这里只显示前 {0} 步。";
    Table: "Table", "表";
    MostHealth: "The most health, starting with {0}", "带 {0} 点出发时的最多生命值";
    Totals: "Running totals on the best route", "最优路线上的累计值";

    AboutNeed: "Backward, by rows. A cell holds the least start from there: max(1, min(below, right) - gain). The answer is the top-left cell.",
        "倒着推，逐行填。每格存从该格出发所需的最少生命值：max(1, min(下, 右) - 增益)。答案就是左上角的格子。";
    AboutLowest: "Backward, by columns. A cell holds how low the running total dips on the safest route from there, so of the two moves it takes the larger. The answer is max(1, 1 - top-left). This is need in other clothes: need = max(1, 1 - lowest) in every cell.",
        "倒着推，逐列填。每格存从该格出发、走最安全的路线时累计值的最低点，所以两个方向里要取较大者。答案是 max(1, 1 - 左上角)。它和 need 是同一个想法：每一格都有 need = max(1, 1 - lowest)。";
    AboutForward: "Forward, with one pair ⟨lowest,total⟩ a cell. It keeps the way whose lowest point is higher, and on a tie the way from above. The answer is max(1, 1 - lowest at the goal). It passes most tests, and is wrong.",
        "正着推，每格存一对 ⟨最低,当前⟩。保留最低点较高的那条路，相等时保留来自上方的。答案是 max(1, 1 - 终点的最低值)。它能通过大多数测试，但它是错的。";
    AboutPareto: "Forward, keeping every pair ⟨lowest,total⟩ that no other equals or beats on both counts. The answer comes from the best pair at the goal.",
        "正着推，保留所有没有在两项上都被追平或超过的 ⟨最低,当前⟩。答案来自终点处最好的那一对。";
    AboutBisect: "Forward, for a guessed start. A cell holds the most health with which the knight can stand there, or · if he cannot. Each guess halves the range in which the answer lies.",
        "先猜一个初始生命值，再正着推。每格存骑士站在该格时最多能有的生命值，到不了则记 ·。每猜一次，答案所在的范围就缩小一半。";
    AboutPaths: "No table at all: it walks every route, and takes the one that needs least. The numbers shown are the running totals along a route.",
        "完全不用表：把每条路线都走一遍，取需求最小的那条。图中的数是沿路线的累计值。";

    LowestGoal: "lowest{0} = {1}, the goal's own gain", "lowest{0} = {1}，即终点自己的增益";
    ForwardStart: "{0}: the start holds {1}", "{0}：起点存 {1}";
    ForwardOnly: "{0}: the only way in, with the gain {1}, makes {2}", "{0}：只有一条路进来，加上增益 {1} 得到 {2}";
    ForwardChoice: "{0}: from above {1}, from the left {2}; it keeps {3}", "{0}：来自上方 {1}，来自左方 {2}；保留 {3}";
    ParetoStep: "{0}: pairs offered {1}, kept {2}: {3}", "{0}：候选 {1} 对，保留 {2} 对：{3}";
    GuessLives: "The answer is in {0}–{1}. Starting with {2} survives, so it is at most {2}.", "答案在 {0}–{1} 之间。带 {2} 点能活下来，所以答案不超过 {2}。";
    GuessDies: "The answer is in {0}–{1}. Starting with {2} dies, so it is more than {2}.", "答案在 {0}–{1} 之间。带 {2} 点会倒下，所以答案大于 {2}。";
    GuessLast: "Only {0} is left, and it survives.", "只剩下 {0}，带着它能活下来。";
    RouteStep: "{0}: the total dips to {1}, so it needs {2}; the best so far is {3}", "{0}：累计值最低到 {1}，所以需要 {2}；目前最好的是 {3}";

    PlayerHeading: "Watch a method work", "观看每种方法的过程";
    Versus: "forward against backward", "正推与倒推对比";
    Play: "Play", "播放";
    Pause: "Pause", "暂停";
    Back: "Back", "上一步";
    Next: "Next", "下一步";
    StepLabel: "Step", "步数";
    Theme: "Light or dark", "浅色或深色";
    Ready: "Nothing is filled yet. Press Next, or use the ← and → keys.", "表还是空的。点“下一步”，或使用 ← → 方向键。";
    Legend: "A thick frame marks the cell being filled, and a dashed frame the cells that it reads.", "粗框是正在填的格子，虚线框是它读取的格子。";
    Predict: "Predict the next cell", "预测下一格";
    Ask: "What goes in {0}?", "{0} 应该填多少？";
    AskLowest: "What lowest total will {0} keep?", "{0} 保留的最低累计值是多少？";
    Check: "Check", "检查";
    Correct: "✓ Right.", "✓ 答对了。";
    TryAgain: "✗ Not yet. Look at the gain and the dashed cells, or press Next to see it worked out.", "✗ 还不对。看看增益和虚线框里的格子，或点“下一步”看计算过程。";
    HintClamp: "✗ Nearly. He must be alive on entering, so a need is never under 1.", "✗ 差一点。骑士进入时必须活着，所以需求不会小于 1。";
    HintAlive: "✗ Nearly. That would leave him with 0 after this cell, and he needs 1 to be alive.", "✗ 差一点。这样他走过这格后只剩 0 点，而活着至少要 1 点。";
    HintWorse: "✗ That is the worse of the two moves. The knight may choose the better.", "✗ 这是两个方向里较差的那个。骑士可以选较好的。";
    HintSign: "✗ Subtract the gain: a loss raises what he needs, and healing lowers it.", "✗ 应该减去增益：损失会提高需求，治疗会降低需求。";
    ChartTitle: "Health along the route, starting with {0}", "带 {0} 点出发，沿路线的生命值";
    ChartFloor: "floor: 1", "下限：1";
    ChartBest: "● best route", "● 最优路线";
    ChartForward: "■ forward's route (wrong)", "■ forward 的路线（错误）";
    ChartStart: "start", "出发";
    NeedsScript: "Stepping through the methods needs JavaScript. The lesson below does not.", "逐步演示需要 JavaScript，下面的讲解不需要。";
}
