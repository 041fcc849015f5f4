//! `solve`: the least start and a route.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use lowwater::{Moves, Outcome, Pos, RowSource, Solution};
use lowwater_draw::terminal::{STRONG, styled};
use lowwater_io::{Georef, Input, Options, Streamed, read_graph, read_grids, write};

use super::{each_sheet, require_one};
use crate::area::{Area, Effort, IMAGE_FORMATS, ImageFormat, READ_AS_GAINS};
use crate::args::{InputArgs, RuleArgs, Threads};
use crate::progress::Progress;
use crate::report::{self, Scene, Spoken};
use crate::{Verdict, console, save};

/// Find the least start and a route
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lowwater solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  lowwater solve big.npy --quiet
  lowwater solve level.csv --wall X --moves 4 --gains once --image level.png
  lowwater solve roads.csv --graph --from depot --to summit --cap 40
  lowwater solve hills.tif --terrain --mass 120 --route route.geojson")]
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

    /// Write the route, with the reserve at each point, to a .csv or .geojson file
    #[arg(long, visible_short_alias = 'o', value_name = "FILE")]
    route: Option<PathBuf>,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Clone, Copy, PartialEq)]
enum RouteFormat {
    Csv,
    GeoJson,
}

enum Answer<P> {
    Number(Option<i64>),
    Whole(Outcome<P>),
}

/// What to print.
#[derive(Default)]
struct Printed {
    texts: Vec<String>,
    notes: Vec<String>,
    lacks_route: bool,
}

pub fn run(args: &Args, progress: &Progress) -> Result<Verdict> {
    let (route, _) = (args.route_file()?, args.image_file()?);
    args.input.keep_apart_from(args.route.iter().chain(&args.image))?;
    let effort = Effort { threads: args.threads.most(), progress };
    let (input, options) =
        (args.input.open()?, args.rules.reading(args.input.options(progress)?).threads(effort.threads));
    let mut printed = Printed::default();
    if args.rules.graph {
        ensure!(
            !matches!(route, Some((_, RouteFormat::GeoJson))),
            "a graph has no coordinates for GeoJSON\nhelp: write its route to a .csv file"
        );
        args.on_graph(input, &options, effort, &mut printed)?;
    } else if !args.on_stream(&input, &options, progress, &mut printed)? {
        args.on_sheets(input, &options, effort, &mut printed)?;
    }
    progress.clear();
    let unwritten = args
        .route
        .as_ref()
        .filter(|_| printed.lacks_route)
        .map(|_| "there is no route, so no route file was written".to_owned());
    console::notes(printed.notes.into_iter().chain(unwritten));
    console::print(&printed.texts.join(if args.quiet || args.json { "" } else { "\n" }))?;
    Ok(if printed.lacks_route { Verdict::No } else { Verdict::Yes })
}

impl Args {
    fn route_file(&self) -> Result<Option<(&Path, RouteFormat)>> {
        save::with_format(self.route.as_deref(), &[("csv", RouteFormat::Csv), ("geojson", RouteFormat::GeoJson)])
    }

    fn image_file(&self) -> Result<Option<(&Path, ImageFormat)>> {
        save::with_format(self.image.as_deref(), &IMAGE_FORMATS)
    }

    fn writes_files(&self) -> bool {
        self.image.is_some() || self.route.is_some()
    }

    fn wants_route(&self) -> bool {
        !self.quiet || self.writes_files()
    }

    /// Solves a large file without holding it, if that can be done.
    fn on_stream(&self, input: &Input, options: &Options, progress: &Progress, printed: &mut Printed) -> Result<bool> {
        let question = self.rules.question();
        let moves_freely = question.moves.is_some_and(|moves| moves != Moves::RightDown);
        if self.rules.ground.terrain || self.image.is_some() || moves_freely {
            return Ok(false);
        }
        let Some(file) = Streamed::open(input, options)? else { return Ok(false) };
        let watch = progress.stage("solving");
        let answer = file.ask(&question, |stream| {
            let stream = stream.watch(&watch);
            if self.wants_route() {
                stream.solve().map(Answer::Whole)
            } else {
                stream.least_start().map(Answer::Number)
            }
        })?;
        let Some(answer) = answer else { return Ok(false) };
        self.write_route(&answer, file.places(), file.georef(), printed)?;
        self.add(&answer, &Scene::of_shape(file.rows(), file.cols(), file.places()), None, printed);
        printed.notes.extend(file.notes().chain(file.georef().map(|_| READ_AS_GAINS.to_owned())));
        Ok(true)
    }

    fn on_sheets(&self, input: Input, options: &Options, effort: Effort<'_>, printed: &mut Printed) -> Result<()> {
        let image = self.image_file()?;
        let (sheets, question) = (read_grids(input, options)?, self.rules.question());
        if self.writes_files() {
            require_one(&sheets, "an output file")?;
        }
        let answers = each_sheet(&sheets, |sheet, title| {
            let area = Area::new(sheet, &self.rules, &question)?;
            let answer = if self.wants_route() {
                Answer::Whole(area.solve(effort)?)
            } else {
                Answer::Number(area.least_start(effort)?)
            };
            Ok((area, answer, title.map(str::to_owned)))
        })?;
        for (area, answer, title) in &answers {
            self.write_route(answer, area.scene().places, area.sheet.georef(), printed)?;
            if let (Some((path, format)), Answer::Whole(outcome)) = (image, answer) {
                area.draw(path, format, None, Some(outcome), effort)?;
            }
            self.add(answer, &area.scene(), title.as_deref(), printed);
            printed.notes.extend(area.notes());
        }
        Ok(())
    }

    fn on_graph(&self, input: Input, options: &Options, effort: Effort<'_>, printed: &mut Printed) -> Result<()> {
        let graph = read_graph(input, options)?;
        let answer =
            effort.ask(graph.graph(), &self.rules.question().for_graph(&graph)?, graph.places(), |problem| {
                if self.wants_route() {
                    problem.solve().map(Answer::Whole)
                } else {
                    problem.least_start().map(Answer::Number)
                }
            })?;
        if let Some((path, solution)) = self.route.as_ref().zip(answer.solution()) {
            save::file(path, |out| write::graph_route_csv(out, solution, &graph))?;
        }
        self.add(&answer, &Scene::of_graph(&graph), None, printed);
        printed.notes.extend(graph.notes());
        Ok(())
    }

    fn write_route(
        &self,
        answer: &Answer<Pos>,
        places: u8,
        georef: Option<&Georef>,
        printed: &mut Printed,
    ) -> Result<()> {
        let Some(((path, format), solution)) = self.route_file()?.zip(answer.solution()) else { return Ok(()) };
        if format == RouteFormat::Csv {
            return save::file(path, |out| write::route_csv(out, solution, places, georef));
        }
        let georef = georef.context("this map has no coordinates for GeoJSON\nhelp: write its route to a .csv file")?;
        printed.notes.extend(georef.epsg().is_none().then(|| {
            "the raster's coordinate system has no known code, so the GeoJSON names none; assign it where you open the file".to_owned()
        }));
        save::file(path, |out| write::geojson(out, solution, places, georef))
    }

    fn add<P: Spoken>(&self, answer: &Answer<P>, scene: &Scene<'_, P>, title: Option<&str>, printed: &mut Printed) {
        let least = match answer {
            Answer::Number(least) => *least,
            Answer::Whole(_) => answer.solution().map(Solution::least_start),
        };
        printed.lacks_route |= least.is_none();
        printed.texts.push(match answer {
            Answer::Whole(outcome) if self.json => report::json(outcome, scene),
            Answer::Whole(outcome) if !self.quiet => {
                title.map(|title| styled(STRONG, format!("── {title} ──")) + "\n").unwrap_or_default()
                    + &report::human(outcome, scene)
            }
            _ => least.map_or("none".to_owned(), |least| scene.number(least).to_string()) + "\n",
        });
    }
}

impl<P> Answer<P> {
    fn solution(&self) -> Option<&Solution<P>> {
        match self {
            Self::Whole(Outcome::Solved(solution)) => Some(solution),
            _ => None,
        }
    }
}
