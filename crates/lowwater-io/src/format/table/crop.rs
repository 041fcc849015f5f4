//! Reading a stated range of a table. Nothing inside it is skipped, and nothing outside it is read.

use lowwater_base::{Error, Setting, message};

use super::body::Body;
use super::fields::Fields;
use super::head::Head;
use super::line::Lines;
use crate::cells::collect::Collector;
use crate::options::range::{CellRange, cell_name};
use crate::text::{cell_error, span_of};
use crate::{Options, Sheet};

pub(super) fn read(
    head: &Head,
    source: &mut dyn Lines,
    range: &CellRange,
    options: &Options,
) -> Result<Sheet, Error> {
    let left = *range.cols.start();
    let width = range.cols.clone().count();
    options.allow(range.rows.clone().count().saturating_mul(width))?;
    let line_at = |row: usize| head.lines.partition_point(|line| line.number < row);
    let sample = &head.lines[line_at(*range.rows.start())..line_at(range.rows.end() + 1)];
    let syntax = head.syntax(sample, |col| range.cols.contains(&col), options);

    let mut cells = Collector::new(options);
    let mut body = Body::new(head, 0, source);
    let mut upcoming = Some((0, String::new()));
    let mut first_missing = None;
    for (index, row) in range.rows.clone().enumerate() {
        while upcoming.as_ref().is_some_and(|(number, _)| *number < row) {
            upcoming = body.next()?.map(|(number, line)| (number, line.to_owned()));
        }
        let line = upcoming
            .as_ref()
            .filter(|(number, _)| *number == row)
            .map(|(_, line)| line.as_str());
        first_missing = first_missing.or(line.is_none().then_some(row));
        let mut fields = Fields::new(line.unwrap_or_default(), head.delimiter).skip(left);
        for col in 0..width {
            let field = fields.next();
            cells
                .push_text(field.unwrap_or_default(), syntax)
                .map_err(|fault| {
                    let error = cell_error(fault, field.unwrap_or_default(), index, col);
                    match line.zip(field) {
                        Some((line, field)) => {
                            head.style.place(error, row, line, span_of(field, line))
                        }
                        None => error.in_part(format!("cell {}", cell_name(row, left + col))),
                    }
                })?;
        }
        cells.settle()?;
    }
    if let Some(row) = first_missing.filter(|_| source.passed().comments) {
        return Err(Error::bad(format!(
            "line {row}, which is in the range, is blank or is a comment"
        ))
        .help(message![
            "if a line begins with a wall such as #, name that with ",
            Setting::Wall
        ]));
    }
    cells.finish(width)
}
