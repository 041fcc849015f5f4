//! A tile's cells as floats, and the costs that a surface gives to the moves between them.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;

use super::costs::Diagonals;
use super::lane::Lane;
use super::row::{Line, Row, SIDE, Square, transpose, zip_row};
use super::surface::{Cells, Surface};
use super::tile::Tile;
use super::tiling::Area;
use crate::grid::lattice::Axis;
use crate::grid::layers::Wall;
use crate::grid::{Cell, Layout, widen, with_cells};
use crate::rules::Moves;

/// What is known of each cell of a tile.
#[derive(Default)]
struct Layers {
    /// NaN at a wall, and off the map.
    values: Square<f64>,
    cover: Square<f64>,
    potentials: Square<f64>,
}

impl Layers {
    #[inline(always)]
    fn cells<S: Simd>(&self, simd: S, row: usize, half: usize) -> Cells<S> {
        Cells {
            values: self.values[row].half(simd, half),
            cover: self.cover[row].half(simd, half),
        }
    }
}

#[derive(Default)]
pub(super) struct TileCells {
    own: Layers,
    /// In the place of each cell, the one on its right.
    on_right: Layers,
    has_walls: bool,
    /// The map's row in which the tile begins.
    top: usize,
    /// How many of the tile's rows are on the map.
    rows: usize,
}

/// One of the four ways in which two cells of a block of 2×2 are joined.
#[derive(Clone, Copy)]
enum Link {
    Down,
    Right,
    DownRight,
    DownLeft,
}

impl TileCells {
    #[inline(always)]
    pub(super) fn load<S: Simd, F: Surface>(&mut self, simd: S, surface: &F, area: &Area) {
        let grid = surface.grid();
        let own = &mut self.own;
        self.top = area.rows.start;
        self.rows = area.rows.len();
        if !area.is_whole() {
            own.values = [Line([f64::NAN; SIDE]); SIDE];
        }
        with_cells!(&grid.cells, layout => load_values(layout, grid.wall, surface.datum(), area, &mut own.values));
        shift_left(simd, &own.values, f64::NAN, &mut self.on_right.values);
        if let Some(cover) = surface.cover() {
            for (line, places) in own.cover.iter_mut().zip(area.places()) {
                zip_row(&cover[places], &mut line.0, |cell, _| f64::from(cell));
            }
            shift_left(simd, &own.cover, 0.0, &mut self.on_right.cover);
        }
        if F::HAS_GAINS {
            for (line, values) in own.potentials.iter_mut().zip(&own.values) {
                zip_row(
                    &values.0,
                    &mut line.0,
                    #[inline(always)]
                    |value, _| {
                        let potential = surface.potential(value);
                        if value.is_nan() { 0.0 } else { potential }
                    },
                );
            }
            shift_left(simd, &own.potentials, 0.0, &mut self.on_right.potentials);
        }
        self.has_walls = false;
        if grid.wall.is_some() {
            for line in &own.values {
                for value in line.0 {
                    self.has_walls |= value.is_nan();
                }
            }
        }
    }

    /// 0 at a wall.
    pub(super) fn potentials(&self) -> &Square<f64> {
        &self.own.potentials
    }

    /// Gives both views of the tile their costs.
    #[inline(always)]
    pub(super) fn find_costs<S: Simd, L: Lane, F: Surface>(
        &self,
        simd: S,
        surface: &F,
        moves: Moves,
        tile: &mut Tile<L>,
    ) -> Diagonals {
        let upright = &mut tile.upright.costs;
        let transposed = &mut tile.transposed.costs;
        let fill = |link, out: &mut Square<L>, back: &mut Square<L>| {
            self.fill(simd, surface, link, out, back);
        };
        // The moves across are those down and up in the transposed view.
        let down = &mut upright.down;
        let up = &mut upright.up;
        fill(Link::Right, &mut down.straight, &mut up.straight);
        transpose(simd, &down.straight, &mut transposed.down.straight);
        transpose(simd, &up.straight, &mut transposed.up.straight);
        fill(Link::Down, &mut down.straight, &mut up.straight);
        if moves != Moves::Eight {
            return Diagonals::Forbidden;
        }
        if F::IS_LOSSES && !self.has_walls {
            return Diagonals::AsStraight;
        }
        fill(Link::DownRight, &mut down.to_right, &mut up.to_left);
        fill(Link::DownLeft, &mut down.to_left, &mut up.to_right);
        if self.has_walls {
            let mut walls = Square::<L>::default();
            for (line, values) in walls.iter_mut().zip(&self.own.values) {
                zip_row(&values.0, &mut line.0, |value, zero| {
                    if value.is_nan() { L::INFINITY } else { zero }
                });
            }
            upright.shut_diagonals(simd, &walls);
        }
        transposed.transpose_diagonals(simd, upright);
        Diagonals::Own
    }

    /// The costs of the moves along every such link, and of those back.
    fn fill<S: Simd, L: Lane>(
        &self,
        simd: S,
        surface: &impl Surface,
        link: Link,
        out: &mut Square<L>,
        back: &mut Square<L>,
    ) {
        let (from, to, down, axis) = match link {
            Link::Down => (&self.own, &self.own, 1, Axis::Down),
            Link::Right => (&self.own, &self.on_right, 0, Axis::Across),
            Link::DownRight => (&self.own, &self.on_right, 1, Axis::Diagonal),
            Link::DownLeft => (&self.on_right, &self.own, 1, Axis::Diagonal),
        };
        // With a copy, the compiler sees that no store changes the surface.
        let surface = *surface;
        let top = self.top;
        let rows = self.rows.min(SIDE) - down;
        simd.vectorize(
            #[inline(always)]
            move || {
                for row in 0..rows {
                    for half in 0..2 {
                        let here = from.cells(simd, row, half);
                        let there = to.cells(simd, row + down, half);
                        let (cost_out, cost_back) = surface.costs(here, there, axis, top + row);
                        let rise = to.potentials[row + down].half(simd, half)
                            - from.potentials[row].half(simd, half);
                        out[row].set_half(half, L::from_floats(cost_out - rise));
                        back[row].set_half(half, L::from_floats(cost_back + rise));
                    }
                }
                out[rows..].fill(Line([L::INFINITY; SIDE]));
                back[rows..].fill(Line([L::INFINITY; SIDE]));
            },
        );
    }
}

#[inline(always)]
fn load_values<T: Cell>(
    layout: &Layout<'_, T>,
    wall: Option<i64>,
    datum: i64,
    area: &Area,
    values: &mut Square<f64>,
) {
    let wall = Wall::new(wall);
    for (line, row) in values.iter_mut().zip(area.rows.clone()) {
        zip_row(
            &layout.row(row)[area.cols.clone()],
            &mut line.0,
            #[inline(always)]
            |cell, _| select_unpredictable(wall.is(cell), f64::NAN, above(datum, cell)),
        );
    }
}

/// How far a cell is above the datum.
#[inline(always)]
fn above<T: Cell>(datum: i64, cell: T) -> f64 {
    if size_of::<T>() <= size_of::<i32>() {
        // Only 32-bit integers are converted on vectors.
        f64::from(widen(cell) as i32) - datum as f64
    } else {
        widen(cell).wrapping_sub(datum) as f64
    }
}

#[inline(always)]
fn shift_left<S: Simd>(simd: S, from: &Square<f64>, fill: f64, into: &mut Square<f64>) {
    for (into, from) in into.iter_mut().zip(from) {
        Row::load(simd, from).shift_left(fill).store(into);
    }
}
