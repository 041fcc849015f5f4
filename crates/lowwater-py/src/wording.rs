//! The libraries' refusals and notes in Python's terms: exceptions, keywords and indices.

use std::fmt::Display;

use lowwater::Pos;
use lowwater_base::{ErrorKind, Flags, Note, Setting, Value, Wording};
use pyo3::PyErr;
use pyo3::exceptions::{PyMemoryError, PyValueError};

pub(crate) struct Words {
    /// A cell is named by its indices, and not as it would be counted in a file.
    in_memory: bool,
}

impl Words {
    pub(crate) const FOR_FILES: Self = Self { in_memory: false };
    pub(crate) const FOR_ARRAYS: Self = Self { in_memory: true };

    pub(crate) fn refusal(&self, error: impl Into<lowwater_base::Error>) -> PyErr {
        let error = error.into();
        let text = error.worded(self);
        match error.kind() {
            ErrorKind::Io(kind) => std::io::Error::new(*kind, text).into(),
            ErrorKind::Solver(lowwater::Error::OutOfMemory { .. }) => PyMemoryError::new_err(text),
            _ => value_error(text),
        }
    }

    pub(crate) fn notes<'n>(&self, notes: impl IntoIterator<Item = &'n Note>) -> Vec<String> {
        notes.into_iter().map(|note| note.worded(self)).collect()
    }
}

impl Wording for Words {
    fn setting(&self, setting: Setting, value: Option<&Value>) -> String {
        let name = setting.name();
        let value = match value {
            Some(Value::Bare) => return name.to_owned(),
            Some(Value::Switch(true)) => "True".to_owned(),
            Some(Value::Switch(false)) => "False".to_owned(),
            Some(Value::Number(number)) => number.to_string(),
            Some(Value::Choice(choice)) => literal(choice),
            Some(Value::Text(text)) => literal(text),
            _ => String::new(),
        };
        format!("{name}={value}")
    }

    fn cell(&self, at: Pos) -> String {
        if self.in_memory {
            format!("at [{}, {}]", at.row, at.col)
        } else {
            Flags.cell(at)
        }
    }
}

fn literal(text: &str) -> String {
    format!("'{}'", text.replace('\\', r"\\").replace('\'', r"\'"))
}

/// The refusal of a map that is in memory.
pub(crate) fn refusal(error: impl Into<lowwater_base::Error>) -> PyErr {
    Words::FOR_ARRAYS.refusal(error)
}

pub(crate) fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}
