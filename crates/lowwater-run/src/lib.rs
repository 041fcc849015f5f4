//! Building a learner's solution with this machine's compilers, and running it for the judge.
//!
//! [`Check`] tests one solution, and [`Class`] tests many. By default every compiler and solution is
//! confined: see [`Rights`].

mod build;
mod check;
mod class;
mod confine;
mod crash;
mod folder;
mod process;
mod program;
mod submission;
#[cfg(test)]
mod tests;

pub use check::Check;
pub use class::{Class, ClassError};
pub use confine::Rights;
#[cfg(fuzzing)]
pub use crash::read_crash;
pub use submission::Submission;
