//! Reading a grid in bulk, and copying it turned, negated or with further walls.

use std::hint::select_unpredictable;

use super::{Cell, Grid, widen, with_cells};
use crate::backend::on_vectors;
use crate::error::Error;
use crate::memory;

impl Grid<'_> {
    /// A copy in which every cell is a wall that is not 0 in `closed`. A wall in `closed`, such as a
    /// raster's no-data, is not 0.
    ///
    /// # Errors
    ///
    /// The two differ in shape, or there is no memory for the copy.
    pub fn avoiding(&self, closed: &Grid<'_>) -> Result<Grid<'static>, Error> {
        self.closing_where(closed, |value| value != 0)
    }

    /// A copy in which every cell has the other sign, for a grid that holds costs.
    ///
    /// # Errors
    ///
    /// A cell is `i64::MIN`, or there is no memory for the copy.
    pub fn negated(&self) -> Result<Grid<'static>, Error> {
        self.copy(-1, &mut |_, _| ())
    }

    /// The bytes that its cells take.
    pub fn bytes(&self) -> usize {
        with_cells!(&self.cells, layout => size_of_val(layout.row(0))).saturating_mul(self.rows)
    }

    /// The most bytes that a copy takes which is negated or has further walls, with the rows that it is made in.
    pub fn bytes_of_a_copy(&self) -> usize {
        const FOR_EACH_COLUMN: usize = 48;
        let narrowest = (self.rows * self.cols).saturating_mul(size_of::<i32>());
        self.bytes()
            .max(narrowest)
            .saturating_add(self.cols.saturating_mul(FOR_EACH_COLUMN))
    }

    /// A copy that is turned by half a circle.
    pub(crate) fn turned(&self) -> Result<Grid<'static>, Error> {
        let grid = with_cells!(&self.cells, layout => Grid::new(memory::collect(layout.flat()?.iter().rev().copied())?, self.cols)?);
        Ok(Grid {
            wall: self.wall,
            ..grid
        })
    }

    /// A copy with walls where the layer's value passes a test. The layer's own walls are -1 to it.
    pub(crate) fn closing_where(
        &self,
        layer: &Grid<'_>,
        test: impl Fn(i64) -> bool,
    ) -> Result<Grid<'static>, Error> {
        self.check_layer(layer)?;
        let mut values = memory::filled(0, self.cols)?;
        self.closing(|row, is_closed| {
            layer.widen_row(row, -1, &mut values);
            for (is_closed, &value) in is_closed.iter_mut().zip(&values) {
                *is_closed = test(value);
            }
        })
    }

    pub(crate) fn check_layer(&self, layer: &Grid<'_>) -> Result<(), Error> {
        let expected = (self.rows, self.cols);
        let found = (layer.rows, layer.cols);
        if found == expected {
            Ok(())
        } else {
            Err(Error::LayerShape { found, expected })
        }
    }

    /// A copy with further walls. `mark` is called for each row in turn, and sets those that it closes.
    pub(crate) fn closing(
        &self,
        mut mark: impl FnMut(usize, &mut [bool]),
    ) -> Result<Grid<'static>, Error> {
        self.copy(1, &mut mark)
    }

    fn copy(
        &self,
        sign: i64,
        mark: &mut dyn FnMut(usize, &mut [bool]),
    ) -> Result<Grid<'static>, Error> {
        // A wall needs a value that no open cell has.
        let (lowest, highest) = self.range();
        if lowest > i32::MIN.into() && highest <= i32::MAX.into() {
            self.copy_as(i32::MIN, |value| value.wrapping_mul(sign) as i32, mark)
        } else if lowest > i64::MIN {
            self.copy_as(i64::MIN, |value| value.wrapping_mul(sign), mark)
        } else {
            Err(Error::Overflow { at: None })
        }
    }

    fn copy_as<T: Cell>(
        &self,
        wall: T,
        convert: impl Fn(i64) -> T,
        mark: &mut dyn FnMut(usize, &mut [bool]),
    ) -> Result<Grid<'static>, Error> {
        let mut cells = memory::filled(wall, self.rows * self.cols)?;
        let mut values = memory::filled(0, self.cols)?;
        let mut is_closed = memory::filled(false, self.cols)?;
        let mut has_walls = self.wall.is_some();
        for (row, cells) in cells.chunks_exact_mut(self.cols).enumerate() {
            self.widen_row(row, widen(wall), &mut values);
            is_closed.fill(false);
            mark(row, &mut is_closed);
            has_walls |= is_closed.contains(&true);
            on_vectors(
                #[inline(always)]
                || {
                    for ((cell, &value), &is_closed) in
                        cells.iter_mut().zip(&values).zip(&is_closed)
                    {
                        *cell = select_unpredictable(
                            is_closed | (value == widen(wall)),
                            wall,
                            convert(value),
                        );
                    }
                },
            );
        }
        let grid = Grid::new(cells, self.cols)?;
        if has_walls {
            grid.with_wall(widen(wall))
        } else {
            Ok(grid)
        }
    }

    /// The lowest and the highest value that is not a wall. If all are walls, they are the wrong way round.
    pub(crate) fn range(&self) -> (i64, i64) {
        with_cells!(&self.cells, layout => range_of((0..self.rows).map(|row| layout.row(row)), self.wall))
    }

    /// Copies a row into `into`, writing `wall` for its walls.
    pub(crate) fn widen_row(&self, row: usize, wall: i64, into: &mut [i64]) {
        let own_wall = self.wall;
        with_cells!(&self.cells, layout => convert_row(layout.row(row), into, move |cell| {
            select_unpredictable(Some(widen(cell)) == own_wall, wall, widen(cell))
        }));
    }
}

/// A grid's wall in the cells' own type, in which a test for it takes the fewest vectors.
#[derive(Clone, Copy)]
pub(crate) struct Wall<T> {
    exists: bool,
    value: T,
}

impl<T: Cell> Wall<T> {
    #[inline(always)]
    pub(crate) fn new(wall: Option<i64>) -> Self {
        let value = wall.and_then(|wall| T::try_from(wall).ok());
        Self {
            exists: value.is_some(),
            value: value.unwrap_or_default(),
        }
    }

    #[inline(always)]
    pub(crate) fn is(self, cell: T) -> bool {
        self.exists & (cell == self.value)
    }
}

fn convert_row<T: Cell>(cells: &[T], into: &mut [i64], convert: impl Fn(T) -> i64) {
    on_vectors(
        #[inline(always)]
        || {
            into.iter_mut()
                .zip(cells)
                .for_each(|(value, &cell)| *value = convert(cell))
        },
    );
}

fn range_of<'r, T: Cell>(rows: impl Iterator<Item = &'r [T]>, wall: Option<i64>) -> (i64, i64) {
    let wall = Wall::new(wall);
    let (least, most) = T::EXTREMES;
    let (lowest, highest) = on_vectors(
        #[inline(always)]
        move || {
            let mut lowest = most;
            let mut highest = least;
            for row in rows {
                for &cell in row {
                    lowest = lowest.min(select_unpredictable(wall.is(cell), most, cell));
                    highest = highest.max(select_unpredictable(wall.is(cell), least, cell));
                }
            }
            (lowest, highest)
        },
    );
    if lowest <= highest {
        (widen(lowest), widen(highest))
    } else {
        (i64::MAX, i64::MIN)
    }
}
