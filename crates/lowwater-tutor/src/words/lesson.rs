//! The course's first three chapters, in English and in Simplified Chinese.
//!
//! A `*term*` is starred, and code is in backquotes. A screen has to fit a phone, so a story or a
//! moral keeps to about 250 characters.

use super::message::catalogue;

catalogue! {
    Title: "The dungeon, step by step", "一步一步看懂地下城";
    TheDungeon: "The dungeon", "地下城";
    Needs: "The table of needs", "dp 数组 need";
    HealthFrom: "Health, from {0}", "带 {0} 点出发";
    Window: "Only rows {0}–{1} and columns {2}–{3} are shown.", "这里只显示第 {0}–{1} 行、第 {2}–{3} 列。";
    Borrowed: "Your dungeon has no cell that shows this, so we borrow another.", "你的地下城里没有合适的格子，这里借用另一个地下城。";

    ChapterPlay: "Play", "玩一玩";
    RescueTitle: "Rescue the princess", "救出公主";
    RescueStory: "The knight enters at the top left, and the princess waits at the bottom right. He can only move right or down. Each cell adds its number to his health, and if that ever drops to 0 or below, he dies.",
        "骑士从左上角进入地下城，公主在右下角等他。他每次只能向右或向下走一格。每走进一格，格子里的数就会加到他的健康点数上；一旦降到 0 或以下，他就倒下了。";
    RescuePrompt: "Choose his health and send him in. Then tap a cell, or use the → and ↓ keys.", "选好健康点数，让他进去。然后点格子，或按 → ↓ 键走。";
    LessTitle: "Now try with less", "再少带一点试试";
    LessStory: "Here is the real puzzle, which LeetCode calls the Dungeon Game (problem 174). What is the *least* health that he can start with, and still reach her?",
        "真正的问题来了，这就是力扣第 174 题“地下城游戏”：骑士*最少*要带多少健康点数出发，才能救到公主？";
    LessPrompt: "Keep lowering his health. You may need a different route.", "把健康点数一点点调低，也许得换一条路线。";
    LessMoral: "The least is *{0}*. With any less, no route gets him there alive. But how could a program find that number?",
        "最少是 *{0}* 点。再少一点，走哪条路都到不了。可是，程序要怎样算出这个数呢？";
    RoutesTitle: "Why not try every route?", "把每条路都试一遍？";
    RoutesStory: "A program could walk every route and keep the best. After all, a 3×3 dungeon has only these six.",
        "程序可以把每条路线都走一遍，再挑出最好的。毕竟 3×3 的地下城只有这六条路线。";
    RouteNumber: "Route {0}", "路线 {0}";
    RoutesQuestion: "How many routes does a 20×20 dungeon have?", "20×20 的地下城有多少条路线？";
    RoutesFew: "About 400.", "大约 400 条。";
    RoutesFewNo: "That is the number of cells. Routes multiply at every fork.", "那是格子的个数。每过一个岔口，路线都会成倍增加。";
    RoutesSome: "About 50,000.", "大约 5 万条。";
    RoutesSomeNo: "A 10×10 dungeon already has almost that many.", "10×10 的地下城就已经差不多有这么多了。";
    RoutesMany: "About 35 billion.", "大约 350 亿条。";
    RoutesMoral: "There are far too many routes, but only 400 cells. So we work out one small answer for each cell, write it in a table, and build the next answers from it. That is *dynamic programming*.",
        "路线多得数不完，格子却只有 400 个。所以我们给每个格子算一个小答案，记在表里，再用它去算下一个。这就是*动态规划*。";

    ChapterForward: "First idea", "先正着想";
    OneNumberTitle: "Write one number in each cell", "每格记一个数";
    OneNumberStory: "Nearly everyone starts by following the knight, and writing in each cell the least health that gets him that far. Take the smaller number from above or from the left, add any damage, and take off any healing. Cells are named (row,column).",
        "几乎所有人都会先这样想：跟着骑士往前推，在每格记下“走到这里至少要带多少点”。从上方和左方取较小的数，扣血就加上，加血就减去。格子记作 (行,列)。";
    OneNumberTable: "Least health to get here?", "走到这里至少要多少点？";
    OneNumberPrompt: "Fill the table step by step. Each cell's own number has moved to its corner.", "一步一步把表填完。格子本身的数挪到了左上角。";
    OneNumberAlive: "He needs 1 just to be alive. {0}", "光是活着就需要 1 点。{0}";
    OneNumberHurts: "At {0} we begin with {1}, and add the damage of {2}. We write {3}.", "{0}：之前是 {1}，加上扣掉的 {2} 点，记下 {3}。";
    OneNumberHeals: "At {0} we begin with {1}, and take off the healing of {2}. We write {3}.", "{0}：之前是 {1}，减去加的 {2} 点，记下 {3}。";
    OneNumberSame: "At {0} we begin with {1}, and this cell changes nothing. We write {1}.", "{0}：之前是 {1}，这一格不增不减，记下 {1}。";
    OneNumberClamps: "At {0} we begin with {1}, and take off {2}. He must be alive, so we write 1.", "{0}：之前是 {1}，减去 {2} 就不到 1 了。他得活着，所以记下 1。";
    OneNumberMoral: "The princess's cell says *{0}*. That looks convincing, so let us test it.", "公主那一格写着 *{0}*。看上去挺有道理，我们来检验一下。";
    TrialTitle: "Put it to the test", "让骑士走走看";
    OneNumberIsLucky: "This method happens to be right on your dungeon, so here is one on which it fails.", "在你的地下城上这个办法碰巧对了，这里借用另一个地下城。";
    TrialTooLittle: "The table says that {0} is enough. So give the knight {0}, and send him along the way that the table chose.",
        "表里说 {0} 点就够了。那就给骑士 {0} 点，让他沿着表选中的那条路走。";
    TrialTooMuch: "The table says that he needs {0}. Let us give the knight only {1}, and send him in anyway.",
        "表里说他需要 {0} 点。我们偏偏只给他 {1} 点，让他进去试试。";
    TableSays: "The table says {0}", "表里说要 {0} 点";
    WalkPrompt: "Step along the way, and watch the health.", "一步一步往前走，留意健康点数。";
    WalkStep: "He enters {0}, and his health is now {1}.", "他走进 {0}，健康点数变成 {1}。";
    TrialDies: "He dies at {0}. The table let later healing pay for wounds that had already killed him. One number cannot tell us both what he needed and what he has left.",
        "他倒在了 {0}。这张表用后面加的血抵消了前面的伤，可那时他已经死了。一个数没法同时记住“需要过多少”和“还剩多少”。";
    TrialLives: "He arrives alive, so {0} was too much. The table forgot the spare health that he picked up on the way. One number cannot tell us both what he needed and what he has left.",
        "他活着到了，可见 {0} 点太多。这张表忘了他一路上攒下的点数。一个数没法同时记住“需要过多少”和“还剩多少”。";
    PairsTitle: "Then keep two numbers", "那就记两个数";
    PairsStory: "Add up the cells as he walks. Remember the *lowest* that this total has been, and the *total* now, as the pair ⟨lowest,total⟩. Where two ways meet, keep the one that has dipped less, because it needs less at the start.",
        "边走边把格子里的数加起来，记住这个累计值*最低*到过多少、*当前*是多少，写作 ⟨最低,当前⟩。两条路相遇时，留下最低点较高的那条，因为它出发时要带的点数更少。";
    PairsTable: "⟨lowest,total⟩", "⟨最低,当前⟩";
    PairsRight: "It ends with {0}. To stay alive at that lowest point he must start with *{1}*, which is right. This method passes most tests. But is it always right?",
        "终点是 {0}。要活着熬过这个最低点，得带 *{1}* 点出发，答对了。这个方法能通过大多数测试，可它总是对的吗？";
    PairsWrong: "It ends with {0}. To stay alive at that lowest point he must start with *{1}*. But {2} is enough! Somewhere the method threw a winning way away.",
        "终点是 {0}。要活着熬过这个最低点，得带 *{1}* 点出发。可其实 {2} 点就够了！它一定在哪里丢掉了能赢的路。";
    PairsAreLucky: "The method with two numbers happens to be right on your dungeon, so here is one on which it fails.", "“记两个数”的办法在你的地下城上碰巧对了，这里借用一个它会出错的地下城。";
    PairsHaveOneRoute: "Your dungeon has only one route, so we borrow one that has a choice.", "你的地下城只有一条路线，无从取舍。这里借用另一个地下城。";
    StillBorrowed: "This is still the borrowed dungeon.", "这仍是借用的那个地下城。";
    MeetingTitle: "Two ways meet", "两条路相遇了";
    MeetingStory: "Two ways arrive at A, the cell {0}, and only one can be kept. Their running totals are shown. Like the method, you cannot see the cells ahead.",
        "两条路都走到了 A，也就是 {0}，但只能留下一条。图中是沿途的累计值。和这个方法一样，你也看不到前方的格子。";
    WayWithPair: "Way {0}: {1}", "路线 {0}：{1}";
    MeetingQuestion: "Which way is better?", "哪条路更好？";
    MeetingFirst: "Way 1.", "路线 1。";
    MeetingSecond: "Way 2.", "路线 2。";
    MeetingDepends: "It depends on the cells ahead.", "要看前方的格子。";
    MeetingFirstNo: "It has dipped less, but way 2 carries {0} more health. What if a heavy blow is coming?", "它的最低点较高，但路线 2 多带着 {0} 点。要是前方有一记重击呢？";
    MeetingSecondNo: "It carries more health, but it has dipped lower. What if the rest is harmless?", "它带的点数多，但最低点更低。要是前方一路平安呢？";
    MeetingMoral: "Way 1 is better if the rest is gentle, and way 2 if a heavy blow is coming. The method cannot wait to find out. It keeps way 1, and drops way 2 for good.",
        "前方平安，路线 1 更好；前方有重击，路线 2 更好。可这个方法等不到那时候：它留下路线 1，把路线 2 永远丢掉了。";
    MeetingTieNo: "Both ways need the same start so far. Which has more health left?", "到目前为止，两条路要带的点数一样。哪条剩得更多？";
    MeetingTieDependsNo: "It often does. But here both need the same start so far, and one has more health left.", "很多时候确实如此。不过这里两条路要带的点数一样，而其中一条剩得更多。";
    MeetingTieMoral: "Both need the same start so far, and way 2 carries {0} more health. But the method looks only at the lowest total, and on a tie takes the way from above. It drops way 2 for good.",
        "两条路要带的点数一样，而路线 2 多剩 {0} 点。可这个方法只看最低点，相等时留下来自上方的路，于是把路线 2 永远丢掉了。";
    RaceTitle: "Follow both ways to the end", "两条路都走到底";
    RaceStory: "Give two knights {0} health each. One takes the way that was kept, and the other the way that was dropped. From A on, they walk through the same cells.",
        "给两位骑士各 {0} 点，一位走留下的路，一位走被丢掉的路。从 A 开始，他们经过的格子完全相同。";
    KeptWay: "The kept way", "留下的路";
    DroppedWay: "The dropped way", "被丢掉的路";
    RaceStep: "The knight on the kept way has {0} health, and the other has {1}.", "走留下的路的骑士有 {0} 点，另一位有 {1} 点。";
    RaceAlone: "The knight on the dropped way goes on alone, with {0} health.", "走被丢掉的路的骑士独自前进，还有 {0} 点。";
    RaceMoral: "On the kept way he dies at B. On the dropped way {0} is enough, but the method has forgotten that way, and so it answers {1}.",
        "走留下的路，他倒在 B。走被丢掉的路，{0} 点就够了。可这个方法已经忘了那条路，所以它给出的答案是 {1}。";
    WhyTitle: "Why going forward fails", "正推为什么会错";
    WhyStory: "The way that looks best so far need not be the start of the best route. Which way is best can depend on cells that we have not looked at yet.",
        "眼下看着最好的路，未必是最优路线的前半段。哪条路更好，可能取决于还没看到的格子。也就是说，这样记状态不满足*无后效性*（之后怎么走，不受之前怎么来的影响）。";
    WhyQuestion: "What would make every such choice safe?", "怎样才能保证每次都选对？";
    WhyMostHealth: "Keeping the way with more health.", "总是留下点数多的那条路。";
    WhyMostHealthNo: "That way may have dipped lower to reach its healing, and so need more at the start.",
        "那条路可能为了加血先跌得更低，出发时反而要带更多。";
    WhyLookAhead: "Knowing what the cells ahead will need.", "事先知道前方需要多少点。";
    WhyTies: "Finding a better rule for ties.", "换一个更好的平局规则。";
    WhyTiesNo: "That helps on some dungeons. But the method also fails where there is no tie: one way has dipped less, and the other has more health.",
        "这对某些地下城有用。可是没有平局时它也会错：一条路最低点较高，另一条路点数更多。";
    WhyMoral: "So let us work out the cells ahead *first*. We turn round, and start from the princess.", "那就*先*把前方的格子算出来。我们掉个头，从公主那里倒着推。";

    ChapterBackward: "Turn round", "倒过来想";
    StateTitle: "Question 1: what should a cell hold?", "第一问：每格存什么？";
    StateStory: "Four questions solve almost any problem in dynamic programming. For the first, put the knight in the middle and forget how he got there. What is left is a smaller dungeon.",
        "几乎每道动态规划题，都能靠四个问题解出来。先看第一问：把骑士放在半路上，忘掉他是怎么来的。剩下的，是一个更小的地下城。";
    WhatIsLeft: "What is left from {0}", "从 {0} 起剩下的部分";
    StateQuestion: "Which number would help him most?", "哪个数对他最有用？";
    StateHealth: "The most health that he can have here.", "他在这里最多能有多少点。";
    StateHealthNo: "That depends on his starting health, which is just what we do not know.", "这取决于他带多少点出发，而那正是我们不知道的。";
    StateTotal: "The best total from here to the princess.", "从这里到公主的最大总和。";
    StateTotalNo: "A total hides the dips. -9 and then +9 add up to 0, and can still kill him.", "总和看不出中途的低谷：先 -9 再 +9，总和是 0，却照样能要他的命。";
    StateNeed: "The least health that he needs from here on.", "从这里往后至少需要多少点。";
    StateMoral: "Call it `need[r][c]`: the least health with which he can enter row r, column c, and still reach the princess. Each cell is a *subproblem*, and its position is called the *state*. The top-left cell is the whole puzzle.",
        "把 dp 数组叫作 `need`：`need[r][c]` 是骑士走进第 r 行第 c 列之前，至少要有多少健康点数才能救到公主。这就是*状态表示*。每格是一个*子问题*，左上角那格就是原问题。";
    ReadsTitle: "Question 2: which cells does it read?", "第二问：它依赖哪些格子？";
    ReadsStory: "We want to work out the cell marked ? from other cells of the table, without walking any routes.",
        "我们想借助表里别的格子算出标着 ? 的那一格，而不用真的去走任何路线。";
    ReadsQuestion: "Whose needs do we have to know?", "需要知道哪些格子的值？";
    ReadsBehind: "The cells above it and to its left.", "它上方和左方的格子。";
    ReadsBehindNo: "He came from there. What he needs from here on does not depend on that.", "那是他来的地方。往后需要多少点，与他从哪里来无关。";
    ReadsAhead: "The cells below it and to its right.", "它下方和右方的格子。";
    ReadsAll: "Every cell from here to the princess.", "从这里到公主的所有格子。";
    ReadsAllNo: "Fewer will do. A cell's need already sums up everything that lies beyond it.", "用不了那么多。每格的值已经概括了它之后的一切。";
    ReadsMoral: "His next step is down or right, and the table already knows the best that he can do from there. When the best answer is built from the best answers to subproblems, a problem has *optimal substructure*.",
        "他的下一步不是向下就是向右，而从那里往后的最优结果已经在表里了。原问题的最优解能由子问题的最优解拼出来，这叫*最优子结构*。";
    FormulaTitle: "Question 3: what is the formula?", "第三问：公式是什么？";
    FormulaHurts: "He needs {0} to enter the cell below, or {1} to enter the cell on the right, and he may choose. But first he must get through this cell, which takes {2} health.",
        "走进下方的格子需要 {0} 点，走进右方的需要 {1} 点，他可以任选。不过他得先过眼前这一格，它会扣掉 {2} 点。";
    FormulaHeals: "He needs {0} to enter the cell below, or {1} to enter the cell on the right, and he may choose. But first he goes through this cell, which gives him {2} health.",
        "走进下方的格子需要 {0} 点，走进右方的需要 {1} 点，他可以任选。不过他会先经过眼前这一格，它会加 {2} 点。";
    FormulaMoral: "He picks the smaller need, and we subtract the cell's own number. So damage raises what he needs, and healing lowers it.",
        "他挑需要点数较少的那一边，再减去这一格本身的数。所以扣血的格子让他需要得更多，加血的格子让他需要得更少。";
    ClampTitle: "The formula has a catch", "公式里还有个坑";
    ClampStory: "This cell heals him by {0}, and he needs only {1} for his next step. Subtracting as before gives {2}. Can that be right?",
        "这一格能加 {0} 点，而他走下一步只需要 {1} 点。按刚才的公式，{1} - {0} = {2}。这对吗？";
    ClampMoral: "He has to be alive to collect the healing, so a need is never less than 1. That completes the formula, which is called the *recurrence*.",
        "他得先活着走进去才能加血，所以需要的点数最少是 1。这样公式就完整了，它叫作*状态转移方程*。";
    OrderTitle: "Question 4: in what order?", "第四问：按什么顺序填？";
    OrderStory: "A cell can be worked out only after the cells below it and to its right.", "一个格子，要等它下方和右方的格子都算好了才能算。";
    OrderQuestion: "Which order has them ready in time?", "哪种填表顺序能保证这一点？";
    OrderFromTop: "Top row first, from left to right.", "从最上一行起，从左往右。";
    OrderFromTopNo: "The very first cell would read two cells that are still empty.", "第一格要读的两个格子都还空着。";
    OrderFromLeft: "Bottom row first, from left to right.", "从最下一行起，从左往右。";
    OrderFromLeftNo: "The cell below would be ready, but the one to the right would not.", "下方的格子算好了，右方的却还没有。";
    OrderFromGoal: "Bottom row first, from right to left.", "从最下一行起，从右往左。";
    TheOrder: "The order of filling", "填表顺序";
    OrderMoral: "We begin at the princess. Notice that most cells are read twice, from above and from the left. These are *overlapping subproblems*, and the table lets us solve each of them only once.",
        "从公主那一格填起。注意，大多数格子会被上方和左方各用到一次，这叫*重叠子问题*。有了表，每个子问题只需要算一次。";
    EdgesTitle: "What lies past the edges?", "网格外面填什么？";
    EdgesStory: "The last row and column read cells that do not exist, so we add helpers there. The two beside the princess hold 1, because he must still be alive after her cell. This is the *base case*.",
        "最后一行和最后一列会读到不存在的格子，所以我们在外面补上一行一列辅助格，这一步叫*初始化*。紧挨公主的两格填 1，因为他走完那一格还得活着，这就是*边界*。";
    NeedsWithHelpers: "The table, with its helpers", "dp 数组和辅助格";
    EdgesQuestion: "What should the other helpers hold?", "其余的辅助格该填什么？";
    EdgesZero: "Zero.", "填 0。";
    EdgesZeroNo: "The formula takes the smaller neighbour, so he would escape through the wall.", "公式会挑较小的那一边，骑士就穿墙逃走了。";
    EdgesInfinity: "Infinity.", "填无穷大。";
    EdgesOne: "One, too.", "也填 1。";
    EdgesOneNo: "Then every wall would be a way out, and he would never go to the princess.", "那样每面墙都成了出口，他就不去救公主了。";
    EdgesMoral: "Infinity, written ∞, is never the smaller neighbour, so he never walks into a wall. Now one formula works for every cell.",
        "无穷大（∞）永远不会是较小的那一边，所以他不会撞墙。这样，同一个公式就适用于所有格子。";
    FillTitle: "Fill the table", "动手填表";
    FillStory: "For each cell, take the smaller of the needs below and to the right, and subtract the cell's own number. If that comes to less than 1, write 1.",
        "每一格都这样算：取下方和右方中较小的值，减去格子本身的数；如果结果小于 1，就填 1。";
    FillPrompt: "The dashed cells are the ones to read.", "要读的是虚线框里的格子。";
    FillMoral: "The top-left cell holds the answer: *{0}*. Each cell was worked out once, and no route was ever tried.",
        "左上角就是答案：*{0}*。每格只算了一次，一条路线都没有试。";
    FollowTitle: "The table is also a map", "这张表也是地图";
    FollowStory: "Give the knight exactly {0} health. At every fork, step to the neighbour with the smaller need, and he will never run out.",
        "只给骑士 {0} 点。每到岔口，都走向值较小的那个邻格，他就一定不会倒下。";
    FollowPrompt: "Send him in. Each need is in the middle of its cell.", "让他进去。每个格子中间写的就是它的 need。";
    FollowMoral: "He entered every cell with at least the health that the table asked for. Now let us teach this to a computer.",
        "走进每一格时，他的点数都不少于表里写的数。接下来，把这个方法教给计算机。";
}
