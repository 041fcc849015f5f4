//! Why a solution crashed, or could not be built.

use super::message::catalogue;

catalogue! {
    CauseIndex: "An index is outside an array.", "数组下标越界。";
}
