//! The course on one dungeon, for a terminal, a web page or paper.
//!
//! `course` composes its screens from blocks, and `terminal` and `html` draw the same blocks. The
//! scripts and styles in `page/` bring the HTML to life.

mod block;
mod board;
mod course;
mod failure;
mod frame;
mod html;
mod json;
mod listing;
mod narrate;
mod question;
mod replay;
mod screen;
mod terminal;
mod walk;

use std::io::{self, Write};

use block::Block;
use course::{APPENDIX, CHAPTERS, Course, Entry};
pub use course::{Sheet, classic};
pub use failure::Failure;
use html::Html;
pub use listing::CodeLanguage;
use lowwater_draw::escape_markup;
use terminal::Terminal;

use crate::error::Error;
use crate::methods::method::Method;
use crate::methods::run::Run;
use crate::puzzle::Puzzle;
pub use crate::words::Language;
use crate::words::say;

/// How many steps of a table the whole lesson works, in a terminal and on paper.
const MAX_TOLD_STEPS: usize = 9;

/// How many steps of one method a terminal shows.
const MAX_TRACED_STEPS: usize = 400;

/// The most rows, and the most columns, that the page takes.
pub const MAX_PAGE_SIDE: usize = 40;

/// The JSON of the chapters and of the page's own words, for `mountCourse` in `page/course.js`.
/// Its form is private to this version's script.
pub fn outline_json(language: Language) -> String {
    html::outline(language, CodeLanguage::default())
}

/// A lesson on a puzzle.
///
/// ```
/// use lowwater_tutor::Puzzle;
/// use lowwater_tutor::lesson::{Language, Lesson};
///
/// let puzzle = Puzzle::new(vec![vec![-2, -3], vec![-5, 9]])?;
/// let lesson = Lesson::new(&puzzle, Language::English);
/// assert!(lesson.text(80).contains("need(0,0) = max(1, min(6, 4) - (-2))"));
/// assert!(lesson.page("my grid", None)?.starts_with("<!doctype html>"));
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
        let title = Block::Heading(say!(self.language, Title));
        let blocks = std::iter::once(title).chain(self.course(MAX_TOLD_STEPS).told());
        self.terminal(width).render(blocks)
    }

    /// One method step by step, for a terminal.
    ///
    /// # Errors
    ///
    /// The method would pass its budget.
    pub fn method_text(self, method: Method, width: usize) -> Result<String, Error> {
        let blocks = course::traced(self.course(MAX_TRACED_STEPS), method)?;
        Ok(self.terminal(width).render(blocks))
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

    /// One self-contained HTML page. It opens at the beginning, or where `method` runs. `source` names
    /// the grid, and is shown as text.
    ///
    /// # Errors
    ///
    /// A side of the grid is longer than [`MAX_PAGE_SIDE`].
    pub fn page(self, source: &str, method: Option<Method>) -> Result<String, Error> {
        self.check_page_size()?;
        Ok(html::document(self, source, method))
    }

    /// The JSON of one screen, for a site that has a page of its own. `chapter` is an id in
    /// [`outline_json`], and screens are counted from 0.
    ///
    /// # Errors
    ///
    /// As [`page`](Self::page), or there is no such screen.
    pub fn screen_json(self, chapter: &str, screen: usize) -> Result<String, Error> {
        self.check_page_size()?;
        let mut chapters = CHAPTERS.iter().chain([&APPENDIX]);
        let entry = chapters
            .find(|each| each.id == chapter)
            .and_then(|chapter| chapter.screens.get(screen))
            .ok_or_else(|| {
                Error::Unsuitable(format!("there is no screen {screen} in {chapter:?}"))
            })?;
        Ok(self.entry_json(*entry))
    }

    /// The HTML of a sheet to print.
    ///
    /// # Errors
    ///
    /// As [`page`](Self::page).
    pub fn sheet_html(self, sheet: Sheet) -> Result<String, Error> {
        self.check_page_size()?;
        Ok(self.paper(sheet))
    }

    fn entry_json(self, entry: Entry) -> String {
        self.html(false).screen_json(self.course(usize::MAX), entry)
    }

    fn paper(self, sheet: Sheet) -> String {
        let title = escape_markup(&say!(self.language, Title));
        let blocks = self.course(MAX_TOLD_STEPS).sheet(sheet);
        format!("<h1>{title}</h1>{}", self.html(true).blocks(&blocks))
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

    fn course(self, max_steps: usize) -> Course<'p> {
        Course {
            puzzle: self.puzzle,
            language: self.language,
            max_steps,
        }
    }

    fn terminal(self, width: usize) -> Terminal {
        Terminal {
            width,
            language: self.language,
            code: self.code,
        }
    }

    fn html(self, is_paper: bool) -> Html {
        Html {
            language: self.language,
            code: self.code,
            is_paper,
        }
    }
}
