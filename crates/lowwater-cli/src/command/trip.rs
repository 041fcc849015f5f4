//! `trip`: the quickest route that survives with a known reserve.

use std::io::Write;
use std::num::NonZeroUsize;

use anyhow::Result;
use lowwater_base::{Error, Note};
use lowwater_case::settings::Stops;
use lowwater_case::write;
use lowwater_case::{Amount, Answer, Case, Maps};

use super::cases::{Task, run_each};
use super::files::{RouteArgs, RouteFiles};
use crate::args::MapArgs;
use crate::output::Output;
use crate::progress::Progress;
use crate::report;
use crate::verdict::Verdict;

/// Find the quickest route that survives with a known reserve
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lowwater trip level.csv --wall X --moves 4 --gains every-visit --reserve 20
  lowwater trip roads.csv --graph --from depot --to summit --cap 40
  lowwater trip ride.gpx --vehicle ebike --cap 500 --charger 42 --charge-power 170")]
pub(crate) struct Args {
    /// What is held at the outset [default: the cap]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    reserve: Option<Amount>,

    /// Print the time alone, or `none`
    #[arg(long, short, conflicts_with = "json")]
    quiet: bool,

    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    files: RouteArgs,

    /// The most partial routes that the search may hold, within --max-memory; past that, the best route found is given, with exit status 3 [default: 5000000]
    #[arg(long, value_name = "N")]
    max_labels: Option<NonZeroUsize>,

    #[command(flatten)]
    map: MapArgs,

    #[command(flatten)]
    stops: Stops,
}

pub(crate) fn run(args: &Args, progress: &Progress) -> Result<Verdict> {
    let task = Trip {
        args,
        files: args.files.files(&args.map)?,
    };
    let mut question = args.map.question(progress)?;
    question.set_reserve(args.reserve)?;
    question.set_stops(args.stops.clone());
    question.max_labels = args.max_labels.map(usize::from);
    // Refused here, before a large map is read.
    question.outset()?;

    let maps = Maps::read(
        args.map.input.open()?,
        &args.map.options(&question, progress)?.times(),
        &question,
    )?;
    let output = &mut Output::new(!args.quiet && !args.json);
    run_each(
        &task,
        &maps,
        &question,
        args.map.threads(),
        progress,
        output,
    )
}

struct Trip<'a> {
    args: &'a Args,
    files: RouteFiles<'a>,
}

impl Task for Trip<'_> {
    type Answer = Answer;

    fn ask(&self, case: &Case<'_>) -> Result<Answer, Error> {
        self.files.check(case)?;
        case.trip()
    }

    fn note(&self, case: &Case<'_>, answer: &Answer) -> Result<Option<Note>, Error> {
        case.note_on(answer)
    }

    fn writes_files(&self) -> bool {
        self.files.are_wanted()
    }

    fn save(&self, case: &Case<'_>, answer: &Answer, output: &mut Output) -> Result<()> {
        self.files.save(case, answer, output)
    }

    fn print(
        &self,
        out: &mut dyn Write,
        case: &Case<'_>,
        answer: &Answer,
        title: Option<&str>,
    ) -> Result<(), Error> {
        match answer.journey().and_then(|journey| journey.trip) {
            _ if self.args.json => write::answer_json(out, case, answer)?,
            _ if !self.args.quiet => write!(out, "{}", report::answer(case, answer, title))?,
            Some(trip) => writeln!(out, "{}", trip.time)?,
            None => writeln!(out, "none")?,
        }
        Ok(())
    }

    fn verdict(&self, _: &Case<'_>, answer: &Answer) -> Verdict {
        match answer.journey() {
            Some(journey) if journey.is_unproved() => Verdict::Unproved,
            Some(_) => Verdict::Yes,
            None => Verdict::No,
        }
    }
}
