//! The page's controls, hints and printed sheets, in English and in Simplified Chinese.

use super::message::catalogue;

catalogue! {
    Chapters: "Chapters", "章节";
    Screens: "Screens of this chapter", "本章各页";
    PreviousScreen: "Back", "上一页";
    NextScreen: "Continue", "继续";
    Theme: "Switch between light and dark", "切换浅色或深色";
    SeeWhole: "See it whole", "看全图";
    SeeClose: "Zoom in", "放大";
    CodeLanguageLabel: "Programming language", "编程语言";
    NeedsScript: "Playing the course needs JavaScript. Here it is to read instead.", "互动课程需要 JavaScript，下面是可以直接阅读的版本。";

    Health: "Health", "健康点数";
    StartingHealth: "Starting health", "初始健康点数";
    LessHealth: "One less", "少 1 点";
    MoreHealth: "One more", "多 1 点";
    BadStart: "His starting health must be a whole number, and at least 1.", "初始健康点数必须是整数，而且至少是 1。";
    Enter: "Enter the dungeon", "进入地下城";
    GoRight: "Right →", "向右 →";
    GoDown: "Down ↓", "向下 ↓";
    TryAgain: "Try again", "再试一次";
    TryWith: "Try with {0}", "带 {0} 点试试";
    GameHurt: "Ouch! He loses {0} health, and has {1} left.", "哎哟！扣了 {0} 点，还剩 {1} 点。";
    GameHealed: "He gains {0} health, and now has {1}.", "加了 {0} 点，现在有 {1} 点。";
    GameUnharmed: "Nothing happens here. He still has {0}.", "这一格平安无事，还是 {0} 点。";
    GameDied: "His health drops to {0}, and he dies. Is there a safer route?", "健康点数降到 {0}，骑士倒下了。有没有更安全的路？";
    GameWon: "Rescued! He set out with {0}, and arrives with {1}.", "救到公主了！他带着 {0} 点出发，到达时有 {1} 点。";
    GameWonWithSpare: "Rescued with {0}! But it can be done with less.", "带 {0} 点救到了！不过还可以更少。";

    NextStep: "Next step", "下一步";
    StepBack: "One step back", "退一步";
    PlayAll: "Play or pause", "播放或暂停";
    StepLabel: "Step", "步数";
    StepPrompt: "Go one step at a time, with the button or the → key.", "点“下一步”或按 → 键，一步一步看。";
    FirstSteps: "Only the first {0} steps are shown.", "这里只显示前 {0} 步。";

    AskNeed: "How much health does he need to enter {0}?", "走进 {0} 之前，他至少要有多少点？";
    AskSum: "What is the smallest sum that reaches {0}?", "走到 {0} 的最小总和是多少？";
    CheckAnswer: "Check", "检查";
    ShowMe: "Show me", "看答案";
    Correct: "Right!", "答对了！";
    CorrectSoFar: "That one was right. Here is the next.", "上一格答对了，接着填这一格。";
    NotANumber: "Type a whole number, such as 4 or -2.", "请输入一个整数，例如 4 或 -2。";
    HintNeed: "Not yet. After this cell's own number, he must be left with enough for a dashed cell.", "还不对。加上这一格本身的数之后，剩下的点数要刚好够走进一个虚线格。";
    HintClamp: "Nearly. With that he would be dead before he came in. What is the least that a living knight has?", "差一点。这样他还没进门就倒下了。活着的骑士最少有几点？";
    HintAlive: "Nearly. That would leave him with 0 after this cell, and he needs 1 to be alive.", "差一点。这样他走过这格后只剩 0 点，而活着至少要 1 点。";
    HintWorse: "That is enough for the harder of the two moves. He may choose the easier one.", "这是按较难的那一边算的。他可以选较容易的那一边。";
    HintSign: "Check the direction: damage raises what he needs, and healing lowers it.", "方向反了：扣血让他需要得更多，加血让他需要得更少。";
    HintSum: "Not yet. Take the smaller dashed number, and add this cell's own price.", "还不对。取虚线格里较小的数，再加上这一格的过路费。";
    HintSumStart: "Not yet. Nothing comes before the first cell, so only its own price counts.", "还不对。起点之前没有格子，只算它自己的过路费。";
    HintSumLarger: "That comes from the larger sum, and we want the smaller. Mind any minus signs.", "这是按较大的和算的，我们要较小的。留意负号。";
    HintSumSign: "This time the cell's own number is added, and not subtracted.", "这一次要加上格子本身的数，而不是减去。";

    ChartTitle: "Each knight's health, starting with {0}", "两位骑士的健康点数（都带 {0} 点出发）";
    ChartFloor: "alive: 1", "存活线 1";
    ChartStart: "start", "出发";

    Print: "Print", "打印";
    PrintLesson: "Lesson", "讲义";
    PrintWorksheet: "Worksheet", "练习单";
    PrintKey: "Answer key", "参考答案";
    PrintedPiece: "{0} · rows {1}, columns {2}", "{0} · 第 {1} 行，第 {2} 列";
    SheetName: "Name: ____________________   Date: ____________", "姓名：____________________   日期：____________";
    SheetPuzzle: "A knight enters at the top left, and moves right or down to the princess at the bottom right. Each cell adds its number to his health, and if that ever drops to 0 or below, he dies. What is the least health that he can start with?",
        "骑士从左上角进入地下城，每次向右或向下走一格，去救右下角的公主。每个格子的数都会加到他的健康点数上，一旦降到 0 或以下他就会倒下。他最少要带多少点出发？";
    SheetState: "We will fill a table called need. What should need[r][c] hold?", "我们要填一个叫 need 的 dp 数组。need[r][c] 应该表示什么？";
    KeyState: "It holds the least health with which he can enter row r, column c, and still reach the princess.", "骑士走进第 r 行第 c 列之前，至少要有多少健康点数才能救到公主。";
    SheetFormula: "Which cells does it read? Write the formula, and say what lies past the edges.", "它依赖哪些格子？写出状态转移方程和初始化。";
    KeyEdges: "It reads the cells below and to the right. Past the edges they count as ∞, but the two beside the princess count as 1.",
        "它依赖下方和右方的格子。网格外的格子记作 ∞，只有紧挨公主的两格记作 1。";
    SheetOrder: "In which cell must you begin, and in what order do you go on?", "应该从哪一格开始，按什么顺序填表？";
    KeyOrder: "Begin at the princess. Fill the bottom row from right to left, and work upward. Going by columns from the right works too.",
        "从公主那一格开始，先从右往左填最下一行，再逐行向上。从最右一列起逐列去填也可以。";
    SheetTable: "Fill in the table.", "填写 dp 数组。";
    SheetAnswer: "What is the least health that he can start with? On the dungeon, draw a route on which that is enough.", "他最少要带多少点出发？在地下城上画出一条用这些点数能走通的路线。";
    KeyAnswer: "He needs *{0}*. This is one such route.", "最少要带 *{0}* 点。下面是其中一条路线。";
    SheetForward: "A friend goes forward. In each cell she keeps only the way whose running total has dipped least, and on a tie the way from above. What does she answer here? Can her method be trusted?",
        "有同学从起点正推：每格只留下累计值最低点较高的那条路，相等时留下来自上方的。她在这里会得到多少？这个方法可靠吗？";
    KeyForward: "She answers *{0}* ({1}). Her method cannot be trusted: a way that has dipped lower may carry more health, and win later.",
        "她得到 *{0}*（{1}）。这个方法不可靠：最低点较低的路可能带着更多点数，到后面反而胜出，所以不满足无后效性。";
}
