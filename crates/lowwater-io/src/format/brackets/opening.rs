//! Telling a bracket that opens a grid from one in the prose or code around it.

use lowwater_base::number::{is_numberlike, is_scalar_type};

use crate::Options;
use crate::format::table::line::{Kind, kind};

/// How far ahead a bracket's meaning may be decided.
pub(super) const LOOKAHEAD: usize = 4096;
pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
/// What may stand before a row's bracket.
pub(super) const ROW_PREFIXES: [&str; 5] = ["vec!", "&", "new int[]", "new long[]", "new[]"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Opening {
    /// Its items are rows.
    Nested,
    /// Its items are cells.
    Flat,
    Prose,
}

pub(super) fn closer(opener: u8) -> u8 {
    match opener {
        b'[' => b']',
        b'{' => b'}',
        _ => b')',
    }
}

/// What the bracket at the start of `ahead` opens.
pub(crate) fn opening(behind: &str, ahead: &str, options: &Options) -> Opening {
    let ahead = &ahead[..ahead.floor_char_boundary(LOOKAHEAD)];
    let opener = ahead.as_bytes()[0];
    // An index or a call: `d[0][1]`, `f(1, 2)`.
    let is_attached =
        behind.ends_with(|c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | ']' | '>'));
    let first = after_filler(&ahead[1..], options);
    if is_rust_array_type(ahead) {
        return Opening::Prose;
    }
    if first.starts_with(OPENERS) {
        let inner = after_filler(&first[1..], options);
        let nested = match (opener, first.as_bytes()[0]) {
            // `((1, 2), (3, 4))`
            (b'(', b'(') => {
                !is_attached && (begins_with_cell(inner, options) || inner.starts_with('('))
            }
            // `([1, 2], [3, 4])`, but not `array([[1, 2]])`
            (b'(', _) => !is_attached && begins_with_cell(inner, options),
            // A block of code, or a dictionary: `{(0, 0): 5}`
            (b'{', b'[' | b'(') => false,
            // `{{1, 2}, {3, 4}}`, but not `[{"a": 1}]`
            (_, b'{') => !begins_with_key(inner),
            _ => true,
        };
        return if nested {
            Opening::Nested
        } else {
            Opening::Prose
        };
    }
    let content = first
        .split(char::from(closer(opener)))
        .next()
        .unwrap_or_default();
    let flat = match opener {
        // `[1, 2]`, and `[oops, 2]` so that it is refused; but not `[see below]`
        b'[' => {
            !is_attached
                && (begins_with_cell(first, options)
                    || content.contains(|c: char| c.is_ascii_digit()))
        }
        // `{1, 2}`, but not `{0: 5}`
        b'{' => begins_with_cell(first, options) && !begins_with_key(first),
        // A tuple on a line of its own, `(1, 2)`, and not an accountant's `(1,234)`.
        _ => {
            let begins_line = behind.is_empty() || behind.trim_end_matches(' ').ends_with('\n');
            begins_line && begins_with_cell(first, options) && content.contains(", ")
        }
    };
    if flat { Opening::Flat } else { Opening::Prose }
}

/// `[i32; 3]` or `[[i64; 3]; 2]`.
fn is_rust_array_type(text: &str) -> bool {
    let element = text.trim_start_matches('[').strip_prefix(['i', 'u', 'f']);
    element.is_some_and(|rest| {
        rest.starts_with(|c: char| c.is_ascii_digit())
            && rest
                .trim_start_matches(|c: char| c.is_ascii_digit())
                .starts_with(';')
    })
}

/// The length of the comment at the start of `text`, if there is one. It may run past `text`.
pub(super) fn comment_len(text: &str, options: &Options) -> Option<usize> {
    if let Some(rest) = text.strip_prefix("/*") {
        return Some(rest.find("*/").map_or(text.len(), |len| len + 4));
    }
    let is_comment = text.starts_with("//")
        || (text.starts_with(['#', '%'])
            && !options.walls.has_text(&text[..1])
            && !text.starts_with("#N/A"));
    is_comment.then(|| text.find('\n').unwrap_or(text.len()))
}

/// The text after spaces, comments and row prefixes: `[1]` of ` /* top */ vec![1]`.
fn after_filler<'t>(mut text: &'t str, options: &Options) -> &'t str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '*');
        match comment_len(text, options).or_else(|| {
            ROW_PREFIXES
                .iter()
                .find(|prefix| text.starts_with(*prefix))
                .map(|prefix| prefix.len())
        }) {
            Some(len) => text = &text[len..],
            None => return text,
        }
    }
}

/// `-5`, `"5"`, `nan`, `np.int64(5)`, or a wall.
fn begins_with_cell(text: &str, options: &Options) -> bool {
    let word = text
        .trim_start_matches(['"', '\''])
        .split(|c: char| c.is_whitespace() || ",;()[]{}\"'".contains(c))
        .next()
        .unwrap_or_default();
    !word.is_empty()
        && (is_numberlike(word) || is_scalar_type(word) || options.walls.has_text(word))
}

/// `"name":`, `name:` or `0:`, or the end of an empty object.
fn begins_with_key(text: &str) -> bool {
    let rest = match text.chars().next() {
        Some(quote @ ('"' | '\'')) => text[1..].split_once(quote).map_or("", |(_, rest)| rest),
        _ => text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_'),
    };
    rest.trim_start().starts_with(':')
}

/// Whether a text that begins with `head` holds its grids in brackets, and is not a table.
pub(crate) fn present(head: &str, options: &Options) -> bool {
    let mut has_list = head.trim_start().starts_with(['[', '{']);
    let mut has_table_row = false;
    let mut depth = 0_usize;
    let mut offset = 0;
    for line in head.split_inclusive('\n') {
        let start = offset;
        offset += line.len();
        if kind(line, options) != Kind::Cells {
            continue;
        }
        let has_brackets = line.contains(['[', '{']) || line.trim_start().starts_with('(');
        let is_number = |word: &&str| word.starts_with(|c: char| c == '-' || c.is_ascii_digit());
        let words = line
            .trim()
            .split([' ', '\t', ',', ';', '|'])
            .filter(|word| !word.is_empty())
            .take(8);
        let is_mostly_numbers = 2 * words.clone().filter(is_number).count() > words.count();
        // `-5,4,3` is a table's row, and `1: 6` is a numbered answer.
        if depth == 0 && !has_brackets && is_mostly_numbers && !line.contains(':') {
            has_table_row = true;
        }
        for (at, bracket) in line.match_indices(['[', '{', '(', ']', '}', ')']) {
            if !bracket.starts_with(OPENERS) {
                depth = depth.saturating_sub(1);
                continue;
            }
            depth += 1;
            match opening(&head[..start + at], &head[start + at..], options) {
                Opening::Nested => return true,
                Opening::Flat => has_list = true,
                Opening::Prose => {}
            }
        }
    }
    // In a table, a flat list can only be part of a title, such as `Level [2]`.
    has_list && !has_table_row
}
