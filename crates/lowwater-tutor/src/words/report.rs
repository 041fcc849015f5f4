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

    ReportGains: "Gains", "地下城";
    ReportNeeds: "Needs", "dp 数组";
    ReportReserve: "Reserve", "健康点数";
    ReportKey: "A need is the least start from that cell. The reserve is the health after each cell, starting with {0}.",
        "dp 数组存的是骑士从该格出发至少要有的健康点数。“健康点数”是他带着 {0} 点出发，走过每格后剩下的点数。";
    ReportRoute: "Route: {0} from {1} to {2}", "路线：从 {1} 到 {2}，共 {0}";
    ReportStepCount: "{0} steps", "{0} 步";
    ReportOneStep: "1 step", "1 步";
    ReportRight: "right", "向右";
    ReportDown: "down", "向下";
    ReportMoreSteps: "and {0} more", "还有 {0} 步";
    ReportTightest: "Tightest point: {0} at {1}", "最危险处：在 {1} 只剩 {0} 点";

    ReportYourTable: "Your table", "你的 dp 数组";
    ReportRightNeeds: "Right needs", "正确的 dp 数组";
    ReportRightNeedsLessOne: "Right needs, less 1", "正确的 dp 数组（所需点数减 1）";
    ReportRightLowest: "Right lowest totals", "正确的 dp 数组（最低累计值）";
    ReportWrongCell: "First wrong cell: {0}.", "第一个出错的格子：{0}。";
    ReportWrongInside: "It holds {0}, and should hold {1}. The cells below it and to its right are correct, so look at the step that fills it.",
        "它的值是 {0}，应当是 {1}。它下方和右方的格子都是对的，所以请检查状态转移方程。";
    ReportWrongEdge: "It holds {0}, and should hold {1}. It has only one move, to a cell that is correct, so look at how the last row and column are filled.",
        "它的值是 {0}，应当是 {1}。它只有一个方向可走，而那一格是对的，所以请检查最后一行和最后一列是怎么填的。";
    ReportWrongGoal: "It holds {0}, and should hold {1}. This is the goal, so look at the base case.",
        "它的值是 {0}，应当是 {1}。这是公主所在的终点，所以请检查初始化。";
    ReportWrongHelper: "That cell lies beside the helper cells, which are left out above. Check what they hold too.",
        "这一格紧挨着辅助格（上面没有画出），也请检查辅助格的初始化。";
    ReportTableRight: "The printed table is right.", "打印出的 dp 数组是对的。";
    ReportAnswerFromTable: "Look at how the answer is taken from it. Its top-left cell gives {0}.", "请检查返回值。由左上角的格子应当得到 {0}。";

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
    PageEachCellOnce: "Look for a loop that never ends. Work out each cell only once, in a table or by remembering a recursion's results.",
        "请检查是否有死循环。每个子问题只应计算一次：用动态规划填表，或者给递归加上备忘录。";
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
    ReportLookAtGoal: "The grid has one cell, so look at the base case and at what is returned.", "这个网格只有一格，所以请检查初始化和返回值。";
    ReportLookAtRow: "The grid has one row, so look at how the last row is filled.", "这个网格只有一行，所以请检查最后一行是怎么填的。";
    ReportLookAtColumn: "The grid has one column, so look at how the last column is filled.", "这个网格只有一列，所以请检查最后一列是怎么填的。";
    ReportPrintTable: "Print your table just before you return, a row to a line, and check again: the report will set it beside the right one and mark the first wrong cell.",
        "在返回之前把 dp 数组逐行打印出来，再检查一次：报告会把它和正确的并排列出，并标出第一个出错的格子。";
    ReportNoTableFound: "No table of needs or of lowest totals was found in what it printed.", "在打印的内容里没有找到存所需健康点数或最低累计值的 dp 数组。";

    ReportTooLong: "The input is too long to print here: --json has it.", "输入太长，这里不显示；--json 里有完整的输入。";
    ReportPaste: "To paste into {0}'s test box:", "可粘贴到 {0} 的测试用例框：";
    ReportWorkedOut: "To see it worked out:", "查看完整的推导：";
    ReportWhyForwardFails: "To see why going forward fails:", "查看为什么正着推会出错：";

    SummaryFlaky: "It does not always behave the same", "行为不稳定";
    SummaryKeepsState: "State is kept between calls", "调用之间残留了状态";
    SummarySlow: "Too slow", "运行太慢";
    SummaryCrash: "A crash of no known cause", "原因不明的执行错误";
    SummaryUnknown: "No known mistake", "不属于已知的错误类型";
}
