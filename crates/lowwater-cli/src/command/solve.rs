//! `solve`: the least start and a route.

use std::io::Write;

use anyhow::Result;
use lowwater_base::{Decimal, Error, Note};
use lowwater_case::settings::Stops;
use lowwater_case::write;
use lowwater_case::{Amount, Answer, Case, Maps};
use lowwater_io::Streamed;

use super::cases::{Task, finish, run_each};
use super::files::{RouteArgs, RouteFiles};
use crate::args::MapArgs;
use crate::output::Output;
use crate::progress::Progress;
use crate::report;
use crate::verdict::Verdict;

/// Find the least start and a route
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lowwater solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  lowwater solve big.npy --quiet
  lowwater solve level.csv --wall X --moves 4 --gains once --image level.png
  lowwater solve roads.csv --graph --from depot --to summit --cap 40
  lowwater solve roads.csv --graph --from depot --via farm --via summit --return
  lowwater solve hills.tif --vehicle rover --cap 480 --reserve 60% --route route.gpx
  lowwater solve ride.gpx --vehicle ebike --cap 500 --reserve 60% --return
  lowwater solve streets.csv --graph --vehicle car --from A --to B --cap 30kWh")]
pub(crate) struct Args {
    /// Print the least start alone, or `none`, and skip the route
    #[arg(long, short, conflicts_with = "json")]
    quiet: bool,

    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,

    /// What is held at the outset: say whether it is enough, and exit with 1 if not
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    reserve: Option<Amount>,

    #[command(flatten)]
    files: RouteArgs,

    #[command(flatten)]
    map: MapArgs,

    #[command(flatten)]
    stops: Stops,
}

pub(crate) fn run(args: &Args, progress: &Progress) -> Result<Verdict> {
    let task = Solve {
        args,
        files: args.files.files(&args.map)?,
    };
    let mut question = args.map.question(progress)?;
    question.set_reserve(args.reserve)?;
    question.set_stops(args.stops.clone());
    let input = args.map.input.open()?;
    let options = args.map.options(&question, progress)?;
    let output = &mut Output::new(!args.quiet && !args.json);

    // A large file is solved as it is read, if nothing needs its cells afterwards.
    let watch = progress.stage("solving");
    if question.can_stream()
        && !args.map.rules.graph
        && !task.files.wants_picture()
        && let Some(file) = Streamed::open(&input, &options)?
        && let Some((case, answer)) =
            Case::ask_streamed(&file, &question, |case| task.ask(&case.watch(&watch)))?
    {
        finish(&task, &case, &answer, None, progress, output)?;
        return Ok(task.verdict(&case, &answer));
    }

    let maps = Maps::read(input, &options, &question)?;
    run_each(
        &task,
        &maps,
        &question,
        args.map.threads(),
        progress,
        output,
    )
}

struct Solve<'a> {
    args: &'a Args,
    files: RouteFiles<'a>,
}

/// As much as was asked for.
enum Found {
    Number(Option<Decimal>),
    WithRoute(Answer),
}

impl Found {
    fn least_start(&self) -> Option<Decimal> {
        match self {
            Self::Number(least) => *least,
            Self::WithRoute(answer) => answer.least_start(),
        }
    }
}

impl Task for Solve<'_> {
    type Answer = Found;

    fn ask(&self, case: &Case<'_>) -> Result<Found, Error> {
        self.files.check(case)?;
        if self.args.quiet && !self.writes_files() {
            case.least_start().map(Found::Number)
        } else {
            case.solve().map(Found::WithRoute)
        }
    }

    fn note(&self, case: &Case<'_>, found: &Found) -> Result<Option<Note>, Error> {
        case.note_on_no_route(found.least_start())
    }

    fn writes_files(&self) -> bool {
        self.files.are_wanted()
    }

    fn save(&self, case: &Case<'_>, found: &Found, output: &mut Output) -> Result<()> {
        let Found::WithRoute(answer) = found else {
            return Ok(());
        };
        self.files.save(case, answer, output)
    }

    fn print(
        &self,
        out: &mut dyn Write,
        case: &Case<'_>,
        found: &Found,
        title: Option<&str>,
    ) -> Result<(), Error> {
        match (found, found.least_start()) {
            (Found::WithRoute(answer), _) if self.args.json => {
                write::answer_json(out, case, answer)?
            }
            (Found::WithRoute(answer), _) if !self.args.quiet => {
                write!(out, "{}", report::answer(case, answer, title))?
            }
            (_, Some(least)) => writeln!(out, "{least}")?,
            (_, None) => writeln!(out, "none")?,
        }
        Ok(())
    }

    fn verdict(&self, case: &Case<'_>, found: &Found) -> Verdict {
        case.succeeds(found.least_start()).into()
    }
}
