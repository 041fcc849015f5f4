//! The `lowwater` program. It is the only code that prints or exits.

mod area;
mod args;
mod command;
mod console;
mod interrupt;
mod progress;
mod report;
mod save;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use lowwater_io::ErrorKind;

/// Whether the question had the answer that was hoped for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Yes,
    /// There is no route, or a solution failed.
    No,
}

fn main() -> ExitCode {
    let result = command::run(args::Cli::parse().command);
    interrupt::resume();
    match result {
        Ok(Verdict::Yes) => ExitCode::SUCCESS,
        Ok(Verdict::No) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            console::error(&error);
            ExitCode::from(2)
        }
    }
}

/// A reader such as `head` has all that it wants.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<lowwater_io::Error>();
    cause.is_some_and(|cause| *cause.kind() == ErrorKind::Io(io::ErrorKind::BrokenPipe))
}
