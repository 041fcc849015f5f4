//! The parts that the course is made of, before they become text or HTML.

use super::board::Board;
use super::listing::Version;
use super::walk::Race;

pub(super) enum Block<'a> {
    Heading(String),
    Subheading(String),
    /// A paragraph. See [`spans`] for its marks.
    Text(String),
    /// Says why the dungeon that follows is not the learner's own.
    Aside(String),
    /// Speaks of the program's flags, so only a terminal shows it.
    Tip(String),
    /// Lines of arithmetic, or a command.
    Worked(Vec<String>),
    Listing(Version),
    /// Boards of one size, which belong side by side.
    Boards(Vec<Board<'a>>),
    /// Rows under a header. The second and third columns hold numbers.
    Comparison(Vec<Vec<String>>),
    /// Health along two ways. A terminal has the same numbers on its boards.
    Chart(Race),
    /// So many ruled lines for a written answer.
    Lines(usize),
}

/// A stretch of a sentence in one style.
pub(super) enum Span<'t> {
    Plain(&'t str),
    Term(&'t str),
    Code(&'t str),
}

/// Splits a sentence of the catalogue, in which a `*term*` is starred and code is in backquotes.
pub(super) fn spans(text: &str) -> Vec<Span<'_>> {
    let mut spans = Vec::new();
    for (index, piece) in text.split('`').enumerate() {
        if index % 2 == 1 {
            spans.push(Span::Code(piece));
            continue;
        }
        for (index, piece) in piece.split('*').enumerate() {
            spans.push(if index % 2 == 1 {
                Span::Term(piece)
            } else {
                Span::Plain(piece)
            });
        }
    }
    spans
}
