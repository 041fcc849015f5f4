//! `table`: the need of every place.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use lowwater_io::{Error, Input, Options, Question, read_graph, read_grids, write};

use super::{each_sheet, require_one};
use crate::area::{Area, Effort, ImageFormat};
use crate::args::{InputArgs, RuleArgs, Threads};
use crate::progress::Progress;
use crate::report::{self, Scene};
use crate::{Verdict, console, save};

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
    threads: Threads,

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
    Esri,
    GeoTiff,
    Image(ImageFormat),
}

/// A graph takes only the first two.
const FORMATS: [(&str, Format); 8] = [
    ("csv", Format::Csv),
    ("json", Format::Json),
    ("npy", Format::Npy),
    ("asc", Format::Esri),
    ("tif", Format::GeoTiff),
    ("tiff", Format::GeoTiff),
    ("png", Format::Image(ImageFormat::Png)),
    ("svg", Format::Image(ImageFormat::Svg)),
];

pub fn run(args: &Args, progress: &Progress) -> Result<Verdict> {
    let formats = if args.rules.graph { &FORMATS[..2] } else { &FORMATS };
    let file = save::with_format(args.output.as_deref(), formats)?;
    args.input.keep_apart_from(&args.output)?;
    let mut question = args.rules.question();
    question.start = None;
    let (input, options) = (args.input.open()?, args.rules.reading(args.input.options(progress)?));
    let effort = Effort { threads: args.threads.most(), progress };
    if args.rules.graph {
        args.on_graph(input, &options, &question, file, effort)?
    } else {
        args.on_sheets(input, &options, &question, file, effort)?
    }
    Ok(Verdict::Yes)
}

impl Args {
    fn on_sheets(
        &self,
        input: Input,
        options: &Options,
        question: &Question,
        file: Option<(&Path, Format)>,
        effort: Effort<'_>,
    ) -> Result<()> {
        let sheets = read_grids(input, options)?;
        if file.is_some() {
            require_one(&sheets, "an output file")?;
        }
        let tables = each_sheet(&sheets, |sheet, title| {
            let area = Area::new(sheet, &self.rules, question)?;
            Ok((area.table(effort)?, area, title.map(str::to_owned)))
        })?;
        effort.progress.clear();
        console::notes(tables.iter().flat_map(|(_, area, _)| area.notes()));
        for (table, area, title) in &tables {
            let scene = area.scene();
            let (cols, places) = (table.cols(), scene.places);
            let json = |out: &mut dyn Write| {
                need_object(out, &report::terrain_fields(&scene), |out| write::json(out, table.iter(), cols, places))
            };
            if let Some((path, format)) = file {
                match format {
                    Format::Csv => save::file(path, |out| write::csv(out, table.iter(), cols, places)),
                    Format::Json => save::file(path, json),
                    Format::Npy => save::file(path, |out| write::npy(out, table.iter(), cols, places)),
                    Format::Esri => save::file(path, |out| write::esri(out, table, places, &area.georef_or_origin())),
                    Format::GeoTiff => {
                        save::file(path, |out| write::geotiff(out, table, places, &area.georef_or_origin()))
                    }
                    Format::Image(format) => area.draw(path, format, Some(table), None, effort),
                }?;
                console::notes(scene.vehicle_in_words());
            }
            if self.json {
                console::stream(json)?;
            } else if file.is_none() {
                console::print(&report::grid_table(table, &scene, title.as_deref()))?;
            }
        }
        Ok(())
    }

    fn on_graph(
        &self,
        input: Input,
        options: &Options,
        question: &Question,
        file: Option<(&Path, Format)>,
        effort: Effort<'_>,
    ) -> Result<()> {
        let graph = read_graph(input, options)?;
        let table =
            effort.ask(graph.graph(), &question.for_graph(&graph)?, graph.places(), |problem| problem.table())?;
        effort.progress.clear();
        console::notes(graph.notes());
        let json = |out: &mut dyn Write| need_object(out, "", |out| write::graph_json(out, &table, &graph));
        match file {
            Some((path, Format::Csv)) => save::file(path, |out| write::graph_csv(out, &table, &graph))?,
            Some((path, _)) => save::file(path, json)?,
            None if !self.json => console::print(&report::graph_table(&table, &Scene::of_graph(&graph)))?,
            None => {}
        }
        if self.json { console::stream(json) } else { Ok(()) }
    }
}

fn need_object(
    out: &mut dyn Write,
    more_fields: &str,
    needs: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    out.write_all(b"{\"need\":")?;
    needs(out)?;
    Ok(writeln!(out, "{more_fields}}}")?)
}
