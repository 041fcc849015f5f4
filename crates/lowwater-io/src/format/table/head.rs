//! The first lines of a table, from which its delimiter and decimal mark are worked out.

use std::ops::Range;

use lowwater_base::number::{self, Rounding, Syntax};
use lowwater_base::{DecimalMark, Error, Flaw, Setting, message, quoted};

use super::fields::Fields;
use super::line::{Lines, Style, is_word};
use crate::text::span_of;
use crate::{Delimiter, Options};

/// The head ends at whichever of these comes first, but has at least `MIN_LINES`.
pub(crate) const MAX_LINES: usize = 20_000;
pub(crate) const MAX_BYTES: usize = 256 << 10;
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
    /// The lines alone, with the tab that parts a worksheet's cells as their delimiter.
    fn gather(source: &mut dyn Lines, options: &Options) -> Result<Self, Error> {
        let mut head = Self {
            lines: Vec::new(),
            delimiter: Delimiter::Tab,
            style: source.style(),
            is_whole: false,
        };
        let mut bytes = 0;
        while head.lines.len() < MIN_LINES || (head.lines.len() < MAX_LINES && bytes < MAX_BYTES) {
            let Some((number, line)) = source.next()? else {
                head.is_whole = true;
                break;
            };
            bytes += line.len();
            options.allow(bytes.saturating_sub(2 * MAX_BYTES))?;
            let mut text = String::new();
            text.try_reserve(line.len())
                .map_err(|_| lowwater::Error::OutOfMemory { bytes })?;
            text.push_str(line);
            head.lines.push(Line { number, text });
        }
        Ok(head)
    }

    pub(crate) fn read(source: &mut dyn Lines, options: &Options) -> Result<Self, Error> {
        let mut head = Self::gather(source, options)?;
        if head.style == Style::Text {
            let declared = head
                .lines
                .first()
                .and_then(|line| declared_delimiter(&line.text));
            if declared.is_some() {
                head.lines.remove(0);
            }
            head.delimiter = options
                .delimiter
                .or(declared)
                .map_or_else(|| head.find_delimiter(options), Ok)?;
        }
        if head.lines.is_empty() {
            let cause = if source.passed().comments {
                "the input holds only comments"
            } else {
                "the input is empty"
            };
            return Err(Error::flawed(Flaw::NoCells, cause).help(
                "a grid looks like [[-2,-3],[5,-1]], or has one line of numbers for each row",
            ));
        }
        if let Some(encoding) = source.guessed_single_byte_encoding() {
            head.refuse_garbled_signs(encoding)?;
        }
        Ok(head)
    }

    /// Under a wrong encoding, a full-width `－5` becomes `гн5`, which would be skipped as a label.
    fn refuse_garbled_signs(&self, encoding: &str) -> Result<(), Error> {
        for line in self.lines.iter().filter(|line| !line.text.is_ascii()) {
            for field in self.fields(line) {
                let number = field.trim_start_matches(|c: char| !c.is_ascii());
                let prefix = &field[..field.len() - number.len()];
                if prefix.chars().count() == 2 && parses(number, DecimalMark::Point) {
                    let cause = format!(
                        "{} may be a number with a sign, if the text is not {encoding}",
                        quoted(field)
                    );
                    let help = message![
                        "name the file's encoding, as in ",
                        Setting::Encoding.choice("gbk")
                    ];
                    return Err(self.error(line, field, Error::bad(cause).help(help)));
                }
            }
        }
        Ok(())
    }

    pub(crate) fn fields<'t>(&self, line: &'t Line) -> Fields<'t> {
        Fields::new(&line.text, self.delimiter)
    }

    /// From the first field that is not empty to the last.
    pub(super) fn filled(&self, line: &Line) -> Range<usize> {
        let mut filled = self
            .fields(line)
            .enumerate()
            .filter(|(_, field)| !field.is_empty())
            .map(|(at, _)| at);
        filled
            .next()
            .map_or(0..0, |first| first..filled.last().unwrap_or(first) + 1)
    }

    /// How many lines at the top are made only of words, as `Level 1,draft` and `west,east` are.
    pub(super) fn title_count(&self, options: &Options) -> usize {
        // A worksheet's empty rows are lines only if empty cells count, and those under a title do not.
        self.lines
            .iter()
            .take_while(|line| line.text.is_empty() || self.is_title(line, options))
            .count()
    }

    fn is_title(&self, line: &Line, options: &Options) -> bool {
        let mut has_word = false;
        for field in self.fields(line) {
            let is_filler = match field {
                "" => !options.reads_blanks(),
                // A row of units may hold a dash for "none": `m,-,kWh`.
                "-" => !options.walls.has_text(field),
                _ => false,
            };
            if is_filler {
                continue;
            }
            if !is_word(field, options) {
                return false;
            }
            has_word = true;
        }
        has_word
    }

    /// Places `error` at `part`, a slice of the line.
    pub(crate) fn error(&self, line: &Line, part: &str, error: Error) -> Error {
        self.style
            .place(error, line.number, &line.text, span_of(part, &line.text))
    }

    /// Titles may hold any punctuation, so the delimiter is sought in the lines that have no
    /// letters or, if all have some, in the last: under `Level 2, a draft`, the row `-5;4` gives `;`.
    fn find_delimiter(&self, options: &Options) -> Result<Delimiter, Error> {
        // R prints its labels as `[,1]` and `[1,]`.
        if self
            .lines
            .iter()
            .any(|line| line.text.trim_start().starts_with("[,1]"))
        {
            return Ok(Delimiter::Space);
        }
        let has_letters = |line: &&Line| {
            line.text
                .chars()
                .any(|c| c.is_alphabetic() && !matches!(c, 'e' | 'E'))
        };
        let first = self
            .lines
            .iter()
            .position(|line| !has_letters(&line))
            .unwrap_or(self.lines.len().saturating_sub(1));
        let lines = &self.lines[first..];
        let present = |delimiter: &Delimiter| {
            lines.iter().any(|line| {
                line.text
                    .trim()
                    .split('"')
                    .step_by(2)
                    .any(|bare| bare.as_bytes().contains(&delimiter.byte()))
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

    /// Commas are present, but may lie inside numbers that spaces or line ends part. `1,2,3` has
    /// three cells, `-1,5 -2,25` has two, and `1,000` may have one or two.
    fn comma_or_spaces(&self, lines: &[Line], options: &Options) -> Result<Delimiter, Error> {
        let all_parse = |delimiter, mark| {
            let mut fields = lines
                .iter()
                .flat_map(|line| Fields::new(&line.text, delimiter));
            fields.all(|field| {
                options.walls.has_text(field)
                    || (!field.ends_with(',') && !field.starts_with(',') && parses(field, mark))
            })
        };
        let has_spaces = lines.iter().any(|line| line.text.trim().contains(' '));
        let marks: &[DecimalMark] = match &options.decimal {
            Some(given) => std::slice::from_ref(given),
            None if has_spaces => DecimalMark::ALL,
            // `1,5` alone on its line is two cells far more often than one and a half.
            None => &[DecimalMark::Point],
        };
        if !marks.iter().any(|&mark| all_parse(Delimiter::Space, mark)) {
            return Ok(Delimiter::Comma);
        }
        if options.decimal.is_some()
            || (has_spaces && !all_parse(Delimiter::Comma, DecimalMark::Point))
        {
            return Ok(Delimiter::Space);
        }
        let line = lines
            .iter()
            .find(|line| line.text.contains(','))
            .unwrap_or(&lines[0]);
        let field = Fields::new(&line.text, Delimiter::Space)
            .find(|field| field.contains(','))
            .unwrap_or(&line.text);
        let error = Error::flawed(
            Flaw::AmbiguousMark,
            format!(
                "the comma in {} may part two cells, group thousands or begin a fraction",
                quoted(field)
            ),
        )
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
    pub(crate) fn syntax(
        &self,
        lines: &[Line],
        is_number: impl Fn(usize) -> bool,
        options: &Options,
    ) -> Syntax {
        // Between commas, a number can hold a comma only if it is quoted.
        let sign_of_comma = if self.delimiter == Delimiter::Comma {
            '"'
        } else {
            ','
        };
        let with_marks = lines
            .iter()
            .filter(|line| line.text.contains('.') || line.text.contains(sign_of_comma));
        let fields = with_marks.flat_map(|line| self.fields(line).enumerate());
        let numbers = fields
            .filter(|(col, _)| is_number(*col))
            .map(|(_, field)| field);
        syntax_of(numbers, self.delimiter, options)
    }
}

/// The syntax with the decimal mark under which most of `numbers` parse: `0,5` and `1.250,5` show
/// the comma, `0.5` shows the point, and `1,250` shows neither. The minority is refused when it is read.
pub(crate) fn syntax_of<'t>(
    numbers: impl Iterator<Item = &'t str>,
    delimiter: Delimiter,
    options: &Options,
) -> Syntax {
    const ENOUGH_VOTES: usize = 1001;
    if let Some(mark) = options.decimal {
        return Syntax::Sheet(mark);
    }
    let mut for_point = 0;
    let mut for_comma = 0;
    for number in numbers {
        match (
            parses(number, DecimalMark::Point),
            parses(number, DecimalMark::Comma),
        ) {
            (true, false) => for_point += 1,
            (false, true) => for_comma += 1,
            _ => {}
        }
        if for_point + for_comma == ENOUGH_VOTES {
            break;
        }
    }
    if for_comma > for_point {
        Syntax::Sheet(DecimalMark::Comma)
    } else if for_point > 0 || matches!(delimiter, Delimiter::Comma | Delimiter::Space) {
        Syntax::Sheet(DecimalMark::Point)
    } else {
        Syntax::Unsettled
    }
}

fn parses(field: &str, mark: DecimalMark) -> bool {
    number::read(field, Syntax::Sheet(mark), Rounding::Down).is_ok()
}

/// Whether every tab only lines up the cell after a comma, as in `1,\t2,\t3`.
fn pads_commas(lines: &[Line]) -> bool {
    lines.iter().all(|line| {
        line.text
            .trim()
            .rsplit('\t')
            .skip(1)
            .all(|piece| piece.is_empty() || piece.trim_end().ends_with(','))
    }) && lines.iter().any(|line| line.text.contains(",\t"))
}

/// Excel's `sep=;`.
fn declared_delimiter(line: &str) -> Option<Delimiter> {
    let named = line
        .trim_start_matches('"')
        .strip_prefix("sep=")?
        .bytes()
        .next()?;
    Delimiter::ALL
        .iter()
        .copied()
        .find(|delimiter| delimiter.byte() == named)
}
