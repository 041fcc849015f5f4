//! Testing a person's own solution: find a grid on which it fails, shrink that grid, and name the
//! mistake if its behaviour matches a known one.
//!
//! The solution runs with the caller's own rights. The limits here contain accidents, and are no
//! sandbox.

mod cause;
#[cfg(feature = "run")]
mod check;
#[cfg(feature = "run")]
mod class;
mod diagnose;
mod forward_signs;
mod grids;
mod judging;
#[cfg(feature = "run")]
mod native;
mod outcome;
mod pace;
mod pack;
mod printed;
mod report;
mod rules;
mod runner;
mod shrink;
mod source;
mod submission;

pub use cause::{BuildError, Cause, Caveat};
#[cfg(feature = "run")]
pub use check::Check;
#[cfg(feature = "run")]
pub use class::Class;
pub use judging::Judging;
#[cfg(fuzzing)]
pub use native::read_crash;
pub use outcome::{Failure, Reply, Report, Verdict};
pub use pack::{TestCase, pack};
pub use report::block::{Block, Panel};
pub use report::class::{ClassReport, Entry};
pub use rules::Judge;
pub use runner::{BatchLimit, Observation, RunError, Runner};
pub use source::{PYTHON_LOADER, function_name, submitted_part};
pub use submission::{Stage, Submission};

pub use crate::mistakes::known::Mistake;
