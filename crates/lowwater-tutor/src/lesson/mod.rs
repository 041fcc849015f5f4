//! The lesson on one grid, for a terminal or as a web page.
//!
//! `outline` composes it as a list of blocks, and `terminal` and `page` show the same blocks.

mod block;
mod chart;
mod code;
mod failure;
mod frame;
mod json;
mod narrate;
mod outline;
mod page;
mod player;
mod predict;
mod replay;
mod terminal;
mod why;

use std::io::{self, Write};

pub use code::CodeLanguage;
pub use failure::Failure;
use outline::Outline;
pub use why::classic;

use crate::error::Error;
use crate::methods::method::Method;
use crate::methods::run::Run;
use crate::puzzle::Puzzle;
pub use crate::words::Language;

/// How many steps of one method a terminal shows.
const MAX_TERMINAL_STEPS: usize = 400;

/// The most rows, and the most columns, that the page takes.
pub const MAX_PAGE_SIDE: usize = 40;

/// A lesson on a puzzle.
///
/// ```
/// use lowwater_tutor::Puzzle;
/// use lowwater_tutor::lesson::{Language, Lesson};
///
/// let puzzle = Puzzle::new(vec![vec![-2, -3], vec![-5, 9]])?;
/// let lesson = Lesson::new(&puzzle, Language::English);
/// assert!(lesson.text(80).contains("need(0,0) = max(1, min(6, 4) - (-2))"));
/// assert!(lesson.page("my grid", lowwater_tutor::methods::Method::Need)?.starts_with("<!doctype html>"));
/// # Ok::<(), lowwater_tutor::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Lesson<'p> {
    puzzle: &'p Puzzle,
    language: Language,
    code: CodeLanguage,
}

impl<'p> Lesson<'p> {
    /// A lesson on `puzzle`.
    pub fn new(puzzle: &'p Puzzle, language: Language) -> Self {
        Self {
            puzzle,
            language,
            code: CodeLanguage::default(),
        }
    }

    /// Shows the code in this language, which is Python by default. The page opens on it, and holds the others too.
    #[must_use]
    pub fn code(self, code: CodeLanguage) -> Self {
        Self { code, ..self }
    }

    /// The whole lesson for a terminal `width` columns wide, with ANSI styles.
    pub fn text(self, width: usize) -> String {
        terminal::render(&self.outline().whole_lesson(), width, self.language)
    }

    /// One method step by step, for a terminal.
    ///
    /// # Errors
    ///
    /// The method would pass its budget.
    pub fn method_text(self, method: Method, width: usize) -> Result<String, Error> {
        let run = method.run(self.puzzle, MAX_TERMINAL_STEPS)?;
        Ok(terminal::render(
            &self.outline().one_method(method, &run),
            width,
            self.language,
        ))
    }

    /// Writes every method's answer and table as one line of JSON, holding one table at a time.
    ///
    /// # Errors
    ///
    /// `out` fails.
    pub fn write_json(self, out: impl Write) -> io::Result<()> {
        json::write_lesson(self.puzzle, out)
    }

    /// Writes the answer and table of `run`, which is `method`'s on this puzzle, as one line of JSON.
    ///
    /// # Errors
    ///
    /// `out` fails.
    pub fn write_method_json(self, method: Method, run: &Run, out: impl Write) -> io::Result<()> {
        json::write_method(self.puzzle, method, run, out)
    }

    /// One self-contained HTML page, which opens on the tab of `method`. `source` names the grid, and is shown as text.
    ///
    /// # Errors
    ///
    /// A side of the grid is longer than [`MAX_PAGE_SIDE`].
    pub fn page(self, source: &str, method: Method) -> Result<String, Error> {
        self.check_page_size()?;
        Ok(page::render(self.outline(), source, method))
    }

    /// The lesson's HTML with no header, style or script, for a site that has a page of its own.
    /// `page.css` styles it, and `mountLesson` in `player.js` plays it. The parts that start out of
    /// sight take most of the time to make, and are left empty.
    ///
    /// # Errors
    ///
    /// As [`page`](Self::page).
    pub fn body(self) -> Result<String, Error> {
        self.check_page_size()?;
        Ok(page::body(self.outline(), |_| None))
    }

    /// The HTML of the empty part of [`body`](Self::body) that has this id. `mountLesson` asks for it
    /// when it is first shown or printed.
    pub fn hidden_part(self, id: &str) -> Option<String> {
        page::hidden_part(self.outline(), id)
    }

    /// The JSON that `mountLesson` needs at once. Its form is private to this version's script.
    pub fn player_json(self) -> String {
        player::data(self.outline())
    }

    /// The JSON of one method's steps, which `mountLesson` asks for when that tab is opened.
    pub fn method_json(self, method: Method) -> String {
        player::method_data(self.outline(), method)
    }

    fn check_page_size(self) -> Result<(), Error> {
        let (rows, cols) = (self.puzzle.rows(), self.puzzle.cols());
        if rows.max(cols) > MAX_PAGE_SIDE {
            return Err(Error::Unsuitable(format!(
                "the page takes grids up to {MAX_PAGE_SIDE}×{MAX_PAGE_SIDE}, and this one is {rows}×{cols}"
            )));
        }
        Ok(())
    }

    fn outline(self) -> Outline<'p> {
        Outline {
            puzzle: self.puzzle,
            language: self.language,
            code: self.code,
        }
    }
}
