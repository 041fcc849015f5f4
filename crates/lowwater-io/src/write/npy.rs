//! A rectangle of exact numbers as a `.npy` array. Cells run row after row.

use std::io::Write;
use std::ops::RangeInclusive;

use bytemuck::Pod;
use fearless_simd::{Level, dispatch};
use lowwater_base::Error;

use super::floats::exact_floats;

/// A write of this many bytes goes past the buffer of `atomically`, which saves a copy.
const BLOCK: usize = 1 << 18;

/// A `.npy` array: int32 or int64 if every cell is a whole number, and otherwise float64 with NaN
/// for a null. `cells` is in units of `10^-decimals`, and is gone through more than once.
///
/// # Errors
///
/// The write failed, or float64 would misstate a cell.
pub fn npy(
    out: &mut dyn Write,
    cells: impl Iterator<Item = Option<i64>> + Clone,
    cols: usize,
    decimals: u8,
) -> Result<(), Error> {
    let rows = cells.clone().count() / cols.max(1);
    let unit = 10_i64.pow(decimals.into());
    // A division takes longer than all else that is done to a cell, so whole units have a loop without one.
    let written = match decimals {
        0 => npy_if_whole(out, cells.clone(), rows, cols),
        _ if cells
            .clone()
            .all(|cell| cell.is_some_and(|units| units % unit == 0)) =>
        {
            let wholes = cells.clone().map(|cell| cell.map(|units| units / unit));
            npy_if_whole(out, wholes, rows, cols)
        }
        _ => None,
    };
    if let Some(written) = written {
        return written;
    }
    let floats = exact_floats(cells, cols, decimals).map(|float| Ok(float?.to_bits().to_le()));
    array(out, "<f8", rows, cols, floats)
}

/// Writes nothing, and returns `None`, if any cell is `None`.
fn npy_if_whole(
    out: &mut dyn Write,
    cells: impl Iterator<Item = Option<i64>> + Clone,
    rows: usize,
    cols: usize,
) -> Option<Result<(), Error>> {
    // A loop that does not stop at the first null can go on vectors. Flipping the bits of negative
    // cells leaves those that show how wide any cell is.
    let note = |(bits, nulls): (i64, i64), cell: Option<i64>| {
        let whole = cell.unwrap_or_default();
        (
            bits | (whole ^ (whole >> 63)),
            nulls | i64::from(cell.is_none()),
        )
    };
    let (bits, nulls) = dispatch!(Level::new(), _ => cells.clone().fold((0, 0), note));
    if nulls != 0 {
        return None;
    }
    Some(in_range(
        out,
        cells.map(|cell| Ok(cell.unwrap_or_default())),
        rows,
        cols,
        &(!bits..=bits),
    ))
}

/// A `.npy` array of whole numbers that lie in `range`, written in one pass: int32 if the range
/// allows it, and otherwise int64.
///
/// # Errors
///
/// The write failed, or a cell is outside the range.
pub fn whole_npy(
    out: &mut dyn Write,
    cells: impl Iterator<Item = i64>,
    rows: usize,
    cols: usize,
    range: &RangeInclusive<i64>,
) -> Result<(), Error> {
    let (least, most) = (*range.start(), *range.end());
    let cells = cells.map(move |cell| {
        if (least..=most).contains(&cell) {
            Ok(cell)
        } else {
            Err(out_of_range(cell))
        }
    });
    in_range(out, cells, rows, cols, range)
}

#[cold]
fn out_of_range(cell: i64) -> Error {
    Error::bad(format!("{cell} is outside the range that was stated"))
}

/// Writes cells that are known to lie in `range`.
fn in_range(
    out: &mut dyn Write,
    cells: impl Iterator<Item = Result<i64, Error>>,
    rows: usize,
    cols: usize,
    range: &RangeInclusive<i64>,
) -> Result<(), Error> {
    if i32::try_from(*range.start()).is_ok() && i32::try_from(*range.end()).is_ok() {
        array(
            out,
            "<i4",
            rows,
            cols,
            cells.map(|cell| Ok((cell? as i32).to_le())),
        )
    } else {
        array(out, "<i8", rows, cols, cells.map(|cell| Ok(cell?.to_le())))
    }
}

/// `cells` are little-endian already. As arrays of bytes they would lie unaligned in their `Result`,
/// which makes the loop several times slower.
fn array<T: Pod>(
    out: &mut dyn Write,
    descr: &str,
    rows: usize,
    cols: usize,
    mut cells: impl Iterator<Item = Result<T, Error>>,
) -> Result<(), Error> {
    // 128 bytes, as the format asks for a multiple of 64.
    let literal =
        format!("{{'descr': '{descr}', 'fortran_order': False, 'shape': ({rows}, {cols}), }}");
    out.write_all(
        &[
            b"\x93NUMPY\x01\x00\x76\x00",
            format!("{literal:117}\n").as_bytes(),
        ]
        .concat(),
    )?;
    let mut block = vec![T::zeroed(); BLOCK / size_of::<T>()];
    loop {
        let filled = fill(&mut block, &mut cells)?;
        out.write_all(bytemuck::cast_slice(&block[..filled]))?;
        if filled < block.len() {
            return Ok(());
        }
    }
}

/// Returns how many slots were filled. Apart from its caller, the loop keeps its state in registers.
#[inline(never)]
fn fill<T>(
    slots: &mut [T],
    items: &mut impl Iterator<Item = Result<T, Error>>,
) -> Result<usize, Error> {
    for (filled, slot) in slots.iter_mut().enumerate() {
        let Some(item) = items.next() else {
            return Ok(filled);
        };
        *slot = item?;
    }
    Ok(slots.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The type, and the bytes after the header.
    fn written(cells: &[Option<i64>], decimals: u8) -> Result<(String, Vec<u8>), Error> {
        let mut bytes = Vec::new();
        npy(&mut bytes, cells.iter().copied(), 2, decimals)?;
        Ok((
            String::from_utf8_lossy(&bytes[21..24]).into_owned(),
            bytes.split_off(128),
        ))
    }

    #[test]
    fn the_last_cell_of_several_blocks_decides_the_type() {
        for len in [BLOCK / 4, BLOCK / 4 + 2] {
            let with_last = |last| {
                (1..len as i64)
                    .map(|cell| Some(-100 * cell))
                    .chain([last])
                    .collect::<Vec<_>>()
            };
            let wholes = || (1..len as i32).map(|cell| -cell);

            let narrow = wholes().chain([7]).flat_map(i32::to_le_bytes).collect();
            assert!(written(&with_last(Some(700)), 2).unwrap() == ("<i4".into(), narrow));
            let wide = wholes()
                .map(|cell| 100 * i64::from(cell))
                .chain([1 << 31])
                .flat_map(i64::to_le_bytes)
                .collect();
            assert!(written(&with_last(Some(1 << 31)), 0).unwrap() == ("<i8".into(), wide));
            for (last, float) in [
                (None, f64::NAN),
                (Some(7), 0.07),
                (Some(10_i64.pow(17) + 50), 1e15 + 0.5),
            ] {
                let floats = wholes()
                    .map(f64::from)
                    .chain([float])
                    .flat_map(f64::to_le_bytes)
                    .collect();
                assert!(
                    written(&with_last(last), 2).unwrap() == ("<f8".into(), floats),
                    "{float}"
                );
            }
            let error = written(&with_last(Some(10_i64.pow(17) + 1)), 2)
                .unwrap_err()
                .to_string();
            assert!(
                error.contains(&format!(
                    "misstate 1000000000000000.01 at ({},1)",
                    len / 2 - 1
                )),
                "{error}"
            );
        }
    }
}
