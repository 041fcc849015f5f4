//! The moves between the cells of a grid, for gains and heights alike.

use super::{Cell, widen};
use crate::rules::Moves;

/// The cells of a grid, row after row, and the moves between them.
#[derive(Clone, Copy)]
pub(crate) struct Lattice<'c, T> {
    pub(crate) cells: &'c [T],
    pub(crate) cols: usize,
    pub(crate) wall: Option<i64>,
    pub(crate) moves: Moves,
}

/// Evaluates `$body` with `$lattice` bound to the grid's cells in their own type.
macro_rules! with_lattice {
    ($grid:expr, $moves:expr, $lattice:ident => $body:expr) => {
        $crate::grid::with_cells!(&$grid.cells, layout => {
            let cells = layout.flat()?;
            let $lattice = $crate::grid::lattice::Lattice {
                cells: &cells[..],
                cols: $grid.cols(),
                wall: $grid.wall,
                moves: $moves,
            };
            $body
        })
    };
}
pub(crate) use with_lattice;

/// Which way a move lies.
#[derive(Clone, Copy)]
pub(crate) enum Axis {
    Across,
    Down,
    Diagonal,
}

impl Axis {
    /// Of a move that changes the row, the column or both.
    pub(crate) fn of(changes_row: bool, changes_col: bool) -> Self {
        match (changes_row, changes_col) {
            (false, _) => Self::Across,
            (true, false) => Self::Down,
            (true, true) => Self::Diagonal,
        }
    }
}

impl<T: Cell> Lattice<'_, T> {
    #[inline(always)]
    pub(crate) fn value(&self, place: usize) -> i64 {
        widen(self.cells[place])
    }

    #[inline(always)]
    pub(crate) fn is_open(&self, place: usize) -> bool {
        self.wall.is_none_or(|wall| self.value(place) != wall)
    }

    /// Visits the open cells that a move leads to from `place` or, if `backward`, comes from. The
    /// order is right, down, left, up, and then the diagonals clockwise from down-right.
    #[inline(always)]
    pub(crate) fn around(&self, place: usize, backward: bool, mut visit: impl FnMut(usize, Axis)) {
        if !self.is_open(place) {
            return;
        }
        let cols = self.cols;
        let col = (place as u32 % self.cols as u32) as usize;
        let is_free = self.moves != Moves::RightDown;
        let ahead = is_free || !backward;
        let behind = is_free || backward;
        let right = ahead && col + 1 < cols && self.is_open(place + 1);
        let down = ahead && place + cols < self.cells.len() && self.is_open(place + cols);
        let left = behind && col > 0 && self.is_open(place - 1);
        let up = behind && place >= cols && self.is_open(place - cols);
        macro_rules! try_move {
            ($allowed:expr, $to:expr, $axis:ident) => {
                if $allowed {
                    visit($to, Axis::$axis);
                }
            };
        }
        try_move!(right, place + 1, Across);
        try_move!(down, place + cols, Down);
        try_move!(left, place - 1, Across);
        try_move!(up, place - cols, Down);
        if self.moves == Moves::Eight {
            try_move!(
                down && right && self.is_open(place + cols + 1),
                place + cols + 1,
                Diagonal
            );
            try_move!(
                down && left && self.is_open(place + cols - 1),
                place + cols - 1,
                Diagonal
            );
            try_move!(
                up && left && self.is_open(place - cols - 1),
                place - cols - 1,
                Diagonal
            );
            try_move!(
                up && right && self.is_open(place - cols + 1),
                place - cols + 1,
                Diagonal
            );
        }
    }

    /// The cells with a positive value.
    pub(crate) fn positives(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&place| self.value(place) > 0 && self.is_open(place))
    }
}
