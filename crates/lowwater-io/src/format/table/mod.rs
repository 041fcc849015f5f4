//! Delimited tables and contest input.
//!
//! The first lines (`head`) settle how the table is laid out (`layout`, or `size` for a contest).
//! Every line is then read under that one layout (`row`), so no more than a line is held. A stated
//! range needs no layout (`crop`).

mod body;
mod crop;
pub(crate) mod fields;
pub(crate) mod head;
pub(crate) mod layout;
pub(crate) mod line;
pub(crate) mod row;
pub(crate) mod size;

use body::Body;
use head::Head;
use layout::Layout;
use line::Lines;
pub(crate) use line::TextLines;
use lowwater_base::{Error, Flaw, Setting, counted, message};
use row::RowFormat;
use size::{Contest, Size};

use super::unused::InputKind;
use crate::cells::collect::Collector;
use crate::cells::sheets::{Sheets, skip_note};
use crate::{Options, Sheet};

pub(crate) fn read(source: &mut dyn Lines, options: &Options) -> Result<Vec<Sheet>, Error> {
    let head = Head::read(source, options)?;
    match Contest::find(&head, options).filter(|_| options.range.is_none()) {
        Some(contest) => read_contest(&contest, Body::new(&head, contest.first, source), options),
        None => Sheets::only(options, read_one(&head, source, options)?),
    }
}

pub(crate) fn read_one(
    head: &Head,
    source: &mut dyn Lines,
    options: &Options,
) -> Result<Sheet, Error> {
    if let Some(range) = &options.range {
        let mut sheet = crop::read(head, source, range, options)?;
        sheet
            .notes
            .extend(InputKind::Range.unused_settings(options));
        return Ok(sheet);
    }
    let layout = Layout::find(head, options)?;
    let mut cells = Collector::new(options);
    let rows =
        Body::new(head, layout.first, source).read_rows(&layout.format, usize::MAX, &mut cells).map_err(|error| {
            match Size::of(&head.lines[layout.first].text, head.delimiter) {
                Some(_) if cells.len() < 2 * layout.format.cols + 1 => error.help(message![
                    "if the first line gives the size, it must match the rows that follow, and needs ",
                    Setting::Header.on(),
                    " if it ends in empty cells"
                ]),
                _ => error,
            }
        })?;
    layout.check_row_count(head, rows)?;
    if let Some(number) = source
        .passed()
        .overflow_line
        .filter(|_| layout.format.cols == 1)
    {
        let error = Error::flawed(
            Flaw::NotANumber,
            "`####` may be a comment, or a number that was too wide for its column",
        );
        return Err(error
            .help("remove the line, or widen the column and save it again")
            .in_part(format!("line {number}")));
    }
    let mut sheet = cells.finish(layout.format.cols)?;
    let skipped: Vec<String> = layout
        .skipped
        .into_iter()
        .chain(source.passed().names())
        .collect();
    sheet.notes.extend(
        skip_note(&skipped, rows, layout.format.cols)
            .into_iter()
            .chain(layout.note),
    );
    Ok(sheet)
}

fn read_contest(
    contest: &Contest,
    mut body: Body<'_>,
    options: &Options,
) -> Result<Vec<Sheet>, Error> {
    let mut sheets = Sheets::new(options);
    let style = body.head.style;
    let delimiter = body.head.delimiter;
    let mut previous: Option<(Size, usize, String)> = None;
    while let Some((number, line)) = body.next()? {
        let in_place = |error, number, line: &str| style.place(error, number, line, 0..line.len());
        let size = Size::of(line, delimiter).filter(|size| {
            size.written == contest.size.written && contest.count != Some(sheets.seen())
        });
        let Some(size) = size else {
            let (size, number, line) = previous.expect("the first line is a size line");
            return Err(in_place(size.mismatch("more lines follow"), number, &line));
        };
        let line = line.to_owned();
        let mut cells = Collector::new(options);
        let rows = body.read_rows(
            &RowFormat {
                cols: size.cols,
                ..contest.format
            },
            size.rows,
            &mut cells,
        );
        let sheet = rows.and_then(|rows| {
            if rows < size.rows {
                return Err(in_place(
                    size.mismatch(&format!("the input ends after {}", counted(rows, "row"))),
                    number,
                    &line,
                ));
            }
            cells.finish(size.cols)
        });
        let several = contest.count.is_some() || sheets.seen() > 0;
        let mut sheet = sheet.map_err(|error| {
            if several {
                error.in_part(format!("grid {}", sheets.seen() + 1))
            } else {
                error
            }
        })?;
        let skipped: Vec<String> = contest
            .skipped()
            .into_iter()
            .chain(body.source.passed().names())
            .collect();
        sheet
            .notes
            .extend(skip_note(&skipped, size.rows, size.cols));
        sheets.add(None, Ok(sheet))?;
        previous = Some((size, number, line));
    }
    if let Some(count) = contest.count.filter(|&count| count > sheets.seen()) {
        let line = &body.head.lines[contest.first - 1];
        let error = Error::flawed(
            Flaw::WrongSize,
            format!(
                "the first line promises {count} grids, but the input ends after {}",
                sheets.seen()
            ),
        );
        return Err(body.head.error(line, &line.text, error));
    }
    let mut sheets = sheets.finish()?;
    sheets[0]
        .notes
        .extend(InputKind::Contest.unused_settings(options));
    Ok(sheets)
}
