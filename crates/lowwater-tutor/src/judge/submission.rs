//! What a check is given, and what it says of its progress.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// What is to be tested.
#[derive(Clone, Debug)]
#[non_exhaustive]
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

/// What a check is doing, for a progress bar.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Stage {
    /// Compiling.
    Building,
    /// Trying grids; this fraction of them is done.
    Testing(f64),
    /// Making a failing grid smaller.
    Shrinking,
    /// Comparing the behaviour with known mistakes.
    Naming,
}

pub(super) type Watch<'a> = &'a dyn Fn(Stage) -> ControlFlow<()>;
