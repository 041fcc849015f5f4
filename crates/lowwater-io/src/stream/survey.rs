//! The first pass over a file: how its rows are written, and where each slab begins.

use std::fs::File;
use std::io::BufReader;
use std::ops::Range;
use std::path::Path;

use encoding_rs::Encoding;
use lowwater_base::Error;
use lowwater_geo::Georef;

use super::array;
use super::positional::{ReaderAt, read_at};
use super::records::Records;
use super::slab::{BAND, Cut, MAX_SLAB_BLOCKS, irregular, row_count};
use crate::cells::collect::Collector;
use crate::format::brackets::{self, Opening};
use crate::format::detect::{Binary, Textual, binary_format, text_format};
use crate::format::table::TextLines;
use crate::format::table::head::Head;
use crate::format::table::layout::Layout;
use crate::format::table::line::{Kind, Lines, begins_with_number, kind};
use crate::format::table::row::RowFormat;
use crate::format::table::size::Contest;
use crate::format::unused::InputKind;
use crate::format::{esri, npy};
use crate::text::filler::ROOM_FOR_A_CELL;
use crate::text::{HEAD, Text};
use crate::{Delimiter, Input, Options, ordered, read_grids};

/// How much of a line the survey looks at. Decoding checks its verdict on the whole line.
const LINE_PREFIX: usize = 256;

/// Where a file's rows are, and how to read them.
pub(super) struct Survey {
    pub(super) cols: usize,
    pub(super) cuts: Vec<Cut>,
    pub(super) content: Content,
    pub(super) georef: Option<Georef>,
    pub(super) options: Options,
}

pub(super) enum Content {
    Array(npy::Header),
    Records(Box<Records>),
}

/// `None` if the file is in a format that cannot be read from its end.
pub(super) fn shape(
    file: &File,
    len: u64,
    path: Option<&Path>,
    options: &Options,
) -> Result<Option<Survey>, Error> {
    match binary_format(read_at(file, 0..len.min(16), &mut Vec::new())?)? {
        Some(Binary::Npy) => {
            let header = npy::Header::read(&mut BufReader::new(ReaderAt { file, position: 0 }))?;
            let Some(cuts) = array::cuts(&header, len, options) else {
                return Ok(None);
            };
            let content = Content::Array(header);
            Ok(Some(Survey {
                cols: header.cols,
                cuts,
                content,
                georef: None,
                options: options.clone(),
            }))
        }
        Some(_) => Ok(None),
        None => text_shape(file, len, path, options),
    }
}

fn text_shape(
    file: &File,
    len: u64,
    path: Option<&Path>,
    options: &Options,
) -> Result<Option<Survey>, Error> {
    let mut text = Text::new(Input::rewound("", file)?.open(options)?, options)?;
    let charset = text.decoder().charset();
    if !charset.encoding().is_ascii_compatible() {
        return Ok(None);
    }
    let mut records = Records::new(charset, options);
    let mut georef = None;
    let mut options = options.clone();
    let cuts = match text_format(&text)? {
        Textual::Brackets => {
            let body = bracket_body(file, len, &options, &mut records)?;
            records.cuts(file, body, &options)?
        }
        Textual::Esri => {
            let header = esri::Header::read(&mut text, path)?;
            (georef, options) = (header.georef, header.options);
            // Blank cells are noted as unused, and must not make a row of a line of tabs.
            records.other_notes = InputKind::Esri.unused_settings(&options);
            options.blank = None;
            let format = RowFormat::plain(Delimiter::Space, header.syntax, header.cols);
            let cuts = records.line_cuts(file, len, header.lines, format, &options)?;
            with_rows(cuts, header.rows)?
        }
        Textual::Table => table_cuts(file, len, &mut text, &mut records)?,
    };
    Ok(Some(Survey {
        cols: records.cols,
        cuts,
        content: Content::Records(Box::new(records)),
        georef,
        options,
    }))
}

fn table_cuts(
    file: &File,
    len: u64,
    text: &mut Text<'_>,
    records: &mut Records,
) -> Result<Vec<Cut>, Error> {
    let options = text.options;
    let mut lines = TextLines::new(text);
    let head = Head::read(&mut lines, options)?;
    records.record_passed(lines.passed());
    if let Some(contest) = Contest::find(&head, options) {
        if contest.count.is_some_and(|count| count > 1) {
            return Err(irregular());
        }
        records.skipped = contest.skipped();
        records.other_notes = InputKind::Contest.unused_settings(options);
        let cuts = records.line_cuts(
            file,
            len,
            head.lines[contest.first].number,
            contest.format,
            options,
        )?;
        return with_rows(cuts, contest.size.rows);
    }
    let layout = Layout::find(&head, options)?;
    let cuts = records.line_cuts(
        file,
        len,
        head.lines[layout.first].number - 1,
        layout.format,
        options,
    )?;
    layout.check_row_count(&head, row_count(&cuts))?;
    records.skipped = layout.skipped;
    records.other_notes.extend(layout.note);
    Ok(cuts)
}

/// The cuts, if they hold as many rows as a header promised.
fn with_rows(cuts: Vec<Cut>, rows: usize) -> Result<Vec<Cut>, Error> {
    if row_count(&cuts) == rows {
        Ok(cuts)
    } else {
        Err(irregular())
    }
}

/// From the first row's `[` to the last row's `]`. What lies around must hold no other grid.
fn bracket_body(
    file: &File,
    len: u64,
    options: &Options,
    records: &mut Records,
) -> Result<Range<u64>, Error> {
    let mut buffer = Vec::new();
    let mut tail_buffer = Vec::new();
    let head = read_at(
        file,
        0..len.min((MAX_SLAB_BLOCKS * options.block).max(HEAD) as u64 / 8),
        &mut buffer,
    )?;
    let is_outer = |&at: &usize| head[at + 1..].trim_ascii_start().starts_with(b"[");
    let outer = memchr::memchr_iter(b'[', head)
        .find(is_outer)
        .ok_or_else(irregular)?;
    let start = head.len() - head[outer + 1..].trim_ascii_start().len();
    let behind = String::from_utf8_lossy(&head[..outer]);
    let ahead = String::from_utf8_lossy(&head[outer..head.len().min(start + LINE_PREFIX)]);
    if brackets::opening(&behind, &ahead, options) != Opening::Nested {
        return Err(irregular());
    }

    let tail_start = len.saturating_sub(HEAD as u64).max(start as u64);
    let tail = read_at(file, tail_start..len, &mut tail_buffer)?;
    let ends_rows = |&at: &usize| tail[at + 1..].trim_ascii_start().starts_with(b"]");
    let end = memchr::memrchr_iter(b']', tail)
        .find(ends_rows)
        .ok_or_else(irregular)?
        + 1;
    // The ordinary reader judges what lies around, with one cell in place of the rows.
    let frame = [&head[..start], b"[0]", &tail[end..]].concat();
    let framed = read_grids(
        Input::bytes("", frame),
        &Options {
            pick: None,
            ..options.clone()
        },
    )?;
    if framed.len() != 1 || framed[0].grid().iter().count() != 1 {
        return Err(irregular());
    }
    records.other_notes = framed[0].notes.clone();

    let body = start as u64..tail_start + end as u64;
    let mut reach = options.block as u64;
    loop {
        let row = read_at(
            file,
            body.start + 1..body.end.min(body.start + 1 + reach),
            &mut buffer,
        )?;
        if let Some(len) = memchr::memchr(b']', row) {
            records.cols = brackets::grid::fast_row(&row[..len], &mut Collector::new(options))
                .ok_or_else(irregular)?;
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
        options: &Options,
    ) -> Result<Vec<Cut>, Error> {
        (self.format, self.cols) = (Some(format), format.cols);
        let mut buffer = Vec::new();
        let head = read_at(
            file,
            0..len.min(if skip == 0 { 3 } else { 1 << 20 }),
            &mut buffer,
        )?;
        let mut start = Encoding::for_bom(head).map_or(0, |(_, len)| len);
        for _ in 0..skip {
            let len = memchr::memchr(b'\n', &head[start..]).ok_or_else(irregular)?;
            self.decode_line(&head[start..start + len])?;
            start += len + 1;
        }
        self.cuts(file, start as u64..len, options)
    }

    /// Counts the rows in `body`, and cuts it into slabs.
    fn cuts(&self, file: &File, body: Range<u64>, options: &Options) -> Result<Vec<Cut>, Error> {
        let block = options.block as u64;
        let blocks = (body.end - body.start).div_ceil(block) as usize;
        let terminator = if self.format.is_some() { b'\n' } else { b']' };
        let mut cuts = vec![Cut {
            row: 0,
            byte: body.start,
        }];
        let mut rows = 0_usize;
        let count = |starts: &[u64], done: f64| {
            for &start in starts {
                let since_cut = start - cuts[cuts.len() - 1].byte;
                let ends_a_band = since_cut >= block && rows.is_multiple_of(BAND);
                let is_too_long = since_cut >= MAX_SLAB_BLOCKS as u64 * block;
                if rows > 0 && (ends_a_band || is_too_long) {
                    cuts.push(Cut {
                        row: rows,
                        byte: start,
                    });
                }
                rows += 1;
            }
            options.report(done)
        };
        let scratch = || (Vec::new(), Vec::new());
        ordered::for_each(
            blocks,
            options,
            count,
            scratch,
            |piece, (buffer, starts), turn| {
                let from = body.start + piece as u64 * block;
                let bytes = read_at(
                    file,
                    from..body.end.min(from + block + LINE_PREFIX as u64),
                    buffer,
                )?;
                starts.clear();
                if piece == 0 && self.seems_a_row(bytes, options) {
                    starts.push(from);
                }
                for end in memchr::memchr_iter(terminator, &bytes[..bytes.len().min(options.block)])
                {
                    let next = &bytes[end + 1..];
                    if !next.is_empty() && self.seems_a_row(next, options) {
                        starts.push(from + end as u64 + 1);
                    }
                }
                turn.take(|count| count(starts, (piece + 1) as f64 / blocks as f64))
            },
        )?;
        cuts.push(Cut {
            row: rows,
            byte: body.end,
        });
        let longest = cuts
            .windows(2)
            .map(|pair| pair[1].byte - pair[0].byte)
            .max()
            .unwrap_or(0);
        options.allow((longest as usize).saturating_sub(2 * MAX_SLAB_BLOCKS * options.block))?;
        // The ordinary reader judges a file that may be mostly blank lines or comments.
        let room_for_cells = rows
            .saturating_mul(self.cols)
            .saturating_mul(ROOM_FOR_A_CELL);
        let is_sparse =
            body.end - body.start > room_for_cells.saturating_add(options.max_filler) as u64;
        if rows == 0 || is_sparse {
            Err(irregular())
        } else {
            Ok(cuts)
        }
    }

    fn seems_a_row(&self, record: &[u8], options: &Options) -> bool {
        if self.format.is_none() || begins_with_number(record) {
            return true;
        }
        let prefix = &record[..record.len().min(LINE_PREFIX)];
        let line = &prefix[..memchr::memchr(b'\n', prefix).unwrap_or(prefix.len())];
        self.decode_line(line)
            .map_or(true, |line| kind(&line, options) == Kind::Cells)
    }
}
