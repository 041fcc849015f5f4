//! `explain`: the lesson, on the user's own grid.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use lowwater_io::{Sheet, read_grids};
use lowwater_tutor::Puzzle;
use lowwater_tutor::lesson::{Failure, Language, Lesson};
use lowwater_tutor::methods::{Method, Pair, Run, Value};
use serde_json::json;

use super::{require_one, title};
use crate::args::{InputArgs, one_of};
use crate::progress::Progress;
use crate::{Verdict, console, save};

/// Teach the method on your own grid, and show where going forward fails
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lowwater explain '[[1,-3,3],[0,-2,0],[-3,-3,-3]]'
  lowwater explain grid.json --method forward
  lowwater explain grid.json --html lesson.html --lang zh")]
pub struct Args {
    /// Trace one method step by step; `forward` is wrong on purpose
    #[arg(long, value_name = "NAME", value_parser = one_of(Method::ALL, Method::name))]
    method: Option<Method>,

    /// Print the answers and tables as one JSON object
    #[arg(long)]
    json: bool,

    /// Write the lesson as one web page that works offline; `-` prints it
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    /// English or Simplified Chinese [default: from the locale]
    #[arg(long)]
    lang: Option<Lang>,

    #[command(flatten)]
    input: InputArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Lang {
    En,
    Zh,
}

pub fn run(args: &Args, progress: &Progress) -> Result<Verdict> {
    args.input.keep_apart_from(&args.html)?;
    ensure!(!(args.json && args.page_is_printed()), "--json and --html - cannot share standard output");
    let input = args.input.open()?;
    // A page is sent to others, who have no use for the folder's name.
    let source = input.name().rsplit('/').next().unwrap_or_default().to_owned();
    let sheets = read_grids(input, &args.input.options(progress)?)?;
    if args.html.is_some() {
        require_one(&sheets, "--html")?;
    }
    let mut texts = Vec::new();
    for (index, sheet) in sheets.iter().enumerate() {
        let text = args.explain(sheet, &source);
        texts.push(match title(&sheets, index) {
            Some(title) if args.json => text.context(title)?,
            Some(title) => format!("── {title} ──\n{}\n", text.context(title.clone())?),
            None => text?,
        });
    }
    progress.clear();
    console::notes(sheets.iter().flat_map(Sheet::notes));
    console::print(&texts.concat())?;
    Ok(Verdict::Yes)
}

impl Args {
    fn page_is_printed(&self) -> bool {
        self.html.as_ref().is_some_and(|path| path.as_os_str() == "-")
    }

    fn explain(&self, sheet: &Sheet, source: &str) -> Result<String> {
        ensure!(
            sheet.places() == 0,
            "the lesson is about whole numbers, and this grid has decimals\nhelp: `lowwater solve` takes decimals"
        );
        let puzzle = Puzzle::from_grid(sheet.grid())?;
        let lesson = Lesson::new(&puzzle, self.language());
        let text = match self.method {
            Some(method) if self.json => format!("{}\n", method_json(method, &method.run(&puzzle, 0)?, &puzzle)),
            None if self.json => format!("{}\n", lesson_json(&puzzle)),
            _ if self.html.is_some() => String::new(),
            Some(method) => lesson.method_text(method, console::width())?,
            None => lesson.text(console::width()),
        };
        if let Some(path) = &self.html {
            let source = if self.input.is_a_file() {
                source.to_owned()
            } else {
                format!("{}×{}", puzzle.rows(), puzzle.cols())
            };
            let page = lesson.page_from(&source, self.method.unwrap_or(Method::Need))?;
            if self.page_is_printed() {
                return Ok(page);
            }
            save::file(path, |out| Ok(out.write_all(page.as_bytes())?))?;
            console::notes([format!(
                "wrote {}; open it in a browser",
                lowwater_io::printable(&path.to_string_lossy())
            )]);
        }
        Ok(text)
    }

    fn language(&self) -> Language {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .filter_map(|name| std::env::var(name).ok())
            .find(|value| !value.is_empty());
        match self.lang {
            Some(Lang::Zh) => Language::Chinese,
            None if locale.is_some_and(|locale| locale.starts_with("zh")) => Language::Chinese,
            _ => Language::English,
        }
    }
}

fn pair_json(pair: &Pair) -> serde_json::Value {
    json!({ "lowest": pair.lowest, "total": pair.total })
}

fn method_json(method: Method, run: &Run, puzzle: &Puzzle) -> serde_json::Value {
    let cell = |value: &Value| match value {
        Value::Number(number) => json!(number),
        Value::Pair(pair) => json!(pair.lowest),
        Value::Pairs(pairs) => pairs.iter().map(|pair| json!([pair.lowest, pair.total])).collect(),
        _ => json!(null),
    };
    let table: Vec<Vec<_>> = run.trace().table().iter().map(|row| row.iter().map(cell).collect()).collect();
    json!({ "method": method.name(), "answer": run.answer(), "correct": run.answer() == puzzle.least_start(), "table": table, "work": run.trace().work() })
}

fn lesson_json(puzzle: &Puzzle) -> serde_json::Value {
    let methods = Method::ALL.iter().map(|&method| match method.run(puzzle, 0) {
        Ok(run) => method_json(method, &run, puzzle),
        Err(error) => json!({ "method": method.name(), "skipped": error.to_string() }),
    });
    let failure = Failure::find(puzzle).map(|failure| {
        let [dropped_at, matters_at] = [failure.dropped_at, failure.matters_at].map(|at| [at.row, at.col]);
        json!({ "dropped_at": dropped_at, "kept": pair_json(&failure.kept), "dropped": pair_json(&failure.dropped), "matters_at": matters_at })
    });
    json!({ "least_start": puzzle.least_start(), "methods": methods.collect::<Vec<_>>(), "forward_failure": failure })
}
