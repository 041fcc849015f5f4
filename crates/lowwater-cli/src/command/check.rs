//! `check`: test a person's own solution.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use lowwater_tutor::judge::{Check, ClassReport, Judge, Stage, Submission};

use crate::args::one_of;
use crate::progress::Progress;
use crate::verdict::Verdict;
use crate::{console, interrupt};

/// Test your own solution, shrink a failure, and name the mistake
///
/// The solution runs with your own rights. Its time, memory and output are limited, but this is no
/// sandbox: check only code that you would run yourself.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lowwater check solution.cpp
  lowwater check class/*.py
  lowwater check Main.java --judge spoj
  lowwater check --run 'ruby dungeon.rb'")]
pub struct Args {
    /// The file as you would submit it: C, C++, Java, Python, JavaScript or Rust. Several get a line each
    #[arg(required_unless_present = "run", value_name = "SOLUTION")]
    solutions: Vec<PathBuf>,

    /// Test this command instead. It reads contest input, and is split into words with no shell
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,

    /// Whose limits and interface to use
    #[arg(long, value_name = "NAME", default_value = "leetcode", value_parser = one_of(Judge::ALL, Judge::name))]
    judge: Judge,

    /// The seed of the grids
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// The time allowed for one grid [default: 2 for leetcode, 4 for spoj, 10 for gfg]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim_end_matches('s').parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.01 to 3600")
}

pub fn run(args: &Args, progress: &Progress) -> Result<Verdict> {
    let command = match &args.run {
        Some(line) => Some(shlex::split(line).context("the command has a quote that is not closed")?),
        None => None,
    };
    let watch = |stage| match stage {
        Stage::Building => progress.show("compiling", 0.0),
        Stage::Testing(done) => progress.show("testing", done),
        Stage::Shrinking => progress.show("shrinking the failure", 1.0),
        _ => progress.show("naming the mistake", 1.0),
    };
    interrupt::defer()?;
    let time_limit = args.time_limit.unwrap_or(args.judge.time_limit());
    let check = Check::new(args.judge).seed(args.seed).time_limit(time_limit).watch(&watch);

    let all_accepted = if args.solutions.len() > 1 {
        let mut class = ClassReport::default();
        for file in &args.solutions {
            class.add(file, check.run(&submission(command.as_deref(), Some(file))))?;
        }
        progress.clear();
        console::print(&if args.json { class.json() } else { class.text() })?;
        class.all_accepted()
    } else {
        let report = check.run(&submission(command.as_deref(), args.solutions.first()))?;
        progress.clear();
        if report.printed_extra {
            console::notes(["the program prints more than its answers, which the real judge would reject".to_owned()]);
        }
        console::print(&if args.json { report.json() } else { report.text(args.judge, time_limit, console::width()) })?;
        report.failure.is_none()
    };
    Ok(all_accepted.into())
}

/// The file itself or, with `--run`, the command with the file as its last argument.
fn submission(command: Option<&[String]>, file: Option<&PathBuf>) -> Submission {
    let Some(command) = command else {
        return Submission::File(file.cloned().unwrap_or_default());
    };
    let mut words: Vec<OsString> = command.iter().map(OsString::from).collect();
    if let Some(file) = file {
        words.push(file.into());
    }
    Submission::Command(words)
}
