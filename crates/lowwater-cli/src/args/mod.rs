//! The command line. Help, the man page and shell completions all come from this definition.

mod input;
mod rules;

use clap::{Parser, Subcommand};
pub use input::InputArgs;
pub use rules::RuleArgs;

use crate::command::{manual, solve, table};

/// What is the least you must start with to get there without ever running out?
#[derive(Parser)]
#[command(
    name = "lowwater",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  lowwater solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  lowwater table level.csv -o needs.csv

Exit status: 0 answered; 1 no route, or a solution failed; 2 bad input or usage."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Table(table::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}
