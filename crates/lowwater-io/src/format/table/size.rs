//! Contest input: a size line above each grid, and perhaps the number of grids above all.

use lowwater_base::{Error, Flaw, counted};

use super::fields::Fields;
use super::head::{Head, Line};
use super::row::RowFormat;
use crate::{Delimiter, Options};

/// `ROWS COLS`, or one number for a square.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub(crate) rows: usize,
    pub(super) cols: usize,
    /// How many numbers the line holds.
    pub(super) written: usize,
}

impl Size {
    pub(super) fn of(line: &str, delimiter: Delimiter) -> Option<Self> {
        // `2,,3` is a row with an empty cell.
        let mut from_first_gap = Fields::new(line, delimiter).skip_while(|field| !field.is_empty());
        if from_first_gap.any(|field| !field.is_empty()) {
            return None;
        }
        let mut numbers = line
            .split([' ', '\t', ',', ';'])
            .filter(|word| !word.is_empty())
            .map(|word| word.parse().ok().filter(|&number| number > 0));
        match (numbers.next()??, numbers.next(), numbers.next()) {
            (side, None, _) => Some(Self {
                rows: side,
                cols: side,
                written: 1,
            }),
            (rows, Some(cols), None) => Some(Self {
                rows,
                cols: cols?,
                written: 2,
            }),
            _ => None,
        }
    }

    pub(super) fn mismatch(self, found: &str) -> Error {
        let promise = format!(
            "{} of {}",
            counted(self.rows, "row"),
            counted(self.cols, "cell")
        );
        Error::flawed(
            Flaw::WrongSize,
            format!("the size line says {promise}, but {found}"),
        )
    }
}

/// How a table with size lines is to be read.
pub(crate) struct Contest {
    /// The number of grids, if the input states it.
    pub(crate) count: Option<usize>,
    /// The first size line among the head's lines, and what it says.
    pub(crate) first: usize,
    pub(crate) size: Size,
    pub(crate) format: RowFormat,
}

impl Contest {
    /// Finds `2 3` above rows of three cells, `3` above a square, or a count above either. A size
    /// line that is as wide as the rows under it, such as `4 2`, is left to `Layout`.
    pub(crate) fn find(head: &Head, options: &Options) -> Option<Self> {
        let titles = head.title_count(options);
        let lines = &head.lines[titles..];
        let width = |line: &Line| head.filled(line).end;
        let heads_rows = |at: usize| {
            let line = lines.get(at)?;
            let next = lines.get(at + 1)?;
            // Above `4,5,6`, the line `2,3,` may as well be a row whose last cell is empty.
            let may_be_row =
                width(line) < width(next) && head.fields(line).count() == head.fields(next).count();
            let is_in_doubt = may_be_row && options.header.is_none();
            Size::of(&line.text, head.delimiter)
                .filter(|size| width(next) == size.cols && !is_in_doubt)
        };
        let top = Size::of(&lines.first()?.text, head.delimiter)
            .filter(|_| options.header != Some(false))?;
        // `2`, `1 2`, `5 6` is one square, though its second line looks like a size.
        let is_one_square = heads_rows(0).is_some() && head.is_whole && lines.len() == top.rows + 1;
        let (count, first, size) = match heads_rows(1) {
            Some(size)
                if top.written == 1 && !is_one_square && (size.written == 2 || size.cols > 1) =>
            {
                (Some(top.rows), 1, size)
            }
            _ => (
                None,
                0,
                heads_rows(0).filter(|size| size.cols != size.written)?,
            ),
        };
        let syntax = head.syntax(lines, |_| true, options);
        let format = RowFormat::plain(head.delimiter, syntax, size.cols);
        Some(Self {
            count,
            first: titles + first,
            size,
            format,
        })
    }

    pub(crate) fn skipped(&self) -> Vec<String> {
        let titles = self.first - usize::from(self.count.is_some());
        let mut parts = Vec::new();
        if titles > 0 {
            parts.push(format!("{} of words", counted(titles, "line")));
        }
        parts.push("the size line".to_owned());
        parts
    }
}
