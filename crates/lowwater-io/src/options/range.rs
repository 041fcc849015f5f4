//! A rectangle of cells as a spreadsheet names it.

use std::ops::RangeInclusive;

/// Excel's own limit.
pub(crate) const MAX_COLS: usize = 1 << 14;

/// Rows are counted from 1, as lines are, and columns from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CellRange {
    pub(crate) rows: RangeInclusive<usize>,
    pub(crate) cols: RangeInclusive<usize>,
}

impl CellRange {
    /// From two opposite corners, such as `B2:H9`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.replace('$', "").to_ascii_uppercase();
        let (first, last) = text.split_once(':')?;
        let ((top, left), (bottom, right)) = (cell_named(first.trim())?, cell_named(last.trim())?);
        Some(Self {
            rows: top.min(bottom)..=top.max(bottom),
            cols: left.min(right)..=left.max(right),
        })
    }
}

/// The row from 1, and the column from 0, of a name such as `B2`.
pub(crate) fn cell_named(name: &str) -> Option<(usize, usize)> {
    let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_uppercase())?);
    let next = |col: usize, letter: u8| {
        Some(col * 26 + usize::from(letter - b'A') + 1).filter(|&col| col <= MAX_COLS)
    };
    let row = digits.parse::<u32>().ok().filter(|&row| row > 0)?;
    Some((
        row as usize,
        letters.bytes().try_fold(0, next)?.checked_sub(1)?,
    ))
}

/// A spreadsheet's name for a cell, from a row counted from 1 and a column counted from 0.
pub(crate) fn cell_name(row: usize, col: usize) -> String {
    let letters = std::iter::successors(Some(col), |col| (col / 26).checked_sub(1))
        .map(|col| char::from(b'A' + (col % 26) as u8));
    format!(
        "{}{row}",
        letters
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .collect::<String>()
    )
}
