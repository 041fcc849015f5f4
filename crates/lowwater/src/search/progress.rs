//! Reporting how far a search has come.

use crate::error::Error;

/// How many places are scanned between reports of progress.
pub(super) const REPORT_EVERY: usize = 1 << 14;

/// Counts the places that are scanned, and reports now and then. Past `total` it starts again.
pub(crate) struct Progress<'a> {
    report: &'a dyn Fn(usize, usize) -> Result<(), Error>,
    total: usize,
    done: usize,
}

impl<'a> Progress<'a> {
    pub(super) fn new(report: &'a dyn Fn(usize, usize) -> Result<(), Error>, total: usize) -> Self {
        Self {
            report,
            total,
            done: 0,
        }
    }

    /// Returns whether it reported.
    #[inline]
    pub(crate) fn add(&mut self, places: usize) -> Result<bool, Error> {
        let is_due = self.done % REPORT_EVERY + places >= REPORT_EVERY;
        self.done += places;
        if is_due {
            (self.report)(self.done % self.total, self.total)?;
        }
        Ok(is_due)
    }
}
