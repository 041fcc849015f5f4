//! A table that threads share: bands of rows, each behind a lock.
//!
//! A lock is held only while a tile is copied out or merged back. Merging keeps the lower of two
//! entries, so any number of threads may visit tiles that overlap, or even the same one.

use std::ptr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::row::{Line, SIDE, Square, zip_row};
use super::tiling::{Area, STRIDE};
use crate::error::Error;
use crate::memory;
use crate::slack_table::{Entries, SlackTable, widened};

/// On a narrow map a band is made taller, so that the locks take little memory.
const LEAST_CELLS: usize = 4096;

pub(super) enum SharedTable<'t> {
    Narrow(Bands<'t, u32>),
    Wide(Bands<'t, u64>),
}

impl<'t> SharedTable<'t> {
    pub(super) fn new(table: &'t mut SlackTable, cols: usize) -> Result<Self, Error> {
        Ok(match table.entries() {
            Entries::Narrow(entries) => Self::Narrow(Bands::new(entries, cols)?),
            Entries::Wide(entries) => Self::Wide(Bands::new(entries, cols)?),
        })
    }

    pub(super) fn slack(&self, place: usize) -> u64 {
        match self {
            Self::Narrow(bands) => widened(bands.get(place)),
            Self::Wide(bands) => bands.get(place),
        }
    }
}

/// Each lock has a cache line to itself.
#[repr(align(64))]
struct Band<'t, T>(Mutex<&'t mut [T]>);

pub(super) struct Bands<'t, T> {
    bands: Vec<Band<'t, T>>,
    band_rows: usize,
    cols: usize,
    /// Where the first entry lies, so that entries can be prefetched without a lock.
    address: usize,
}

impl<'t, T: Copy + Ord> Bands<'t, T> {
    pub(super) fn new(entries: &'t mut [T], cols: usize) -> Result<Self, Error> {
        let band_rows = LEAST_CELLS.div_ceil(cols).next_multiple_of(STRIDE);
        let address = entries.as_ptr().addr();
        let bands = entries.chunks_mut(band_rows.saturating_mul(cols));
        Ok(Self {
            bands: memory::collect(bands.map(|band| Band(Mutex::new(band))))?,
            band_rows,
            cols,
            address,
        })
    }

    fn get(&self, place: usize) -> T {
        let band_len = self.band_rows.saturating_mul(self.cols);
        self.lock(place / band_len)[place % band_len]
    }

    pub(super) fn prefetch(&self, area: &Area) {
        let first = ptr::without_provenance::<T>(self.address);
        for places in area.places() {
            memory::prefetch(first.wrapping_add(places.start), SIDE);
        }
    }

    /// Copies a tile's entries, with `off_map` where it hangs over the edge.
    #[inline(always)]
    pub(super) fn read(&self, area: &Area, off_map: T, tile: &mut Square<T>) {
        if !area.is_whole() {
            *tile = [Line([off_map; SIDE]); SIDE];
        }
        self.each_row(
            area,
            #[inline(always)]
            |row, entries| zip_row(entries, &mut tile[row].0, |entry, _| entry),
        );
    }

    /// Lowers a tile's entries to these.
    #[inline(always)]
    pub(super) fn lower(&self, area: &Area, tile: &Square<T>) {
        self.each_row(
            area,
            #[inline(always)]
            |row, entries| zip_row(&tile[row].0, entries, T::min),
        );
    }

    /// Calls `visit` with the number and the entries of each row of a tile.
    #[inline(always)]
    fn each_row(&self, area: &Area, mut visit: impl FnMut(usize, &mut [T])) {
        let mut rows = area.rows.clone();
        let mut band = rows.start / self.band_rows;
        while !rows.is_empty() {
            let top = band * self.band_rows;
            let end = rows.end.min(top + self.band_rows);
            let entries: &mut [T] = &mut self.lock(band);
            for row in rows.start..end {
                let first = (row - top) * self.cols + area.cols.start;
                visit(
                    row - area.rows.start,
                    &mut entries[first..][..area.cols.len()],
                );
            }
            rows.start = end;
            band += 1;
        }
    }

    #[inline(always)]
    fn lock(&self, band: usize) -> MutexGuard<'_, &'t mut [T]> {
        let Band(entries) = &self.bands[band];
        entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::tiles::tiling::Tiling;

    #[test]
    fn merging_keeps_what_another_thread_has_lowered() {
        // The first tile's last row is in the second band.
        let cols = LEAST_CELLS / 10;
        let mut entries = vec![9; SIDE * cols];
        let bands = Bands::new(&mut entries, cols).unwrap();
        let area = Tiling::new(SIDE, cols).area(0);
        bands.lower(&area, &[Line([1, 8].repeat(8).try_into().unwrap()); SIDE]);
        bands.lower(&area, &[Line([5; SIDE]); SIDE]);
        for row in entries.chunks(cols) {
            assert_eq!(row[..SIDE], [1, 5].repeat(8));
            assert_eq!(row[SIDE], 9);
        }
    }
}
