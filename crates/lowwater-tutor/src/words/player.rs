//! The sentences of the lesson's player, charts and printed sheets, in English and in Simplified Chinese.

use super::message::catalogue;

catalogue! {
    PlayerHeading: "Watch a method work", "观看每种方法的过程";
    Versus: "forward against backward", "正倒推对比";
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
    TryAgain: "✗ Not yet. Look at the gain and the dashed cells, or press Next to see it worked out.", "✗ 还不对。看看数值和虚线框里的格子，或点“下一步”看计算过程。";
    HintClamp: "✗ Nearly. He must be alive on entering, so a need is never under 1.", "✗ 差一点。骑士进入时必须活着，所以 dp 值不会小于 1。";
    HintAlive: "✗ Nearly. That would leave him with 0 after this cell, and he needs 1 to be alive.", "✗ 差一点。这样他走过这格后只剩 0 点，而活着至少要 1 点。";
    HintWorse: "✗ That is the worse of the two moves. The knight may choose the better.", "✗ 这是两个方向里较差的那个。骑士可以选较好的。";
    HintSign: "✗ Subtract the gain: a loss raises what he needs, and healing lowers it.", "✗ 应该减去格子的数值：扣血的格子让所需的点数变多，加血的让它变少。";
    HintNeedGoal: "✗ Not yet. This is the goal: with how much must he enter it, to have at least 1 both before and after its gain?",
        "✗ 还不对。这是终点：他要带多少点进去，才能在进入前后都至少有 1 点？";
    HintLowestGoal: "✗ Not yet. No move leaves the goal, so only its own gain counts.", "✗ 还不对。终点之后无路可走，所以只看它自己的数值。";
    HintForwardStart: "✗ Not yet. Nothing comes before the start, so its own gain is the only total so far.", "✗ 还不对。起点之前没有格子，目前唯一的累计值就是它自己的数值。";
    HintForward: "✗ Not yet. Add the gain to each dashed pair's total; its lowest falls only if that new total is under it. Keep the higher lowest.",
        "✗ 还不对。把格子的数值加到每个虚线框的当前值上，新的当前值更低时，最低值才跟着降。最后保留较高的最低值。";
    HintForwardDropped: "✗ That belongs to the way that forward drops. It keeps the higher lowest.", "✗ 这是被丢掉的那条路的最低值。正推保留最低值较高的那条。";
    HintForwardTotal: "✗ That is the total now. The lowest remembers the deepest dip on the way here.", "✗ 这是当前的累计值。最低值记的是一路上最低的那一次。";
    NotANumber: "Type a whole number, such as 4 or -2.", "请输入一个整数，例如 4 或 -2。";
    ChartTitle: "Health along the route, starting with {0}", "带 {0} 点出发，沿路线的健康点数";
    ChartFloor: "floor: 1", "下限：1";
    ChartBest: "● best route", "● 最优路线";
    ChartForward: "■ the kept way, as far as B", "■ 保留的路（到 B 为止）";
    ChartStart: "start", "出发";
    NeedsScript: "Stepping through the methods needs JavaScript. The lesson below does not.", "逐步演示需要 JavaScript，下面的讲解不需要。";

    AnswerIs: "On this grid it is {0}.", "在这个网格上，答案是 {0}。";
    ShowAnswer: "Show the answer", "显示答案";
    HideAnswer: "Hide the answer", "隐藏答案";
    ShowSolution: "The answer: the finished table, the route, and why going forward fails", "答案：填好的 dp 数组、路线，以及正推为什么会出错";
    Calls: "Calls for each cell", "每格被调用的次数";
    RowHolds: "What the one row holds", "滚动数组里存着的值";
    FirstSteps: "Only the first {0} steps are shown. A smaller grid plays to the end.", "这里只演示前 {0} 步。换一个小一些的网格就能看完。";
    StepCall: "need{0} is called, and asks for the needs below it and to its right", "调用 need{0}，它要先问下方和右方的格子";
    StepCallAgain: "need{0} is called again (call {1}), and starts its work afresh", "第 {1} 次调用 need{0}，又从头算一遍";
    StepRecall: "need{0} = {1}, straight from the memo", "need{0} = {1}，直接取自备忘录";

    Print: "Print", "打印";
    PrintLesson: "Lesson", "讲义";
    PrintWorksheet: "Worksheet", "练习单";
    PrintKey: "Answer key", "参考答案";
    PrintColumns: "columns", "列号";
    SheetName: "Name: ____________________   Date: ____________", "姓名：____________________   日期：____________";
    SheetRecurrence: "1. Let need[r][c] be the least health with which the knight can enter (r,c) and still reach the goal. Write it in terms of its neighbours.",
        "1. 设 need[r][c] 为骑士进入 (r,c) 之前至少要有的健康点数。写出状态转移方程。";
    SheetTable: "2. Fill in the table. In which cell must you begin?", "2. 填写 dp 数组。应该从哪一格开始填？";
    SheetAnswer: "3. The least health that he can start with is {0}.", "3. 骑士至少需要 {0} 点。";
    SheetRoute: "4. On the grid, draw a route on which that is enough.", "4. 在地下城上画出一条用这些点数能走通的路线。";
    SheetForward: "5. A friend goes forward from the start. In each cell she keeps only the way whose running total has dipped least, and on a tie the way from above. What does she answer here? Can her method be trusted?",
        "5. 有同学从起点正推：每格只保留累计值最低点较高的那条路，相等时保留来自上方的。她在这里会得到多少？这个方法可靠吗？";
    KeyEdges: "A neighbour off the grid counts as ∞, except that the two beside the goal count as 1. The table begins at the goal.",
        "初始化：网格外的邻格记作 ∞，只有紧挨终点的两格记作 1。填表从终点开始。";
    KeyRoute: "One such route", "其中一条路线";
}
