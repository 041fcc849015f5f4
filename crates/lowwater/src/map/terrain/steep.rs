//! Ground that is too steep to stand on.
//!
//! A cell is steep if its height differs from a neighbour's by more than a limit. The limits are whole
//! units of height, and cells are compared in their own integer type, so the loops run on vectors.
//! Where nothing is steep, the heights are read once and nothing is copied.

use std::hint::select_unpredictable;

use super::Terrain;
use super::vehicle::most_rise;
use crate::backend::on_vectors;
use crate::error::Error;
use crate::grid::{Cell, Grid, Layout, widen, with_cells};
use crate::memory;
use crate::place::Pos;

/// Every pair of neighbours that lie one way from each other, and of which the first is in one row.
struct Pairs {
    /// The first cell of the first pair. Each further pair is one column to the right.
    here: Pos,
    there: Pos,
    count: usize,
    /// In units of height.
    most_rise: f64,
}

impl Terrain<'_> {
    /// The slope in degrees from a cell to its steepest neighbour, or `None` if it has no height.
    pub(super) fn slope_at(&self, at: Pos) -> Option<f64> {
        let height = self.heights.get(at)?;
        let mut steepest = 0.0_f64;
        for row in at.row.saturating_sub(1)..=at.row + 1 {
            for col in at.col.saturating_sub(1)..=at.col + 1 {
                let neighbour = Pos::new(row, col);
                if let Some(other) = self.heights.get(neighbour) {
                    let rise = height.abs_diff(other) as f64 * self.height_unit;
                    steepest = steepest.max(rise.atan2(self.move_length(at, neighbour)));
                }
            }
        }
        Some(steepest.to_degrees())
    }

    /// Whether the slope between any two neighbours is over this many degrees.
    pub fn has_ground_steeper_than(&self, degrees: f64) -> bool {
        if degrees >= 90.0 {
            return false;
        }
        let wall = self.heights.wall;
        let mut all_pairs = (0..self.heights.rows()).flat_map(|row| self.pairs_from(row, degrees));
        with_cells!(&self.heights.cells, layout => all_pairs.any(|pairs| pairs.has_steep(layout, wall)))
    }

    /// A copy of the heights in which the steeper cells are walls.
    pub(super) fn without_steep_cells(&self, degrees: f64) -> Result<Grid<'static>, Error> {
        with_cells!(&self.heights.cells, layout => self.closed_copy(layout, degrees))
    }

    fn closed_copy<T: Height>(
        &self,
        layout: &Layout<'_, T>,
        degrees: f64,
    ) -> Result<Grid<'static>, Error> {
        let own_wall = self.heights.wall;
        let unused_value = own_wall.or(self.lowest_height().checked_sub(1));
        let Some(wall) = unused_value.and_then(|value| T::try_from(value).ok()) else {
            // The cells' type has no room under the lowest height, and a plain copy has.
            let wider = self.heights.closing(|_, _| ())?;
            return Terrain {
                heights: &wider,
                ..*self
            }
            .without_steep_cells(degrees);
        };

        let cols = self.heights.cols();
        let mut cells = memory::with_capacity(self.heights.rows() * cols)?;
        memory::ask_for_huge_pages(&mut cells);
        // The steep cells of a row and of the next. A row's are all known once its own pairs are done.
        let mut is_steep = [memory::filled(false, cols)?, memory::filled(false, cols)?];
        let mut is_pair_steep = memory::filled(false, cols)?;
        for row in 0..self.heights.rows() {
            on_vectors(
                #[inline(always)]
                || {
                    for pairs in self.pairs_from(row, degrees) {
                        for (flag, steep) in is_pair_steep
                            .iter_mut()
                            .zip(pairs.steepness(layout, own_wall))
                        {
                            *flag = steep;
                        }
                        for end in [pairs.here, pairs.there] {
                            let ends = &mut is_steep[end.row - row][end.col..][..pairs.count];
                            ends.iter_mut()
                                .zip(&is_pair_steep)
                                .for_each(|(cell, &steep)| *cell |= steep);
                        }
                    }
                    let marked = layout.row(row).iter().zip(&is_steep[0]);
                    cells.extend(
                        marked.map(|(&cell, &steep)| select_unpredictable(steep, wall, cell)),
                    );
                },
            );
            is_steep.swap(0, 1);
            is_steep[1].fill(false);
        }
        Grid::new(cells, cols)?.with_wall(widen(wall))
    }

    /// The pairs of neighbours within a row, and between it and the next.
    fn pairs_from(&self, row: usize, degrees: f64) -> impl Iterator<Item = Pairs> {
        let rows = self.heights.rows();
        let cols = self.heights.cols();
        let rise_per_metre = most_rise(Some(degrees), 1.0) / self.height_unit;
        let across = (Pos::new(row, 0), Pos::new(row, 1));
        let down = (Pos::new(row, 0), Pos::new(row + 1, 0));
        let down_right = (Pos::new(row, 0), Pos::new(row + 1, 1));
        let down_left = (Pos::new(row, 1), Pos::new(row + 1, 0));
        let first_pairs = [across, down, down_right, down_left].into_iter();
        first_pairs
            .filter(move |(_, there)| there.row < rows)
            .map(move |(here, there)| Pairs {
                here,
                there,
                count: cols - here.col.max(there.col),
                most_rise: rise_per_metre * self.move_length(here, there),
            })
    }
}

impl Pairs {
    fn has_steep<T: Height>(&self, layout: &Layout<'_, T>, wall: Option<i64>) -> bool {
        on_vectors(
            #[inline(always)]
            // `any` would stop early, which keeps a loop off vectors.
            || {
                self.steepness(layout, wall)
                    .fold(false, |found, is_steep| found | is_steep)
            },
        )
    }

    /// Whether each pair is steep. One that has a wall in it is not.
    #[inline(always)]
    fn steepness<T: Height>(
        &self,
        layout: &Layout<'_, T>,
        wall: Option<i64>,
    ) -> impl Iterator<Item = bool> {
        let wall = wall.and_then(|wall| T::try_from(wall).ok());
        let here = &layout.row(self.here.row)[self.here.col..][..self.count];
        let there = &layout.row(self.there.row)[self.there.col..][..self.count];
        let most_rise = T::whole_rise(self.most_rise);
        let has_walls = wall.is_some();
        let wall = wall.unwrap_or_default();
        here.iter().zip(there).map(move |(&here, &there)| {
            let touches_wall = has_walls & ((here == wall) | (there == wall));
            (here.rise_to(there) > most_rise) & !touches_wall
        })
    }
}

/// A cell's type, with the unsigned one that holds any difference between two cells.
trait Height: Cell {
    type Rise: Copy + Ord;

    /// Upward or downward.
    fn rise_to(self, other: Self) -> Self::Rise;

    /// Rounded down, or the largest rise if it is larger still.
    fn whole_rise(rise: f64) -> Self::Rise;
}

macro_rules! height {
    ($($cell:ty => $rise:ty),*) => {$(
        impl Height for $cell {
            type Rise = $rise;

            #[inline(always)]
            fn rise_to(self, other: Self) -> $rise {
                self.abs_diff(other)
            }

            fn whole_rise(rise: f64) -> $rise {
                rise as $rise
            }
        }
    )*};
}
height!(i8 => u8, i16 => u16, i32 => u32, i64 => u64);
