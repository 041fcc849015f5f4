//! Lines of a table: where they come from, and which ones hold cells.

use std::ops::Range;

use crate::cells::range::cell_name;
use crate::error::Snippet;
use crate::number::is_numberlike;
use crate::text::Text;
use crate::{Error, Options};

/// Where a table's lines come from: text, or a worksheet.
pub(crate) trait Lines {
    /// The next line that holds cells, and its number.
    fn next(&mut self) -> Result<Option<(usize, &str)>, Error>;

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
    pub(crate) fn place(self, error: Error, number: usize, line: &str, span: Range<usize>) -> Error {
        match self {
            Self::Text => error.at(Snippet::new(number, 0, line, span)),
            Self::Worksheet => {
                error.in_part(format!("cell {}", cell_name(number, line[..span.start].matches('\t').count())))
            }
        }
    }
}

/// The kinds of line that were passed over.
#[derive(Clone, Copy, Default)]
pub(crate) struct Passed {
    pub(crate) comments: bool,
    pub(crate) blanks: bool,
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
    let bare = line.trim();
    if bare.chars().all(|c| c.is_whitespace() || ",;|\"\x1a".contains(c)) {
        let has_cells = options.reads_blanks() && line.contains([',', ';', '|', '\t', '"']);
        return if has_cells { Kind::Cells } else { Kind::Blank };
    }
    let is_rule = bare.contains("--") && bare.contains(['|', '+']) && bare.chars().all(|c| "|-:+ ".contains(c));
    if is_rule || bare.starts_with("```") || bare.starts_with("~~~") {
        return Kind::Markup;
    }
    if bare.starts_with(['#', '%']) || bare.starts_with("//") {
        let (first, rest) = bare.split_at(bare.find([',', ';', '|', '\t', ' ']).unwrap_or(bare.len()));
        let is_parted_mark = first.bytes().all(|byte| byte == b'#') && rest.starts_with([',', ';', '|']);
        if !(options.walls.has_text(first) || is_sheet_error(first) || is_parted_mark) {
            return Kind::Comment;
        }
    }
    Kind::Cells
}

/// `#N/A`, `#DIV/0!`, `#NAME?` and their translations.
fn is_sheet_error(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|name| {
        matches!(name, "N/A" | "NV" | "N/D")
            || (name.len() > 2 && name.ends_with(['!', '?']) && !name.chars().any(char::is_lowercase))
    })
}

/// The line without a comment in words at its end.
pub(crate) fn without_comment<'t>(line: &'t str, options: &Options) -> &'t str {
    let marks =
        memchr::memchr3_iter(b'#', b'%', b'/', line.as_bytes()).filter(|&at| at > 0 && line.as_bytes()[at - 1] == b' ');
    let comment = marks.take(64).find(|&at| {
        let (mark, words) = line[at..].split_once(' ').unwrap_or_default();
        matches!(mark, "#" | "%" | "//")
            && !options.walls.has_text(mark)
            && words.starts_with(char::is_alphabetic)
            && !line.contains('"')
    });
    comment.map_or(line, |at| &line[..at])
}

/// Whether a field is a label, which may be skipped, and not a cell.
pub(super) fn is_word(field: &str, options: &Options) -> bool {
    let is_cell = is_numberlike(field) && !is_date_or_time(field);
    !(is_cell || field == "#" || is_sheet_error(field) || options.walls.has_text(field))
}

/// `2024-03-01`, `1/3/2024`, `01.03.2024` or `10:30`, as they appear in titles.
fn is_date_or_time(field: &str) -> bool {
    let first = field.split([' ', 'T']).next().unwrap_or_default();
    let lengths = |mark| {
        first
            .split(mark)
            .map(|part| if part.bytes().all(|byte| byte.is_ascii_digit()) { part.len() } else { 0 })
            .take(4)
            .collect::<Vec<_>>()
    };
    first.len() > 3
        && (['-', '/', '.']
            .into_iter()
            .any(|mark| matches!(lengths(mark)[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 2 | 4]))
            || matches!(lengths(':')[..], [1..=2, 2] | [1..=2, 2, 2]))
}

/// The lines of a text that hold cells.
pub(crate) struct TextLines<'o> {
    text: Text<'o>,
    number: usize,
    passed: Passed,
}

impl<'o> TextLines<'o> {
    pub(crate) fn new(text: Text<'o>) -> Self {
        Self { text, number: 0, passed: Passed::default() }
    }
}

impl Lines for TextLines<'_> {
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
                Kind::Cells => break,
                Kind::Blank => after_blank = true,
                Kind::Comment => self.passed.comments = true,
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

    fn passed(&self) -> Passed {
        self.passed
    }

    fn style(&self) -> Style {
        Style::Text
    }
}
