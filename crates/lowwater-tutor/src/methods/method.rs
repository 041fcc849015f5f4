//! The names of the methods.

/// The most pairs that `pareto` may weigh, and the most cells that `paths` may enter.
pub const BUDGET: u64 = 5_000_000;

/// One of the six methods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// [`need`](crate::methods::need())
    Need,
    /// [`lowest`](crate::methods::lowest())
    Lowest,
    /// [`forward`](crate::methods::forward()), which is wrong on purpose.
    Forward,
    /// [`pareto`](crate::methods::pareto())
    Pareto,
    /// [`bisect`](crate::methods::bisect())
    Bisect,
    /// [`paths`](crate::methods::paths())
    Paths,
}

impl Method {
    /// All of them, in the lesson's order.
    pub const ALL: &[Self] = &[
        Self::Need,
        Self::Lowest,
        Self::Forward,
        Self::Pareto,
        Self::Bisect,
        Self::Paths,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Need => "need",
            Self::Lowest => "lowest",
            Self::Forward => "forward",
            Self::Pareto => "pareto",
            Self::Bisect => "bisect",
            Self::Paths => "paths",
        }
    }
}
