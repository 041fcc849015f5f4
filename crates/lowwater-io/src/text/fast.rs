//! The fast loop over a row of cells.
//!
//! A vector comparison finds the delimiters, and each cell's last eight bytes are put aside. Short
//! numbers are then checked and converted within those words, several at once; a decimal takes a
//! second word, for what stands before its mark. Any other cell goes to the careful number reader,
//! so there is one grammar. The loop never reports a fault: it gives up, and the caller reads the
//! row carefully.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};
use lowwater_base::DecimalMark;
use lowwater_base::number::Syntax;

use super::word::{self, UNUSUAL};
use crate::cells::batch::{BATCH, Batch};
use crate::cells::collect::Collector;

/// Adds the cells of `row` to those pending, and returns how many there were. On `None` nothing
/// was added. A space as the delimiter collapses.
pub(crate) fn row(
    row: &[u8],
    delimiter: u8,
    syntax: Syntax,
    cells: &mut Collector<'_>,
) -> Option<usize> {
    let before = cells.pending.len();
    // Clearing a new batch for each row would cost more than a short row does.
    let mut batch = cells.batch.take().unwrap_or_else(|| Box::new(Batch::new()));
    let read =
        dispatch!(Level::new(), simd => scan(simd, row, delimiter, syntax, cells, &mut batch));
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
    let mark = sure_mark(syntax, cells);
    let mut count = 0;
    let mut start = 0;
    let mut marks = 0;
    for base in (0..=row.len()).step_by(64) {
        // The window lets a word be loaded at any cell that ends in this block. Near the row's
        // ends it is a copy, padded with delimiters.
        let mut copy;
        let window: &[u8; 72] = match base
            .checked_sub(8)
            .and_then(|from| row[from..].first_chunk())
        {
            Some(window) => window,
            None => {
                let from = base.saturating_sub(8);
                let end = row.len().min(base + 64);
                copy = [delimiter; 72];
                copy[from + 8 - base..][..end - from].copy_from_slice(&row[from..end]);
                &copy
            }
        };
        let block = u8x64::from_slice(simd, &window[8..]);
        let mut ends = block.simd_eq(delimiter).to_bitmask()
            & (u64::MAX >> 63_usize.saturating_sub(row.len() - base));
        marks |= block.simd_eq(mark.unwrap_or_default()).to_bitmask();
        let found = ends.count_ones() as usize;
        // Whole groups are written, whatever is left over, so that the loop's length is predictable.
        let groups = batch.words[count..]
            .as_chunks_mut::<8>()
            .0
            .iter_mut()
            .zip(batch.ends[count..].as_chunks_mut::<8>().0);
        for (words, cell_ends) in groups.take(found.div_ceil(8)) {
            for (word, end) in words.iter_mut().zip(cell_ends) {
                let offset = ends.trailing_zeros() as usize;
                ends &= ends.wrapping_sub(1);
                (*word, *end) = (
                    u64::from_le_bytes(*window[offset..].first_chunk()?),
                    (base + offset) as u64,
                );
            }
        }
        count += found;
        if count + 64 > BATCH || base + 64 > row.len() {
            let kept = batch.measure(std::mem::take(&mut count), &mut start, delimiter == b' ');
            let has_marks = std::mem::take(&mut marks) != 0;
            batch.convert(kept, row, mark.filter(|_| has_marks), syntax, cells)?;
        }
    }
    Some(())
}

/// The decimal mark, if digits around it can mean nothing but their value.
#[inline]
fn sure_mark(syntax: Syntax, cells: &Collector<'_>) -> Option<u8> {
    let (Syntax::Plain(mark) | Syntax::Sheet(mark) | Syntax::Code(mark)) = syntax else {
        return None;
    };
    // A wall such as `-1,5` is matched as text.
    (mark == DecimalMark::Point || !cells.options.walls.has_a_comma()).then(|| mark.byte())
}

impl Batch {
    /// Finds the lengths of `count` cells, the first of which begins at `start`, and moves `start`
    /// past them. Returns how many are kept.
    #[inline(always)]
    fn measure(&mut self, count: usize, start: &mut u64, drops_empty: bool) -> usize {
        let Some(&last) = self.ends[..count].last() else {
            return 0;
        };
        self.lens[0] = self.ends[0] - std::mem::replace(start, last + 1);
        for at in 1..count {
            self.lens[at] = self.ends[at] - self.ends[at - 1] - 1;
        }
        if !drops_empty {
            return count;
        }
        let mut kept = 0;
        for at in 0..count {
            (self.words[kept], self.lens[kept], self.ends[kept]) =
                (self.words[at], self.lens[at], self.ends[at]);
            // An empty cell is written over by the next, which needs no branch.
            kept += usize::from(self.lens[at] > 0);
        }
        kept
    }

    /// Adds `count` cells to those pending. Without a `mark`, only whole numbers are converted here.
    #[inline(always)]
    fn convert(
        &mut self,
        count: usize,
        row: &[u8],
        mark: Option<u8>,
        syntax: Syntax,
        cells: &mut Collector<'_>,
    ) -> Option<()> {
        cells.pending.try_reserve(count).ok()?;
        let decimals = cells.decimals();
        let unusual = match mark {
            Some(mark) => self.convert_decimals(count, row, mark, decimals),
            None => self.convert_whole_numbers(count),
        };
        let values: &[i64] = bytemuck::cast_slice(&self.words[..count]);
        let mut next = 0;
        loop {
            let run = if unusual == 0 {
                None
            } else {
                values[next..].iter().position(|&value| value == UNUSUAL)
            };
            let at = run.map_or(count, |len| next + len);
            match mark {
                Some(_) => cells.push_units(&values[next..at], decimals),
                None => cells.push_short(&values[next..at]),
            }
            if at == count {
                return Some(());
            }
            let cell = &row[(self.ends[at] - self.lens[at]) as usize..self.ends[at] as usize];
            cells
                .push_text(
                    str::from_utf8(cell.trim_ascii())
                        .ok()
                        .filter(|text| !text.is_empty())?,
                    syntax,
                )
                .ok()?;
            next = at + 1;
        }
    }

    /// Turns `count` words into their values, and returns how many are unusual.
    #[inline(always)]
    fn convert_whole_numbers(&mut self, count: usize) -> u64 {
        let mut unusual = 0;
        for (word, &len) in self.words[..count].iter_mut().zip(&self.lens) {
            *word = word::whole_number(*word, len) as u64;
            unusual += u64::from(*word as i64 == UNUSUAL);
        }
        unusual
    }

    /// As `convert_whole_numbers`, in units of `10^-decimals`. The loads from `row` have a loop of
    /// their own, so that the other two are vectorised.
    #[inline(always)]
    fn convert_decimals(&mut self, count: usize, row: &[u8], mark: u8, decimals: u8) -> u64 {
        let words = &mut self.words[..count];
        let lens = &self.lens[..count];
        let ends = &self.ends[..count];
        let wholes = &mut self.wholes[..count];
        let fraction_lens = &mut self.fraction_lens[..count];
        for at in 0..count {
            let (fraction, len) = word::fraction(words[at], lens[at], mark, decimals);
            (words[at], fraction_lens[at]) = (fraction as u64, len);
        }
        for at in 0..count {
            wholes[at] = word::last(&row[..(ends[at] - fraction_lens[at]) as usize]);
        }
        let unit = 10_u32.pow(decimals.into());
        let mut unusual = 0;
        for at in 0..count {
            let units = word::decimal_number(
                wholes[at],
                lens[at] - fraction_lens[at],
                unit,
                words[at] as i64,
            );
            words[at] = units as u64;
            unusual += u64::from(units == UNUSUAL);
        }
        unusual
    }
}
