//! A visit to a tile of losses in the narrow table, whose entries go into the lanes as they are.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;

use super::bands::Bands;
use super::costs::Diagonals;
use super::lane::Lane;
use super::relax::PassRules;
use super::row::{Line, Row, SIDE, Square, transpose, zip_row};
use super::tile::{Tile, Visit};
use super::tiling::Area;
use crate::grid::layers::Wall;
use crate::grid::{Cell, Grid, Layout, widen, with_cells};
use crate::rules::Moves;

/// The buffers for such visits.
#[derive(Default)]
pub(super) struct NarrowVisitor {
    tile: Tile<u32>,
    /// Infinite at each wall, and else 0.
    walls: Square<u32>,
}

impl NarrowVisitor {
    /// Writes nothing, and returns `None`, if a slack outgrows the table.
    pub(super) fn run<S: Simd>(
        &mut self,
        simd: S,
        grid: &Grid<'_>,
        moves: Moves,
        cap: Option<u64>,
        table: &Bands<'_, u32>,
        area: &Area,
    ) -> Option<Visit> {
        simd.vectorize(
            #[inline(always)]
            || self.visit(simd, grid, moves, cap, table, area),
        )
    }

    #[inline(always)]
    fn visit<S: Simd>(
        &mut self,
        simd: S,
        grid: &Grid<'_>,
        moves: Moves,
        cap: Option<u64>,
        table: &Bands<'_, u32>,
        area: &Area,
    ) -> Option<Visit> {
        table.read(area, u32::INFINITY, &mut self.tile.upright.keys);
        let losses = &mut self.tile.upright.costs.down.straight;
        with_cells!(&grid.cells, layout => load_losses(layout, grid.wall, area, losses));
        let diagonals = self.find_costs(simd, moves, grid.wall.is_some());
        let rules = PassRules {
            diagonals,
            is_bounded: false,
        };
        let passes = self.tile.relax(simd, rules);
        // With no gains, a slack over the cap leads only to others over it. So they can all go at the end.
        if let Some(cap) = cap.filter(|&cap| cap < u32::LIMIT.into()) {
            let ceilings = Row::splat(simd, cap as u32 + 1);
            for line in &mut self.tile.upright.keys {
                Row::load(simd, line).under(ceilings).store(line);
            }
        }
        let visit = self.tile.sum_up(simd, 0.0, diagonals, passes)?;
        if visit.improved > 0 {
            table.lower(area, &self.tile.upright.keys);
        }
        Some(visit)
    }

    /// Finds the other costs from those of the moves down, which are the cells' losses.
    #[inline(always)]
    fn find_costs<S: Simd>(&mut self, simd: S, moves: Moves, may_have_walls: bool) -> Diagonals {
        let upright = &mut self.tile.upright.costs;
        let transposed = &mut self.tile.transposed.costs;
        transpose(simd, &upright.down.straight, &mut transposed.down.straight);
        upright.copy_down_to_up(simd);
        transposed.copy_down_to_up(simd);
        if moves != Moves::Eight {
            return Diagonals::Forbidden;
        }
        if !may_have_walls {
            return Diagonals::AsStraight;
        }
        let mut has_walls = false;
        for (walls, losses) in self.walls.iter_mut().zip(&upright.down.straight) {
            for at in 0..SIDE {
                let is_wall = losses.0[at] == u32::INFINITY;
                walls.0[at] = if is_wall { u32::INFINITY } else { 0 };
                has_walls |= is_wall;
            }
        }
        if !has_walls {
            return Diagonals::AsStraight;
        }
        upright.copy_to_diagonals(simd);
        upright.shut_diagonals(simd, &self.walls);
        transposed.transpose_diagonals(simd, upright);
        Diagonals::Own
    }
}

/// The loss at a wall, and off the map, is infinite.
#[inline(always)]
fn load_losses<T: Cell>(
    layout: &Layout<'_, T>,
    wall: Option<i64>,
    area: &Area,
    losses: &mut Square<u32>,
) {
    if !area.is_whole() {
        *losses = [Line([u32::INFINITY; SIDE]); SIDE];
    }
    let wall = Wall::new(wall);
    for (line, row) in losses.iter_mut().zip(area.rows.clone()) {
        zip_row(
            &layout.row(row)[area.cols.clone()],
            &mut line.0,
            #[inline(always)]
            |cell, _| {
                let loss = -(widen(cell).clamp(-i64::from(u32::LIMIT), 0) as i32);
                select_unpredictable(wall.is(cell), u32::INFINITY, loss as u32)
            },
        );
    }
}
