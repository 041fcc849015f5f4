//! The `lowwater` program. It is the only code that prints or exits.

mod args;
mod command;
mod console;
mod interrupt;
mod output;
mod progress;
mod report;
mod save;
mod system;
mod verdict;

use std::process::ExitCode;

use crate::verdict::Verdict;

fn main() -> ExitCode {
    let result = command::Cli::from_arguments().run();
    interrupt::resume();
    match result {
        Ok(Verdict::Yes) => ExitCode::SUCCESS,
        Ok(Verdict::No) => ExitCode::from(1),
        Ok(Verdict::Unproved) => ExitCode::from(3),
        Err(error) => {
            console::error(&error);
            ExitCode::from(2)
        }
    }
}
