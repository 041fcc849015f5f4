//! One file for each command.

pub mod check;
pub mod explain;
pub mod generate;
pub mod manual;
pub mod solve;
pub mod table;

use anyhow::Result;
use lowwater_io::Sheet;

use crate::Verdict;
use crate::args::Command;
use crate::progress::Progress;

pub fn run(command: Command) -> Result<Verdict> {
    let progress = Progress::new();
    let result = match command {
        Command::Solve(args) => solve::run(&args, &progress),
        Command::Table(args) => table::run(&args, &progress),
        Command::Explain(args) => explain::run(&args, &progress),
        Command::Check(args) => check::run(&args, &progress),
        Command::Generate(args) => generate::run(&args, &progress),
        Command::Completions(args) => manual::completions(&args),
        Command::Man(args) => manual::man(&args),
    };
    progress.clear();
    result
}

/// What to call one of several grids. A lone grid has no title.
fn title(sheets: &[Sheet], index: usize) -> Option<String> {
    let name = sheets[index]
        .name()
        .filter(|&name| sheets.iter().take(2).filter(|sheet| sheet.name() == Some(name)).count() < 2);
    (sheets.len() > 1).then(|| match name {
        Some(name) => format!("grid {} ({})", index + 1, lowwater_io::printable(name)),
        None => format!("grid {}", index + 1),
    })
}

/// Calls `answer` on each grid with its title, and says which one a refusal is about.
fn each_sheet<'s, T>(
    sheets: &'s [Sheet],
    answer: impl Fn(&'s Sheet, Option<&str>) -> Result<T, lowwater_io::Error>,
) -> Result<Vec<T>> {
    let answers = sheets.iter().enumerate().map(|(index, sheet)| {
        let title = title(sheets, index);
        answer(sheet, title.as_deref()).map_err(|error| title.iter().fold(error, |error, title| error.in_part(title)))
    });
    Ok(answers.collect::<Result<_, _>>()?)
}

/// Refuses several grids where only one can be used.
fn require_one(sheets: &[Sheet], purpose: &str) -> Result<()> {
    anyhow::ensure!(
        sheets.len() == 1,
        "the input holds {} grids, and {purpose} takes one\nhelp: choose it with --pick",
        sheets.len()
    );
    Ok(())
}
