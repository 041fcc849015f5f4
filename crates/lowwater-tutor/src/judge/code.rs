//! Telling a source's code from its comments and strings, without knowing its language.
//!
//! That is rough: Python's `//` and C's `#include` pass for comments. So it serves only to explain
//! why a source cannot be built, and never to judge one.

/// What opens a comment or a string, and what closes it. Longer openings come first.
const ENCLOSURES: [(&str, &str); 9] = [
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("/*", "*/"),
    ("//", "\n"),
    ("#", "\n"),
    (FENCE, "\n"),
    ("\"", "\""),
    ("'", "'"),
    ("`", "`"),
];
/// Markdown puts this above and below a listing.
pub(super) const FENCE: &str = "```";

/// A stretch of a source.
pub(super) struct Piece<'a> {
    pub(super) text: &'a str,
    /// It is neither a comment, nor a string, nor a Markdown fence.
    pub(super) is_code: bool,
}

/// The whole of `source`, in order.
pub(super) fn pieces(source: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut rest = source;
    while !rest.is_empty() {
        let enclosed = enclosed_len(rest);
        let len = enclosed.unwrap_or_else(|| code_len(rest));
        let (text, after) = rest.split_at(len);
        pieces.push(Piece {
            text,
            is_code: enclosed.is_none(),
        });
        rest = after;
    }
    pieces
}

/// The source with a space in the place of each comment and string.
pub(super) fn code_only(source: &str) -> String {
    pieces(source)
        .iter()
        .map(|piece| if piece.is_code { piece.text } else { " " })
        .collect()
}

fn enclosure(text: &str) -> Option<(&'static str, &'static str)> {
    ENCLOSURES
        .into_iter()
        .find(|(opening, _)| text.starts_with(opening))
}

fn code_len(text: &str) -> usize {
    text.char_indices()
        .map(|(at, _)| at)
        .find(|&at| enclosure(&text[at..]).is_some())
        .unwrap_or(text.len())
}

/// The length of the comment or string with which `text` begins, if it begins with one.
fn enclosed_len(text: &str) -> Option<usize> {
    let (opening, closing) = enclosure(text)?;
    // A lone quotation mark, such as an apostrophe, hides no more than its line.
    let ends_with_line = closing.len() == 1;
    let mut is_escaped = false;
    for (at, character) in text.char_indices().skip(opening.len()) {
        if ends_with_line && character == '\n' {
            return Some(at);
        }
        if !is_escaped && text[at..].starts_with(closing) {
            return Some(at + closing.len());
        }
        is_escaped = !is_escaped && character == '\\';
    }
    Some(text.len())
}
