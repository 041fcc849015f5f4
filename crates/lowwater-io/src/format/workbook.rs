//! `.xlsx` workbooks. Each worksheet's cells become the lines of a table, so that titles, headers
//! and labels follow the same rules as in a CSV file.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, Xlsx, XlsxCellFormula};

use super::archive::{Archive, damaged};
use super::table;
use super::table::head::Head;
use super::table::line::{Lines, Passed, Style};
use crate::cells::range::{MAX_COLS, cell_name};
use crate::cells::sheets::Sheets;
use crate::error::quoted;
use crate::text::fold;
use crate::{Error, Note, Options, Sheet};

pub(super) const MAIN_PART: &str = "xl/workbook.xml";

pub(super) fn read(bytes: &[u8], archive: &mut Archive<'_>, options: &Options) -> Result<Vec<Sheet>, Error> {
    let mut sheets = Sheets::new(options);
    let read_table =
        |lines: &mut dyn Lines| Head::read(lines, options).and_then(|head| table::read_one(&head, lines, options));
    let notes = each_sheet(bytes, archive, options, read_table, |name, sheet| sheets.add(Some(name), sheet))?;
    let mut sheets = sheets.finish()?;
    sheets[0].notes.extend(notes);
    Ok(sheets)
}

/// Gives `take` what `read` makes of each worksheet that holds numbers. Returns notes on the others.
pub(super) fn each_sheet<T>(
    bytes: &[u8],
    archive: &mut Archive<'_>,
    options: &Options,
    read: impl Fn(&mut dyn Lines) -> Result<T, Error>,
    mut take: impl FnMut(&str, Result<T, Error>) -> Result<(), Error>,
) -> Result<Vec<Note>, Error> {
    check_parts(archive, options)?;
    let mut main = String::new();
    archive.by_name(MAIN_PART).map_err(damaged)?.read_to_string(&mut main).map_err(damaged)?;
    // A program that cannot calculate stores 0 for each formula, and asks Excel to do it later.
    let zeros_are_stale = main.contains("fullCalcOnLoad=\"1\"") || main.contains("fullCalcOnLoad=\"true\"");

    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let worksheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = worksheets.map(|sheet| sheet.name.clone()).collect();
    let mut notes = Vec::new();
    for name in &names {
        let mut reader = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        // The reader takes a second look past its end for damage.
        let mut cells = std::iter::from_fn(|| reader.next_cell_with_formula().transpose()).fuse();
        let next_cell = || cells.next().map(|cell| field(&cell.map_err(damaged)?, zeros_are_stale)).transpose();
        let mut lines = SheetLines {
            next_cell,
            upcoming: None,
            line: String::new(),
            last_row: None,
            passed: Passed::default(),
            has_numbers: false,
            options,
        };
        let sheet = read(&mut lines);
        if (sheet.is_err() || options.range.is_some()) && lines.lacks_numbers() {
            notes.push(Note::SkippedSheet(name.clone()));
        } else {
            take(name, sheet.map_err(|error| error.in_part(format!("sheet {}", quoted(name)))))?;
        }
    }
    Ok(notes)
}

/// Inflates each part once without keeping it. That checks its sum, and bounds what the parts
/// that are loaded whole can take, whatever their headers claim.
fn check_parts(archive: &mut Archive<'_>, options: &Options) -> Result<(), Error> {
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let claimed = part.size();
        options.allow(usize::try_from(claimed).unwrap_or(usize::MAX))?;
        if io::copy(&mut part.take(claimed + 1), &mut io::sink()).map_err(damaged)? > claimed {
            return Err(damaged("a part is longer than it claims"));
        }
    }
    Ok(())
}

/// A worksheet's cell as a table's field.
struct Field {
    row: usize,
    col: usize,
    text: String,
    is_date: bool,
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
    let words = |text: &str| fold(text).trim().replace(['\t', '\n', '\r'], " ").replace('"', "'");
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
    Ok(Field { row, col, is_date: text == DATE, text })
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

struct SheetLines<'o, F> {
    next_cell: F,
    /// A cell that was read and belongs to the next line.
    upcoming: Option<Field>,
    line: String,
    last_row: Option<usize>,
    passed: Passed,
    /// A number was met, or a fault that may hide one.
    has_numbers: bool,
    options: &'o Options,
}

impl<F: FnMut() -> Result<Option<Field>, Error>> SheetLines<'_, F> {
    fn next_filled(&mut self) -> Result<Option<Field>, Error> {
        while let Some(field) = (self.next_cell)().inspect_err(|_| self.has_numbers = true)? {
            if !field.text.is_empty() {
                let syntax = crate::number::Syntax::Unsettled;
                self.has_numbers |= crate::number::read(&field.text, syntax, self.options.rounding)
                    != Err(crate::number::Fault::NotANumber);
                return Ok(Some(field));
            }
        }
        Ok(None)
    }

    /// Reads on to the first number, or to the end.
    fn lacks_numbers(&mut self) -> bool {
        while !self.has_numbers && matches!(self.next_filled(), Ok(Some(_))) {}
        !self.has_numbers
    }
}

impl<F: FnMut() -> Result<Option<Field>, Error>> Lines for SheetLines<'_, F> {
    fn next(&mut self) -> Result<Option<(usize, &str)>, Error> {
        // A row with nothing in it is not stored, but it is a row if its empty cells mean something.
        if let Some((last, upcoming)) = self.last_row.as_mut().zip(self.upcoming.as_ref())
            && *last + 1 < upcoming.row
            && self.options.reads_blanks()
        {
            *last += 1;
            return Ok(Some((*last, "")));
        }
        let mut fields = Vec::from_iter(self.upcoming.take());
        while let Some(field) = self.next_filled()? {
            let in_order = fields.last().is_none_or(|last| (last.row, last.col) < (field.row, field.col));
            if !in_order {
                return Err(damaged("its cells are out of order"));
            }
            if fields.first().is_some_and(|first| first.row != field.row) {
                self.upcoming = Some(field);
                break;
            }
            fields.push(field);
        }
        let Some(row) = fields.first().map(|first| first.row) else { return Ok(None) };
        self.passed.blanks |= self.last_row.replace(row).is_some_and(|last| last + 1 < row);
        let is_label = |field: &Field| field.is_date || field.text.starts_with(char::is_alphabetic);
        let is_title = fields.iter().all(is_label) && !fields.iter().all(|field| field.is_date);
        self.line.clear();
        let mut col = 0;
        for field in fields {
            self.line.extend(std::iter::repeat_n('\t', field.col - col));
            self.line.push_str(if field.is_date && is_title { "date" } else { &field.text });
            col = field.col;
        }
        Ok(Some((row, &self.line)))
    }

    fn passed(&self) -> Passed {
        self.passed
    }

    fn style(&self) -> Style {
        Style::Worksheet
    }
}
