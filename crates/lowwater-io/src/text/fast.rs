//! The fast loop over a row of cells.
//!
//! A vector comparison finds the delimiters, and each cell's last eight bytes are put aside. Short
//! whole numbers are then checked and converted within those words, several at once. Any other
//! cell goes to the careful number reader, so there is one grammar. The loop never reports a
//! fault: it gives up, and the caller reads the row carefully.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use crate::cells::batch::{BATCH, Batch};
use crate::cells::collect::Collector;
use crate::number::Syntax;

const UNUSUAL: i64 = i64::MIN;
const ZEROS: u64 = u64::from_ne_bytes([b'0'; 8]);

/// Adds the cells of `row` to those pending, and returns how many there were. On `None` nothing
/// was added. A space as the delimiter collapses.
pub(crate) fn row(row: &[u8], delimiter: u8, syntax: Syntax, cells: &mut Collector<'_>) -> Option<usize> {
    let before = cells.pending.len();
    // Clearing a new batch for each row would cost more than a short row does.
    let mut batch = cells.batch.take().unwrap_or_else(|| Box::new(Batch::new()));
    let read = dispatch!(Level::new(), simd => scan(simd, row, delimiter, syntax, cells, &mut batch));
    cells.batch = Some(batch);
    if read.is_none() {
        cells.pending.truncate(before);
    }
    read.map(|()| cells.pending.len() - before)
}

#[inline(always)]
fn scan<S: Simd>(
    simd: S,
    row: &[u8],
    delimiter: u8,
    syntax: Syntax,
    cells: &mut Collector<'_>,
    batch: &mut Batch,
) -> Option<()> {
    let (mut count, mut start) = (0, 0);
    for base in (0..=row.len()).step_by(64) {
        // The window lets a word be loaded at any cell that ends in this block. Near the row's
        // ends it is a copy, padded with delimiters.
        let mut copy;
        let window: &[u8; 72] = match base.checked_sub(8).and_then(|from| row[from..].first_chunk()) {
            Some(window) => window,
            None => {
                let (from, end) = (base.saturating_sub(8), row.len().min(base + 64));
                copy = [delimiter; 72];
                copy[from + 8 - base..][..end - from].copy_from_slice(&row[from..end]);
                &copy
            }
        };
        let block = u8x64::from_slice(simd, &window[8..]);
        let mut ends = block.simd_eq(delimiter).to_bitmask() & (u64::MAX >> 63_usize.saturating_sub(row.len() - base));
        let found = ends.count_ones() as usize;
        // Whole groups are written, whatever is left over, so that the loop's length is predictable.
        let groups =
            batch.words[count..].as_chunks_mut::<8>().0.iter_mut().zip(batch.ends[count..].as_chunks_mut::<8>().0);
        for (words, cell_ends) in groups.take(found.div_ceil(8)) {
            for (word, end) in words.iter_mut().zip(cell_ends) {
                let offset = ends.trailing_zeros() as usize;
                ends &= ends.wrapping_sub(1);
                (*word, *end) = (u64::from_le_bytes(*window[offset..].first_chunk()?), (base + offset) as u64);
            }
        }
        count += found;
        if count + 64 > BATCH || base + 64 > row.len() {
            let kept = batch.measure(std::mem::take(&mut count), &mut start, delimiter == b' ');
            batch.convert(kept, row, syntax, cells)?;
        }
    }
    Some(())
}

impl Batch {
    /// Finds the lengths of `count` cells, the first of which begins at `start`, and moves `start`
    /// past them. Returns how many are kept.
    #[inline(always)]
    fn measure(&mut self, count: usize, start: &mut u64, drops_empty: bool) -> usize {
        let Some(&last) = self.ends[..count].last() else { return 0 };
        self.lens[0] = self.ends[0] - std::mem::replace(start, last + 1);
        for at in 1..count {
            self.lens[at] = self.ends[at] - self.ends[at - 1] - 1;
        }
        if !drops_empty {
            return count;
        }
        let mut kept = 0;
        for at in 0..count {
            (self.words[kept], self.lens[kept], self.ends[kept]) = (self.words[at], self.lens[at], self.ends[at]);
            // An empty cell is written over by the next, which needs no branch.
            kept += usize::from(self.lens[at] > 0);
        }
        kept
    }

    #[inline(always)]
    fn convert(&mut self, count: usize, row: &[u8], syntax: Syntax, cells: &mut Collector<'_>) -> Option<()> {
        cells.pending.try_reserve(count).ok()?;
        let mut unusual = 0_u64;
        for (word, &len) in self.words[..count].iter_mut().zip(&self.lens) {
            *word = whole_number(*word, len) as u64;
            unusual += u64::from(*word as i64 == UNUSUAL);
        }
        let values: &[i64] = bytemuck::cast_slice(&self.words[..count]);
        let mut next = 0;
        for at in (0..if unusual == 0 { 0 } else { count }).filter(|&at| values[at] == UNUSUAL) {
            cells.push_short(&values[std::mem::replace(&mut next, at + 1)..at]);
            let cell = &row[(self.ends[at] - self.lens[at]) as usize..self.ends[at] as usize];
            cells.push_text(str::from_utf8(cell.trim_ascii()).ok().filter(|text| !text.is_empty())?, syntax).ok()?;
        }
        cells.push_short(&values[next..]);
        Some(())
    }
}

/// The value of the last `len` bytes of `word`, if they are an optional space, an optional minus
/// sign, and digits with no leading zero. It has no branch, so that a loop over it is vectorised.
#[inline(always)]
fn whole_number(word: u64, len: u64) -> i64 {
    // The first byte of the cell lies `shift` bits up. Shifts past 63 wrap, and are caught below.
    let byte_at = |word: u64, shift: u64| (word >> (shift % 64)) & 0xff;
    let mut shift = 8_u64.wrapping_sub(len).wrapping_mul(8) % 128;
    shift += 8 * u64::from(byte_at(word, shift) == u64::from(b' '));
    let negative = u64::from(byte_at(word, shift) == u64::from(b'-'));
    shift += 8 * negative;
    let digits = (word ^ ZEROS) & (u64::MAX << (shift % 64));
    let over_nine = (digits | digits.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
    let leading_zero = (byte_at(digits, shift) == 0) & (shift != 56);
    let is_unusual = (over_nine != 0) | leading_zero | (shift > 56) | (len > 8);
    // Neighbouring digits are joined, then pairs, and then fours.
    let pairs = digits.wrapping_mul(10).wrapping_add(digits >> 8) & 0x00ff_00ff_00ff_00ff;
    // As halves, since a vector has no multiplication of 64 bits.
    let four = |pairs: u64| (((pairs & 0xffff_ffff) * (1 + (100 << 16))) >> 16) & 0xffff;
    let value = four(pairs) * 10_000 + four(pairs >> 32);
    if is_unusual { UNUSUAL } else { (value ^ negative.wrapping_neg()).wrapping_add(negative) as i64 }
}
