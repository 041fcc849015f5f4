//! What decides between exit codes 0, 1 and 3.

/// Whether the question had the answer that was hoped for. Of several, the greatest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Yes,
    /// A trip survives, but is not proved the quickest.
    Unproved,
    /// There is no route, the reserve is too small, or a solution failed.
    No,
}

impl From<bool> for Verdict {
    fn from(succeeded: bool) -> Self {
        if succeeded { Self::Yes } else { Self::No }
    }
}
