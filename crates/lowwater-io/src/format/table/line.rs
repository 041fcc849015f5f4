//! Lines of a table: where they come from, and which ones hold cells.

use std::ops::Range;

use lowwater_base::number::is_numberlike;
use lowwater_base::{Charset, Error, Snippet};

use crate::Options;
use crate::options::range::cell_name;
use crate::text::{BYTE_ORDER_MARK, Text, UNDECODED};

/// Where a table's lines come from: text, or a worksheet.
pub(crate) trait Lines {
    /// The next line that holds cells, and its number.
    fn next(&mut self) -> Result<Option<(usize, &str)>, Error>;

    /// The very next line as it stands, for a quoted field that runs on. A worksheet has none.
    fn continuation(&mut self) -> Result<Option<&str>, Error> {
        Ok(None)
    }

    /// Whether some bytes so far did not decode.
    fn had_undecoded(&self) -> bool {
        false
    }

    /// The encoding, if it was detected and has one byte for each character.
    fn guessed_single_byte_encoding(&self) -> Option<&'static str> {
        None
    }

    /// What has been passed over so far.
    fn passed(&self) -> Passed;

    fn style(&self) -> Style;
}

/// How a source names its places.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Text,
    /// Tabs part the fields, and places are cell references.
    Worksheet,
}

impl Style {
    pub(crate) fn place(
        self,
        error: Error,
        number: usize,
        line: &str,
        span: Range<usize>,
    ) -> Error {
        match self {
            Self::Text => error.at(Snippet::new(number, 0, line, span)),
            Self::Worksheet => error.in_part(format!(
                "cell {}",
                cell_name(number, line[..span.start].matches('\t').count())
            )),
        }
    }
}

/// The kinds of line that were passed over.
#[derive(Clone, Copy, Default)]
pub(crate) struct Passed {
    pub(crate) comments: bool,
    pub(crate) blanks: bool,
    /// The first line that is just `####`. It is a comment, unless a row has only one cell.
    pub(crate) overflow_line: Option<usize>,
}

impl Passed {
    pub(crate) fn names(self) -> impl Iterator<Item = String> {
        [(self.comments, "comments"), (self.blanks, "blank rows")]
            .into_iter()
            .filter(|(seen, _)| *seen)
            .map(|(_, name)| name.to_owned())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Cells,
    Blank,
    Comment,
    /// A code fence, or a Markdown table's rule.
    Markup,
}

#[inline]
pub(crate) fn begins_with_number(line: &[u8]) -> bool {
    matches!(line, [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..])
}

pub(crate) fn kind(line: &str, options: &Options) -> Kind {
    if begins_with_number(line.as_bytes()) {
        return Kind::Cells;
    }
    let bare = line.trim_matches(|c: char| c.is_whitespace() || c == BYTE_ORDER_MARK);
    // A spreadsheet saves an empty row as `;;` or `"",""`, and DOS ends a file with Ctrl-Z.
    if bare
        .chars()
        .all(|c| c.is_whitespace() || ",;|\"\x1a".contains(c))
    {
        let has_cells = options.reads_blanks() && line.contains([',', ';', '|', '\t', '"']);
        return if has_cells { Kind::Cells } else { Kind::Blank };
    }
    // `|---|:-:|` or `+----+----+`
    let is_rule = bare.contains("--")
        && bare.contains(['|', '+'])
        && bare.chars().all(|c| "|-:+ ".contains(c));
    if is_rule || bare.starts_with("```") || bare.starts_with("~~~") {
        return Kind::Markup;
    }
    if bare.starts_with(['#', '%']) || bare.starts_with("//") {
        let (first, rest) =
            bare.split_at(bare.find([',', ';', '|', '\t', ' ']).unwrap_or(bare.len()));
        if !(options.walls.has_text(first)
            || is_sheet_error(first)
            || begins_row_with_marks(first, rest, options))
        {
            return Kind::Comment;
        }
    }
    Kind::Cells
}

/// Whether a line that begins with a run of `#` is a row. `#,1,2` begins with a wall, and `#### 3`
/// with a cell that was too narrow to show its number; `# 1 2` and `#### Level 3` are comments.
fn begins_row_with_marks(first: &str, rest: &str, options: &Options) -> bool {
    if !is_marks(first) {
        return false;
    }
    let is_cell = |field: &str| is_marks(field) || !is_word(field, options);
    let after_spaces = rest.trim_start_matches(' ');
    if rest.starts_with([',', ';', '|']) {
        true
    } else if after_spaces.starts_with(['\t', ',', ';', '|']) {
        after_spaces
            .split(['\t', ',', ';', '|'])
            .map(str::trim)
            .any(|field| !field.is_empty() && is_cell(field))
    } else {
        is_overflow(first) && !rest.is_empty() && rest.split_whitespace().all(is_cell)
    }
}

fn is_marks(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte == b'#')
}

/// `####`, which a spreadsheet shows for a number that is wider than its column.
pub(crate) fn is_overflow(text: &str) -> bool {
    text.len() > 1 && is_marks(text)
}

/// `#N/A`, `#DIV/0!`, `#NAME?` and their translations.
fn is_sheet_error(text: &str) -> bool {
    const NOT_AVAILABLE: [&str; 9] = [
        "N/A",
        "NV",
        "N/D",
        "N/B",
        "I/T",
        "Н/Д",
        "SAKNAS",
        "YOK",
        "HIÁNYZIK",
    ];
    text.strip_prefix('#').is_some_and(|name| {
        NOT_AVAILABLE.contains(&name)
            || (name.len() > 2
                && name.ends_with(['!', '?'])
                && !name.chars().any(char::is_lowercase))
    })
}

/// Whether a spreadsheet wrote this in place of a cell's value.
#[inline]
pub(crate) fn is_lost_value(text: &str) -> bool {
    text.starts_with('#') && (is_overflow(text) || is_sheet_error(text))
}

/// The line without a comment in words at its end: `1 2 # the start` gives `1 2 `.
pub(crate) fn without_comment<'t>(line: &'t str, options: &Options) -> &'t str {
    /// A row of walls has a great many marks, and need not be searched to its end.
    const MAX_MARKS: usize = 64;
    let bytes = line.as_bytes();
    let marks =
        memchr::memchr3_iter(b'#', b'%', b'/', bytes).filter(|&at| at > 0 && bytes[at - 1] == b' ');
    for at in marks.take(MAX_MARKS) {
        let (mark, words) = line[at..].split_once(' ').unwrap_or_default();
        let is_mark = matches!(mark, "#" | "%" | "//") && !options.walls.has_text(mark);
        let has_words = words.starts_with(|c: char| c.is_alphabetic() || c == UNDECODED);
        // The mark may lie inside quotes: `"No # here",3`.
        if is_mark && has_words && !line.contains('"') {
            return &line[..at];
        }
    }
    line
}

/// Whether [`TextLines`] gives this line whole.
pub(crate) fn is_all_cells(line: &str, options: &Options) -> bool {
    kind(line, options) == Kind::Cells && without_comment(line, options).len() == line.len()
}

/// Whether a field is a label, which may be skipped, and not a cell. `north` and `2024-03-01` are
/// labels; `-1O`, `n/a` and `#REF!` are bad cells.
pub(crate) fn is_word(field: &str, options: &Options) -> bool {
    if field == "#"
        || is_lost_value(field)
        || options.walls.has_text(field)
        || has_undecoded_sign(field)
    {
        return false;
    }
    !is_numberlike(field) || is_date_or_time(field)
}

/// `�5` may be -5, with a minus sign of one or two bytes that did not decode.
fn has_undecoded_sign(field: &str) -> bool {
    let Some(rest) = field.strip_prefix(UNDECODED) else {
        return false;
    };
    rest.strip_prefix(UNDECODED)
        .unwrap_or(rest)
        .starts_with(|c: char| c.is_ascii_digit())
}

/// `2024-03-01`, `1/3/2024`, `01.03.2024` or `10:30`, as they appear in titles.
fn is_date_or_time(field: &str) -> bool {
    let first = field.split([' ', 'T']).next().unwrap_or_default();
    if first.len() <= 3 {
        return false;
    }
    let is_date = |mark| {
        matches!(
            digit_counts(first, mark)[..],
            [4, 1..=2, 1..=2] | [1..=2, 1..=2, 2 | 4]
        )
    };
    let is_time = matches!(digit_counts(first, ':')[..], [1..=2, 2] | [1..=2, 2, 2]);
    is_time || ['-', '/', '.'].into_iter().any(is_date)
}

/// The lengths of the first few parts between marks, with 0 for one that is not all digits.
fn digit_counts(text: &str, mark: char) -> Vec<usize> {
    let mut counts = Vec::new();
    for part in text.split(mark).take(4) {
        counts.push(if part.bytes().all(|byte| byte.is_ascii_digit()) {
            part.len()
        } else {
            0
        });
    }
    counts
}

/// The lines of a text that hold cells.
pub(crate) struct TextLines<'t, 'o> {
    pub(crate) text: &'t mut Text<'o>,
    /// That of the last line that was passed.
    pub(crate) number: usize,
    passed: Passed,
}

impl<'t, 'o> TextLines<'t, 'o> {
    pub(crate) fn new(text: &'t mut Text<'o>) -> Self {
        Self {
            text,
            number: 0,
            passed: Passed::default(),
        }
    }
}

impl Lines for TextLines<'_, '_> {
    fn next(&mut self) -> Result<Option<(usize, &str)>, Error> {
        let options = self.text.options;
        let mut after_blank = false;
        loop {
            let len = self.text.distance_to(b'\n')?;
            if self.text.ahead().is_empty() {
                return Ok(None);
            }
            self.number += 1;
            match kind(&self.text.ahead()[..len], options) {
                Kind::Cells => {
                    self.text.count_as_cells(len + 1);
                    break;
                }
                Kind::Blank => after_blank = true,
                Kind::Comment => {
                    self.passed.comments = true;
                    if is_overflow(self.text.ahead()[..len].trim()) {
                        self.passed.overflow_line.get_or_insert(self.number);
                    }
                }
                Kind::Markup => {}
            }
            self.text.next_line()?;
        }
        let line = self.text.next_line()?.unwrap_or_default();
        let cells = without_comment(line, options);
        self.passed.blanks |= after_blank;
        self.passed.comments |= cells.len() < line.len();
        Ok(Some((self.number, cells)))
    }

    fn continuation(&mut self) -> Result<Option<&str>, Error> {
        self.number += 1;
        let len = self.text.distance_to(b'\n')?;
        self.text.count_as_cells(len);
        self.text.next_line()
    }

    fn had_undecoded(&self) -> bool {
        self.text.decoder().had_errors()
    }

    fn guessed_single_byte_encoding(&self) -> Option<&'static str> {
        match self.text.decoder().charset() {
            Charset::Detected(encoding) if encoding.is_single_byte() => Some(encoding.name()),
            _ => None,
        }
    }

    fn passed(&self) -> Passed {
        self.passed
    }

    fn style(&self) -> Style {
        Style::Text
    }
}
