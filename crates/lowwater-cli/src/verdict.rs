//! What decides between exit codes 0 and 1.

/// Whether the question had the answer that was hoped for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Yes,
    /// There is no route, the reserve is too small, or a solution failed.
    No,
}

impl From<bool> for Verdict {
    fn from(succeeded: bool) -> Self {
        if succeeded { Self::Yes } else { Self::No }
    }
}
