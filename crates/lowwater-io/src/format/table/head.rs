//! The first lines of a table, from which its delimiter and decimal mark are worked out.

use std::ops::Range;

use super::fields::Fields;
use super::line::{Lines, Style};
use crate::error::{Setting, message};
use crate::number::{self, Rounding, Syntax};
use crate::text::span_of;
use crate::{DecimalMark, Delimiter, Error, Options};

/// The head ends at whichever of these comes first, but has at least `MIN_LINES`.
const MAX_LINES: usize = 20_000;
const MAX_BYTES: usize = 256 << 10;
const MIN_LINES: usize = 8;

pub(crate) struct Line {
    pub(crate) number: usize,
    pub(crate) text: String,
}

pub(crate) struct Head {
    pub(crate) lines: Vec<Line>,
    pub(crate) delimiter: Delimiter,
    pub(crate) style: Style,
    /// The table has no further lines.
    pub(super) is_whole: bool,
}

impl Head {
    /// The lines alone. The caller must set the delimiter.
    pub(crate) fn gather(source: &mut dyn Lines, options: &Options) -> Result<Self, Error> {
        let mut head = Self { lines: Vec::new(), delimiter: Delimiter::Tab, style: source.style(), is_whole: false };
        let mut bytes = 0;
        while head.lines.len() < MIN_LINES || (head.lines.len() < MAX_LINES && bytes < MAX_BYTES) {
            let Some((number, line)) = source.next()? else {
                head.is_whole = true;
                break;
            };
            bytes += line.len();
            options.allow(bytes.saturating_sub(2 * MAX_BYTES))?;
            let mut text = String::new();
            text.try_reserve(line.len()).map_err(|_| lowwater::Error::OutOfMemory { bytes })?;
            text.push_str(line);
            head.lines.push(Line { number, text });
        }
        Ok(head)
    }

    pub(crate) fn read(source: &mut dyn Lines, options: &Options) -> Result<Self, Error> {
        let mut head = Self::gather(source, options)?;
        if head.style == Style::Text {
            let declared = head.lines.first().and_then(|line| declared_delimiter(&line.text));
            if declared.is_some() {
                head.lines.remove(0);
            }
            head.delimiter = options.delimiter.or(declared).map_or_else(|| head.find_delimiter(options), Ok)?;
        }
        if head.lines.is_empty() {
            let cause = if source.passed().comments { "the input holds only comments" } else { "the input is empty" };
            return Err(
                Error::bad(cause).help("a grid looks like [[-2,-3],[5,-1]], or has one line of numbers for each row")
            );
        }
        Ok(head)
    }

    pub(crate) fn fields<'t>(&self, line: &'t Line) -> Fields<'t> {
        Fields::new(&line.text, self.delimiter)
    }

    /// From the first field that is not empty to the last.
    pub(super) fn filled(&self, line: &Line) -> Range<usize> {
        let mut filled = self.fields(line).enumerate().filter(|(_, field)| !field.is_empty()).map(|(at, _)| at);
        filled.next().map_or(0..0, |first| first..filled.last().unwrap_or(first) + 1)
    }

    /// Places `error` at `part`, a slice of the line.
    pub(crate) fn error(&self, line: &Line, part: &str, error: Error) -> Error {
        self.style.place(error, line.number, &line.text, span_of(part, &line.text))
    }

    /// Titles may hold any punctuation, so the delimiter is sought in the lines that have no
    /// letters or, if all have some, in the last.
    fn find_delimiter(&self, options: &Options) -> Result<Delimiter, Error> {
        // R prints its labels as `[,1]` and `[1,]`.
        if self.lines.iter().any(|line| line.text.trim_start().starts_with("[,1]")) {
            return Ok(Delimiter::Space);
        }
        let has_letters = |line: &&Line| line.text.chars().any(|c| c.is_alphabetic() && !matches!(c, 'e' | 'E'));
        let first =
            self.lines.iter().position(|line| !has_letters(&line)).unwrap_or(self.lines.len().saturating_sub(1));
        let lines = &self.lines[first..];
        let present = |delimiter: &Delimiter| {
            lines.iter().any(|line| {
                line.text.trim().split('"').step_by(2).any(|bare| bare.as_bytes().contains(&delimiter.byte()))
            })
        };
        match Delimiter::ALL.iter().copied().find(present) {
            Some(Delimiter::Comma) => self.comma_or_spaces(lines, options),
            Some(Delimiter::Tab) if pads_commas(lines) => Ok(Delimiter::Comma),
            Some(delimiter) => Ok(delimiter),
            // One column of digits grouped by spaces cannot be told from several columns.
            None => Ok(Delimiter::Space),
        }
    }

    /// Commas are present, but may lie inside numbers that spaces or line ends part.
    fn comma_or_spaces(&self, lines: &[Line], options: &Options) -> Result<Delimiter, Error> {
        let all_parse = |delimiter, mark| {
            let mut fields = lines.iter().flat_map(|line| Fields::new(&line.text, delimiter));
            fields.all(|field| {
                options.walls.has_text(field)
                    || (!field.ends_with(',') && !field.starts_with(',') && parses(field, mark))
            })
        };
        let has_spaces = lines.iter().any(|line| line.text.trim().contains(' '));
        let marks = [(DecimalMark::Point, true), (DecimalMark::Comma, has_spaces || options.decimal.is_some())];
        let mut allowed =
            marks.into_iter().filter(|&(mark, possible)| possible && options.decimal.is_none_or(|given| given == mark));
        if !allowed.any(|(mark, _)| all_parse(Delimiter::Space, mark)) {
            return Ok(Delimiter::Comma);
        }
        if options.decimal.is_some() || (has_spaces && !all_parse(Delimiter::Comma, DecimalMark::Point)) {
            return Ok(Delimiter::Space);
        }
        let line = lines.iter().find(|line| line.text.contains(',')).unwrap_or(&lines[0]);
        let field = Fields::new(&line.text, Delimiter::Space).find(|field| field.contains(',')).unwrap_or(&line.text);
        let error = Error::bad(format!(
            "the comma in {} may part two cells, group thousands or begin a fraction",
            crate::error::quoted(field)
        ))
        .help(message![
            "pass ",
            Setting::Delimiter.choice("comma"),
            " for the first, ",
            Setting::Decimal.choice("point"),
            " for the second, or ",
            Setting::Decimal.choice("comma"),
            " for the third"
        ]);
        Err(self.error(line, field, error))
    }

    /// The syntax under which the given fields of `lines` are numbers.
    pub(crate) fn syntax(&self, lines: &[Line], is_number: impl Fn(usize) -> bool, options: &Options) -> Syntax {
        if let Some(mark) = options.decimal {
            return Syntax::Sheet(mark);
        }
        let may_have_marks = |line: &&Line| {
            line.text.contains('.') || line.text.contains(if self.delimiter == Delimiter::Comma { '"' } else { ',' })
        };
        let fields = lines
            .iter()
            .filter(may_have_marks)
            .flat_map(|line| self.fields(line).enumerate().filter(|(at, _)| is_number(*at)));
        let votes = fields.map(|(_, field)| {
            i64::from(parses(field, DecimalMark::Point)) - i64::from(parses(field, DecimalMark::Comma))
        });
        // A thousand votes settle it. The minority is refused when its rows are read.
        match votes.filter(|&vote| vote != 0).take(1001).reduce(|sum, vote| sum + vote) {
            Some(..0) => Syntax::Sheet(DecimalMark::Comma),
            None if !matches!(self.delimiter, Delimiter::Comma | Delimiter::Space) => Syntax::Unsettled,
            _ => Syntax::Sheet(DecimalMark::Point),
        }
    }
}

fn parses(field: &str, mark: DecimalMark) -> bool {
    number::read(field, Syntax::Sheet(mark), Rounding::Down).is_ok()
}

/// Whether every tab only lines up the cell after a comma.
fn pads_commas(lines: &[Line]) -> bool {
    lines.iter().all(|line| {
        line.text.trim().rsplit('\t').skip(1).all(|piece| piece.is_empty() || piece.trim_end().ends_with(','))
    }) && lines.iter().any(|line| line.text.contains(",\t"))
}

/// Excel's `sep=;`.
fn declared_delimiter(line: &str) -> Option<Delimiter> {
    let named = line.trim_start_matches('"').strip_prefix("sep=")?.bytes().next()?;
    Delimiter::ALL.iter().copied().find(|delimiter| delimiter.byte() == named)
}
