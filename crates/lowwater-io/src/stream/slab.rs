//! Slabs: runs of whole rows, each of which one thread reads and parses.

use lowwater_base::Error;

/// The kernel sweeps this many rows at once.
pub(super) const BAND: usize = 16;
/// A slab of more blocks than this is cut even within a band.
pub(super) const MAX_SLAB_BLOCKS: usize = 32;

/// Where a slab begins, or where the last one ends.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub(super) row: usize,
    pub(super) byte: u64,
}

/// The number of rows in a file with these cuts.
pub(super) fn row_count(cuts: &[Cut]) -> usize {
    cuts.last().map_or(0, |end| end.row)
}

/// Gives up on streaming. The ordinary reader then reads the file, or says what is wrong with it.
pub(super) fn irregular() -> Error {
    Error::bad("the file is not regular all through")
}
