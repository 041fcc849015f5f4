//! The parts that a lesson is made of, before they become text or HTML.

use lowwater::Pos;

use super::chart::Chart;
use super::code::{CodeLanguage, Version};
use crate::puzzle::Puzzle;

pub(super) enum Block<'a> {
    Heading(String),
    Subheading(String),
    Text(String),
    /// How to see the code in another language.
    CodeChoice,
    /// A listing. The page holds it in the other languages too.
    Code(Version, CodeLanguage),
    /// Lines of arithmetic.
    Worked(Vec<String>),
    /// Grids that belong side by side.
    Boards(Vec<Board<'a>>),
    /// Rows under a header. The second and third columns hold numbers.
    Comparison(Vec<Vec<String>>),
    /// Only the page draws this.
    Chart(Chart),
}

/// A grid of text. Its cells are worked out only if they are shown.
pub(super) struct Board<'a> {
    pub(super) title: String,
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) cell: Box<dyn Fn(Pos) -> String + 'a>,
    pub(super) route: Vec<Pos>,
    /// Letters on cells that the text speaks of.
    pub(super) marks: Vec<(Pos, char)>,
}

impl<'a> Board<'a> {
    pub(super) fn new(title: String, puzzle: &Puzzle, cell: impl Fn(Pos) -> String + 'a) -> Self {
        Self {
            title,
            rows: puzzle.rows(),
            cols: puzzle.cols(),
            cell: Box::new(cell),
            route: Vec::new(),
            marks: Vec::new(),
        }
    }

    pub(super) fn gains(title: String, puzzle: &'a Puzzle) -> Self {
        Self::new(title, puzzle, move |at| puzzle[at].to_string())
    }

    pub(super) fn mark(&self, at: Pos) -> Option<char> {
        self.marks
            .iter()
            .find(|(marked, _)| *marked == at)
            .map(|&(_, letter)| letter)
    }
}
