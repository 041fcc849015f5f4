//! The first pass over a text file: how its rows are written, and where each slab begins.

use std::fs::File;
use std::ops::Range;
use std::path::Path;

use encoding_rs::Encoding;

use super::records::Records;
use super::{BAND, Content, MAX_SLAB_BLOCKS, Shape, read_at, relay, rewound, surprise, threads};
use crate::cells::collect::Collector;
use crate::format::brackets::{self, Opening};
use crate::format::table::TextLines;
use crate::format::table::head::Head;
use crate::format::table::layout::Layout;
use crate::format::table::line::{Kind, Lines, Passed, begins_with_number, kind};
use crate::format::table::row::RowFormat;
use crate::format::table::size::Contest;
use crate::format::{Textual, esri, text_format};
use crate::text::{HEAD, Text};
use crate::{Delimiter, Error, Input, Options, read_grids};

/// How much of a line the survey looks at. Decoding checks its verdict on the whole line.
const GLANCE: usize = 256;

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
}
