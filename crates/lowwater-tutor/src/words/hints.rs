//! The hints: where to look for a bug that has no name.

use super::message::Message;

/// Where to look for a bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    /// What is wrong, short enough for a line in a class's results.
    pub(crate) summary: Message,
    /// What to do about it.
    pub(crate) advice: Message,
    /// The summary, and then the advice.
    pub(crate) text: Message,
}

/// Makes a constant of each `NAME: "summary", "advice", "Chinese summary", "Chinese advice";`.
macro_rules! hints {
    ($($name:ident: $summary:literal, $advice:literal, $chinese_summary:literal, $chinese_advice:literal;)*) => {
        $(
            pub(crate) const $name: Hint = Hint {
                summary: Message { english: $summary, chinese: $chinese_summary },
                advice: Message { english: $advice, chinese: $chinese_advice },
                text: Message {
                    english: concat!($summary, ". ", $advice),
                    chinese: concat!($chinese_summary, "。", $chinese_advice),
                },
            };
        )*

        #[test]
        fn each_hint_is_in_both_languages() {
            $(super::message::check($name.summary); super::message::check($name.text);)*
        }
    };
}

hints! {
    INFINITY_WRAPS: "Infinity overflows",
        "The largest int minus a negative gain wraps round, and then wins the min. Take the min of the two neighbours first, and subtract the gain after.",
        "无穷大溢出了", "最大的 int 减去负数会绕回成负数，然后被 min 选中。先对两个邻格取 min，再减去格子的值。";
    INFINITY_OVERFLOWS: "Infinity overflows",
        "No route's total comes near the limit of an int, so look for arithmetic on INT_MAX or INT_MIN. Take the min of the two neighbours first and subtract the gain after, or let 1000000000 stand for infinity.",
        "无穷大溢出了", "任何路线的累计值都远小于 int 的上限，所以请找对 INT_MAX 或 INT_MIN 做加减的地方。先对两个邻格取 min 再减去格子的值，或者初始化时用 1000000000 表示无穷大。";
    CLAMPS_AT_ZERO: "It clamps at 0, but a knight with 0 health is dead", "Every cell needs at least 1: use max(1, …).",
        "下限取成了 0，可是健康点数为 0 的骑士已经死了", "每一格都至少要 1 点：状态转移方程应当用 max(1, …)。";
    ADDS_GAIN: "It adds the gain where it should subtract it", "A loss raises what the knight needs, and healing lowers it.",
        "状态转移方程把该减的格子的值加上了", "扣血的格子使骑士所需的健康点数变多，加血的格子使它变少。";
    LEAVES_GOAL_DEAD: "It lets the knight leave the goal with 0 health",
        "The base case is max(1, 1 - gain), so the two helper cells beside the goal hold 1.",
        "骑士救到公主时，健康点数可以是 0", "终点应是 max(1, 1 - 格子的值)，所以紧挨终点的两个辅助格要初始化为 1。";
    OPEN_BORDER: "The cells outside the grid look like a cheap way out, so a route can leave without reaching the goal",
        "They must hold infinity, but for a 1 below the goal and a 1 to its right.",
        "网格外的格子成了捷径，路线没到终点就能走出去", "它们要初始化为无穷大，只有终点下方和右方的两格是 1。";
    SHARED_ROWS: "A route can leave by the right edge, as if every row ended beside the goal",
        "If the table was made as [row] * m, or by filling an array with one row, all its rows are the same list.",
        "路线能从右边界走出去，好像每一行的末尾都挨着终点", "如果 dp 数组是用 [row] * m 或用同一行 fill 出来的，那么所有行其实是同一个列表。";
    ONE_TOO_MANY: "It always answers one too many", "If the table already clamps at 1, its top-left cell is the answer as it stands.",
        "答案总是多 1", "如果 dp 数组已经和 1 取过 max，左上角的值就是答案，不用再加 1。";
    IGNORES_HEALING: "It counts the losses, and never the healing", "A positive cell pays for losses that come after it: subtract every gain, and then clamp at 1.",
        "只算了扣血，没有算加血", "正数格子能抵消它后面的伤害：每格的值都要减去，然后再和 1 取 max。";
    ANSWERS_WITH_GOAL: "Its answer depends on the goal's cell alone", "A table filled backward has its answer in the top-left cell. Check which cell is returned, and that the loops run.",
        "答案只取决于终点那一格", "倒着填的 dp 数组，答案在左上角。请检查返回的是哪一格，以及循环是否真的执行了。";

    RUNNING_NEED: "It goes forward, with one running need a cell",
        "One number cannot hold both what the knight has needed and what he has left, so spare health is forgotten, and late healing pays for earlier wounds. Fill the table backward from the goal.",
        "正着推，每格只存一个所需健康点数", "一个数没法同时记住“需要过多少”和“还剩多少”：多攒下的点数会被忘掉，后面加的血又会抵消前面受的伤。正着推不满足无后效性，请改变填表顺序，从终点倒着填 dp 数组。";
    SEPARATE_TABLES: "It goes forward, and keeps the best total and the best lowest point apart",
        "The two may belong to different ways, and the knight can walk only one. Fill the table backward from the goal.",
        "正着推，把最大累计值和最好的最低点分开保存", "这两个数可能来自不同的路，而骑士只能走一条。正着推不满足无后效性，请从终点倒着填 dp 数组。";
    MOST_HEALTH: "It goes forward, and keeps the way into each cell that has the most health",
        "But that way may have dipped lower on the road. No one state a cell is enough going forward: fill the table backward from the goal.",
        "正着推，每格保留健康点数最多的那条路", "可是那条路途中可能跌得更低。正着推时每格只留一个状态，不满足无后效性：请从终点倒着填 dp 数组。";
    ONE_WAY_A_CELL: "It behaves as a forward table that keeps one way into each cell",
        "It is right when one way has both the higher total and the higher lowest point, and wrong when only later cells can tell which matters. Fill the table backward from the goal.",
        "表现得像正着推、每格只保留一条路", "当一条路的累计值和最低点都更高时，它是对的；当只有后面的格子才能决定哪条路更好时，它就错了。这不满足无后效性，请从终点倒着填 dp 数组。";
    SECOND_SLIP: "It behaves as a forward table with one state a cell, and it has a second slip too",
        "Mending the slip will not be enough. Where two ways meet, only later cells can tell whether the higher total or the higher lowest point matters, and it fails on such grids too. Fill the table backward from the goal.",
        "表现得像正着推、每格只留一个状态，而且另有一处小错", "只改那处小错是不够的。两条路相遇时，累计值高和最低点高哪个更要紧，取决于后面的格子，它在这样的网格上也会出错。这不满足无后效性，请从终点倒着填 dp 数组。";
    FROM_THE_START: "It goes forward: each cell of its table depends on the cells before it",
        "Where two ways meet, only later cells can tell which is better, and it fails on such grids. Let each cell hold the least start from there to the goal, and fill the table backward.",
        "它是正着推的：dp 数组的每一格都取决于前面的格子", "两条路相遇时，哪条更好取决于后面的格子，它在这样的网格上会出错。请让每一格表示从这里走到终点至少需要的健康点数，并从终点倒着填。";

    NO_CLAMP: "A cell of the table falls under 1", "That is the right step without max(1, …). The knight must be alive to enter a cell, so every cell needs it, and not only the answer.",
        "dp 数组里有一格小于 1", "这一步漏了 max(1, …)。骑士得活着才能走进一格，所以每一格都要和 1 取 max，而不只是最后的答案。";
    WRONG_GOAL: "The table goes wrong in its last cell", "This is the goal, so look at the base case.",
        "dp 数组在最后一格就错了", "这是公主所在的终点，所以请检查初始化。";
    WRONG_EDGE: "The table goes wrong in its last row or column", "That cell has only one move, to a cell that is correct, so look at the step that fills the last row and column.",
        "dp 数组在最后一行或最后一列出错", "这一格只有一个方向可走，而下一格是对的，所以请检查最后一行和最后一列是怎么填的。";
    WRONG_STEP: "The table goes wrong in a cell with two moves", "The cells below it and to its right are correct, so look at the step that fills it.",
        "dp 数组在有两个方向可走的格子出错", "它下方和右方的格子都是对的，所以请检查状态转移方程。";
    WRONG_BESIDE_GAP: "The table goes wrong beside a cell that it lacks", "One of the next cells is not in your table, so check the value that is used for it, as well as the step.",
        "dp 数组在缺少的格子旁边出错", "它的下一格不在你的 dp 数组里，所以除了状态转移方程，也请检查那一格用的是什么值。";
    FILLED_TOO_SOON: "The table is filled in the wrong order", "That cell was filled before the one below it or to its right. Both must be ready first, so run both loops from the goal back to the start.",
        "填表顺序不对", "填这一格时，它下方或右方的格子还没有填。这两格必须先算好：两层循环都要从终点倒着走到起点。";
    NOT_FILLED: "The table has a cell that is left as it was", "Nothing was seen to fill that cell, so check that the loops reach it, or that the base case sets it.",
        "dp 数组有一格保持着原来的值", "没有看到这一格被填过，请检查循环的范围是否包含它，或者初始化时是否漏掉了它。";
    WRONG_RETURN: "The table is right, and the answer is not", "Look at how the answer is taken from the table.",
        "dp 数组是对的，答案却不对", "请检查返回值。";

    SLOW_WHEN_FLAT: "It is slow on flat grids, where every cell has the same result",
        "A memo does that if its mark for unknown, such as 0 or -1, is also a real value: those cells are worked out again and again. Use a mark that no result can equal, or a separate table of the cells seen.",
        "在每格结果都相同的平坦网格上超时", "如果记忆化搜索的备忘录用 0 或 -1 表示“还没算过”，而它又是真实的结果，这些子问题就会被反复计算。请初始化为不可能出现的值，或者另用一个数组记录哪些格子算过。";
    NOTHING_RETURNED: "Nothing was returned", "Look for a missing return, or an index past the table's end.",
        "没有返回值", "请检查是否漏写了 return，或者下标超出了 dp 数组。";
    NOT_A_NUMBER: "NaN comes from arithmetic on a missing value", "Look for an index past the end of a row.",
        "NaN 来自对不存在的值做运算", "请检查下标是否超出了一行的末尾。";
    INFINITE_ANSWER: "Infinity reached the answer",
        "Check that a helper cell beside the princess holds 1, that both loops run backward and include 0, that return comes after them, and that min chooses the move.",
        "无穷大传到了答案里", "请检查：公主旁边的辅助格是否填了 1；两层循环是否倒着走并包含 0；return 是否在循环之后；选方向时是否用了 min。";
    PAST_VECTOR: "An index is past the end of a vector",
        "Check that rows and columns are not swapped, and that the table has its helper row and column.",
        "下标超出了 vector 的末尾", "请检查行和列是否写反，以及 dp 数组是否留了辅助行和辅助列。";
}
