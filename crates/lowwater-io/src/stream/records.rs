//! Slabs of a text file, in which each row is a record that ends in a line end or a `]`.

use std::fs::File;
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use encoding_rs::Encoding;

use super::{BAND, Content, MAX_SLAB_BLOCKS, Shape, read_at, relay, rewound, surprise, threads};
use crate::collect::Collector;
use crate::format::brackets::{self, Opening};
use crate::format::table::TextLines;
use crate::format::table::head::Head;
use crate::format::table::layout::Layout;
use crate::format::table::line::{Kind, Lines, Passed, begins_with_number, kind, without_comment};
use crate::format::table::row::RowFormat;
use crate::format::table::size::Contest;
use crate::format::{Textual, esri, text_format};
use crate::sheet::skip_note;
use crate::text::{HEAD, Text, fold};
use crate::{Delimiter, Error, Input, Options, read_grids};

/// How much of a line the survey looks at. Decoding checks its verdict on the whole line.
const GLANCE: usize = 256;

pub(super) struct Records {
    /// `None` for rows in brackets.
    format: Option<RowFormat>,
    cols: usize,
    encoding: &'static Encoding,
    skipped: Vec<String>,
    other_notes: Vec<String>,
    comments: AtomicBool,
    blanks: AtomicBool,
}

pub(super) fn shape(file: &File, len: u64, path: Option<&Path>, options: &Options) -> Result<Option<Shape>, Error> {
    let mut text = Text::new(rewound("", file)?.open(options)?, options)?;
    let (encoding, encoding_note) = (text.decoder().encoding(), text.decoder().note());
    if !encoding.is_ascii_compatible() {
        return Ok(None);
    }
    let mut records = Records {
        format: None,
        cols: 0,
        encoding,
        skipped: Vec::new(),
        other_notes: Vec::from_iter(encoding_note),
        comments: false.into(),
        blanks: false.into(),
    };
    let (mut georef, mut options) = (None, options.clone());
    let cuts = match text_format(&text)? {
        Textual::Brackets => {
            let body = bracket_body(file, len, &options, &mut records)?;
            records.cuts(file, body, &options)?
        }
        Textual::Esri => {
            let header = esri::Header::read(&mut text, path)?;
            (georef, options) = (header.georef, header.options);
            let format = RowFormat::plain(Delimiter::Space, header.syntax, header.cols);
            records.line_cuts(file, len, header.lines, format, Some(header.rows), &options)?
        }
        Textual::Table => {
            let mut lines = TextLines::new(text);
            let head = Head::read(&mut lines, &options)?;
            let Passed { comments, blanks } = lines.passed();
            (records.comments, records.blanks) = (comments.into(), blanks.into());
            match Contest::find(&head, &options) {
                Some(contest) if contest.count.is_some_and(|count| count > 1) => return Ok(None),
                Some(contest) => {
                    records.skipped = contest.skipped();
                    records.line_cuts(
                        file,
                        len,
                        head.lines[contest.first].number,
                        contest.format,
                        Some(contest.size.rows),
                        &options,
                    )?
                }
                None => {
                    let layout = Layout::find(&head, &options)?;
                    let cuts = records.line_cuts(
                        file,
                        len,
                        head.lines[layout.first].number - 1,
                        layout.format,
                        None,
                        &options,
                    )?;
                    layout.check_row_count(&head, cuts[cuts.len() - 1].0)?;
                    records.skipped = layout.skipped;
                    records.other_notes.splice(..0, layout.doubt);
                    cuts
                }
            }
        }
    };
    Ok(Some(Shape { cols: records.cols, cuts, content: Content::Records(records), georef, options }))
}

/// From the first row's `[` to the last row's `]`. What lies around must hold no other grid.
fn bracket_body(file: &File, len: u64, options: &Options, records: &mut Records) -> Result<Range<u64>, Error> {
    let (mut buffer, mut tail_buffer) = (Vec::new(), Vec::new());
    let head = &*read_at(file, 0..len.min((MAX_SLAB_BLOCKS * options.block).max(HEAD) as u64 / 8), &mut buffer)?;
    let is_outer = |&at: &usize| head[at + 1..].trim_ascii_start().starts_with(b"[");
    let outer = memchr::memchr_iter(b'[', head).find(is_outer).ok_or_else(surprise)?;
    let start = head.len() - head[outer + 1..].trim_ascii_start().len();
    let (behind, ahead) = (
        String::from_utf8_lossy(&head[..outer]),
        String::from_utf8_lossy(&head[outer..head.len().min(start + GLANCE)]),
    );
    if brackets::opening(&behind, &ahead, options) != Opening::Nested {
        return Err(surprise());
    }

    let tail_start = len.saturating_sub(HEAD as u64).max(start as u64);
    let tail = &*read_at(file, tail_start..len, &mut tail_buffer)?;
    let ends_rows = |&at: &usize| tail[at + 1..].trim_ascii_start().starts_with(b"]");
    let end = memchr::memrchr_iter(b']', tail).find(ends_rows).ok_or_else(surprise)? + 1;
    let frame = [&head[..start], b"[0]", &tail[end..]].concat();
    let framed = read_grids(Input::bytes("", frame), &Options { pick: None, ..options.clone() })?;
    if framed.len() != 1 || framed[0].grid().iter().count() != 1 {
        return Err(surprise());
    }

    let body = start as u64..tail_start + end as u64;
    let mut reach = options.block as u64;
    loop {
        let row = &*read_at(file, body.start + 1..body.end.min(body.start + 1 + reach), &mut buffer)?;
        if let Some(len) = memchr::memchr(b']', row) {
            records.cols = brackets::grid::fast_row(&row[..len], &mut Collector::new(options)).ok_or_else(surprise)?;
            return Ok(body);
        }
        reach *= 2;
        options.allow(reach as usize)?;
    }
}

impl Records {
    /// The cuts of a table whose rows begin after `skip` lines.
    fn line_cuts(
        &mut self,
        file: &File,
        len: u64,
        skip: usize,
        format: RowFormat,
        rows: Option<usize>,
        options: &Options,
    ) -> Result<Vec<(usize, u64)>, Error> {
        (self.format, self.cols) = (Some(format), format.cols);
        let mut buffer = Vec::new();
        let head = &*read_at(file, 0..len.min(if skip == 0 { 3 } else { 1 << 20 }), &mut buffer)?;
        let mut start = Encoding::for_bom(head).map_or(0, |(_, len)| len);
        for _ in 0..skip {
            let len = memchr::memchr(b'\n', &head[start..]).ok_or_else(surprise)?;
            self.with_line(&head[start..start + len], |_| Ok(()))?;
            start += len + 1;
        }
        let cuts = self.cuts(file, start as u64..len, options)?;
        if rows.is_some_and(|rows| rows != cuts[cuts.len() - 1].0) { Err(surprise()) } else { Ok(cuts) }
    }

    /// Counts the rows in `body`, and cuts it into slabs.
    fn cuts(&self, file: &File, body: Range<u64>, options: &Options) -> Result<Vec<(usize, u64)>, Error> {
        let block = options.block as u64;
        let blocks = (body.end - body.start).div_ceil(block) as usize;
        let terminator = if self.format.is_some() { b'\n' } else { b']' };
        let mut cuts = vec![(0, body.start)];
        let mut rows = 0_usize;
        let count = |starts: &[u64], done: f64| {
            for &start in starts {
                let since_cut = start - cuts[cuts.len() - 1].1;
                if rows > 0
                    && since_cut >= block
                    && (rows.is_multiple_of(BAND) || since_cut >= MAX_SLAB_BLOCKS as u64 * block)
                {
                    cuts.push((rows, start));
                }
                rows += 1;
            }
            options.report(done)
        };
        relay::relay(
            blocks,
            threads(options),
            count,
            || (Vec::new(), Vec::new()),
            |piece, (buffer, starts), in_turn| {
                let from = body.start + piece as u64 * block;
                let bytes = &*read_at(file, from..body.end.min(from + block + GLANCE as u64), buffer)?;
                let after_ends =
                    memchr::memchr_iter(terminator, &bytes[..bytes.len().min(options.block)]).map(|end| end + 1);
                let records = (piece == 0).then_some(0).into_iter().chain(after_ends).filter(|&at| at < bytes.len());
                starts.clear();
                starts.extend(records.filter(|&at| self.seems_a_row(&bytes[at..], options)).map(|at| from + at as u64));
                in_turn(&mut |count| count(starts, (piece + 1) as f64 / blocks as f64))
            },
        )?;
        cuts.push((rows, body.end));
        let longest = cuts.windows(2).map(|pair| pair[1].1 - pair[0].1).max().unwrap_or(0);
        options.allow((longest as usize).saturating_sub(2 * MAX_SLAB_BLOCKS * options.block))?;
        if rows == 0 { Err(surprise()) } else { Ok(cuts) }
    }

    fn seems_a_row(&self, record: &[u8], options: &Options) -> bool {
        if self.format.is_none() || begins_with_number(record) {
            return true;
        }
        let glance = &record[..record.len().min(GLANCE)];
        let line = &glance[..memchr::memchr(b'\n', glance).unwrap_or(glance.len())];
        self.with_line(line, |line| Ok(kind(line, options) == Kind::Cells)).unwrap_or(true)
    }

    /// Calls `read` with a line as `Text` would give it, unless `Text` would find several.
    #[inline]
    fn with_line<T>(&self, line: &[u8], read: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Error> {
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

    pub(super) fn notes(&self, rows: usize, cols: usize) -> impl Iterator<Item = String> {
        let passed = Passed { comments: self.comments.load(Relaxed), blanks: self.blanks.load(Relaxed) };
        let skipped: Vec<String> = self.skipped.iter().cloned().chain(passed.names()).collect();
        skip_note(&skipped, rows, cols).into_iter().chain(self.other_notes.clone())
    }
}
