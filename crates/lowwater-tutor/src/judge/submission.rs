//! What a check is given, and what it says of its progress.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::PathBuf;

/// What is to be tested.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Submission {
    /// A source file, as it would be sent to the judge.
    File(PathBuf),
    /// A program and its arguments. It reads contest input, and prints one answer a line.
    Command(Vec<OsString>),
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
