//! Why a solution crashed, or could not be built.

use super::message::catalogue;

catalogue! {
    CauseIndex: "An index is outside an array", "数组下标越界";
    CauseIndexHelp: "Check that rows and columns are not swapped, and that the table is large enough, with its helper row and column.", "请检查行和列是否写反，dp 数组是否够大、是否留出了多加的一行一列。";
    CauseOverflow: "A signed integer overflowed", "有符号整数溢出";
    CauseOverflowHelp: "The largest int minus a negative number does not fit. LeetCode stops there, even if the value is never used.", "int 的最大值减去负数就会溢出。即使这个值没有被用到，力扣也会报错。";
    CauseReturn: "A function ends without a return", "函数没有 return 就结束了";
    CauseReturnHelp: "Make every path through it return a value.", "请让函数的每条分支都返回一个值。";
    CauseNothing: "Nothing was returned", "没有返回任何值";
    CauseNothingHelp: "Look for a missing return, or a return of a cell that was never filled.", "请检查是否漏写了 return，或者返回了从未填过的格子。";
    CauseMissingValue: "A value that is not there was used", "用到了不存在的值（空值或空指针）";
    CauseMissingValueHelp: "Look for a row that was never made, an index past the table's end, or a helper function with no return.", "请检查是否有某一行没有创建、下标超出了 dp 数组，或者辅助函数漏写了 return。";
    CauseFraction: "A number has a fraction where a whole one is needed", "需要整数的地方出现了小数";
    CauseFractionHelp: "`/` keeps the fraction in Python 3 and JavaScript, though Python 2 drops it. Use `//` or `Math.floor`.", "在 Python 3 和 JavaScript 中 `/` 会保留小数（Python 2 则向下取整）。请改用 `//` 或 `Math.floor`。";
    CauseDivision: "It relies on Python 2's division", "代码依赖 Python 2 的除法";
    CauseDivisionHelp: "It is right on this grid when `/` rounds down, but Python 3 keeps the fraction. Write `//`, which works in both.", "如果 `/` 向下取整，这个网格的答案就是对的，但 Python 3 会保留小数。请改用两个版本都适用的 `//`。";
    CausePython2: "It is written for Python 2", "代码是按 Python 2 写的";
    CausePython2Help: "In Python 3, wrap `range` and `map` in `list(…)` to get a list, and use `in` and `items()` on a dict.", "在 Python 3 中，`range` 和 `map` 要套上 `list(…)` 才是列表；字典请用 `in` 和 `items()`。";
    CauseZero: "It divided by zero", "除数为零";
    CauseZeroHelp: "Check the divisor on a grid of one row or one column.", "请检查网格只有一行或一列时除数的值。";
    CauseStack: "The stack overflowed", "栈溢出";
    CauseStackHelp: "Look for a recursion that misses its base case, or a very large local array.", "请检查递归是否缺少终止条件，或者局部数组是否过大。";
    CauseMemory: "It ran out of memory", "内存超出限制";
    CauseMemoryHelp: "Check the sizes that it allocates. One number for each cell is enough.", "请检查申请的空间大小。每个格子存一个数就够了。";
    CauseFreed: "It used memory that is no longer its own", "使用了已经释放的内存";
    CauseFreedHelp: "Look for a second free, or a pointer or reference that outlives what it points to.", "请检查是否重复释放，或者指针、引用所指的对象已经不存在。";
    CauseAccess: "It touched memory that is not its own", "访问了非法内存";
    CauseAccessHelp: "Look for an index outside an array, or a recursion with no end.", "请检查数组下标是否越界，或者递归是否无法终止。";
    CauseName: "The name `{0}` is not defined", "名字 `{0}` 没有定义";
    CauseNameHelp: "Check its spelling, and that it is set before it is used.", "请检查拼写，以及使用之前是否已经赋值。";
    CauseArguments: "A function was given more arguments than it takes", "传给函数的参数多于它的形参";
    CauseArgumentsHelp: "A method's first parameter must be `self`, as in the judge's template.", "方法的第一个参数必须是 `self`，请照题目模板来写。";
    CauseUndefined: "It did something that the language leaves undefined", "出现了未定义行为";
    CauseUndefinedHelp: "The sanitizer's message says what. LeetCode stops there too.", "具体原因见检测器的信息。力扣同样会在这里报错。";

    DeniedFile: "It tried to use a file outside its own folder, which is not allowed", "代码试图访问自己文件夹以外的文件，这是不允许的";
    DeniedFileHelp: "The judge hands over the grid, and takes one file only. Remove whatever opens or includes the other file.", "网格由评测系统传入，而且只能提交一个文件。请删掉打开或包含其他文件的代码。";
    DeniedNetwork: "It tried to use the network, which is not allowed", "代码试图联网，这是不允许的";
    DeniedNetworkHelp: "A solution has no network, here or on the judge. Remove the request.", "无论在这里还是在评测平台上，代码都不能联网。请删掉这个请求。";
    DeniedProcess: "It tried to start another program or too many threads, which is not allowed", "代码试图启动其他程序或过多的线程，这是不允许的";
    DeniedProcessHelp: "A solution runs as one process, and one thread is enough for this puzzle.", "代码只能在一个进程里运行，这道题用一个线程就够了。";
    DeniedDisk: "It filled its folder with files", "代码往文件夹里写了太多文件";
    DeniedDiskHelp: "A solution needs no files. Print what you want to see, and the report will show it.", "解答不需要写文件。想看的内容直接打印出来，报告里就会显示。";
    DeniedOther: "It asked the system for something that is not allowed", "代码向系统提出了不允许的请求";
    DeniedOtherHelp: "A solution may not signal other programs, or change a file's permissions. Remove that call.", "代码不能向其他程序发送信号，也不能修改文件权限。请删掉这个调用。";

    BuildUnreadable: "cannot read {0}: {1}", "无法读取 {0}：{1}";
    BuildTooLong: "{0} is longer than the limit of 1 MiB", "{0} 超过了 1 MiB 的上限";
    BuildUnknownLanguage: "{0} is not in a language that is known for {1}: {2}", "{0} 不是 {1} 支持的语言：{2}";
    BuildUnknownLanguageHelp: "for any other language, write a whole program and pass --run 'COMMAND'", "其他语言请写成完整的程序，并使用 --run 'COMMAND'";
    BuildLinkLeadsOut: "{0} is a link that leads out of the class's folder", "{0} 是一个指向班级文件夹以外的链接";
    BuildLinkLeadsOutHelp: "to check what it leads to, name it on the command line", "如果要检查它指向的内容，请在命令行里直接写出它";
    BuildLinkLoops: "{0} is a link to a folder that holds it", "{0} 是一个指向自己上级文件夹的链接";
    BuildSystem: "cannot work in the temporary folder: {0}", "无法使用临时文件夹：{0}";
    BuildEmptyCommand: "the command is empty", "命令是空的";
    BuildNotFound: "`{0}` was not found", "找不到 `{0}`";
    BuildNotFoundHelp: "to check {0}, install {1}", "要检查 {0} 代码，请先安装 {1}";
    BuildCannotStart: "cannot start `{0}`: {1}", "无法启动 `{0}`：{1}";
    BuildTooSlow: "compiling took more than {0} seconds", "编译超过了 {0} 秒";
    BuildSyntax: "{0} does not compile as a {1} solution", "{0} 无法作为 {1} 的解答通过编译";
    BuildLoad: "the solution could not be loaded", "无法加载这份代码";
    BuildLoadTooSlow: "the solution was still loading when time ran out", "超时的时候代码还没有加载完";
    BuildNoFunction: "{0} has no function `{1}`", "{0} 中没有函数 `{1}`";
    BuildNoFunctionHelp: "keep the name from the judge's template, or choose the judge with --judge", "请保留题目模板中的函数名，或者用 --judge 选择评测平台";
    BuildNoClass: "`{0}` is not inside `{1}`", "`{0}` 没有写在 `{1}` 里面";
    BuildNoClassHelp: "put `{0}` around it, as the judge's template does", "请照题目模板那样，把它放进 `{0}`";
    BuildNoReturn: "a function in {0} ends without a return", "{0} 中有函数没有 return 就结束了";
    BuildEmptyFile: "the file is empty", "文件是空的";
    BuildEmptyFunction: "a function in {0} is still empty", "{0} 中有函数还是空的";
    BuildEmptyFunctionHelp: "write your code under its def line, and indent it", "请在 def 那一行的下面缩进写代码";
    BuildPrint: "{0} uses Python 2's print statement", "{0} 使用了 Python 2 的 print 语句";
    BuildPrintHelp: "there is no Python 2 here that can run it: write print(…), and `//` to divide whole numbers", "这里没有能运行它的 Python 2：请写成 print(…)，整数除法请用 `//`";
    BuildLibrary: "the judge has {0}, and this machine does not", "评测平台提供 {0}，但这台机器上没有";
    BuildLibraryHelp: "this is no fault of the solution: install {0}, or do without it", "这不是代码的错：请安装 {0}，或者不使用它";
    BuildNewer: "it needs a newer version of {0} than this machine has", "这份代码需要的 {0} 版本比这台机器上的更新";
    BuildNewerHelp: "the judge may well take it: install a newer version, or do without the feature below", "评测平台很可能可以运行它：请安装更新的版本，或者不使用下面的特性";
    BuildHelp: "help: {0}", "提示：{0}";

    CaveatUnconfined: "This solution was not confined: it ran with your own rights, and could reach your files and the network.", "这份代码没有被隔离：它以你本人的权限运行，可以访问你的文件和网络。";
    CaveatOwnTestFails: "Line {0}, at the file's top level, failed, and the check went on without it. The judge would stop there, so take your own tests out before you submit.", "文件顶层的第 {0} 行执行失败，检查跳过了它。评测平台会在那里报错，所以提交前请删掉自己的测试代码。";
    CaveatPython2: "Python 3 cannot run this solution, so Python 2 did. On LeetCode, submit it as Python, and not as Python3.", "这份代码无法在 Python 3 下运行，所以改用了 Python 2。在力扣上请选择 Python 提交，而不是 Python3。";
    CaveatNoSanitizers: "This compiler's sanitizers are missing or cannot run here, so an overflow or a bad index that LeetCode would stop at may have passed.", "这台机器的编译器没有可用的检测器（sanitizer），力扣会报错的溢出或越界在这里可能查不出来。";
}
