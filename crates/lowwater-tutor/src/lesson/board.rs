//! A dungeon as it is drawn, perhaps with a table written into its cells.

use std::rc::Rc;

use lowwater::Pos;
use serde::Serialize;

use crate::puzzle::Puzzle;

/// Its cells are worked out only if they are shown.
#[derive(Clone)]
pub(super) struct Board<'a> {
    pub(super) title: String,
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// A cell's own number. A helper has none, and nor has a cell that is out of sight.
    pub(super) gain: Rc<dyn Fn(Pos) -> Option<i64> + 'a>,
    /// What the table holds in a cell.
    pub(super) value: Option<Rc<dyn Fn(Pos) -> String + 'a>>,
    pub(super) route: Vec<Pos>,
    /// Letters on cells that the text speaks of.
    pub(super) marks: Vec<(Pos, char)>,
    /// The cell that is being worked out, and those that it reads.
    pub(super) current: Option<Pos>,
    pub(super) reads: Vec<Pos>,
    pub(super) knight: Option<Knight>,
    /// A board without her is no dungeon, and its numbers neither hurt nor heal.
    pub(super) princess: Option<Pos>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Knight {
    #[serde(serialize_with = "super::frame::cell")]
    pub(super) at: Pos,
    pub(super) has_fallen: bool,
}

impl<'a> Board<'a> {
    pub(super) fn dungeon(title: String, puzzle: &'a Puzzle) -> Self {
        Self {
            princess: Some(puzzle.goal()),
            ..Self::numbers(title, puzzle.gains())
        }
    }

    /// The grid of another problem. Its last row is its longest.
    pub(super) fn numbers(title: String, rows: &'a [impl AsRef<[i64]>]) -> Self {
        Self {
            title,
            rows: rows.len(),
            cols: rows.last().map_or(0, |row| row.as_ref().len()),
            gain: Rc::new(|at| rows.get(at.row)?.as_ref().get(at.col).copied()),
            value: None,
            route: Vec::new(),
            marks: Vec::new(),
            current: None,
            reads: Vec::new(),
            knight: None,
            princess: None,
        }
    }

    pub(super) fn holding<T: ToString>(self, value: impl Fn(Pos) -> T + 'a) -> Self {
        Self {
            value: Some(Rc::new(move |at| value(at).to_string())),
            ..self
        }
    }

    /// With a table that is still to be filled.
    pub(super) fn blank(self) -> Self {
        self.holding(|_| "")
    }

    /// With one more row and one more column, in which `helper` gives the values.
    pub(super) fn with_helpers(self, helper: impl Fn(Pos) -> &'static str + 'a) -> Self {
        let Self { rows, cols, .. } = self;
        let inside = self.value.clone();
        let value = move |at: Pos| match &inside {
            _ if at.row == rows || at.col == cols => helper(at).to_owned(),
            Some(value) => value(at),
            None => String::new(),
        };
        Self {
            rows: rows + 1,
            cols: cols + 1,
            ..self.holding(value)
        }
    }

    /// Puts the other cells out of sight.
    pub(super) fn showing_only(self, is_shown: impl Fn(Pos) -> bool + 'a) -> Self {
        let gain = self.gain;
        Self {
            gain: Rc::new(move |at| gain(at).filter(|_| is_shown(at))),
            ..self
        }
    }

    pub(super) fn with_knight(self, at: Pos) -> Self {
        let knight = Knight {
            at,
            has_fallen: false,
        };
        Self {
            knight: Some(knight),
            ..self
        }
    }

    pub(super) fn with_route(self, route: Vec<Pos>) -> Self {
        Self { route, ..self }
    }

    pub(super) fn with_marks(self, marks: &[(Pos, char)]) -> Self {
        Self {
            marks: marks.to_vec(),
            ..self
        }
    }

    pub(super) fn working_on(self, at: Pos, reads: impl IntoIterator<Item = Pos>) -> Self {
        Self {
            current: Some(at),
            reads: reads.into_iter().collect(),
            ..self
        }
    }

    pub(super) fn mark(&self, at: Pos) -> Option<char> {
        let mark = self.marks.iter().find(|(marked, _)| *marked == at);
        mark.map(|&(_, letter)| letter)
    }

    /// The cell that the text speaks of, which must be in view when the board is too large to show whole.
    pub(super) fn focus(&self) -> Option<Pos> {
        let mark = self.marks.first().map(|&(at, _)| at);
        mark.or(self.current)
            .or(self.knight.map(|knight| knight.at))
    }
}
