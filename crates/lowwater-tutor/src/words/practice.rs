//! The course's last three chapters, in English and in Simplified Chinese. They are marked up as in `lesson.rs`.

use super::message::catalogue;

catalogue! {
    ChapterCode: "The code", "写成代码";
    CodeFlag: "`--code cpp`, `--code java` or `--code python` chooses the language.", "用 `--code cpp`、`--code java` 或 `--code python` 选择语言。";
    CodePrompt: "Step through the code. The marked line is the one that runs.", "一步一步运行代码，高亮的是正在执行的那一行。";
    RecursionTitle: "Let the formula call itself", "暴力递归：照抄公式";
    RecursionStory: "Write `need` as a function that calls itself for the two cells that it reads, and waits for their answers. This is *recursion*.",
        "把 `need` 写成函数：它调用自己去算下方和右方的格子，等结果回来再算这一格。这就是*递归*。";
    Calls: "Calls for each cell", "每格被调用的次数";
    StepCall: "need{0} is called, and asks for the cells below it and to its right.", "调用 need{0}，它要先问下方和右方的格子。";
    StepCallAgain: "need{0} is called again (call {1}), and does all its work afresh.", "第 {1} 次调用 need{0}，又从头算一遍。";
    RecursionMoral: "It is right, but it solves the overlapping subproblems again and again. With m rows and n columns the time is O(2^(m+n)), which is far too slow.",
        "答案是对的，但重叠子问题被算了一遍又一遍。对 m 行 n 列的网格，时间是 O(2^(m+n))，太慢了。";
    MemoTitle: "Remember each answer", "记忆化搜索：算过就记下";
    MemoStory: "Write each answer in a *memo*, and look it up the next time. A need is at least 1, so 0 can mean “not known yet”.",
        "把每个答案记进*备忘录*，下次直接查。答案至少是 1，所以可以用 0 表示“还没算过”。";
    TheMemo: "The memo", "备忘录";
    StepRecall: "need{0} is already in the memo: it is {1}.", "need{0} 已经在备忘录里了，是 {1}。";
    MemoMoral: "Now no cell's work is repeated. The time and the memory both grow with the number of cells, which is written O(mn).",
        "现在不再有重复的计算。时间和空间都与格子数成正比，记作 O(mn)。";
    TableTitle: "Use two loops instead", "dp 数组：改用两层循环";
    TableStory: "We know a good order, so we do not need recursion at all. Two loops fill the table just as you did by hand.",
        "既然知道了填表顺序，就用不着递归了。两层循环就能像你刚才那样把表填完。";
    TableMoral: "This is the version to remember: set up the helpers, loop backward, and apply the formula. Time and memory are O(mn).",
        "这是最值得记住的版本：初始化，倒着循环，套用状态转移方程。时间和空间都是 O(mn)。";
    RowTitle: "Keep only one row", "滚动数组：只留一行";
    RowStory: "Old rows are never read again, so one row is enough. `row[c]` still holds the cell below, and `row[c+1]` already holds the cell to the right.",
        "更早的行不会再被读到，所以留一行就够了：`row[c]` 还存着下方的值，`row[c+1]` 已经是右方的值。";
    RowHolds: "What the row holds", "这一行里存着的值";
    RowMoral: "Each new number takes the place of the one below it. The time is still O(mn), but the memory is only O(n).",
        "每个新值都顶替它下方的旧值。时间仍是 O(mn)，空间只要 O(n)。";

    ChapterCheck: "Your turn", "轮到你了";
    YourTurnTitle: "Write it yourself", "自己写一遍";
    YourTurnStory: "Try it without looking back. A mistake costs nothing here: it is the quickest way to find out what you have not understood yet.",
        "试着不回头看，自己写出来。写错了也没关系，这正是发现哪里还没弄懂的最快办法。";
    YourTurnCommand: "Write `calculateMinimumHP(dungeon)` in a file, as you would for LeetCode. This command tries it on many dungeons, and explains the smallest one that it gets wrong.",
        "像在力扣上那样，把 `calculateMinimumHP(dungeon)` 写进一个文件。下面的命令会用许多地下城测试它，并用一个很小的反例讲清错在哪里。";
    YourTurnStuck: "Stuck? Here are the four answers again.", "卡住了？再看看四问的答案。";
    YourTurnRecap: "1. A cell holds the least health that he needs to enter it.\n2. It reads the cells below and to the right.\n3. It is `max(1, min(below, right) - dungeon[r][c])`.\n4. Fill from the princess backward. The helpers hold ∞, but the two beside her hold 1.",
        "1. 每格存走进它之前至少要有的健康点数。\n2. 它依赖下方和右方的格子。\n3. 公式是 `max(1, min(下, 右) - dungeon[r][c])`。\n4. 从公主那一格倒着填。辅助格填 ∞，紧挨她的两格填 1。";

    ChapterCarry: "Carry it on", "举一反三";
    SumTitle: "The same dungeon, a new question", "同一个地下城，换个问题";
    SumStory: "Forget health, and read each number as a price. Which route has the smallest sum? This is Minimum Path Sum (LeetCode 64). Suppose that two ways meet in a cell, and one has been cheaper so far.",
        "忘掉健康点数，把每个数看成过路费：哪条路线的总和最小？这就是“最小路径和”（力扣 64）。假设两条路在某一格相遇，其中一条到目前为止更便宜。";
    Prices: "Prices", "过路费";
    SumQuestion: "Can the cheaper beginning ever lose later?", "更便宜的开头，后面有可能反而输掉吗？";
    SumCanLose: "Yes, it depends on the cells ahead.", "有可能，要看前方的格子。";
    SumCanLoseNo: "From here on, both can take the same cells and pay the same. Can the gap ever close?", "从这里往后，两条路可以走同样的格子、付同样的钱。差距还能缩小吗？";
    SumCannotLose: "No, it stays ahead whatever comes.", "不可能，它会一直领先。";
    SumMoral: "Whatever comes next adds the same to both, so it is safe to drop the dearer way. Ask this of every new problem. If the better beginning can never lose, you may go forward.",
        "后面不管遇到什么，两条路加上的都一样多，所以可以放心丢掉较贵的那条。遇到新题先这样问一句：如果更好的开头永远不会输，就满足无后效性，可以正推。";
    SumForwardTitle: "This time, forward works", "这一次，正推是对的";
    SumForwardStory: "Answer the four questions. A cell holds the smallest sum that reaches it. It reads the cells above and to the left, and adds its own price to the smaller. We fill from the top left.",
        "还是那四问：每格存走到这里的最小总和；它依赖上方和左方的格子；取较小的，再加上自己的过路费；从左上角填起。";
    SumPrompt: "Begin with the first cell, which has nothing before it.", "从第一格开始，它前面没有别的格子。";
    SumsFromStart: "From the start", "从起点到这里";
    SumsToGoal: "To the end", "从这里到终点";
    SumForwardMoral: "The last cell holds the smallest sum, *{0}*. The idea that failed for the knight is right for this problem.",
        "最后一格就是最小路径和：*{0}*。在骑士那里行不通的想法，用在这道题上是对的。";
    SumBackwardTitle: "And so does backward", "倒推也是对的";
    SumBackwardStory: "Now let a cell hold the smallest sum from there to the end, and fill the table from the bottom right. Will the two tables agree?",
        "现在让每格存从这里到终点的最小总和，从右下角填起。两张表的答案会一样吗？";
    SumBackwardMoral: "Both give *{0}*, and they agree on any grid, because a sum is the same from either end. For the knight the order mattered: healing helps only if it comes before the wound.",
        "两边都得到 *{0}*，换任何网格也一样，因为求和与先后顺序无关。骑士那道题却与顺序有关：加血只有发生在受伤之前才有用。";

    FirstQuestion: "1. What should a cell hold?", "1. 每格存什么？";
    SecondQuestion: "2. Which cells does it read?", "2. 它依赖哪些格子？";
    ThirdQuestion: "3. What is the formula?", "3. 公式是什么？";
    FourthQuestion: "4. In what order?", "4. 按什么顺序填？";
    ExampleAnswer: "Here the answer is {0}", "这个例子的答案是 {0}";
    TriangleTitle: "On your own: a triangle", "自己试试：三角形";
    TriangleStory: "In Triangle (LeetCode 120) you walk from the top to the bottom row, stepping down or down and to the right. Find the smallest sum. Answer each question yourself before you read ours.",
        "“三角形最小路径和”（力扣 120）：从顶端走到最下一行，每步向下或向右下，求最小的总和。每一问都先自己想，再看答案。";
    TriangleState: "It holds the smallest sum from that cell down to the bottom row.", "存从这一格走到最下一行的最小总和。";
    TriangleReads: "It reads the two cells that it can step to: below, and below to the right.", "依赖它下一步能走到的两格：正下方和右下方。";
    TriangleFormula: "`best[r][c] = triangle[r][c] + min(best[r+1][c], best[r+1][c+1])`. The bottom row holds its own numbers.",
        "`best[r][c] = triangle[r][c] + min(best[r+1][c], best[r+1][c+1])`。最下一行就是它自己的数。";
    TriangleOrder: "Go from the bottom row up, and the top holds the answer. Going down works too, since a smaller sum never loses, but it has more edges to mind.",
        "从最下一行往上填，顶端就是答案。从上往下也对，因为更小的和永远不会输，只是要多处理两条边。";
    ProductTitle: "On your own: a product", "自己试试：最大乘积";
    ProductStory: "In Maximum Non Negative Product in a Matrix (LeetCode 1594) you walk right or down, and multiply the cells. Find the largest product. Can the better beginning lose later?",
        "“矩阵的最大非负积”（力扣 1594）：每步向右或向下，把经过的数乘起来，求最大的乘积。想一想：更好的开头，后面会不会输？";
    ProductState: "It holds two numbers: the largest and the smallest product that reach it. A negative cell turns the smallest into the largest, so one is not enough.",
        "存两个数：走到这里的最大乘积和最小乘积。遇到负数，最小的会变成最大的，所以只存一个不够。";
    ProductReads: "It reads both numbers of the cell above, and both of the cell to the left.", "依赖上方和左方的格子，每格的两个数都要用。";
    ProductFormula: "Multiply each of those numbers by the cell's own. Keep the largest result and the smallest.", "把这几个数分别乘以格子本身的数，留下最大的和最小的结果。";
    ProductOrder: "Go forward from the top left. The answer is the last cell's largest product, or -1 if that is negative. Take LeetCode's remainder only at the very end.",
        "从左上角正着填。答案是最后一格的最大乘积，若为负数则返回 -1。题目要求的取余留到最后再做。";
    CherriesTitle: "On your own: cherries", "自己试试：摘樱桃";
    CherriesStory: "In Cherry Pickup (LeetCode 741) you walk to the bottom right and back, and pick all the cherries you can. A 1 is one cherry, and a -1 is a thorn that blocks the way.",
        "“摘樱桃”（力扣 741）：从左上角走到右下角，再走回来。1 是樱桃，只能摘一次；-1 是荆棘，不能通过。最多能摘多少颗？";
    CherriesState: "One position is not enough. Let two walkers go down together. The state is the number of steps and both their rows, and it holds the most cherries so far.",
        "只记一个位置不够。把来回看成两个人同时从左上角出发：状态是步数和两人各自所在的行，存到目前为止最多摘了多少颗。";
    CherriesReads: "It reads four states of the step before, since each walker came from above or from the left.", "依赖上一步的四个状态，因为每个人都可能来自上方或左方。";
    CherriesFormula: "Take the best of the four, and add the cherries under both walkers, only once if they share a cell. A state on a thorn is impossible.",
        "取四个状态里最好的，加上两人脚下的樱桃；在同一格时只算一次。踩到荆棘的状态不可达。";
    CherriesOrder: "Go by the number of steps, from 0 until both arrive. If they cannot arrive, the answer is 0.", "按步数从小到大填，直到两人都到终点。如果到不了，答案是 0。";
    Farewell: "That is the whole course. Take the four questions with you to the next problem.", "课程到这里就结束了。带上这四个问题，去做下一道题吧。";
}
