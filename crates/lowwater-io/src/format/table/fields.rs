//! Parting a line into fields.

use crate::Delimiter;

/// A line's fields, trimmed and without their quotes. Each is a slice of the line.
#[derive(Clone)]
pub(crate) struct Fields<'t> {
    rest: Option<&'t str>,
    delimiter: Delimiter,
}

impl<'t> Fields<'t> {
    pub(crate) fn new(line: &'t str, delimiter: Delimiter) -> Self {
        Self {
            rest: Some(line),
            delimiter,
        }
    }

    /// The part of the line that is not yet taken.
    pub(super) fn rest(&self) -> Option<&'t str> {
        self.rest
    }
}

impl<'t> Iterator for Fields<'t> {
    type Item = &'t str;

    fn next(&mut self) -> Option<&'t str> {
        let spaces = self.delimiter == Delimiter::Space;
        let rest = self
            .rest
            .take()?
            .trim_start_matches(|c| c == ' ' || (spaces && c == '\t'));
        if spaces && rest.is_empty() {
            return None;
        }
        // Inside quotes a delimiter is text, and a doubled quote does not end them.
        let mut quoted_len = 0;
        while rest[quoted_len..].starts_with('"')
            && let Some(len) = rest[quoted_len + 1..].find('"')
        {
            quoted_len += len + 2;
        }
        let is_end = |byte: &u8| *byte == self.delimiter.byte() || (spaces && *byte == b'\t');
        let end = rest.as_bytes()[quoted_len..]
            .iter()
            .position(is_end)
            .map(|len| quoted_len + len);
        self.rest = end.map(|end| &rest[end + 1..]);
        let field = rest[..end.unwrap_or(rest.len())].trim();
        Some(if quoted_len > 0 && field.len() == quoted_len {
            field[1..quoted_len - 1].trim()
        } else {
            field
        })
    }
}
