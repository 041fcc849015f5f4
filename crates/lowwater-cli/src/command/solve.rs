//! `solve`: the least start and a route.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use lowwater_draw::{ImageFormat, solve_and_draw};
use lowwater_io::write::{self, RouteFormat};
use lowwater_io::{Answer, Case, Decimal, Error, Journey, Streamed};

use super::cases::{Task, finish, require_one, run_each};
use crate::args::MapArgs;
use crate::output::Output;
use crate::progress::Progress;
use crate::verdict::Verdict;
use crate::{report, save};

/// Find the least start and a route
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lowwater solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  lowwater solve big.npy --quiet
  lowwater solve level.csv --wall X --moves 4 --gains once --image level.png
  lowwater solve roads.csv --graph --from depot --to summit --cap 40
  lowwater solve hills.tif --terrain --mass 120 --route route.gpx
  lowwater solve streets.csv --graph --terrain --from A --to B --charger C --charge-power 500")]
pub struct Args {
    /// Print the number alone, or `none`, and find no route
    #[arg(long, short, conflicts_with = "json")]
    quiet: bool,

    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,

    /// Draw the map, the route and its reserve in a .png or .svg file
    #[arg(long, value_name = "FILE", conflicts_with = "graph")]
    image: Option<PathBuf>,

    /// Write the route, with the reserve at each point, to a .csv, .geojson or .gpx file
    #[arg(long, visible_short_alias = 'o', value_name = "FILE")]
    route: Option<PathBuf>,

    #[command(flatten)]
    map: MapArgs,
}

const IMAGE_FORMATS: [(&str, ImageFormat); 2] = [("png", ImageFormat::Png), ("svg", ImageFormat::Svg)];

pub fn run(args: &Args, progress: &Progress) -> Result<Verdict> {
    let task = Solve {
        args,
        route: save::with_format(args.route.as_deref(), RouteFormat::EXTENSIONS)?,
        image: save::with_format(args.image.as_deref(), &IMAGE_FORMATS)?,
    };
    args.map.keep_apart_from(args.route.iter().chain(&args.image))?;
    let question = args.map.question(progress)?;
    let (input, options) = (args.map.input.open()?, args.map.options(&question, progress)?);
    let output = &mut Output::new(!args.quiet && !args.json);

    // A large file is solved as it is read, if nothing needs its cells afterwards.
    let watch = progress.stage("solving");
    if question.can_stream()
        && !args.map.rules.graph
        && task.image.is_none()
        && let Some(file) = Streamed::open(&input, &options)?
        && let Some((case, answer)) = Case::ask_streamed(&file, &question, |case| task.ask(&case.watch(&watch)))?
    {
        finish(&task, &case, &answer, None, progress, output)?;
        return Ok(task.succeeded(&answer).into());
    }

    let maps = args.map.read(input, &options)?;
    if task.writes_files() {
        require_one(maps.count(), "an output file")?;
    }
    Ok(run_each(&task, &maps, &question, args.map.threads(), progress, output)?.into())
}

struct Solve<'a> {
    args: &'a Args,
    route: Option<(&'a Path, RouteFormat)>,
    image: Option<(&'a Path, ImageFormat)>,
}

/// As much as was asked for.
enum Found {
    Number(Option<Decimal>),
    WithRoute { answer: Answer, picture: Option<Vec<u8>> },
}

impl Solve<'_> {
    fn writes_files(&self) -> bool {
        self.route.is_some() || self.image.is_some()
    }
}

impl Found {
    fn least_start(&self) -> Option<Decimal> {
        match self {
            Self::Number(least) => *least,
            Self::WithRoute { answer, .. } => answer.journey().map(Journey::least_start),
        }
    }
}

impl Task for Solve<'_> {
    type Answer = Found;

    fn ask(&self, case: &Case<'_>) -> Result<Found, Error> {
        if let Some((_, format)) = self.image {
            let (answer, picture) = solve_and_draw(case, format)?;
            Ok(Found::WithRoute { answer, picture: Some(picture) })
        } else if self.args.quiet && !self.writes_files() {
            case.least_start().map(Found::Number)
        } else {
            Ok(Found::WithRoute { answer: case.solve()?, picture: None })
        }
    }

    fn save(&self, case: &Case<'_>, found: &Found, output: &mut Output) -> Result<()> {
        let Found::WithRoute { answer, picture } = found else { return Ok(()) };
        match (self.route, answer.journey()) {
            (Some((path, format)), Some(journey)) => {
                output.notes(format.check(case)?);
                save::file(path, |out| write::route(out, format, case, journey))?;
            }
            (Some(_), None) => output.notes(["there is no route, so no route file was written"]),
            (None, _) => {}
        }
        if let (Some((path, _)), Some(picture)) = (self.image, picture) {
            save::bytes(path, picture)?;
        }
        Ok(())
    }

    fn print(&self, out: &mut dyn Write, case: &Case<'_>, found: &Found, title: Option<&str>) -> Result<(), Error> {
        match (found, found.least_start()) {
            (Found::WithRoute { answer, .. }, _) if self.args.json => write::answer_json(out, case, answer)?,
            (Found::WithRoute { answer, .. }, _) if !self.args.quiet => {
                write!(out, "{}", report::answer(case, answer, title))?
            }
            (_, Some(least)) => writeln!(out, "{least}")?,
            (_, None) => writeln!(out, "none")?,
        }
        Ok(())
    }

    fn succeeded(&self, found: &Found) -> bool {
        found.least_start().is_some()
    }
}
