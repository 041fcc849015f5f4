//! Decoding the slabs of a text file, in which each row is a record that ends in a line end or a `]`.

use std::borrow::Cow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use lowwater_base::{Charset, Error, Note};

use super::slab::irregular;
use crate::Options;
use crate::cells::collect::Collector;
use crate::cells::sheets::skip_note;
use crate::fold::fold;
use crate::format::brackets;
use crate::format::table::line::{Kind, Passed, is_overflow, kind, without_comment};
use crate::format::table::row::RowFormat;
use crate::text::encoding_note;

pub(super) struct Records {
    /// `None` for rows in brackets.
    pub(super) format: Option<RowFormat>,
    pub(super) cols: usize,
    pub(super) skipped: Vec<String>,
    pub(super) other_notes: Vec<Note>,
    comments: AtomicBool,
    blanks: AtomicBool,
    charset: Charset,
    options: Options,
}

impl Records {
    pub(super) fn new(charset: Charset, options: &Options) -> Self {
        Self {
            format: None,
            cols: 0,
            skipped: Vec::new(),
            other_notes: Vec::new(),
            comments: false.into(),
            blanks: false.into(),
            charset,
            options: options.clone(),
        }
    }

    /// A line as `Text` would give it. It is irregular if `Text` would find several.
    #[inline]
    pub(super) fn decode_line<'b>(&self, line: &'b [u8]) -> Result<Cow<'b, str>, Error> {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let text = if line.is_ascii() {
            encoding_rs::UTF_8.decode_without_bom_handling(line).0
        } else {
            fold(&self.charset.encoding().decode_without_bom_handling(line).0)
                .into_owned()
                .into()
        };
        if memchr::memchr2(b'\r', b'\n', text.as_bytes()).is_some() {
            Err(irregular())
        } else {
            Ok(text)
        }
    }

    /// Adds the rows of a slab to `cells`.
    pub(super) fn decode(
        &self,
        slab: &[u8],
        is_first: bool,
        is_last: bool,
        cells: &mut Collector<'_>,
    ) -> Result<(), Error> {
        let Some(format) = &self.format else {
            return self.decode_brackets(slab, is_first, cells);
        };
        let options = cells.options;
        let mut start = 0;
        let mut passed = Passed::default();
        let mut after_blank = false;
        while start < slab.len() {
            let end = memchr::memchr(b'\n', &slab[start..]).map_or(slab.len(), |len| start + len);
            let line = self.decode_line(&slab[start..end])?;
            match kind(&line, options) {
                Kind::Cells => {
                    let row = without_comment(&line, options);
                    passed.comments |= row.len() < line.len();
                    passed.blanks |= after_blank;
                    format.read(row, 0, cells).map_err(|_| irregular())?;
                }
                Kind::Blank => after_blank = true,
                Kind::Comment if format.cols == 1 && is_overflow(line.trim()) => {
                    return Err(irregular());
                }
                Kind::Comment => passed.comments = true,
                Kind::Markup => {}
            }
            cells.settle()?;
            start = end + 1;
        }
        // Blank lines at the end of the file are not worth a note.
        passed.blanks |= after_blank && !is_last;
        self.record_passed(passed);
        Ok(())
    }

    fn decode_brackets(
        &self,
        slab: &[u8],
        is_first: bool,
        cells: &mut Collector<'_>,
    ) -> Result<(), Error> {
        let mut start = 0;
        for end in memchr::memchr_iter(b']', slab) {
            let mut record = slab[start..end].trim_ascii_start();
            if start > 0 || !is_first {
                record = record
                    .strip_prefix(b",")
                    .unwrap_or(record)
                    .trim_ascii_start();
            }
            let row = record.strip_prefix(b"[").ok_or_else(irregular)?;
            if brackets::grid::fast_row(row, cells) != Some(self.cols) {
                return Err(irregular());
            }
            cells.settle()?;
            start = end + 1;
        }
        Ok(())
    }

    pub(super) fn record_passed(&self, passed: Passed) {
        self.comments.fetch_or(passed.comments, Relaxed);
        self.blanks.fetch_or(passed.blanks, Relaxed);
    }

    /// The notes of the ordinary reader, in its order.
    pub(super) fn notes(&self, rows: usize) -> Vec<Note> {
        let passed = Passed {
            comments: self.comments.load(Relaxed),
            blanks: self.blanks.load(Relaxed),
            overflow_line: None,
        };
        let skipped: Vec<String> = self.skipped.iter().cloned().chain(passed.names()).collect();
        let mut notes = Vec::from_iter(skip_note(&skipped, rows, self.cols));
        notes.extend_from_slice(&self.other_notes);
        // What lies around brackets went through the ordinary reader, which noted its encoding.
        if self.format.is_some() {
            notes.extend(encoding_note(self.charset, &self.options));
        }
        notes
    }
}
