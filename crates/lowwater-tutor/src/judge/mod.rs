//! Testing a person's own solution: find a grid on which it fails, shrink that grid, and name the
//! mistake if its behaviour matches a known one.
//!
//! The solution runs with the caller's own rights. The limits here contain accidents, and are no
//! sandbox.

#[cfg(feature = "run")]
mod check;
#[cfg(feature = "run")]
mod diagnose;
mod grids;
#[cfg(feature = "run")]
mod language;
mod outcome;
mod pack;
#[cfg(feature = "run")]
mod process;
#[cfg(feature = "run")]
mod program;
#[cfg(feature = "run")]
mod replies;
mod report;
mod rules;
#[cfg(feature = "run")]
mod shrink;
mod submission;

#[cfg(feature = "run")]
pub use check::Check;
pub use outcome::{Failure, Reply, Report, Verdict};
pub use pack::{TestCase, pack};
pub use report::class::ClassReport;
pub use rules::Judge;
pub use submission::{Stage, Submission};

pub use crate::mistakes::known::Mistake;
