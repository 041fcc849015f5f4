//! `table`: the need of every place.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use lowwater::{Pos, Problem, Table};
use lowwater_io::{Error, read_grids, write};

use super::{each_sheet, require_one};
use crate::args::{InputArgs, RuleArgs};
use crate::progress::Progress;
use crate::report::{self, Scene};
use crate::{Verdict, console, save};

/// Find the need of every place: the least start from there
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lowwater table '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  lowwater table level.csv --wall X -o needs.csv")]
pub struct Args {
    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,

    /// Write the table to a .csv, .json or .npy file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Clone, Copy)]
enum Format {
    Csv,
    Json,
    Npy,
}

const FORMATS: [(&str, Format); 3] = [("csv", Format::Csv), ("json", Format::Json), ("npy", Format::Npy)];

pub fn run(args: &Args, progress: &Progress) -> Result<Verdict> {
    let output =
        args.output.as_deref().map(|path| save::format_of(path, &FORMATS).map(|format| (path, format))).transpose()?;
    let mut question = args.rules.question();
    question.start = None;
    let sheets = read_grids(args.input.open()?, &args.rules.reading(args.input.options(progress)?))?;
    if output.is_some() {
        require_one(&sheets, "--output")?;
    }
    let watch = progress.stage("solving");
    let tables = each_sheet(&sheets, |sheet, title| {
        let grid = sheet.grid();
        let rules = question.for_grid(grid.rows(), grid.cols(), sheet.places(), sheet.georef())?;
        let table = Problem::new(grid, &rules)?.threads(args.threads.map_or(0, usize::from)).watch(&watch).table()?;
        Ok((table, Scene::of_grid(grid, sheet.places()), title.map(str::to_owned)))
    })?;
    progress.clear();
    console::notes(sheets.iter().flat_map(|sheet| sheet.notes()));
    for (table, scene, title) in &tables {
        if let Some((path, format)) = output {
            save::file(path, |out| write_table(out, table, scene.places, format))?;
        }
        if args.json {
            console::stream(|out| write_table(out, table, scene.places, Format::Json))?;
        } else if output.is_none() {
            console::print(&report::grid_table(table, scene, title.as_deref()))?;
        }
    }
    Ok(Verdict::Yes)
}

fn write_table(out: &mut dyn Write, table: &Table<Pos>, places: u8, format: Format) -> Result<(), Error> {
    match format {
        Format::Csv => write::csv(out, table.iter(), table.cols(), places),
        Format::Npy => write::npy(out, table.iter(), table.cols(), places),
        Format::Json => {
            out.write_all(b"{\"need\":")?;
            write::json(out, table.iter(), table.cols(), places)?;
            Ok(out.write_all(b"}\n")?)
        }
    }
}
