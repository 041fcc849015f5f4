//! The command line. Help, the man page and shell completions all come from this definition.

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use indexmap::IndexSet;
use lowwater_base::printable;

use super::{check, explain, generate, manual, reach, solve, table, trip};
use crate::progress::Progress;
use crate::verdict::Verdict;

/// What is the least you must start with to get there without ever running out?
#[derive(Parser)]
#[command(
    name = "lowwater",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  lowwater solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  lowwater explain '[[1,-3,3],[0,-2,0],[-3,-3,-3]]'
  lowwater check solution.py
  lowwater table level.csv -o needs.csv

Exit status: 0 answered; 1 no route survives, or a solution failed; 2 bad input or usage;
3 a trip survives, but is not proved the quickest."
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Table(table::Args),
    Reach(reach::Args),
    Trip(trip::Args),
    Explain(explain::Args),
    Check(check::Args),
    Generate(generate::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

impl Cli {
    /// Parses the program's arguments, or exits with help or a refusal.
    pub(crate) fn from_arguments() -> Self {
        let matches = Self::with_short_help()
            .try_get_matches()
            .unwrap_or_else(|error| {
                // The refusal quotes the bad argument, so it is made again from arguments that are safe to print.
                let safe =
                    std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
                Self::with_short_help()
                    .try_get_matches_from(safe)
                    .err()
                    .unwrap_or(error)
                    .exit()
            });
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    /// `-h` fits one screen: it leaves the flags under headings, and all examples but the first, to `--help`.
    fn with_short_help() -> clap::Command {
        Self::command().mut_subcommands(|command| {
            let headings: IndexSet<&str> = command
                .get_arguments()
                .filter_map(|flag| flag.get_help_heading())
                .collect();
            if headings.is_empty() {
                return command;
            }
            let headings = Vec::from_iter(headings).join("; ").to_lowercase();
            let examples = command
                .get_after_help()
                .map(ToString::to_string)
                .unwrap_or_default();
            let first = examples
                .lines()
                .map(str::trim)
                .find(|line| line.starts_with("lowwater"))
                .unwrap_or_default();
            let command =
                command.after_help(format!("Example: {first}\n--help has more: {headings}."));
            command.after_long_help(examples).mut_args(|flag| {
                let is_under_heading = flag.get_help_heading().is_some();
                flag.hide_short_help(is_under_heading)
            })
        })
    }

    pub(crate) fn run(&self) -> Result<Verdict> {
        let progress = Progress::new();
        let result = match &self.command {
            Command::Solve(args) => solve::run(args, &progress),
            Command::Table(args) => table::run(args, &progress),
            Command::Reach(args) => reach::run(args, &progress),
            Command::Trip(args) => trip::run(args, &progress),
            Command::Explain(args) => explain::run(args, &progress),
            Command::Check(args) => check::run(args, &progress),
            Command::Generate(args) => generate::run(args, &progress),
            Command::Completions(args) => manual::completions(args, Self::command()),
            Command::Man(args) => manual::man(args, Self::command()),
        };
        progress.clear();
        result
    }
}
