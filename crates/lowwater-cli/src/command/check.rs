//! `check`: test a person's own solution.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use lowwater_case::settings::one_of;
use lowwater_draw::terminal::{printable, width};
use lowwater_io::write::Guard;
use lowwater_run::{Check, Class, Rights, Submission};
use lowwater_tutor::judge::{ClassReport, Entry, Judge, Judging, RunError, Stage, skipped_note};

use crate::args::{LanguageArgs, read_puzzle};
use crate::progress::Progress;
use crate::verdict::Verdict;
use crate::{console, interrupt, save, system};

/// The width of a report in a file.
const FEEDBACK_WIDTH: usize = 100;

/// Test your own solution, shrink a failure, and name the mistake
///
/// On Linux the solution and its compiler are confined: they can read the system and their toolchain,
/// write only their own folder, and use no network. On other systems they run with your own rights.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lowwater check solution.cpp
  lowwater check solution.py --grid '[[1,-3,3],[0,-2,0],[-3,-3,-3]]'
  lowwater check class/ --csv marks.csv --feedback reports/
  lowwater check Main.java --judge spoj
  lowwater check --run 'ruby dungeon.rb'")]
pub(crate) struct Args {
    /// The file as you would submit it: C, C++, Go, Java, Python, JavaScript or Rust. Several, or a folder, get a line each
    #[arg(required_unless_present = "run", value_name = "SOLUTION")]
    solutions: Vec<PathBuf>,

    /// Test this command instead. It reads contest input, is split into words with no shell, and is not confined
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,

    /// Whose limits and interface to use
    #[arg(long, value_name = "NAME", default_value = "leetcode", value_parser = one_of(Judge::ALL, Judge::name))]
    judge: Judge,

    /// The seed of the grids; with --grid, of those that name the mistake
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// The time allowed for one grid [default: 2 for leetcode, 4 for spoj, 10 for gfg]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// Try only this grid: a file, or the grid itself
    #[arg(long, value_name = "GRID")]
    grid: Option<PathBuf>,

    /// Run solutions with your own rights. Several need this on a system that cannot confine them
    #[arg(long)]
    unconfined: bool,

    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    language: LanguageArgs,

    /// Write a row for each file
    #[arg(
        long,
        value_name = "FILE",
        requires = "solutions",
        help_heading = "A class"
    )]
    csv: Option<PathBuf>,

    /// Write each file's full report into this folder
    #[arg(
        long,
        value_name = "DIR",
        requires = "solutions",
        help_heading = "A class"
    )]
    feedback: Option<PathBuf>,

    /// The most files to check at once [default: one for each core]
    #[arg(long, value_name = "N", help_heading = "A class")]
    threads: Option<NonZeroUsize>,
}

impl Args {
    fn names_several(&self) -> bool {
        self.solutions.len() > 1 || self.solutions.iter().any(|path| path.is_dir())
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .trim_end_matches('s')
        .parse()
        .ok()
        .filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a number of seconds from 0.01 to 3600")
}

pub(crate) fn run(args: &Args, progress: &Progress) -> Result<Verdict> {
    let command = match &args.run {
        Some(line) => Some(
            system::split_command(line).context("the command has a quote that is not closed")?,
        ),
        None => None,
    };
    let grid = args
        .grid
        .as_deref()
        .map(read_puzzle)
        .transpose()
        .context("--grid")?;
    let mut judging = Judging::new(args.judge);
    judging.seed = args.seed;
    judging.time_limit = args.time_limit.unwrap_or(judging.time_limit);
    judging.grid = grid.as_ref();

    let rights = rights(args)?;
    if args.names_several() || args.csv.is_some() || args.feedback.is_some() {
        let mut class = Class::new(command);
        for path in &args.solutions {
            class.add(path)?;
        }
        return check_class(args, &class, &judging, rights, progress);
    }
    let submission = match &command {
        Some(command) => Submission::command(command, args.solutions.first().map(PathBuf::as_path)),
        None => Submission::File(args.solutions[0].clone()),
    };
    check_one(args, &submission, judging, rights, progress)
}

/// One file is taken to be the user's own, but several are other people's.
fn rights(args: &Args) -> Result<Rights> {
    if args.unconfined || args.run.is_some() {
        return Ok(Rights::Unconfined);
    }
    if args.names_several()
        && let Some(reason) = Rights::why_not_confined()
    {
        bail!(
            "{reason}\nhelp: if you trust every file, pass --unconfined to run them with your own rights"
        );
    }
    Ok(Rights::least())
}

fn check_one(
    args: &Args,
    submission: &Submission,
    judging: Judging<'_>,
    rights: Rights,
    progress: &Progress,
) -> Result<Verdict> {
    let language = args.language.get();
    let watch = |stage| match stage {
        Stage::Building => progress.show("compiling", 0.0),
        Stage::Testing(done) => progress.show("testing", done),
        Stage::Shrinking => progress.show("shrinking the failure", 1.0),
        _ => progress.show("naming the mistake", 1.0),
    };
    interrupt::defer()?;
    let check = Check {
        judging,
        rights,
        private_folders: &[],
        watch: &watch,
    };
    let report = check.run(submission).map_err(|error| match error {
        RunError::Build(cause) => anyhow!(cause.text(language)),
        RunError::Stopped => anyhow!("stopped before the verdict"),
    })?;
    progress.clear();
    if report.printed_extra {
        console::notes([report.extra_output_note(language)]);
    }
    console::print(&if args.json {
        report.json()
    } else {
        report.text(&judging, language, console::width())
    })?;
    Ok(report.failure.is_none().into())
}

fn check_class(
    args: &Args,
    class: &Class,
    judging: &Judging<'_>,
    rights: Rights,
    progress: &Progress,
) -> Result<Verdict> {
    let language = args.language.get();
    // A class takes minutes, so a file that could not be written is refused first.
    let mut guard = save::guard(class.files().chain(args.grid.as_deref()));
    if let Some(csv) = &args.csv {
        guard.admit_as(csv, &["csv"])?;
    }
    let feedback_files = args
        .feedback
        .as_deref()
        .map(|folder| feedback_files(folder, class, &mut guard))
        .transpose()?;
    console::notes(
        class
            .skipped()
            .iter()
            .map(|file| skipped_note(file, language)),
    );

    let name_width = class
        .files()
        .map(|file| width(&shown(file)))
        .max()
        .unwrap_or(0);
    let threads = args
        .threads
        .or(std::thread::available_parallelism().ok())
        .unwrap_or(NonZeroUsize::MIN);
    let mut entries: BTreeMap<usize, Entry> = BTreeMap::new();
    let mut next_json = 0;
    let mut feedback_error = None;
    interrupt::defer()?;
    class.run(
        judging,
        rights,
        threads,
        &progress.stage("checking"),
        |index, entry| -> Result<()> {
            if let Some(files) = &feedback_files {
                let report = entry.full_text(judging, language, FEEDBACK_WIDTH);
                let plain = anstream::adapter::strip_str(&report).to_string();
                // The other files are still worth checking, so this is told at the end.
                if let Err(error) = save::bytes(&files[index], plain.as_bytes()) {
                    feedback_error.get_or_insert(error);
                }
            }
            if !args.json {
                progress.suspend(|| console::print(&entry.line(name_width, language)))?;
            }
            entries.insert(index, entry);
            // Programs may count on JSON coming in the order of the files.
            while let Some(entry) = entries.get(&next_json).filter(|_| args.json) {
                progress.suspend(|| console::print(&entry.json()))?;
                next_json += 1;
            }
            Ok(())
        },
    )?;
    progress.clear();

    let report = ClassReport::new(entries.into_values().collect(), class.skipped().to_vec());
    if !args.json {
        console::print(&report.totals(language))?;
    }
    if let Some(csv) = &args.csv {
        save::bytes(csv, report.csv(language).as_bytes())?;
    }
    feedback_error.map_or(Ok(report.all_accepted().into()), Err)
}

/// The file for each solution's report, such as `reports/ann/main.py.txt`. Their folders are made.
fn feedback_files(folder: &Path, class: &Class, guard: &mut Guard) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for name in class.short_names() {
        let file = folder.join(name).with_added_extension("txt");
        let parent = file.parent().unwrap_or(folder);
        std::fs::create_dir_all(parent)
            .with_context(|| format!("cannot make the folder {}", shown(parent)))?;
        guard.admit_as(&file, &["txt"])?;
        files.push(file);
    }
    Ok(files)
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
