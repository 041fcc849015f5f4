//! The differences that a TIFF may store in place of its cells, since they compress better.

use fearless_simd::{Level, dispatch};
use lowwater_base::Error;

use super::tags::unsupported;
use crate::cells::element::Element;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Predictor {
    None,
    /// Each cell less the one before, as integers.
    Cells,
    /// Every cell's top byte, then every cell's next byte, each less the byte before.
    Bytes,
}

impl Predictor {
    pub(super) fn of_tag(value: u32) -> Result<Self, Error> {
        match value {
            1 => Ok(Self::None),
            2 => Ok(Self::Cells),
            3 => Ok(Self::Bytes),
            _ => Err(unsupported(&format!("the TIFF uses predictor {value}"))),
        }
    }

    /// Fills `cells` with the first cells of a chunk's `row`, which is used up. They are in the file's
    /// byte order, or little-endian after [`Self::Bytes`].
    pub(super) fn undo(self, row: &mut [u8], element: Element, cells: &mut [u8]) {
        match element.size {
            1 => self.undo_sized::<1>(row, element.big_endian, cells),
            2 => self.undo_sized::<2>(row, element.big_endian, cells),
            4 => self.undo_sized::<4>(row, element.big_endian, cells),
            _ => self.undo_sized::<8>(row, element.big_endian, cells),
        }
    }

    fn undo_sized<const SIZE: usize>(self, row: &mut [u8], big_endian: bool, cells: &mut [u8]) {
        match self {
            Self::None => cells.copy_from_slice(&row[..cells.len()]),
            Self::Cells => {
                let reorder = |value: u64| {
                    if big_endian {
                        value.swap_bytes() >> (64 - 8 * SIZE)
                    } else {
                        value
                    }
                };
                let mut sum = 0_u64;
                for (cell, difference) in cells.chunks_exact_mut(SIZE).zip(row.chunks_exact(SIZE)) {
                    let mut wide = [0; 8];
                    wide[..SIZE].copy_from_slice(difference);
                    sum = sum.wrapping_add(reorder(u64::from_le_bytes(wide)));
                    cell.copy_from_slice(&reorder(sum).to_le_bytes()[..SIZE]);
                }
            }
            Self::Bytes => {
                let mut sum = 0_u8;
                for byte in &mut *row {
                    sum = sum.wrapping_add(*byte);
                    *byte = sum;
                }
                dispatch!(Level::new(), _ => interleave::<SIZE>(row, cells.as_chunks_mut().0));
            }
        }
    }
}

#[inline(always)]
fn interleave<const SIZE: usize>(row: &[u8], cells: &mut [[u8; SIZE]]) {
    let mut planes = [row; SIZE];
    for (number, plane) in planes.iter_mut().enumerate() {
        *plane = &row[number * (row.len() / SIZE)..][..cells.len()];
    }
    for at in 0..cells.len() {
        let value = planes
            .iter()
            .fold(0, |value, plane| value << 8 | u64::from(plane[at]));
        cells[at].copy_from_slice(&value.to_le_bytes()[..SIZE]);
    }
}
