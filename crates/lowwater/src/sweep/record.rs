//! The slacks that a sweep is asked to write down from inside a tile.

use std::iter::StepBy;
use std::ops::Range;

use super::shape::Area;

/// The slacks of a tile in the columns whose numbers are multiples of `every`.
pub(super) struct Record {
    every: usize,
    first_row: usize,
    /// The recorded columns, divided by `every`.
    slots: Range<usize>,
    slacks: Vec<u64>,
}

impl Record {
    pub(super) fn new(every: usize) -> Self {
        Self {
            every,
            first_row: 0,
            slots: 0..0,
            slacks: Vec::new(),
        }
    }

    /// Makes room for another tile.
    pub(super) fn begin(&mut self, area: &Area) -> &mut Self {
        (self.first_row, self.slots) = (area.rows.start, self.slots_in(&area.cols));
        let len = area.rows.len() * self.slots.len();
        if self.slacks.len() < len {
            self.slacks.resize(len, 0);
        }
        self
    }

    pub(super) fn wants_every_cell(&self) -> bool {
        self.every == 1
    }

    /// The recorded columns among `cols`, as offsets from the first of `cols`.
    pub(super) fn offsets(&self, cols: &Range<usize>) -> StepBy<Range<usize>> {
        (cols.start.next_multiple_of(self.every) - cols.start..cols.len()).step_by(self.every)
    }

    /// The slacks of `row` at the `offsets` of `cols`.
    pub(super) fn row(&self, row: usize, cols: &Range<usize>) -> &[u64] {
        &self.slacks[self.span(row, cols)]
    }

    pub(super) fn row_mut(&mut self, row: usize, cols: &Range<usize>) -> &mut [u64] {
        let span = self.span(row, cols);
        &mut self.slacks[span]
    }

    fn slots_in(&self, cols: &Range<usize>) -> Range<usize> {
        cols.start.div_ceil(self.every)..cols.end.div_ceil(self.every)
    }

    fn span(&self, row: usize, cols: &Range<usize>) -> Range<usize> {
        let slots = self.slots_in(cols);
        let first = (row - self.first_row) * self.slots.len() + slots.start - self.slots.start;
        first..first + slots.len()
    }
}
