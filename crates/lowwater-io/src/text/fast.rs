//! The fast loop over a row of cells.
//!
//! A vector comparison finds the delimiters, and a short whole number is checked and converted
//! within one 64-bit word. Any other cell goes to the careful number reader, so there is one
//! grammar. The loop never reports a fault: it gives up, and the caller reads the row carefully.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use crate::collect::Collector;
use crate::number::Syntax;

const ZEROS: u64 = u64::from_ne_bytes([b'0'; 8]);

/// Adds the cells of `row` to those pending, and returns how many there were. On `None` nothing
/// was added. A space as the delimiter collapses.
pub(crate) fn row(row: &[u8], delimiter: u8, syntax: Syntax, cells: &mut Collector<'_>) -> Option<usize> {
    let before = cells.pending.len();
    let read = dispatch!(Level::new(), simd => scan(simd, row, delimiter, syntax, cells));
    if read.is_none() {
        cells.pending.truncate(before);
    }
    read.map(|()| cells.pending.len() - before)
}

#[inline(always)]
fn scan<S: Simd>(simd: S, row: &[u8], delimiter: u8, syntax: Syntax, cells: &mut Collector<'_>) -> Option<()> {
    let mut start = 0;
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
        cells.pending.try_reserve(64).ok()?;
        while ends != 0 {
            // Whole numbers gather in an array, which costs less than pushing each one.
            let (mut plain, mut count) = ([0; 32], 0);
            let mut unusual = None;
            while ends != 0 {
                let offset = ends.trailing_zeros() as usize;
                ends &= ends - 1;
                let cell = std::mem::replace(&mut start, base + offset + 1)..base + offset;
                let word = u64::from_le_bytes(*window[offset..].first_chunk()?);
                match whole_number(word, cell.end - cell.start) {
                    Some(value) => (plain[count % 32], count) = (value, count + 1),
                    None if cell.is_empty() && delimiter == b' ' => {}
                    None => {
                        unusual = Some(cell);
                        break;
                    }
                }
            }
            cells.push_short(&plain[..count]);
            if let Some(cell) = unusual {
                let text = str::from_utf8(row[cell].trim_ascii()).ok().filter(|text| !text.is_empty())?;
                cells.push_text(text, syntax).ok()?;
            }
        }
    }
    Some(())
}

/// The value of the last `len` bytes of `word`, if they are an optional space, an optional minus
/// sign, and digits with no leading zero.
#[inline(always)]
fn whole_number(word: u64, len: usize) -> Option<i64> {
    if !(1..=8).contains(&len) {
        return None;
    }
    // The first byte of the cell lies `shift` bits up. Shifts by 64 wrap to 0, and are caught below.
    let mut shift = 64 - 8 * len as u32;
    shift += 8 * u32::from((word >> shift) as u8 == b' ');
    let negative = word.wrapping_shr(shift) as u8 == b'-';
    shift += 8 * u32::from(negative);
    let digits = (word ^ ZEROS) & u64::MAX.wrapping_shl(shift);
    let over_nine = (digits | digits.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
    let leading_zero = (digits.wrapping_shr(shift) as u8 == 0) & (shift != 56);
    if (over_nine != 0) | leading_zero | (shift > 56) {
        return None;
    }
    // Neighbouring digits, then pairs, then fours are joined by one multiplication each.
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    let value = (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64;
    let sign = -i64::from(negative);
    Some((value ^ sign) - sign)
}
