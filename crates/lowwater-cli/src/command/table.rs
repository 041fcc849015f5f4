//! `table`: the need of every place.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use lowwater_draw::{ImageFormat, draw_needs};
use lowwater_io::write::{self, TableFormat};
use lowwater_io::{AnyTable, Case, Error};

use super::cases::{Task, require_one, run_each};
use crate::args::MapArgs;
use crate::output::Output;
use crate::progress::Progress;
use crate::verdict::Verdict;
use crate::{report, save};

/// Find the need of every place: the least start from there
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lowwater table '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  lowwater table level.csv --wall X -o needs.csv
  lowwater table hills.tif --terrain --to 40,25 --cap 500 -o needs.tif")]
pub struct Args {
    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,

    /// Write the table to a .csv, .json, .npy, .asc, .tif, .png or .svg file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    map: MapArgs,
}

#[derive(Clone, Copy)]
enum Format {
    Data(TableFormat),
    Image(ImageFormat),
}

/// A graph takes only the first two.
const FORMATS: [(&str, Format); 8] = [
    ("csv", Format::Data(TableFormat::Csv)),
    ("json", Format::Data(TableFormat::Json)),
    ("npy", Format::Data(TableFormat::Npy)),
    ("asc", Format::Data(TableFormat::Esri)),
    ("tif", Format::Data(TableFormat::GeoTiff)),
    ("tiff", Format::Data(TableFormat::GeoTiff)),
    ("png", Format::Image(ImageFormat::Png)),
    ("svg", Format::Image(ImageFormat::Svg)),
];

pub fn run(args: &Args, progress: &Progress) -> Result<Verdict> {
    let formats = if args.map.rules.graph { &FORMATS[..2] } else { &FORMATS };
    let task = Table { json: args.json, file: save::with_format(args.output.as_deref(), formats)? };
    args.map.keep_apart_from(&args.output)?;
    let output = &mut Output::new(!args.json);
    let mut question = args.map.question(progress)?;
    output.notes(question.drop_start());

    let maps = args.map.read(args.map.input.open()?, &args.map.options(&question, progress)?)?;
    if task.file.is_some() {
        require_one(maps.count(), "an output file")?;
    }
    Ok(run_each(&task, &maps, &question, args.map.threads(), progress, output)?.into())
}

struct Table<'a> {
    json: bool,
    file: Option<(&'a Path, Format)>,
}

impl Task for Table<'_> {
    type Answer = AnyTable;

    fn ask(&self, case: &Case<'_>) -> Result<AnyTable, Error> {
        case.table()
    }

    fn save(&self, case: &Case<'_>, needs: &AnyTable, output: &mut Output) -> Result<()> {
        let Some((path, format)) = self.file else { return Ok(()) };
        output.notes(report::vehicle_in_words(case));
        match format {
            Format::Data(TableFormat::Esri) => {
                let grid = || save::file(path, |out| write::table(out, TableFormat::Esri, case, needs));
                output.notes(write::with_prj(path, case.georef(), grid)?);
                Ok(())
            }
            Format::Data(format) => save::file(path, |out| write::table(out, format, case, needs)),
            Format::Image(format) => save::bytes(path, &draw_needs(case, needs, format)?),
        }
    }

    fn print(&self, out: &mut dyn Write, case: &Case<'_>, needs: &AnyTable, title: Option<&str>) -> Result<(), Error> {
        if self.json {
            write::table(out, TableFormat::Json, case, needs)?;
        } else if self.file.is_none() {
            write!(out, "{}", report::needs(case, needs, title))?;
        }
        Ok(())
    }

    /// A table is an answer even where some places have no route.
    fn succeeded(&self, _: &AnyTable) -> bool {
        true
    }
}
