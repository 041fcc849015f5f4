//! Decoding the slabs of a text file, in which each row is a record that ends in a line end or a `]`.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use encoding_rs::Encoding;

use super::surprise;
use crate::cells::collect::Collector;
use crate::cells::sheets::skip_note;
use crate::format::brackets;
use crate::format::table::line::{Kind, Passed, kind, without_comment};
use crate::format::table::row::RowFormat;
use crate::text::fold;
use crate::{Error, Note};

pub(super) struct Records {
    /// `None` for rows in brackets.
    pub(super) format: Option<RowFormat>,
    pub(super) cols: usize,
    pub(super) encoding: &'static Encoding,
    pub(super) skipped: Vec<String>,
    pub(super) other_notes: Vec<Note>,
    pub(super) comments: AtomicBool,
    pub(super) blanks: AtomicBool,
}

impl Records {
    /// Calls `read` with a line as `Text` would give it, unless `Text` would find several.
    #[inline]
    pub(super) fn with_line<T>(&self, line: &[u8], read: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Error> {
        let (line, _) = self.encoding.decode_without_bom_handling(line.strip_suffix(b"\r").unwrap_or(line));
        let line = fold(&line);
        if memchr::memchr2(b'\r', b'\n', line.as_bytes()).is_some() { Err(surprise()) } else { read(&line) }
    }

    /// Adds the rows of a slab to `cells`.
    pub(super) fn decode(
        &self,
        slab: &[u8],
        is_first: bool,
        is_last: bool,
        cells: &mut Collector<'_>,
    ) -> Result<(), Error> {
        let Some(format) = &self.format else { return self.decode_brackets(slab, is_first, cells) };
        let (options, mut start, mut after_blank) = (cells.options, 0, false);
        let ends = memchr::memchr_iter(b'\n', slab).chain((!slab.ends_with(b"\n")).then_some(slab.len()));
        for end in ends {
            self.with_line(&slab[std::mem::replace(&mut start, end + 1)..end], |line| {
                match kind(line, options) {
                    Kind::Cells => {
                        let row = without_comment(line, options);
                        self.saw(row.len() < line.len(), after_blank);
                        format.read(row, 0, cells).map_err(|_| surprise())?;
                    }
                    Kind::Blank => after_blank = true,
                    Kind::Comment => self.saw(true, false),
                    Kind::Markup => {}
                }
                cells.settle()
            })?;
        }
        self.saw(false, after_blank && !is_last);
        Ok(())
    }

    fn decode_brackets(&self, slab: &[u8], is_first: bool, cells: &mut Collector<'_>) -> Result<(), Error> {
        let mut start = 0;
        for end in memchr::memchr_iter(b']', slab) {
            let record = slab[start..end].trim_ascii_start();
            let may_have_comma = start > 0 || !is_first;
            let record = record.strip_prefix(b",").filter(|_| may_have_comma).unwrap_or(record).trim_ascii_start();
            if record.strip_prefix(b"[").and_then(|row| brackets::grid::fast_row(row, cells)) != Some(self.cols) {
                return Err(surprise());
            }
            cells.settle()?;
            start = end + 1;
        }
        Ok(())
    }

    #[inline]
    fn saw(&self, comment: bool, blank: bool) {
        for (seen, flag) in [(comment, &self.comments), (blank, &self.blanks)] {
            if seen {
                flag.store(true, Relaxed);
            }
        }
    }

    pub(super) fn notes(&self, rows: usize, cols: usize) -> impl Iterator<Item = Note> {
        let passed = Passed { comments: self.comments.load(Relaxed), blanks: self.blanks.load(Relaxed) };
        let skipped: Vec<String> = self.skipped.iter().cloned().chain(passed.names()).collect();
        skip_note(&skipped, rows, cols).into_iter().chain(self.other_notes.clone())
    }
}
