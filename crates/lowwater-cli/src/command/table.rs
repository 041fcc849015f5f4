//! `table`: the need of every place.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use lowwater_base::Error;
use lowwater_case::write::{self, TableFormat};
use lowwater_case::{AnyTable, Case};

use super::cases::{Task, run_each};
use super::files::{TABLE_FORMATS, TableFile};
use crate::args::MapArgs;
use crate::output::Output;
use crate::progress::Progress;
use crate::report;
use crate::verdict::Verdict;

/// Find the need of every place: the least start from there
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lowwater table '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  lowwater table level.csv --wall X -o needs.csv
  lowwater table hills.tif --vehicle rover --to 40,25 --cap 480 -o needs.tif")]
pub(crate) struct Args {
    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,

    /// Write the table to a .csv, .json, .npy, .asc, .tif, .png or .svg file
    #[arg(long, short, alias = "image", value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    map: MapArgs,
}

pub(crate) fn run(args: &Args, progress: &Progress) -> Result<Verdict> {
    let task = Table {
        json: args.json,
        file: TableFile::new(args.output.as_ref(), TABLE_FORMATS, &args.map)?,
    };
    let output = &mut Output::new(!args.json);
    let mut question = args.map.question(progress)?;
    output.notes(question.drop_start());

    let maps = args.map.read(&question, progress)?;
    run_each(
        &task,
        &maps,
        &question,
        args.map.threads(),
        progress,
        output,
    )
}

struct Table<'a> {
    json: bool,
    file: Option<TableFile<'a>>,
}

impl Task for Table<'_> {
    type Answer = AnyTable;

    fn ask(&self, case: &Case<'_>) -> Result<AnyTable, Error> {
        if let Some(file) = &self.file {
            file.check(case, 1)?;
        }
        case.table()
    }

    fn writes_files(&self) -> bool {
        self.file.is_some()
    }

    fn save(&self, case: &Case<'_>, needs: &AnyTable, output: &mut Output) -> Result<()> {
        let Some(file) = &self.file else {
            return Ok(());
        };
        output.notes(report::vehicle_in_words(case));
        file.save_needs(case, needs)
    }

    fn print(
        &self,
        out: &mut dyn Write,
        case: &Case<'_>,
        needs: &AnyTable,
        title: Option<&str>,
    ) -> Result<(), Error> {
        if self.json {
            write::table(out, TableFormat::Json, case, needs)?;
        } else if self.file.is_none() {
            write!(out, "{}", report::needs(case, needs, title))?;
        }
        Ok(())
    }

    /// A table is an answer even where some places have no route.
    fn verdict(&self, _: &Case<'_>, _: &AnyTable) -> Verdict {
        Verdict::Yes
    }
}
