//! Cells held in the narrowest integer type that fits them.

use std::borrow::Cow;

use fearless_simd::{Level, dispatch};
use lowwater::{Cell, Grid};

use crate::{Error, Options};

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

    /// Multiplies the cells by `factor`, in a type that also holds magnitudes up to `largest`.
    pub(crate) fn rescale(&mut self, factor: i64, largest: u64, options: &Options) -> Result<(), Error> {
        let bytes = [1, 2, 4].into_iter().find(|bytes| largest < 1 << (8 * bytes - 1)).unwrap_or(8);
        if factor > 1 || bytes > with_store!(&self, cells => item_size(cells)) {
            *self = with_store!(&self, cells => match bytes {
                1 => Self::I8(converted(cells, factor, options)?),
                2 => Self::I16(converted(cells, factor, options)?),
                4 => Self::I32(converted(cells, factor, options)?),
                _ => Self::I64(converted(cells, factor, options)?),
            });
        }
        Ok(())
    }

    pub(crate) fn append(&mut self, wide: &[i64], has_walls: bool, options: &Options) -> Result<(), Error> {
        with_store!(self, cells => append(cells, wide, has_walls, options))
    }

    /// Puts cells that came column after column into rows.
    pub(crate) fn transpose(&mut self, cols: usize, options: &Options) -> Result<(), Error> {
        with_store!(self, cells => *cells = transposed(cells, cols, options)?);
        Ok(())
    }

    pub(crate) fn as_grid(&self, cols: usize, has_walls: bool) -> Result<Grid<'_>, lowwater::Error> {
        with_store!(self, cells => grid(Cow::from(cells), cols, has_walls))
    }

    pub(crate) fn into_grid(self, cols: usize, has_walls: bool) -> Result<Grid<'static>, lowwater::Error> {
        with_store!(self, cells => grid(Cow::from(cells), cols, has_walls))
    }
}

fn item_size<T>(_: &[T]) -> usize {
    size_of::<T>()
}

fn grid<T: Narrow>(cells: Cow<'_, [T]>, cols: usize, has_walls: bool) -> Result<Grid<'_>, lowwater::Error> {
    let grid = Grid::new(cells, cols)?;
    if has_walls { grid.with_wall(T::WALL.into()) } else { Ok(grid) }
}

fn append<T: Narrow>(cells: &mut Vec<T>, pending: &[i64], has_walls: bool, options: &Options) -> Result<(), Error> {
    options.reserve(cells, pending.len())?;
    if has_walls {
        cells.extend(pending.iter().map(|&cell| if cell == WALL { T::WALL } else { T::truncate(cell) }));
    } else {
        let first = cells.len();
        cells.resize(first + pending.len(), T::WALL);
        let pairs = cells[first..].iter_mut().zip(pending);
        dispatch!(Level::new(), _ => pairs.for_each(|(narrow, &cell)| *narrow = T::truncate(cell)));
    }
    Ok(())
}

fn converted<T: Narrow, U: Narrow>(cells: &[T], factor: i64, options: &Options) -> Result<Vec<U>, Error> {
    let mut wider = Vec::new();
    options.reserve(&mut wider, cells.len())?;
    wider.extend(cells.iter().map(|&cell| if cell == T::WALL { U::WALL } else { U::truncate(cell.into() * factor) }));
    Ok(wider)
}

/// Copies a few rows at a time, so that both sides stay in the cache.
fn transposed<T: Narrow>(columns: &[T], cols: usize, options: &Options) -> Result<Vec<T>, Error> {
    let rows = columns.len() / cols;
    let mut cells = Vec::new();
    options.allow(2 * size_of_val(columns))?;
    options.reserve(&mut cells, columns.len())?;
    cells.resize(columns.len(), T::WALL);
    for first in (0..rows).step_by(32) {
        for (col, column) in columns.chunks_exact(rows).enumerate() {
            for row in first..rows.min(first + 32) {
                cells[row * cols + col] = column[row];
            }
        }
    }
    Ok(cells)
}
