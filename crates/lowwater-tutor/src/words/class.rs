//! The results of a class.

use super::message::catalogue;

catalogue! {
    ClassAdvice: "Check one file alone to see the grid on which it fails.", "单独检查一个文件，可以看到它在哪个网格上出错。";
}
