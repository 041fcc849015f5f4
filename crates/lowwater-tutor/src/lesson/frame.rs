//! One step of a method, a listing or a walk. Numbers travel as text, since a script's own numbers
//! are exact only up to 2^53.

use lowwater::Pos;
use serde::{Serialize, Serializer};

use super::board::Knight;
use super::listing::Line;
use super::question::Question;

#[derive(Default, Serialize)]
pub(super) struct Frame {
    pub(super) text: String,
    /// What happens on each of the screen's boards, in their order.
    pub(super) changes: Vec<Change>,
    /// The line of the listing that the step runs.
    pub(super) line: Option<Line>,
    /// What the learner is asked before the step is shown.
    pub(super) question: Option<Question>,
}

/// What a step does to one board. Its writes stay, and the rest lasts only for the step.
#[derive(Default, Serialize)]
pub(super) struct Change {
    /// The step begins with an empty table.
    pub(super) clears: bool,
    pub(super) writes: Vec<Write>,
    /// The step works out the cell of its first write.
    pub(super) fills: bool,
    #[serde(serialize_with = "cells")]
    pub(super) reads: Vec<Pos>,
    #[serde(serialize_with = "cells")]
    pub(super) route: Vec<Pos>,
    pub(super) knight: Option<Knight>,
}

#[derive(Serialize)]
pub(super) struct Write(#[serde(serialize_with = "cell")] Pos, String);

impl Write {
    pub(super) fn new(at: Pos, value: impl ToString) -> Self {
        Self(at, value.to_string())
    }
}

impl Frame {
    /// A step on the first board.
    pub(super) fn new(text: String, change: Change) -> Self {
        Self {
            text,
            changes: vec![change],
            ..Self::default()
        }
    }
}

impl Change {
    /// Reads some cells and fills one.
    pub(super) fn filling(
        at: Pos,
        value: impl ToString,
        reads: impl IntoIterator<Item = Pos>,
    ) -> Self {
        Self {
            writes: vec![Write::new(at, value)],
            fills: true,
            reads: reads.into_iter().collect(),
            ..Self::default()
        }
    }
}

/// Writes a cell as `[row, col]`.
pub(super) fn cell<S: Serializer>(at: &Pos, serializer: S) -> Result<S::Ok, S::Error> {
    [at.row, at.col].serialize(serializer)
}

pub(super) fn cells<S: Serializer>(cells: &[Pos], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cells.iter().map(|at| [at.row, at.col]))
}
