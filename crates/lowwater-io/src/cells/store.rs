//! Cells held in the narrowest integer type that fits them.

use std::borrow::Cow;

use fearless_simd::{Level, dispatch};
use lowwater::{Cell, Grid, ask_for_huge_pages};
use lowwater_base::Error;

use super::transpose::{BAND_ROWS, copy_rows};
use crate::Options;

/// Marks a wall among cells of 64 bits. In a store, each type's own minimum does.
pub(crate) const WALL: i64 = i64::MIN;

pub(crate) enum Store {
    I8(Vec<i8>),
    I16(Vec<i16>),
    I32(Vec<i32>),
    I64(Vec<i64>),
}

macro_rules! with_store {
    ($store:expr, $cells:ident => $body:expr) => {
        match $store {
            Store::I8($cells) => $body,
            Store::I16($cells) => $body,
            Store::I32($cells) => $body,
            Store::I64($cells) => $body,
        }
    };
}

trait Narrow: Cell {
    const WALL: Self;

    fn truncate(value: i64) -> Self;
}

macro_rules! narrow {
    ($($int:ty),*) => {$(
        impl Narrow for $int {
            const WALL: Self = Self::MIN;

            #[inline(always)]
            fn truncate(value: i64) -> Self {
                value as Self
            }
        }
    )*};
}
narrow!(i8, i16, i32, i64);

impl Store {
    pub(crate) fn new() -> Self {
        Self::I8(Vec::new())
    }

    pub(crate) fn clear(&mut self) {
        with_store!(self, cells => cells.clear());
    }

    pub(crate) fn bytes(&self) -> usize {
        with_store!(self, cells => size_of_val(&cells[..]))
    }

    /// Multiplies the cells by `factor`, in a type that also holds magnitudes up to `largest`, with
    /// room for `expected` cells if that can be had.
    pub(crate) fn rescale(
        &mut self,
        factor: i64,
        largest: u64,
        expected: usize,
        options: &Options,
    ) -> Result<(), Error> {
        let bytes = [1, 2, 4]
            .into_iter()
            .find(|bytes| largest < 1 << (8 * bytes - 1))
            .unwrap_or(8);
        if factor > 1 || bytes > with_store!(&self, cells => item_size(cells)) {
            *self = with_store!(&self, cells => match bytes {
                1 => Self::I8(converted(cells, factor, expected, options)?),
                2 => Self::I16(converted(cells, factor, expected, options)?),
                4 => Self::I32(converted(cells, factor, expected, options)?),
                _ => Self::I64(converted(cells, factor, expected, options)?),
            });
        } else {
            with_store!(self, cells => make_room(cells, expected, options));
        }
        Ok(())
    }

    /// Adds the cells of `other`, if they are of the same type.
    pub(crate) fn extend(&mut self, other: &Self, options: &Options) -> Result<bool, Error> {
        fn extend<T: Copy>(
            cells: &mut Vec<T>,
            more: &[T],
            options: &Options,
        ) -> Result<bool, Error> {
            options.reserve(cells, more.len())?;
            cells.extend_from_slice(more);
            Ok(true)
        }
        match (self, other) {
            (Self::I8(cells), Self::I8(more)) => extend(cells, more, options),
            (Self::I16(cells), Self::I16(more)) => extend(cells, more, options),
            (Self::I32(cells), Self::I32(more)) => extend(cells, more, options),
            (Self::I64(cells), Self::I64(more)) => extend(cells, more, options),
            _ => Ok(false),
        }
    }

    pub(crate) fn append(
        &mut self,
        wide: &[i64],
        has_walls: bool,
        options: &Options,
    ) -> Result<(), Error> {
        with_store!(self, cells => append(cells, wide, has_walls, options))
    }

    /// Puts cells that came column after column into rows.
    pub(crate) fn transpose(&mut self, cols: usize, options: &Options) -> Result<(), Error> {
        with_store!(self, cells => *cells = transposed(cells, cols, options)?);
        Ok(())
    }

    pub(crate) fn as_grid(
        &self,
        cols: usize,
        has_walls: bool,
    ) -> Result<Grid<'_>, lowwater::Error> {
        with_store!(self, cells => grid(Cow::from(cells), cols, has_walls))
    }

    pub(crate) fn into_grid(
        self,
        cols: usize,
        has_walls: bool,
    ) -> Result<Grid<'static>, lowwater::Error> {
        with_store!(self, cells => grid(Cow::from(cells), cols, has_walls))
    }
}

fn item_size<T>(_: &[T]) -> usize {
    size_of::<T>()
}

fn grid<T: Narrow>(
    cells: Cow<'_, [T]>,
    cols: usize,
    has_walls: bool,
) -> Result<Grid<'_>, lowwater::Error> {
    let grid = Grid::new(cells, cols)?;
    if has_walls {
        grid.with_wall(T::WALL.into())
    } else {
        Ok(grid)
    }
}

fn append<T: Narrow>(
    cells: &mut Vec<T>,
    pending: &[i64],
    has_walls: bool,
    options: &Options,
) -> Result<(), Error> {
    options.reserve(cells, pending.len())?;
    let first = cells.len();
    cells.resize(first + pending.len(), T::WALL);
    let pairs = cells[first..].iter_mut().zip(pending);
    if has_walls {
        let narrowed = |cell| {
            if cell == WALL {
                T::WALL
            } else {
                T::truncate(cell)
            }
        };
        dispatch!(Level::new(), _ => pairs.for_each(|(narrow, &cell)| *narrow = narrowed(cell)));
    } else {
        dispatch!(Level::new(), _ => pairs.for_each(|(narrow, &cell)| *narrow = T::truncate(cell)));
    }
    Ok(())
}

/// Makes room for `expected` cells in all. If there is none, the cells that come will be refused.
fn make_room<T>(cells: &mut Vec<T>, expected: usize, options: &Options) {
    if expected > cells.capacity() && options.reserve(cells, expected - cells.len()).is_ok() {
        ask_for_huge_pages(cells);
    }
}

fn converted<T: Narrow, U: Narrow>(
    cells: &[T],
    factor: i64,
    expected: usize,
    options: &Options,
) -> Result<Vec<U>, Error> {
    let mut wider = Vec::new();
    make_room(&mut wider, expected, options);
    options.reserve(&mut wider, cells.len())?;
    wider.extend(cells.iter().map(|&cell| {
        if cell == T::WALL {
            U::WALL
        } else {
            U::truncate(cell.into() * factor)
        }
    }));
    Ok(wider)
}

/// Copies a few rows at a time, so that both sides stay in the cache.
fn transposed<T: Narrow>(columns: &[T], cols: usize, options: &Options) -> Result<Vec<T>, Error> {
    let rows = columns.len() / cols;
    let mut cells = Vec::new();
    options.allow(2 * size_of_val(columns))?;
    options.reserve(&mut cells, columns.len())?;
    ask_for_huge_pages(&mut cells);
    for top in (0..rows).step_by(BAND_ROWS) {
        cells.resize(rows.min(top + BAND_ROWS) * cols, T::WALL);
        copy_rows(columns, cols, top, &mut cells[top * cols..]);
    }
    Ok(cells)
}
