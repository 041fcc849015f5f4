//! The rows of a table, of which the first were read already to work out its layout.

use lowwater_base::Error;

use super::head::Head;
use super::line::Lines;
use super::row::RowFormat;
use crate::cells::collect::Collector;

/// The rest of the head's lines, and then those of the source.
pub(super) struct Body<'a> {
    pub(super) head: &'a Head,
    next: usize,
    pub(super) source: &'a mut dyn Lines,
}

impl<'a> Body<'a> {
    pub(super) fn new(head: &'a Head, first: usize, source: &'a mut dyn Lines) -> Self {
        Self {
            head,
            next: first,
            source,
        }
    }

    pub(super) fn next(&mut self) -> Result<Option<(usize, &str)>, Error> {
        self.next += 1;
        match self.head.lines.get(self.next - 1) {
            Some(line) => Ok(Some((line.number, &line.text))),
            None => self.source.next(),
        }
    }

    /// Reads up to `most` rows, and returns how many there were.
    pub(super) fn read_rows(
        &mut self,
        format: &RowFormat,
        most: usize,
        cells: &mut Collector<'_>,
    ) -> Result<usize, Error> {
        let style = self.head.style;
        for row in 0..most {
            let Some((number, line)) = self.next()? else {
                return Ok(row);
            };
            format
                .read(line, row, cells)
                .map_err(|fault| style.place(fault.error, number, line, fault.span))?;
            cells.settle()?;
        }
        Ok(most)
    }
}
