//! Contest input: a size line above each grid, and perhaps the number of grids above all.

use super::head::{Head, Line};
use super::row::RowFormat;
use crate::error::counted;
use crate::{Error, Options};

/// `ROWS COLS`, or one number for a square.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub(crate) rows: usize,
    pub(super) cols: usize,
    /// How many numbers the line holds.
    pub(super) written: usize,
}

impl Size {
    pub(super) fn of(line: &str) -> Option<Self> {
        let mut numbers = line
            .split([' ', '\t', ',', ';'])
            .filter(|word| !word.is_empty())
            .map(|word| word.parse().ok().filter(|&number| number > 0));
        match (numbers.next()??, numbers.next(), numbers.next()) {
            (side, None, _) => Some(Self { rows: side, cols: side, written: 1 }),
            (rows, Some(cols), None) => Some(Self { rows, cols: cols?, written: 2 }),
            _ => None,
        }
    }

    pub(super) fn mismatch(self, found: &str) -> Error {
        let promise = format!("{} of {}", counted(self.rows, "row"), counted(self.cols, "cell"));
        Error::bad(format!("the size line says {promise}, but {found}"))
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
            Size::of(&lines.get(at)?.text).filter(|size| lines.get(at + 1).is_some_and(|next| width(next) == size.cols))
        };
        let top = Size::of(&lines.first()?.text).filter(|_| options.header != Some(false))?;
        // `2`, `1 2`, `5 6` is one square, though its second line looks like a size.
        let is_one_square = heads_rows(0).is_some() && head.is_whole && lines.len() == top.rows + 1;
        let (count, first, size) = match heads_rows(1) {
            Some(size) if top.written == 1 && !is_one_square && (size.written == 2 || size.cols > 1) => {
                (Some(top.rows), 1, size)
            }
            _ => (None, 0, heads_rows(0).filter(|size| size.cols != size.written)?),
        };
        let syntax = head.syntax(lines, |_| true, options);
        let format = RowFormat::plain(head.delimiter, syntax, size.cols);
        Some(Self { count, first: titles + first, size, format })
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
