//! Running a solution as processes on this machine.

mod c_family;
mod compile;
mod crash;
mod folder;
mod go;
mod language;
mod limits;
mod process;
mod program;
mod solution;
mod system;
#[cfg(test)]
mod tests;

#[cfg(fuzzing)]
pub use crash::read_crash;
pub(super) use language::is_source_file;
pub(super) use program::Program;
