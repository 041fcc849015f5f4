//! `.xlsx` workbooks. Each worksheet's cells become the lines of a table, so that titles, headers
//! and labels follow the same rules as in a CSV file.

use std::io::{Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxCellFormula};
use lowwater_base::{Error, Note, Setting, message, quoted};

use super::appearance::{self, MAIN_PART};
use super::container::{self, damaged};
use super::rows::{Field, SheetLines};
use crate::cells::sheets::Sheets;
use crate::fold::fold;
use crate::format::table;
use crate::format::table::head::Head;
use crate::format::table::line::Lines;
use crate::format::unused::InputKind;
use crate::options::range::{MAX_COLS, cell_name};
use crate::{Options, Sheet};

/// What a workbook is read for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Grids,
    Edges,
}

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Vec<Sheet>, Error> {
    let mut sheets = Sheets::new(options);
    let read_table =
        |lines: &mut dyn Lines| table::read_one(&Head::read(lines, options)?, lines, options);
    let skipped = each_sheet(
        bytes,
        Content::Grids,
        options,
        read_table,
        |name, mut sheet, notes| {
            if let Ok(sheet) = &mut sheet {
                sheet.notes.extend(notes);
            }
            sheets.add(Some(name), sheet)
        },
    )?;
    let mut sheets = sheets.finish()?;
    sheets[0].notes.extend(skipped);
    sheets[0]
        .notes
        .extend(InputKind::Workbook.unused_settings(options));
    Ok(sheets)
}

/// The edge list that `read` makes of a workbook's only worksheet with numbers, or of the one that is picked,
/// and the notes that go with it.
pub(crate) fn read_one_sheet<T>(
    bytes: &[u8],
    options: &Options,
    read: impl Fn(&mut dyn Lines) -> Result<T, Error>,
) -> Result<(T, Vec<Note>), Error> {
    let mut found = None;
    let mut seen = 0_usize;
    let skipped = each_sheet(
        bytes,
        Content::Edges,
        options,
        read,
        |name, result, notes| {
            seen += 1;
            if options
                .pick
                .as_ref()
                .is_some_and(|pick| pick != name && pick.parse() != Ok(seen))
            {
                return Ok(());
            }
            if found.is_some() {
                return Err(Error::bad("the workbook has several sheets with numbers")
                    .help(message!["choose one with ", Setting::Pick]));
            }
            found = Some((result, notes));
            Ok(())
        },
    )?;
    let (result, mut notes) =
        found.ok_or_else(|| Error::bad("the workbook has no such sheet with numbers"))?;
    notes.extend(skipped);
    Ok((result?, notes))
}

/// Gives `take` what `read` makes of each worksheet that holds numbers, with notes on what that
/// sheet hides. Returns notes on the other sheets.
fn each_sheet<T>(
    bytes: &[u8],
    content: Content,
    options: &Options,
    read: impl Fn(&mut dyn Lines) -> Result<T, Error>,
    mut take: impl FnMut(&str, Result<T, Error>, Vec<Note>) -> Result<(), Error>,
) -> Result<Vec<Note>, Error> {
    let mut archive = container::open(bytes)?;
    refuse_padding(&mut archive, bytes.len(), options)?;
    let has_grades = content == Content::Edges && options.reads_roads;
    let mut appearances = appearance::of_sheets(&mut archive, has_grades, options)?;
    let mut main = String::new();
    archive
        .by_name(MAIN_PART)
        .map_err(damaged)?
        .read_to_string(&mut main)
        .map_err(damaged)?;
    // A program that cannot calculate stores 0 for each formula, and asks Excel to do it later.
    let zeros_are_stale =
        main.contains("fullCalcOnLoad=\"1\"") || main.contains("fullCalcOnLoad=\"true\"");

    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut worksheets = workbook.sheets_metadata().to_vec();
    worksheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut skipped = Vec::new();
    for calamine::Sheet { name, visible, .. } in worksheets {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        // The reader takes a second look past its end for damage.
        let cells = std::iter::from_fn(|| reader.next_cell_with_formula().transpose()).fuse();
        let mut appearance = appearances.remove(&name).unwrap_or_default();
        let percentages = std::mem::take(&mut appearance.percentages);
        let fields = cells.map(|cell| {
            let cell = cell.map_err(damaged)?;
            let mut field = field(&cell, zeros_are_stale)?;
            if content == Content::Edges {
                field.stored = stored(&cell.value, percentages.contains(&(field.row, field.col)));
            }
            Ok(field)
        });
        let mut lines = SheetLines::new(fields, appearance, options);
        let mut sheet = read(&mut lines);
        if content == Content::Grids {
            sheet = sheet.and_then(|sheet| lines.check_top_row().map(|()| sheet));
        }
        if (sheet.is_err() || options.range.is_some()) && lines.lacks_numbers() {
            skipped.push(Note::SkippedSheet(name));
            continue;
        }
        let mut notes = lines.notes(&name);
        if visible != SheetVisible::Visible {
            notes.push(Note::HiddenSheetRead(name.clone()));
        }
        take(
            &name,
            sheet.map_err(|error| error.in_part(format!("sheet {}", quoted(&name)))),
            notes,
        )?;
    }
    Ok(skipped)
}

fn field(cell: &XlsxCellFormula<'_>, zeros_are_stale: bool) -> Result<Field, Error> {
    let (row, col) = (cell.pos.0 as usize + 1, (cell.pos.1 as usize).min(MAX_COLS));
    let is_stale = cell.value == DataRef::Empty
        || (zeros_are_stale && matches!(cell.value, DataRef::Int(0) | DataRef::Float(0.0)));
    if cell.formula.is_some() && is_stale {
        let error = Error::bad("this formula was never calculated")
            .help("open the workbook in a spreadsheet, recalculate it and save it");
        return Err(error.in_part(format!("cell {}", cell_name(row, col))));
    }
    let words = |text: &str| {
        fold(text)
            .trim()
            .replace(['\t', '\n', '\r'], " ")
            .replace('"', "'")
    };
    let text = match &cell.value {
        DataRef::Int(whole) => whole.to_string(),
        DataRef::Float(float) => without_mark(*float),
        DataRef::String(text) => words(text),
        DataRef::SharedString(text) => words(text),
        DataRef::Bool(flag) => format!("#{}!", flag.to_string().to_uppercase()),
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => DATE.to_owned(),
        DataRef::Empty => String::new(),
    };
    Ok(Field {
        row,
        col,
        is_date: text == DATE,
        text,
        stored: None,
    })
}

/// What an edge list needs of a cell that is no text and no whole number.
fn stored(value: &DataRef<'_>, is_percentage: bool) -> Option<String> {
    const MILLISECONDS_A_DAY: f64 = 86_400_000.0;
    match value {
        // 5% is stored as 0.05, and must not be divided again under the header `grade (%)`.
        DataRef::Float(float) if is_percentage => Some(format!("{float} ratio")),
        DataRef::Float(float) if float.fract() != 0.0 => Some(float.to_string()),
        DataRef::Bool(flag) => Some(flag.to_string().to_uppercase()),
        // A time is stored in days, and is shown to the millisecond at most.
        DataRef::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => Some(format!(
            "{} ms",
            (time.as_f64() * MILLISECONDS_A_DAY).round()
        )),
        _ => None,
    }
}

/// Written as a spreadsheet's errors are, a date among the cells is refused and never skipped.
const DATE: &str = "#DATE!";

/// A float's shortest decimal, in a form that reads the same under either decimal mark.
fn without_mark(float: f64) -> String {
    let text = float.to_string();
    match text.split_once('.') {
        Some((whole, fraction)) => format!("{whole}{fraction}e-{}", fraction.len()),
        None => text,
    }
}

/// A worksheet's XML packs to about a twentieth. What packs far better holds no cells, and would only take time.
fn refuse_padding(
    archive: &mut container::Archive<'_>,
    packed: usize,
    options: &Options,
) -> Result<(), Error> {
    const MAX_RATIO: u64 = 200;
    let mut unpacked = 0_u64;
    for index in 0..archive.len() {
        unpacked = unpacked.saturating_add(archive.by_index_raw(index).map_err(damaged)?.size());
    }
    if unpacked <= (packed as u64 * MAX_RATIO).max(options.max_filler as u64) {
        return Ok(());
    }
    Err(Error::limit(format!(
        "the workbook unpacks to {unpacked} bytes, past the limit of {MAX_RATIO} times its size"
    ))
    .help("save its grid as CSV"))
}
