//! Running a solution as processes on this machine.

mod c_family;
mod compile;
mod crash;
mod folder;
mod go;
mod language;
mod process;
mod program;
mod solution;
#[cfg(test)]
mod tests;

pub(super) use language::is_source_file;
pub(super) use program::Program;
