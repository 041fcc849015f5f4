//! `solve`: the least start and a route.

use anyhow::Result;
use lowwater::{Map, Outcome, Pos, Problem, RowSource};
use lowwater_draw::terminal::{STRONG, styled};
use lowwater_io::{Error, Streamed, read_grids};

use super::each_sheet;
use crate::args::{InputArgs, RuleArgs};
use crate::progress::Progress;
use crate::report::{self, Scene, Spoken};
use crate::{Verdict, console};

/// Find the least start and a route
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lowwater solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  lowwater solve big.npy --quiet
  lowwater solve level.csv --wall X --cap 100 --json")]
pub struct Args {
    /// Print the number alone, or `none`, and find no route
    #[arg(long, short, conflicts_with = "json")]
    quiet: bool,

    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,

    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    rules: RuleArgs,
}

enum Answer<P> {
    Number(Option<i64>),
    Whole(Outcome<P>),
}

/// What to print for one map.
struct Printed {
    text: String,
    has_route: bool,
}

pub fn run(args: &Args, progress: &Progress) -> Result<Verdict> {
    let (answers, notes) = on_grids(args, progress)?;
    progress.clear();
    console::notes(notes);
    let texts: Vec<&str> = answers.iter().map(|answer| answer.text.as_str()).collect();
    console::print(&texts.join(if args.quiet || args.json { "" } else { "\n" }))?;
    Ok(if answers.iter().all(|answer| answer.has_route) { Verdict::Yes } else { Verdict::No })
}

fn on_grids(args: &Args, progress: &Progress) -> Result<(Vec<Printed>, Vec<String>)> {
    let (input, question) = (args.input.open()?, args.rules.question());
    let options = args.rules.reading(args.input.options(progress)?).threads(args.threads());
    if let Some(file) = Streamed::open(&input, &options)? {
        let watch = progress.stage("solving");
        let answer = file.ask(&question, |stream| {
            let stream = stream.watch(&watch);
            if args.quiet { stream.least_start().map(Answer::Number) } else { stream.solve().map(Answer::Whole) }
        })?;
        if let Some(answer) = answer {
            let scene = Scene::<Pos>::of_shape(file.rows(), file.cols(), file.places());
            return Ok((vec![args.printed(&answer, &scene, None)], file.notes().collect()));
        }
    }
    let sheets = read_grids(input, &options)?;
    let answers = each_sheet(&sheets, |sheet, title| {
        let grid = sheet.grid();
        let rules = question.for_grid(grid.rows(), grid.cols(), sheet.places(), sheet.georef())?;
        let answer = args.answer(Problem::new(grid, &rules)?, progress)?;
        Ok(args.printed(&answer, &Scene::of_grid(grid, sheet.places()), title))
    })?;
    Ok((answers, sheets.iter().flat_map(|sheet| sheet.notes()).collect()))
}

impl Args {
    fn threads(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }

    fn answer<M: Map>(&self, problem: Problem<'_, M>, progress: &Progress) -> Result<Answer<M::Place>, Error> {
        let watch = progress.stage("solving");
        let problem = problem.threads(self.threads()).watch(&watch);
        Ok(if self.quiet { Answer::Number(problem.least_start()?) } else { Answer::Whole(problem.solve()?) })
    }

    fn printed<P: Spoken>(&self, answer: &Answer<P>, scene: &Scene<'_, P>, title: Option<&str>) -> Printed {
        match answer {
            Answer::Number(least) => {
                let number = least.map_or("none".to_owned(), |least| scene.number(least).to_string());
                Printed { text: number + "\n", has_route: least.is_some() }
            }
            Answer::Whole(outcome) => {
                let text = if self.json {
                    report::json(outcome, scene)
                } else {
                    title.map(|title| styled(STRONG, format!("── {title} ──")) + "\n").unwrap_or_default()
                        + &report::human(outcome, scene)
                };
                Printed { text, has_route: matches!(outcome, Outcome::Solved(_)) }
            }
        }
    }
}
