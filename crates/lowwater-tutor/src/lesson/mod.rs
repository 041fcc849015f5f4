//! The lesson on one grid, for a terminal or as a web page.
//!
//! `outline` composes it as a list of blocks, and `terminal` and `page` show the same blocks.

mod catalogue;
mod chart;
mod failure;
mod narrate;
mod outline;
mod page;
mod terminal;

pub use catalogue::Language;
pub use failure::Failure;
use lowwater::Pos;

use crate::methods::{Method, Run};
use crate::{Error, Puzzle};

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
/// assert!(lesson.page("my grid")?.starts_with("<!doctype html>"));
/// # Ok::<(), lowwater_tutor::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Lesson<'p> {
    puzzle: &'p Puzzle,
    language: Language,
}

impl<'p> Lesson<'p> {
    /// A lesson on `puzzle`.
    pub fn new(puzzle: &'p Puzzle, language: Language) -> Self {
        Self { puzzle, language }
    }

    /// The whole lesson for a terminal `width` columns wide, with ANSI styles.
    pub fn text(self, width: usize) -> String {
        terminal::render(&self.outline(&self.run_all(|_| 0)), width, self.language)
    }

    /// One method step by step, for a terminal.
    ///
    /// # Errors
    ///
    /// The method would pass its budget.
    pub fn method_text(self, method: Method, width: usize) -> Result<String, Error> {
        let run = method.run(self.puzzle, 400)?;
        Ok(terminal::render(&self.method_outline(method, &run), width, self.language))
    }

    /// One self-contained HTML page. `source` names the grid, and is shown as text.
    ///
    /// # Errors
    ///
    /// A side of the grid is longer than [`MAX_PAGE_SIDE`].
    pub fn page(self, source: &str) -> Result<String, Error> {
        self.page_from(source, Method::Need)
    }

    /// As [`page`](Self::page), opening on the tab of `method`.
    ///
    /// # Errors
    ///
    /// As [`page`](Self::page).
    pub fn page_from(self, source: &str, method: Method) -> Result<String, Error> {
        let (rows, cols) = (self.puzzle.rows(), self.puzzle.cols());
        if rows.max(cols) > MAX_PAGE_SIDE {
            return Err(Error::Unsuitable(format!(
                "the page takes grids up to {MAX_PAGE_SIDE}×{MAX_PAGE_SIDE}, and this one is {rows}×{cols}"
            )));
        }
        let runs = self.run_all(|method| if method == Method::Paths { 300 } else { usize::MAX });
        Ok(page::render(self, source, &runs, method))
    }

    fn run_all(self, steps: impl Fn(Method) -> usize) -> Vec<Attempt> {
        Method::ALL.iter().map(|&method| (method, method.run(self.puzzle, steps(method)).ok())).collect()
    }
}

/// A method and its run, or `None` if it would pass its budget.
type Attempt = (Method, Option<Run>);

enum Block<'a> {
    Heading(String),
    Text(String),
    /// Lines of arithmetic.
    Worked(Vec<String>),
    /// Grids that belong side by side.
    Boards(Vec<Board<'a>>),
    /// Rows under a header. The second and third columns hold numbers.
    Comparison(Vec<Vec<String>>),
    /// Only the page draws this.
    Chart(chart::Chart),
}

struct Board<'a> {
    title: String,
    rows: usize,
    cols: usize,
    cell: Box<dyn Fn(Pos) -> String + 'a>,
    route: Vec<Pos>,
    /// Letters on cells that the text speaks of.
    marks: Vec<(Pos, char)>,
}

impl<'a> Board<'a> {
    fn new(title: String, puzzle: &Puzzle, cell: impl Fn(Pos) -> String + 'a) -> Self {
        Self {
            title,
            rows: puzzle.rows(),
            cols: puzzle.cols(),
            cell: Box::new(cell),
            route: Vec::new(),
            marks: Vec::new(),
        }
    }

    fn gains(title: String, puzzle: &Puzzle) -> Self {
        let gains = puzzle.clone();
        Self::new(title, puzzle, move |at| gains[at].to_string())
    }

    fn mark(&self, at: Pos) -> Option<char> {
        self.marks.iter().find(|(marked, _)| *marked == at).map(|&(_, letter)| letter)
    }
}
