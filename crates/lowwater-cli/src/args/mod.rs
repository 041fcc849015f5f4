//! The command line. Help, the man page and shell completions all come from this definition.

mod input;
mod rules;
mod terrain;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
pub use input::InputArgs;
pub use rules::RuleArgs;

use crate::command::{check, explain, generate, manual, solve, table};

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
    Explain(explain::Args),
    Check(check::Args),
    Generate(generate::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

/// Parses one of a library's own choices by its name.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    choice(all, move |choice| PossibleValue::new(name(choice)))
}

/// As `one_of`, for choices that may also be given as their characters.
fn one_mark_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
    byte: fn(T) -> u8,
) -> impl TypedValueParser<Value = T> {
    choice(all, move |choice| PossibleValue::new(name(choice)).alias(char::from(byte(choice)).to_string()))
}

fn choice<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    value: impl Fn(T) -> PossibleValue + Copy + Send + Sync + 'static,
) -> impl TypedValueParser<Value = T> {
    let find = move |given: String| {
        all.iter().copied().find(|&choice| value(choice).matches(&given, false)).ok_or("not a choice")
    };
    PossibleValuesParser::new(all.iter().copied().map(value)).try_map(find)
}

fn pair(text: &str) -> Result<(f64, f64), &'static str> {
    let numbers = text.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    numbers.ok_or("give two numbers with a comma between them")
}

#[derive(clap::Args)]
pub struct Threads {
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
}

impl Threads {
    /// As the libraries take it: 0 means one for each core.
    pub fn most(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }
}
