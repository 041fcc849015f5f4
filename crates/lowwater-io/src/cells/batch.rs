//! Scratch space for the fast loop over text, which a collector keeps from row to row.

pub(crate) const BATCH: usize = 256;

/// Cells that have been found but not yet converted.
pub(crate) struct Batch {
    /// Each cell's last eight bytes.
    pub(crate) words: [u64; BATCH],
    pub(crate) lens: [u64; BATCH],
    /// Where each cell ends in its row.
    pub(crate) ends: [u64; BATCH],
    /// The last eight bytes before each cell's fraction.
    pub(crate) wholes: [u64; BATCH],
    /// The length of each cell's fraction, with its mark.
    pub(crate) fraction_lens: [u64; BATCH],
}

impl Batch {
    pub(crate) fn new() -> Self {
        Self {
            words: [0; BATCH],
            lens: [0; BATCH],
            ends: [0; BATCH],
            wholes: [0; BATCH],
            fraction_lens: [0; BATCH],
        }
    }
}
