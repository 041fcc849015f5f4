//! The results of a class.

use super::message::catalogue;

catalogue! {
    ClassAccepted: "{0} of {1} accepted", "{1} 份中有 {0} 份通过";
    ClassUntried: "slow: only {0} of {1} grids were tried", "运行较慢：{1} 个网格只测试了 {0} 个";
    ClassPrintedExtra: "the program prints more than its answers, which the real judge would reject",
        "除答案外还有其他输出，真正的评测系统会判为错误";
    ClassSkipped: "skipped {0}: it is in no known language", "已跳过 {0}：不是支持的编程语言";
    ClassSkippedCount: "Files that were not checked, since they are in no known language: {0}", "另有 {0} 个文件不是支持的编程语言，没有检查。";
    ClassNotSource: "its extension is not that of a known language", "扩展名不属于支持的编程语言（如 .py）";
    ClassAdvice: "Check one file alone to see the grid on which it fails.", "单独检查一个文件，可以看到它在哪个网格上出错。";
}
