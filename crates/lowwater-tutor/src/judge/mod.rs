//! Testing a person's own solution: find a grid on which it fails, shrink that grid, and name the
//! mistake if its behaviour matches a known one.
//!
//! The judge knows a solution only as a [`Runner`], which answers grids.

mod build_error;
mod cause;
mod diagnose;
mod forward_signs;
mod grids;
mod judging;
mod outcome;
mod pace;
mod pack;
mod printed;
mod report;
mod rules;
mod runner;
mod shrink;
mod source;

pub use build_error::{BuildError, Obstacle};
pub use cause::{Cause, Denial};
pub use judging::{Judging, Stage};
pub use outcome::{Caveat, Failure, Reply, Report, Verdict};
pub use pack::{TestCase, pack};
pub use report::block::{Block, Panel};
pub use report::class::{ClassReport, Entry, skipped_note};
pub use rules::{Judge, contest_input};
pub use runner::{BatchLimit, Observation, RunError, Runner};
pub use source::{PYTHON_LOADER, function_name, identifiers, is_empty_python, submitted_part};

pub use crate::mistakes::known::Mistake;
