//! A check's report. Its Chinese keeps to the words of the articles that learners read.

use super::message::catalogue;

catalogue! {
    VerdictAccepted: "accepted", "通过";
    VerdictWrongAnswer: "wrong-answer", "解答错误";
    VerdictCrash: "crash", "执行出错";
    VerdictTimeout: "timeout", "超出时间限制";
    VerdictUnbuildable: "unbuildable", "编译出错";

    ReportAccepted: "Accepted", "通过";
    ReportAllRight: ": right on all {0} tried, up to {1}.", "：试过的 {0}全部正确，最大到 {1}。";
    ReportRightHere: ": its answer on this {0} grid is {1}, which is right.", "：它在这个 {0} 网格上的答案是 {1}，正确。";
    ReportNoProof: "That is good evidence, and not a proof. Another --seed tries other grids.", "这是有力的证据，但不是证明。换一个 --seed 可以试别的网格。";
    ReportOnlyThisGrid: "No other grid was tried. Leave out --grid for the whole check.", "没有试别的网格。去掉 --grid 可以做完整的检查。";
    ReportUntried: "Fewer grids were tried than usual: the solution is slow, so the check left out {0}. The judge's own time limit may fail it.",
        "试过的网格比平时少：这个解法较慢，所以略过了 {0}。它在评测网站上可能超时。";
    ReportGridCount: "{0} grids", "{0} 个网格";
    ReportOneGrid: "1 grid", "1 个网格";

    ReportWrongAnswer: "Wrong answer", "解答错误";
    ReportCrash: "Crash", "执行出错";
    ReportTimeout: "Time limit exceeded", "超出时间限制";
    ReportFailsOn: " on a {0} grid, after {1} passed.", "：在一个 {0} 网格上失败，此前通过了 {1}。";
    ReportFailsOnShrunk: " on a {0} grid (shrunk from {1}), after {2} passed.", "：在一个 {0} 网格上失败（由 {1} 缩小而来），此前通过了 {2}。";
    ReportFailsOnOwn: " on your {0} grid.", "：在你给的 {0} 网格上失败。";
    ReportExpected: "expected", "预期结果";
    ReportGot: "got", "你的输出";
    ReportNoAnswer: "no answer", "没有答案";
    ReportNoAnswerInTime: "no answer in {0} s", "{0} 秒内没有答案";
    ReportCrashMessage: "It ended with:", "报错信息：";
    ReportPrinted: "It printed:", "它打印了：";
    ReportOutputCut: "Only the beginning is shown: --json has more.", "这里只显示开头部分，--json 里有更多。";

    ReportGains: "Dungeon", "地下城";
    ReportNeeds: "Needs", "dp 数组";
    ReportReserve: "Health", "健康点数";
    ReportKey: "A need is the least health with which the knight can enter that cell. Health is what he has after each cell, starting with {0}.",
        "dp 数组存的是骑士从该格出发至少要有的健康点数。“健康点数”是他带着 {0} 点出发，走过每格后剩下的点数。";
    ReportRoute: "Route: {0} from {1} to {2}", "路线：从 {1} 到 {2}，共 {0}";
    ReportStepCount: "{0} steps", "{0} 步";
    ReportOneStep: "1 step", "1 步";
    ReportRight: "right", "向右";
    ReportDown: "down", "向下";
    ReportMoreSteps: "and {0} more", "还有 {0} 步";
    ReportTightest: "Tightest point: {0} at {1}", "最危险处：在 {1} 只剩 {0} 点";

    ReportYourTable: "Your table", "你的 dp 数组";
    ReportYourNamedTable: "Your table: {0}", "你的表：{0}";
    ReportRightNeeds: "Right needs", "正确的 dp 数组";
    ReportRightNeedsLessOne: "Right needs, less 1", "正确的 dp 数组（所需点数减 1）";
    ReportRightUnclamped: "Right needs, before the clamp", "正确的 dp 数组（和 1 取 max 之前）";
    ReportRightLowest: "Right lowest totals", "正确的 dp 数组（最低累计值）";
    ReportWrongCell: "First wrong cell: {0}.", "第一个出错的格子：{0}。";
    ReportShouldHold: "It holds {0}, and should hold {1}.", "它的值是 {0}，应当是 {1}。";
    ReportWrongHelper: "It lies beside the helper cells, which are left out above. Check what they hold too.",
        "这一格紧挨着辅助格（上面没有画出），也请检查辅助格的初始化。";
    ReportTableRight: "Your table is right on this grid.", "你的 dp 数组在这个网格上是对的。";
    ReportAnswerFromTable: "The top-left cell gives {0}.", "由左上角的格子应当得到 {0}。";
    ReportNotCompared: "Your table holds something other than needs, so no cell is marked.",
        "你的 dp 数组存的不是每格所需的健康点数，所以没有标出哪一格出错。";

    ReportHint: "Hint:", "提示：";
    ReportMistake: "Mistake: {0}.", "错误类型：{0}。";
    ReportAtLine: "Line {0}:", "第 {0} 行：";
    ReportCause: "Cause:", "原因：";
    ReportFlaky: "The failure did not happen again, so the solution does not always behave the same. Look for memory that is read before it is set.",
        "这个错误没有再次出现，说明解法的行为不稳定。请找没有初始化就被读取的内存。";
    ReportCrashAfterCalls: "It crashes only after other calls in the same process. Either state is kept between calls, or an earlier call wrote outside an array.",
        "只有在同一进程里先调用过几次，它才会出错。要么调用之间残留了状态，要么之前的某次调用越界写了数组。";
    ReportKeepsState: "State is kept between calls.", "调用之间残留了状态。";
    ReportResetState: "The grid is answered rightly on its own, and fails after {0} in the same process. Reset global and static variables in every call.",
        "单独运行这个网格是对的，但在同一进程里先算过 {0}之后就错了。每次调用都要重新初始化全局变量和静态变量。";
    ReportTimeoutsBegin: "Time-outs begin at about {0}.", "大约从 {0} 开始超时。";
    ReportNeverEnds: "It does not finish even on so small a grid. Look for a loop that never ends.", "这么小的网格也算不完，请检查是否有死循环。";
    PageEachCellOnce: "Work out each cell only once, in a table or by remembering a recursion's results.",
        "每个子问题只应计算一次：用动态规划填表，或者给递归加上备忘录。";
    PageNoProof: "That is good evidence, and not a proof.", "这是有力的证据，但不是证明。";
    PageOnlyThisGrid: "No other grid was tried.", "没有试别的网格。";
    PageOutputCut: "Only the beginning is shown.", "这里只显示开头部分。";
    PageTooLong: "The input is too long to show here.", "输入太长，这里不显示。";
    PageCouldNotRun: "Could not run", "无法运行";
    PageBecause: ": {0}. No grid was tried.", "：{0}。没有测试任何网格。";
    PageKeepName: "Keep the name from the template.", "请保留模板中的函数名。";
    PageLacks: "The judge has a library or a feature that this page does not", "评测平台提供的某个库或特性，本页面没有";
    PageLacksHelp: "This is no fault of the solution. Do without it, or use the lowwater program.", "这不是代码的错：请不使用它，或者改用 lowwater 程序。";
    PageSlower: "Code runs more slowly in a browser than on the judge. If yours only just ran out of time, try it with the lowwater program.",
        "代码在浏览器里比在评测平台上运行得慢。如果只是略微超时，请用 lowwater 程序再试一次。";
    PageSmallerStack: "A browser has a smaller stack than the judge. If the recursion is meant to go this deep, try it with the lowwater program.",
        "浏览器的栈比评测平台的小。如果递归本来就需要这么深，请用 lowwater 程序再试一次。";
    ReportEachCellOnce: "Work out each cell only once, in a table or by remembering a recursion's results. --time-limit allows more time.",
        "每个子问题只应计算一次：用动态规划填表，或者给递归加上备忘录。--time-limit 可以放宽时间。";
    ReportReadCrash: "Follow the solution by hand on this grid, as far as the place where it ends. Check each index against the size of its array, and that every recursion stops.",
        "请在这个网格上手动执行一遍，直到出错的地方。核对每个下标是否在数组范围内，以及递归是否都能结束。";
    ReportUnknown: "This is not one of the known mistakes.", "这不属于已知的错误类型。";
    ReportWrongFromGoal: "Given only the goal's cell, it answers {0}, and should answer {1}. Look at the base case and at what is returned.",
        "只给它终点这一格时，它的答案是 {0}，应当是 {1}。请检查初始化和返回值。";
    ReportWrongFromCell: "It is right on each smaller grid that starts one move after {0}. From {0} it answers {1}, and should answer {2}, so look at how that one cell is taken into account.",
        "从 {0} 的下一格出发的子问题，它都能答对。从 {0} 出发时它的答案是 {1}，应当是 {2}，所以请检查多出的这一格是怎么算进去的。";
    ReportPrintTable: "Print your table just before you return, a row to a line, and check again: the report will set it beside the right one and mark the first wrong cell.",
        "在返回之前把 dp 数组逐行打印出来，再检查一次：报告会把它和正确的并排列出，并标出第一个出错的格子。";
    ReportCompareByHand: "Follow your solution by hand along the best route, and find the first cell at which it departs from the numbers above.",
        "请沿着最优路线手动执行一遍你的解法，找出它从哪一格开始与上面的数不一致。";
    ReportNoTableFound: "No table of needs or of lowest totals was found in what it printed.", "在打印的内容里没有找到存所需健康点数或最低累计值的 dp 数组。";

    ReportTooLong: "The input is too long to print here: --json has it.", "输入太长，这里不显示；--json 里有完整的输入。";
    ReportPaste: "To paste into {0}'s test box:", "可粘贴到 {0} 的测试用例框：";
    ReportWorkedOut: "To see it worked out:", "查看完整的推导：";
    ReportWhyForwardFails: "To see why going forward fails:", "查看为什么正着推会出错：";
    PageWhyForwardFails: "See why going forward fails", "查看为什么正着推会出错";

    SummaryFlaky: "It does not always behave the same", "行为不稳定";
    SummaryKeepsState: "State is kept between calls", "调用之间残留了状态";
    SummaryNeverEnds: "It never finishes", "无法结束";
    SummarySlow: "Too slow", "运行太慢";
    SummaryCrash: "A crash of no known cause", "原因不明的执行错误";
    SummaryUnknown: "No known mistake", "不属于已知的错误类型";
}
