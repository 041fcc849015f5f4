//! `explain`: the lesson, on the user's own grid.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use lowwater_case::settings::one_of;
use lowwater_io::{Input, Room, Sheet, read_grids};
use lowwater_tutor::Puzzle;
use lowwater_tutor::lesson::{CodeLanguage, Language, Lesson, classic};
use lowwater_tutor::methods::Method;

use super::cases::require_one;
use crate::args::{InputArgs, LanguageArgs};
use crate::progress::Progress;
use crate::verdict::Verdict;
use crate::{console, save};

/// What the tables of all the methods take together.
const LESSON_BYTES_A_CELL: usize = 96;

/// Teach the method on your own grid, and show where going forward fails
#[derive(clap::Args)]
#[command(after_help = "\
With no grid, on a terminal, it teaches on a small one where going forward fails.

Examples:
  lowwater explain --code java
  lowwater explain '[[1,-3,3],[0,-2,0],[-3,-3,-3]]'
  lowwater explain grid.json --method forward
  lowwater explain grid.json --html lesson.html --lang zh")]
pub(crate) struct Args {
    /// Trace one method step by step; `forward` is wrong on purpose
    #[arg(long, value_name = "NAME", value_parser = one_of(Method::ALL, Method::name))]
    method: Option<Method>,

    /// Show the lesson's code in this language [default: python]
    #[arg(long, value_name = "LANGUAGE", value_parser = one_of(CodeLanguage::ALL, CodeLanguage::name))]
    code: Option<CodeLanguage>,

    /// Print the answers and tables as one JSON object
    #[arg(long)]
    json: bool,

    /// Write the lesson as one web page that works offline; `-` prints it
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    #[command(flatten)]
    language: LanguageArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: &Args, progress: &Progress) -> Result<Verdict> {
    if let Some(page) = args.html.as_ref().filter(|_| !args.page_is_printed()) {
        save::guard([args.input.path()]).admit_as(page, &["html", "htm"])?;
    }
    ensure!(
        !(args.json && args.page_is_printed()),
        "--json and --html - cannot share standard output"
    );
    let shows_code = args.html.is_some() || (!args.json && args.method.is_none());
    ensure!(
        args.code.is_none() || shows_code,
        "--code is for the whole lesson or its page; --method and --json show no code"
    );
    let input = if args.input.is_absent() {
        console::notes([
            "no grid was given, so this is a small one where going forward fails; `lowwater explain -` reads a pasted grid".to_owned()
        ]);
        Input::bytes("the classic grid", classic().to_string().as_bytes())
    } else {
        args.input.open()?
    };
    let name = input.name().to_owned();
    let sheets = read_grids(input, &args.input.options(progress)?)?;
    if args.html.is_some() {
        require_one(sheets.len(), "--html")?;
    }
    let mut room = Room::new(args.input.max_memory());
    room.take(sheets.iter().map(|sheet| sheet.grid().bytes()).sum())?;
    // Lessons are printed one at a time, so every refusal must be found before the first.
    for (index, sheet) in sheets.iter().enumerate() {
        let checked = args.check(sheet, &room);
        match Sheet::title(&sheets, index) {
            Some(title) => checked.context(title)?,
            None => checked?,
        }
    }
    progress.clear();

    let language = args.language.get();
    if let Some(path) = &args.html {
        args.write_page(
            &Puzzle::from_decimals(sheets[0].grid(), sheets[0].decimals())?,
            language,
            &name,
            path,
        )?;
    }
    console::notes(sheets.iter().flat_map(Sheet::notes));
    for (index, sheet) in sheets.iter().enumerate() {
        if args.json {
            args.print_json(
                &Puzzle::from_decimals(sheet.grid(), sheet.decimals())?,
                language,
            )?;
        } else if args.html.is_none() {
            args.print_text(
                &Puzzle::from_decimals(sheet.grid(), sheet.decimals())?,
                language,
                Sheet::title(&sheets, index),
            )?;
        }
    }
    Ok(Verdict::Yes)
}

impl Args {
    fn lesson<'p>(&self, puzzle: &'p Puzzle, language: Language) -> Lesson<'p> {
        Lesson::new(puzzle, language).code(self.code.unwrap_or_default())
    }

    fn page_is_printed(&self) -> bool {
        self.html
            .as_ref()
            .is_some_and(|path| path.as_os_str() == "-")
    }

    /// Refuses a grid on which the lesson that was asked for cannot be given.
    fn check(&self, sheet: &Sheet, room: &Room) -> Result<()> {
        let cells = sheet.grid().rows() * sheet.grid().cols();
        // No amount of memory would help a grid that is too large for a lesson.
        if cells <= Puzzle::MAX_CELLS {
            room.check(cells * LESSON_BYTES_A_CELL)?;
        }
        let puzzle = Puzzle::from_decimals(sheet.grid(), sheet.decimals())?;
        // The page shows a method that is over its budget as skipped.
        let is_page_only = self.html.is_some() && !self.json;
        if let Some(method) = self.method
            && !is_page_only
        {
            method.check_budget(&puzzle)?;
        }
        Ok(())
    }

    fn print_text(&self, puzzle: &Puzzle, language: Language, title: Option<String>) -> Result<()> {
        let lesson = self.lesson(puzzle, language);
        let text = match self.method {
            Some(method) => lesson.method_text(method, console::width())?,
            None => lesson.text(console::width()),
        };
        match title {
            Some(title) => console::print(&format!("── {title} ──\n{text}\n")),
            None => console::print(&text),
        }
    }

    fn print_json(&self, puzzle: &Puzzle, language: Language) -> Result<()> {
        let lesson = self.lesson(puzzle, language);
        match self.method {
            Some(method) => {
                let run = method.run(puzzle, 0)?;
                console::stream(|out| Ok(lesson.write_method_json(method, &run, out)?))
            }
            None => console::stream(|out| Ok(lesson.write_json(out)?)),
        }
    }

    fn write_page(
        &self,
        puzzle: &Puzzle,
        language: Language,
        input_name: &str,
        path: &Path,
    ) -> Result<()> {
        // A page is sent to others, who have no use for the folder's name.
        let source = match Path::new(input_name).file_name() {
            Some(name) if self.input.is_a_file() => name.to_string_lossy().into_owned(),
            _ => format!("{}×{}", puzzle.rows(), puzzle.cols()),
        };
        let page = self.lesson(puzzle, language).page(&source, self.method)?;
        if self.page_is_printed() {
            return console::print(&page);
        }
        save::bytes(path, page.as_bytes())?;
        console::notes([format!(
            "wrote {}; open it in a browser",
            lowwater_base::printable(&path.to_string_lossy())
        )]);
        Ok(())
    }
}
