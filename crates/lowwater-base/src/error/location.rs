//! Where in an input a fault lies.

use std::ops::Range;

use lowwater::Pos;
use unicode_width::UnicodeWidthStr;

use super::text::{MAX_SHOWN, printable, shortened};

/// Where a fault lies, as far as that is known.
#[derive(Clone, Debug, Default)]
pub struct Location {
    pub(super) source: Option<String>,
    pub(super) part: Option<String>,
    pub(super) snippet: Option<Snippet>,
    pub(super) cell: Option<Pos>,
}

impl Location {
    /// The name of the input.
    pub fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }

    /// A part of the input, such as a worksheet and a cell of it.
    pub fn part(&self) -> Option<&str> {
        self.part.as_deref()
    }

    /// The line and the column in a text, both counted from 1.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.snippet
            .as_ref()
            .map(|snippet| (snippet.line, snippet.column))
    }

    /// The text just before the fault, the fault itself, and the text just after it.
    pub fn excerpt(&self) -> Option<[&str; 3]> {
        let snippet = self.snippet.as_ref()?;
        Some([&snippet.before, &snippet.fault, &snippet.after])
    }

    /// The cell of the grid that was being read.
    pub fn cell(&self) -> Option<Pos> {
        self.cell
    }

    /// The lines that point to the fault: `--> level.csv:2:3`, and the snippet under it.
    pub(super) fn lines(&self) -> Vec<String> {
        let mut names = Vec::new();
        match self.line_and_column() {
            Some((line, column)) => names.push(format!(
                "{}:{line}:{column}",
                self.source().unwrap_or("input")
            )),
            None => names.extend(self.source.clone()),
        }
        names.extend(self.part.clone());

        let mut lines = Vec::new();
        if !names.is_empty() {
            lines.push(format!("  --> {}", printable(&names.join(", "))));
        }
        if let Some(Snippet {
            line,
            before,
            fault,
            after,
            ..
        }) = &self.snippet
        {
            let margin = " ".repeat(line.to_string().len());
            lines.push(format!("  {line} | {before}{fault}{after}"));
            lines.push(format!(
                "  {margin} | {}{}",
                " ".repeat(before.width()),
                "^".repeat(fault.width().max(1))
            ));
        }
        lines
    }
}

/// A short stretch of a line around a fault, safe to print.
#[derive(Clone, Debug)]
pub struct Snippet {
    line: usize,
    column: usize,
    before: String,
    fault: String,
    after: String,
}

impl Snippet {
    /// `text` is the line, or the part of it that follows `hidden` characters. A span that cuts a
    /// character is widened to hold it.
    pub fn new(line: usize, hidden: usize, text: &str, span: Range<usize>) -> Self {
        let span = text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end);
        let before = &text[..span.start];
        let after = &text[span.end..];
        let cut = before
            .char_indices()
            .rev()
            .nth(MAX_SHOWN)
            .map_or(0, |(at, _)| at);
        let ellipsis = if cut + hidden > 0 { "…" } else { "" };
        let shown = |text: &str| printable(&text.replace('\t', " "));
        Self {
            line,
            column: hidden + before.chars().count() + 1,
            before: shown(&format!("{ellipsis}{}", &before[cut..])),
            fault: shown(&shortened(&text[span])),
            after: shown(&shortened(after)),
        }
    }
}
