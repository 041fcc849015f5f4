//! Refusals: what is wrong, where, and what would settle it.

use std::fmt::{self, Write};
use std::io;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::text::floor_boundary;

/// How many characters of a line are shown on each side of a fault.
const CONTEXT: usize = 32;

/// A refusal. Its text is safe to print on a terminal, whatever the file held.
#[derive(Debug)]
pub struct Error(Box<Details>);

/// The broad cause of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The system could not read or write a file.
    Io(io::ErrorKind),
    /// The input or the options are wrong, or could be read in more than one way.
    BadInput,
    /// The input is past a stated limit.
    Limit,
    /// The solver refused the problem, or was stopped.
    Solver(lowwater::Error),
}

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    source: Option<String>,
    /// A part of the source, such as a sheet and a cell.
    part: Option<String>,
    window: Option<Window>,
    help: Option<String>,
}

/// A short stretch of a line around a fault.
#[derive(Clone, Debug)]
pub(crate) struct Window {
    line: usize,
    column: usize,
    before: String,
    fault: String,
    after: String,
}

impl Window {
    /// `text` is the line, or the part of it that follows `hidden` characters. A span that cuts a
    /// character is widened to hold it.
    pub(crate) fn new(line: usize, hidden: usize, text: &str, span: Range<usize>) -> Self {
        let end = (span.end..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len());
        let span = floor_boundary(text, span.start)..end;
        let (before, after) = (&text[..span.start], &text[span.end..]);
        let column = hidden + before.chars().count() + 1;
        let cut = before.char_indices().rev().nth(CONTEXT).map_or(0, |(at, _)| at);
        let before = format!("{}{}", if cut + hidden > 0 { "…" } else { "" }, &before[cut..]);
        let shown = |text: &str| printable(&text.replace('\t', " "));
        Self {
            line,
            column,
            before: shown(&before),
            fault: shown(&shortened(&text[span])),
            after: shown(&shortened(after)),
        }
    }
}

impl Error {
    fn new(kind: ErrorKind, message: String) -> Self {
        Self(Box::new(Details { kind, message, source: None, part: None, window: None, help: None }))
    }

    pub(crate) fn bad(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::BadInput, message.into())
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message.into())
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub(crate) fn or_help(mut self, help: impl Into<String>) -> Self {
        self.0.help.get_or_insert_with(|| help.into());
        self
    }

    pub(crate) fn reworded(mut self, reword: impl FnOnce(&str) -> String) -> Self {
        self.0.message = reword(&self.0.message);
        self
    }

    pub(crate) fn at(mut self, window: Window) -> Self {
        self.0.window = Some(window);
        self
    }

    /// Names the part of the source, in front of any smaller part that is already named.
    #[must_use]
    pub fn in_part(mut self, part: impl fmt::Display) -> Self {
        self.0.part = Some(match self.0.part.take() {
            Some(smaller) => format!("{part}, {smaller}"),
            None => part.to_string(),
        });
        self
    }

    /// Names the file, unless one is named already.
    #[must_use]
    pub fn in_source(mut self, name: impl fmt::Display) -> Self {
        self.0.source.get_or_insert_with(|| name.to_string());
        self
    }

    /// One of the solver's refusals, on a map whose amounts have `places` decimal places.
    pub fn from_solver(error: lowwater::Error, places: u8) -> Self {
        let help = crate::question::help_for(&error, places);
        let mut error = Self::new(ErrorKind::Solver(error.clone()), error.to_string());
        error.0.help = help;
        error
    }

    /// The broad cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { message, source, part, window, help, .. } = &*self.0;
        f.write_str(&printable(message))?;
        let mut place: Vec<String> = source.iter().cloned().collect();
        if let Some(Window { line, column, .. }) = window {
            place = vec![format!("{}:{line}:{column}", source.as_deref().unwrap_or("input"))];
        }
        place.extend(part.clone());
        if !place.is_empty() {
            write!(f, "\n  --> {}", printable(&place.join(", ")))?;
        }
        if let Some(Window { line, before, fault, after, .. }) = window {
            let margin = " ".repeat(line.to_string().len());
            let (indent, carets) = (" ".repeat(before.width()), "^".repeat(fault.width().max(1)));
            write!(f, "\n  {line} | {before}{fault}{after}\n  {margin} | {indent}{carets}")?;
        }
        help.iter().try_for_each(|help| write!(f, "\nhelp: {}", printable(help)))
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        // Readers pass refusals of their own through `io::Error`.
        error.downcast().unwrap_or_else(|error| {
            let text = error.to_string();
            let message = text.split(" (os error").next().unwrap_or_default();
            Self::new(ErrorKind::Io(error.kind()), message.to_owned())
        })
    }
}

impl From<lowwater::Error> for Error {
    fn from(error: lowwater::Error) -> Self {
        Self::from_solver(error, 0)
    }
}

/// `text` with every character that could steer a terminal, or hide, written as an escape.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control()
            || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
        {
            write!(safe, "{}", c.escape_default()).expect("a string takes any text");
        } else {
            safe.push(c);
        }
    }
    safe
}

fn shortened(text: &str) -> String {
    text.char_indices().nth(CONTEXT).map_or_else(|| text.to_owned(), |(at, _)| format!("{}…", &text[..at]))
}

pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", shortened(text))
}

/// "1 row", "2 rows".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
