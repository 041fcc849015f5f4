//! A source in another language or spoilt by a paste, and what a browser cannot judge.

use super::message::catalogue;

catalogue! {
    BuildOtherLanguage: "this is {0}, and not {1}", "这是 {0} 代码，不是 {1}";
    BuildOtherLanguageHelp: "give the file a name that ends in .{0}", "请把文件的扩展名改成 .{0}";
    BuildFence: "line {0} has the ``` that Markdown puts around code", "第 {0} 行有 Markdown 用来包围代码的 ```";
    BuildFenceHelp: "keep only what lies between the lines with ```", "请只保留两行 ``` 之间的内容";
    BuildSpace: "line {0} has a non-breaking or invisible space", "第 {0} 行有不换行空格或不可见的空格";
    BuildSpaceHelp: "such spaces come with code that is copied from a web page: replace them with ordinary ones", "从网页复制的代码常带有这种空格，请把它们换成普通空格";
    BuildLookalike: "line {0} has `{1}` in the place of `{2}`", "第 {0} 行把 `{2}` 写成了 `{1}`";
    BuildLookalikeHelp: "outside comments and strings, write plain punctuation, and not full-width or typeset forms", "注释和字符串以外请使用英文半角标点，不要用全角标点";

    PageNeedsProgram: "{0} needs the lowwater program", "{0} 需要使用 lowwater 程序";
    PageNeedsProgramBecause: ": this page runs only Python, C++ and JavaScript.", "：本页面只能运行 Python、C++ 和 JavaScript。";
    PageInstall: "To get it, install Rust, and run this in a clone of lowwater's repository:", "获取方法：先安装 Rust，然后在 lowwater 仓库的克隆里运行：";
    PageCheckFile: "Then save your code, and check it:", "然后把代码存成文件，再检查：";
    PageCheckCommand: "It takes {0} as a whole program, which reads the number of grids, then each one's size and rows, and prints one answer a line:",
        "{0} 代码要写成完整的程序：先读入网格的个数，再读入每个网格的行数、列数和各行，每行输出一个答案：";
    PageOutsideLimits: "This dungeon is outside LeetCode's limits, which are {0} rows and columns, and cells from -{1} to {1}. A solution can fail here and still be accepted there.",
        "这个地下城超出了力扣的数据范围（最多 {0} 行、{0} 列，每格在 -{1} 到 {1} 之间）。代码即使在这里出错，在力扣上也可能通过。";
    PageUndecided: "No verdict", "无法判定";
    PageTooDeep: ": it was right on {0}, and then its recursion went deeper than this browser allows.", "：代码在 {0}上都正确，之后递归的深度超出了这个浏览器的限制。";
}
