//! What a check is given.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// What is to be tested.
#[derive(Clone, Debug)]
pub enum Submission {
    /// A source file, as it would be sent to the judge.
    File(PathBuf),
    /// A program and its arguments. It reads contest input, and prints one answer a line.
    Command(Vec<OsString>),
}

impl Submission {
    /// A command, with `file` as its last argument if there is one.
    pub fn command(words: &[String], file: Option<&Path>) -> Self {
        let mut words: Vec<OsString> = words.iter().map(OsString::from).collect();
        if let Some(file) = file {
            words.push(file.into());
        }
        Self::Command(words)
    }
}
