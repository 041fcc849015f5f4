//! Testing a person's own solution: find a grid on which it fails, shrink that grid, and name the
//! mistake if its behaviour matches a known one.
//!
//! The judge knows a solution only as a [`Runner`], which answers grids.

mod build_error;
mod cause;
mod code;
mod compiler;
mod diagnose;
mod forward_signs;
mod grids;
mod judging;
mod outcome;
mod pace;
mod pack;
mod paste;
mod recognise;
mod report;
mod rules;
mod runner;
mod shrink;
mod source;
mod table;

pub use build_error::{BuildError, Obstacle};
pub use cause::{Cause, Denial};
pub use compiler::{ClassForm, Template, first_errors, line_in};
pub use judging::{Judging, Stage};
pub use outcome::{Caveat, Failure, Reply, Report, Verdict};
pub use pack::{TestCase, pack};
pub use paste::{Debris, without_debris};
pub use recognise::{extension_of, other_language};
pub use report::block::{Block, Panel};
pub use report::class::{ClassReport, Entry, skipped_note};
pub use rules::{Judge, contest_input};
pub use runner::{BatchLimit, Observation, RunError, Runner};
pub use source::{
    CPP_PRELUDE, JAVASCRIPT_LOADER, PYTHON_LOADER, PYTHON_WATCHER, function_name, identifiers,
    is_empty_python, submitted_part,
};
pub use table::Watched;

pub use crate::mistakes::known::Mistake;
