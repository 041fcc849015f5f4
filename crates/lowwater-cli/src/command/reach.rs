//! `reach`: where a known reserve can take the traveller.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use lowwater_base::{Error, Note};
use lowwater_case::write::{self, TableFormat};
use lowwater_case::{Amount, Case, Reach};

use super::cases::{Task, run_each};
use super::files::{Format, TABLE_FORMATS, TableFile};
use crate::args::MapArgs;
use crate::output::Output;
use crate::progress::Progress;
use crate::report;
use crate::verdict::Verdict;

/// Find where a known reserve can take you, and still get you back
#[derive(clap::Args)]
#[command(
    mut_arg("goals", |to| to.help("A goal, to find what is to spare on the way to it; may be repeated")),
    after_help = "\
Examples:
  lowwater reach '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --reserve 7
  lowwater reach hills.tif --vehicle rover --from 40,25 --cap 480 --return -o range.png
  lowwater reach roads.csv --graph --from depot --reserve 30 --cap 40 --to summit"
)]
pub(crate) struct Args {
    /// What is held at the outset [default: the cap]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    reserve: Option<Amount>,

    /// Make the start a goal
    #[arg(long = "return")]
    returns: bool,

    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,

    /// Write the margins, or else the reserves, to a .csv, .json, .npy, .asc, .tif, .png or .svg file, or the zones to a .geojson file
    #[arg(long, short, alias = "image", value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    map: MapArgs,
}

pub(crate) fn run(args: &Args, progress: &Progress) -> Result<Verdict> {
    let formats = [TABLE_FORMATS, &[("geojson", Format::Zones)]].concat();
    let task = FindReach {
        json: args.json,
        file: TableFile::new(args.output.as_ref(), &formats, &args.map)?,
    };
    let mut question = args.map.question(progress)?;
    question.set_reserve(args.reserve)?;
    question.returns = args.returns;
    // Refused here, before a large map is read.
    question.outset()?;

    let maps = args.map.read(&question, progress)?;
    run_each(
        &task,
        &maps,
        &question,
        args.map.threads(),
        progress,
        &mut Output::new(!args.json),
    )
}

struct FindReach<'a> {
    json: bool,
    file: Option<TableFile<'a>>,
}

impl Task for FindReach<'_> {
    type Answer = Reach;

    fn ask(&self, case: &Case<'_>) -> Result<Reach, Error> {
        if let Some(file) = &self.file {
            file.check(case, case.tables_of_reach())?;
        }
        case.reach()
    }

    fn note(&self, _: &Case<'_>, reach: &Reach) -> Result<Option<Note>, Error> {
        Ok(reach.note())
    }

    fn writes_files(&self) -> bool {
        self.file.is_some()
    }

    fn save(&self, case: &Case<'_>, reach: &Reach, output: &mut Output) -> Result<()> {
        match &self.file {
            Some(file) => file.save_reach(case, reach, output),
            None => Ok(()),
        }
    }

    fn print(
        &self,
        out: &mut dyn Write,
        case: &Case<'_>,
        reach: &Reach,
        title: Option<&str>,
    ) -> Result<(), Error> {
        if self.json {
            write::reach(out, TableFormat::Json, case, reach)
        } else {
            Ok(write!(out, "{}", report::reach(case, reach, title))?)
        }
    }

    /// A reach is an answer even if nothing is in it.
    fn verdict(&self, _: &Case<'_>, _: &Reach) -> Verdict {
        Verdict::Yes
    }
}
