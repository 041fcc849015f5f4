//! One step as the page's script plays it.

use lowwater::Pos;
use serde::Serialize;

use super::code::Line;
use super::predict::Prediction;

/// A row, a column and the text that goes there.
pub(super) type CellText = (usize, usize, String);

#[derive(Default, Serialize)]
pub(super) struct Frame {
    pub(super) text: String,
    pub(super) reads: Vec<(usize, usize)>,
    /// Unless the step clears the table, the first is the cell that it is about.
    pub(super) writes: Vec<CellText>,
    /// The step begins with an empty table.
    pub(super) clears: bool,
    pub(super) line: Option<Line>,
    pub(super) prediction: Option<Prediction>,
}

impl Frame {
    /// A step that reads some cells and fills one.
    pub(super) fn filling(
        at: Pos,
        value: impl ToString,
        reads: impl IntoIterator<Item = Pos>,
    ) -> Self {
        Self {
            reads: reads.into_iter().map(|at| (at.row, at.col)).collect(),
            writes: vec![(at.row, at.col, value.to_string())],
            ..Self::default()
        }
    }
}
