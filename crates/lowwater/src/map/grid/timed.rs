//! The moves between cells, with their times.

use std::borrow::Cow;

use crate::error::Error;
use crate::grid::lattice::{Axis, Lattice};
use crate::grid::{Cell, Grid, widen, with_cells};
use crate::rules::Moves;
use crate::timed::{Move, Timed};

/// A grid's values, whatever they mean, and the rule for a move between two of its cells.
pub(crate) trait CellMoves {
    /// The gain and the time of a move between two cells, each given by its number and its value.
    fn between(&self, from: (usize, i64), to: (usize, i64), axis: Axis) -> Option<(i64, u64)>;

    /// The gain and the time of a step from this cell to itself.
    fn lap(&self, _place: usize) -> Option<(i64, u64)> {
        None
    }

    /// As [`Timed::least_time`].
    fn least_time(&self) -> u64;

    /// As [`Timed::potential`], for a cell with this value.
    fn potential(&self, _value: i64) -> Option<u64> {
        None
    }
}

/// A grid of gains: a move takes 1, and gains what the cell that it enters gives.
pub(super) struct Entering;

impl CellMoves for Entering {
    fn between(&self, _: (usize, i64), (_, gain): (usize, i64), _: Axis) -> Option<(i64, u64)> {
        Some((gain, 1))
    }

    fn least_time(&self) -> u64 {
        1
    }
}

pub(crate) fn timed_cells<'g>(
    grid: &'g Grid<'_>,
    moves: Moves,
    rule: impl CellMoves + 'g,
) -> Result<Box<dyn Timed + 'g>, Error> {
    let cols = grid.cols();
    let wall = grid.wall;
    Ok(
        with_cells!(&grid.cells, layout => Box::new(TimedCells { cells: layout.flat()?, cols, wall, moves, rule })),
    )
}

struct TimedCells<'g, T: Cell, R> {
    cells: Cow<'g, [T]>,
    cols: usize,
    wall: Option<i64>,
    moves: Moves,
    rule: R,
}

impl<T: Cell, R: CellMoves> TimedCells<'_, T, R> {
    fn around(&self, place: usize, backward: bool, visit: &mut dyn FnMut(Move)) {
        let lattice = Lattice {
            cells: &self.cells,
            cols: self.cols,
            wall: self.wall,
            moves: self.moves,
        };
        lattice.around(place, backward, |other, axis| {
            let (here, there) = ((place, lattice.value(place)), (other, lattice.value(other)));
            let (from, to) = if backward {
                (there, here)
            } else {
                (here, there)
            };
            if let Some((gain, time)) = self.rule.between(from, to, axis) {
                visit(Move {
                    other,
                    gain,
                    time,
                    arc: None,
                });
            }
        });
        if let Some((gain, time)) = self.rule.lap(place) {
            visit(Move {
                other: place,
                gain,
                time,
                arc: None,
            });
        }
    }
}

impl<T: Cell, R: CellMoves> Timed for TimedCells<'_, T, R> {
    fn places(&self) -> usize {
        self.cells.len()
    }

    fn moves_from(&self, from: usize, visit: &mut dyn FnMut(Move)) {
        self.around(from, false, visit);
    }

    fn moves_into(&self, to: usize, visit: &mut dyn FnMut(Move)) {
        self.around(to, true, visit);
    }

    fn least_time(&self) -> u64 {
        self.rule.least_time()
    }

    fn potential(&self, place: usize) -> Option<u64> {
        self.rule.potential(widen(self.cells[place]))
    }
}
