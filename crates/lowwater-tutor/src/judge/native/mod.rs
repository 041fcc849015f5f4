//! Running a solution as processes on this machine.

mod language;
mod process;
mod program;
mod replies;

pub(super) use program::Program;
