//! A grid that is read a slab of rows at a time.

use std::ops::Range;

use crate::error::Error;
use crate::grid::Grid;

/// Receives a slab of rows from a [`RowSource`], with the number of the slab's first row.
pub type Visit<'a> = &'a mut (dyn FnMut(usize, &Grid<'_>) -> Result<(), Error> + Send);

/// A grid that can be read from the bottom up, any number of times.
pub trait RowSource {
    /// Why a read failed.
    type Error: From<Error>;

    /// The number of rows.
    fn rows(&self) -> usize;

    /// The number of columns.
    fn cols(&self) -> usize;

    /// Calls `visit` with slabs of whole rows that together cover `rows`: the lowest first, then
    /// each one directly above the last. The first and last slab may reach beyond `rows`. Slabs
    /// whose heights are multiples of 16 are swept fastest.
    ///
    /// # Errors
    ///
    /// A read failed, or `visit` did.
    fn read_upward(&self, rows: Range<usize>, visit: Visit<'_>) -> Result<(), Self::Error>;

    /// How many bytes of cells a [`Stream`](crate::Stream) may keep from its first pass, so that a
    /// route need not read them again. It pays where rows are slow to read, as text is. The default is 0.
    fn bytes_to_keep(&self) -> usize {
        0
    }
}
