//! The rows of numbers in a program's output: lines, or lists as languages print them.

/// One value of a table. A cell that the table lacks has no text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::judge) struct Entry {
    pub(in crate::judge) text: String,
    /// `None` for `inf`, `null`, a fraction and the like.
    pub(in crate::judge) number: Option<i64>,
}

/// Words that stand in a table for a number.
const PLACEHOLDERS: [&str; 8] = [
    "inf",
    "infinity",
    "∞",
    "nan",
    "none",
    "null",
    "nil",
    "undefined",
];

/// Each innermost list that holds values, and each line that holds values outside any list.
pub(super) fn rows(output: &str) -> Vec<Vec<Entry>> {
    let mut rows = Vec::new();
    let mut text = String::new();
    let mut in_list = false;
    for c in output.chars() {
        match c {
            // What stands before a list is its label.
            '[' | '{' => {
                text.clear();
                in_list = true;
            }
            // A long list may be wrapped over lines.
            '\n' if in_list => text.push(' '),
            ']' | '}' | '\n' => {
                rows.push(entries(&text));
                text.clear();
                in_list = false;
            }
            // `row 2: 1 5 3`
            ':' | '：' | '=' => text.clear(),
            _ => text.push(c),
        }
    }
    rows.push(entries(&text));
    rows.retain(|row| !row.is_empty());
    rows
}

fn entries(text: &str) -> Vec<Entry> {
    text.split(|c: char| c.is_whitespace() || ",;|()'\"".contains(c))
        .filter_map(entry)
        .collect()
}

pub(super) fn entry(word: &str) -> Option<Entry> {
    let number =
        if PLACEHOLDERS.contains(&word.trim_start_matches(['-', '+']).to_lowercase().as_str()) {
            None
        } else if let Ok(whole) = word.parse() {
            Some(whole)
        } else {
            // A table that starts as floating-point infinities prints `3.0`, or `3.` in NumPy.
            let float: f64 = word.parse().ok()?;
            (float.fract() == 0.0 && float.abs() < 1e15).then_some(float as i64)
        };
    Some(Entry {
        text: word.to_owned(),
        number,
    })
}
