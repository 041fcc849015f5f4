//! Looking up an edge list's columns by their names, which may end in a unit.

use lowwater_base::{Error, Setting, counted, message, quoted};

use crate::Options;
use crate::fold::fold;
use crate::options::roles::{Column, Role};
use crate::options::units::Unit;

/// The usual names of an edge list's two ends, in the order of preference.
const END_NAMES: [[&str; 2]; 4] = [
    ["from", "to"],
    ["source", "target"],
    ["u", "v"],
    ["from_id", "to_id"],
];

/// A column's name, taken apart.
pub(super) struct Label {
    /// In lower case: `travelTime_s` has `travel`, `time` and `s`.
    pub(super) words: Vec<String>,
    /// What stands in brackets at its end, such as the `ft` of `Length (ft)`.
    pub(super) bracketed: Option<String>,
}

impl Label {
    pub(super) fn new(name: &str) -> Self {
        let name = fold(name);
        let name = name.trim();
        match name
            .strip_suffix([')', ']'])
            .and_then(|rest| rest.rsplit_once(['(', '[']))
        {
            Some((before, inside)) => {
                let inside = inside
                    .trim()
                    .trim_start_matches("in ")
                    .trim_end_matches('.');
                Self {
                    words: words_of(before),
                    bracketed: Some(inside.to_owned()),
                }
            }
            None => Self {
                words: words_of(name),
                bracketed: None,
            },
        }
    }

    pub(super) fn has_word(&self, wanted: &[&str]) -> bool {
        self.words
            .iter()
            .any(|word| wanted.contains(&word.as_str()))
    }

    /// Its words, run together.
    pub(super) fn key(&self) -> String {
        self.words.concat()
    }

    fn unit(&self, role: Role) -> Option<Unit> {
        Unit::named(self.bracketed.as_ref().or(self.words.last())?, role)
    }

    /// Its key without the unit, if it has one: `length` for `Length in km`.
    fn key_before_unit(&self) -> String {
        match &self.words[..] {
            words if self.bracketed.is_some() => words.concat(),
            [words @ .., last, _unit] if last == "in" => words.concat(),
            [words @ .., _unit] => words.concat(),
            [] => String::new(),
        }
    }
}

fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lower_case = false;
    for c in name.chars() {
        let is_sign = matches!(c, '%' | '‰' | '°');
        if is_sign || (follows_lower_case && c.is_uppercase()) {
            spaced.push(' ');
        }
        spaced.push(if is_sign || c.is_alphanumeric() {
            c
        } else {
            ' '
        });
        follows_lower_case = c.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// The names of the columns, with those that the user gives. Without a header the names are all empty.
#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    pub(super) names: &'a [&'a str],
    pub(super) options: &'a Options,
}

impl Header<'_> {
    /// The first of the usual pairs of names with which it has both ends. An end that is given
    /// stands in for its usual name.
    pub(super) fn usual_ends(self) -> Option<[&'static str; 2]> {
        let has = |role, usual: &str| match self.options.columns.get(role) {
            Some(Column::At(col)) => *col < self.names.len(),
            Some(Column::Named(name)) => !self.positions(name).is_empty(),
            None => !self.positions(usual).is_empty(),
        };
        END_NAMES
            .into_iter()
            .find(|[from, to]| has(Role::From, from) && has(Role::To, to))
    }

    /// The column that the user gives for a role.
    pub(super) fn given(self, role: Role) -> Result<Option<usize>, Error> {
        let lacks =
            |what: String| Error::bad(message![Setting::Columns, format!(" asks for {what}")]);
        match self.options.columns.get(role) {
            None => Ok(None),
            Some(&Column::At(col)) if col < self.names.len() => Ok(Some(col)),
            Some(Column::At(col)) => Err(lacks(format!(
                "column {}, and this line has {}",
                col + 1,
                counted(self.names.len(), "field")
            ))),
            Some(Column::Named(name)) => {
                // Its letter case may tell it from another column.
                let mut exact = self.matching(|col| self.names[col] == name);
                if exact.is_empty() {
                    exact = self.positions(name);
                }
                let col = self.only(&exact)?;
                col.map(Some).ok_or_else(|| {
                    lacks(format!(
                        "{}, and the header has no such column",
                        quoted(name)
                    ))
                })
            }
        }
    }

    /// The column of this name, in any letter case.
    pub(super) fn named(self, name: &str) -> Result<Option<usize>, Error> {
        self.only(&self.positions(name))
    }

    /// The column whose [key](Label::key) this is.
    pub(super) fn keyed(self, key: &str) -> Result<Option<usize>, Error> {
        self.only(&self.matching(|col| self.label(col).key() == key))
    }

    /// The first column that has one of these names and a unit, or else one with no unit: a table
    /// that has both `length_m` and `length` has some other unit in the second.
    pub(super) fn measuring(self, role: Role, keys: &[&str]) -> Result<Option<usize>, Error> {
        for key in keys {
            let mut found = self.matching(|col| {
                let label = self.label(col);
                label.unit(role).is_some() && label.key_before_unit() == *key
            });
            if self.has_maximum_of(key) {
                found.retain(|&col| !self.label(col).key().ends_with("min"));
            }
            if let Some(&first) = found.first() {
                // The same in another unit is no rival.
                found.retain(|&col| self.label(col).unit(role) == self.label(first).unit(role));
            } else {
                found = self.positions(key);
            }
            if found.is_empty() {
                found = self.matching(|col| self.label(col).key() == *key);
            }
            if !found.is_empty() {
                return self.only(&found);
            }
        }
        Ok(None)
    }

    /// The unit that a column's name ends in.
    pub(super) fn unit(self, col: usize, role: Role) -> Option<Unit> {
        let label = self.label(col);
        let is_minimum =
            label.key().ends_with("min") && self.has_maximum_of(&label.key_before_unit());
        label.unit(role).filter(|_| !is_minimum)
    }

    /// Beside `time_max`, `time_min` is a minimum and not in minutes.
    fn has_maximum_of(self, key: &str) -> bool {
        let wanted = format!("{key}max");
        self.find(|label| label.key() == wanted).is_some()
    }

    /// The first column whose name passes a test.
    pub(super) fn find(self, test: impl Fn(&Label) -> bool) -> Option<usize> {
        (0..self.names.len()).find(|&col| test(&self.label(col)))
    }

    pub(super) fn label(self, col: usize) -> Label {
        Label::new(self.names[col])
    }

    fn positions(self, name: &str) -> Vec<usize> {
        let name = fold(name);
        self.matching(|col| self.names[col].trim().eq_ignore_ascii_case(&name))
    }

    fn matching(self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.names.len()).filter(|&col| test(col)).collect()
    }

    fn only(self, cols: &[usize]) -> Result<Option<usize>, Error> {
        match *cols {
            [] => Ok(None),
            [col] => Ok(Some(col)),
            [col, ..] => Err(Error::bad(format!(
                "the header has more than one column {}",
                quoted(self.names[col])
            ))
            .help(message![
                "choose one by its position, with ",
                Setting::Columns
            ])),
        }
    }
}
