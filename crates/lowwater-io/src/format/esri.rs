//! ESRI ASCII grids: a header of keywords, then the cells from the top row down.

use std::path::Path;

use lowwater_base::number::Syntax;
use lowwater_base::{DecimalMark, Error, Snippet, counted, quoted};
use lowwater_geo::Georef;

use crate::cells::collect::Collector;
use crate::format::no_data::NoData;
use crate::format::sidecar::Sidecars;
use crate::text::{Text, cell_error, fast, span_of};
use crate::{Options, Sheet};

const KEYWORDS: [&str; 10] = [
    "ncols",
    "nrows",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
];

fn keyword(line: &str) -> Option<usize> {
    let word = line.split_ascii_whitespace().next()?;
    KEYWORDS
        .iter()
        .position(|keyword| keyword.eq_ignore_ascii_case(word))
}

/// The keywords may come in any order.
pub(crate) fn opens(head: &str) -> bool {
    head.lines()
        .filter(|line| !line.trim().is_empty() && !line.starts_with("```"))
        .map_while(keyword)
        .any(|found| found == 0)
}

pub(crate) struct Header {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) georef: Option<Georef>,
    pub(crate) syntax: Syntax,
    /// The caller's options, with the no-data value among the walls.
    pub(crate) options: Options,
    /// How many lines the header takes.
    pub(crate) lines: usize,
}

impl Header {
    /// `path` is that of the grid's file, if it has one.
    pub(crate) fn read(text: &mut Text<'_>, path: Option<&Path>) -> Result<Self, Error> {
        let mut options = text.options.clone();
        let mut values = [None; KEYWORDS.len()];
        let mut lines = 0;
        let mut no_data = None;
        loop {
            let len = text.distance_to(b'\n')?;
            let line = &text.ahead()[..len];
            if let Some(found) = keyword(line) {
                let written = line
                    .trim()
                    .split_once([' ', '\t'])
                    .map_or(&line[len..], |(_, value)| value.trim());
                let value = written.replace(',', ".");
                let is_valid = |number: &f64| match KEYWORDS[found] {
                    "nodata_value" => true,
                    "ncols" | "nrows" => (1.0..1e15).contains(number) && number.fract() == 0.0,
                    "cellsize" | "dx" | "dy" => number.is_finite() && *number > 0.0,
                    _ => number.is_finite(),
                };
                // GRASS writes `null` or `*` for no data.
                let is_word = KEYWORDS[found] == "nodata_value"
                    && (value == "*" || value.eq_ignore_ascii_case("null"));
                let number = if is_word {
                    Some(f64::NAN)
                } else {
                    value.parse().ok()
                };
                let number = number.filter(is_valid).filter(|_| values[found].is_none());
                let bad = || {
                    Error::bad(format!(
                        "{} is not a possible {}, or that is given twice",
                        quoted(written),
                        KEYWORDS[found]
                    ))
                };
                values[found] =
                    Some(number.ok_or_else(|| text.error(span_of(written, line), bad()))?);
                if KEYWORDS[found] == "nodata_value" {
                    no_data = Some(value);
                }
            } else if text.ahead().is_empty()
                || !(line.trim().is_empty() || line.starts_with("```"))
            {
                break;
            }
            text.next_line()?;
            lines += 1;
        }
        let [
            cols,
            rows,
            left,
            bottom,
            x_centre,
            y_centre,
            size,
            dx,
            dy,
            _,
        ] = values;
        let (Some(rows), Some(cols)) = (rows, cols) else {
            return Err(text.error(0..0, Error::bad("the ESRI header has no nrows")));
        };
        let sidecars = Sidecars::beside(path)?;
        let georef = dx.or(size).zip(dy.or(size)).map(|(dx, dy)| {
            let left = left.or(x_centre.map(|x| x - dx / 2.0)).unwrap_or(0.0);
            let bottom = bottom.or(y_centre.map(|y| y - dy / 2.0)).unwrap_or(0.0);
            let system = sidecars.system().unwrap_or_default();
            Georef::new(
                (left, bottom + rows * dy),
                (dx, dy),
                system,
                sidecars.unit().as_deref(),
            )
        });
        sidecars.refuse_those_for_tiff(georef.as_ref())?;
        for text in [no_data, sidecars.no_data()].iter().flatten() {
            if let Some(no_data) = NoData::new(text, &options) {
                no_data.add_for_text(&mut options.walls);
            }
        }
        let has_commas = text.look_ahead(crate::text::HEAD)?.contains(',');
        let mark = options.decimal.unwrap_or(if has_commas {
            DecimalMark::Comma
        } else {
            DecimalMark::Point
        });
        Ok(Self {
            rows: rows as usize,
            cols: cols as usize,
            georef,
            syntax: Syntax::Plain(mark),
            options,
            lines,
        })
    }
}

/// The format lets a row run over any number of lines, so only the total is checked.
pub(super) fn read(text: &mut Text<'_>, path: Option<&Path>) -> Result<Sheet, Error> {
    let Header {
        rows,
        cols,
        georef,
        syntax,
        options,
        lines,
    } = Header::read(text, path)?;
    let mut cells = Collector::new(&options);
    let total = rows.saturating_mul(cols);
    let promise = format!(
        "the header promises {} of {}",
        counted(rows, "row"),
        counted(cols, "cell")
    );
    for number in lines + 1.. {
        let Some(line) = text.next_line()? else { break };
        let cells_before = cells.len();
        let place =
            |error: Error, part| error.at(Snippet::new(number, 0, line, span_of(part, line)));
        if !line.starts_with("```")
            && fast::row(line.as_bytes(), b' ', syntax, &mut cells).is_none()
        {
            for word in line.split_whitespace().filter(|&word| word != "\x1a") {
                let (row, col) = (cells.len() / cols, cells.len() % cols);
                cells
                    .push_text(word, syntax)
                    .map_err(|fault| place(cell_error(fault, word, row, col), word))?;
            }
        }
        if cells.len() > total {
            return Err(place(
                Error::bad(format!("{promise}, but more cells follow")),
                line,
            ));
        }
        if cells.len() > cells_before {
            let len = line.len() + 1;
            text.count_as_cells(len);
        }
        cells.settle()?;
    }
    if cells.len() < total {
        return Err(text.error_at_end(Error::bad(format!(
            "{promise}, but the input ends after {}",
            counted(cells.len(), "cell")
        ))));
    }
    let mut sheet = cells.finish(cols)?;
    sheet.georef = georef.map(Box::new);
    Ok(sheet)
}
