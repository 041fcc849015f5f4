//! A rectangle of gains, borrowed or owned, in cells of 8 to 64 bits.

pub(crate) mod lattice;
pub(crate) mod layers;

use std::borrow::Cow;

use crate::error::Error;
use crate::memory;
use crate::place::Pos;
use crate::rules::Moves;

/// An integer type that a [`Grid`] can hold as it is: `i8`, `i16`, `i32` or `i64`.
/// This trait is sealed.
pub trait Cell:
    Copy + Eq + Into<i64> + TryFrom<i64> + Default + Send + Sync + 'static + Stored
{
}

/// Seals [`Cell`], and tags cells with their type.
#[doc(hidden)]
pub trait Stored: Clone + Ord {
    #[doc(hidden)]
    const EXTREMES: (Self, Self);

    #[doc(hidden)]
    fn wrap(layout: Layout<'_, Self>) -> Cells<'_>;
}

#[derive(Clone, Debug)]
pub enum Cells<'a> {
    I8(Layout<'a, i8>),
    I16(Layout<'a, i16>),
    I32(Layout<'a, i32>),
    I64(Layout<'a, i64>),
}

macro_rules! cell {
    ($($int:ty => $variant:ident),*) => {$(
        impl Cell for $int {}

        impl Stored for $int {
            const EXTREMES: (Self, Self) = (Self::MIN, Self::MAX);

            fn wrap(layout: Layout<'_, Self>) -> Cells<'_> {
                Cells::$variant(layout)
            }
        }
    )*};
}
cell!(i8 => I8, i16 => I16, i32 => I32, i64 => I64);

/// Evaluates `$body` with `$layout` bound to the cells in their own type.
macro_rules! with_cells {
    ($cells:expr, $layout:ident => $body:expr) => {
        match $cells {
            $crate::grid::Cells::I8($layout) => $body,
            $crate::grid::Cells::I16($layout) => $body,
            $crate::grid::Cells::I32($layout) => $body,
            $crate::grid::Cells::I64($layout) => $body,
        }
    };
}
pub(crate) use with_cells;

#[derive(Clone, Debug)]
pub enum Layout<'a, T: Clone> {
    Flat { cells: Cow<'a, [T]>, cols: usize },
    Nested(Vec<&'a [T]>),
}

impl<T: Cell> Layout<'_, T> {
    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[T] {
        match self {
            Self::Flat { cells, cols } => &cells[row * cols..][..*cols],
            Self::Nested(rows) => rows[row],
        }
    }

    /// The cells row after row: borrowed if they already lie so.
    pub(crate) fn flat(&self) -> Result<Cow<'_, [T]>, Error> {
        match self {
            Self::Flat { cells, .. } => Ok(Cow::Borrowed(cells)),
            Self::Nested(rows) => {
                let mut cells = Vec::new();
                memory::reserve(&mut cells, rows.len().saturating_mul(rows[0].len()))?;
                for row in rows {
                    cells.extend_from_slice(row);
                }
                Ok(Cow::Owned(cells))
            }
        }
    }

    fn replaced(&self, old: i64, new: i64, cols: usize) -> Result<Cells<'static>, Error> {
        let mut cells = match self.flat()? {
            Cow::Owned(cells) => cells,
            Cow::Borrowed(cells) => memory::collect(cells.iter().copied())?,
        };
        if let Ok(new) = T::try_from(new) {
            for cell in &mut cells {
                if widen(*cell) == old {
                    *cell = new;
                }
            }
        }
        let cells = Cow::Owned(cells);
        Ok(T::wrap(Layout::Flat { cells, cols }))
    }
}

fn holds<T: Cell>(_: &Layout<'_, T>, value: i64) -> bool {
    T::try_from(value).is_ok()
}

/// A map of cells. The traveller receives a cell's gain on entering it, the start cell included.
///
/// By default the floor is 1, and the route goes right or down from the top-left cell to the
/// bottom-right.
///
/// ```
/// use lowwater::{Grid, Pos};
///
/// let cells = [0_i8, -6, 0, -1, 99, -1];
/// let grid = Grid::new(&cells[..], 3)?.with_wall(99)?;
/// assert_eq!(grid.get(Pos::new(0, 1)), Some(-6));
/// assert_eq!(grid.get(Pos::new(1, 1)), None);
/// # Ok::<(), lowwater::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grid<'a> {
    pub(crate) cells: Cells<'a>,
    rows: usize,
    cols: usize,
    /// Cells with this value are walls. The cells' type can always hold it.
    pub(crate) wall: Option<i64>,
}

impl<'a> Grid<'a> {
    /// A grid whose cells lie row after row, `cols` to a row, in a slice or a `Vec`.
    ///
    /// # Errors
    ///
    /// There are no cells, or the last row is short.
    pub fn new<T: Cell>(cells: impl Into<Cow<'a, [T]>>, cols: usize) -> Result<Self, Error> {
        let cells = cells.into();
        if cells.is_empty() || cols == 0 {
            return Err(Error::Empty);
        }
        let rows = cells.len() / cols;
        let found = cells.len() % cols;
        if found != 0 {
            return Err(Error::Ragged {
                row: rows,
                found,
                expected: cols,
            });
        }
        let cells = T::wrap(Layout::Flat { cells, cols });
        Ok(Self {
            cells,
            rows,
            cols,
            wall: None,
        })
    }

    /// A grid that borrows each of these rows.
    ///
    /// # Errors
    ///
    /// There are no cells, or the rows differ in length.
    pub fn from_rows<T: Cell, R: AsRef<[T]>>(rows: &'a [R]) -> Result<Self, Error> {
        let slices: Vec<&[T]> = memory::collect(rows.iter().map(R::as_ref))?;
        let cols = slices.first().map_or(0, |row| row.len());
        if let Some(row) = slices.iter().position(|row| row.len() != cols) {
            return Err(Error::Ragged {
                row,
                found: slices[row].len(),
                expected: cols,
            });
        }
        if cols == 0 {
            return Err(Error::Empty);
        }
        let cells = T::wrap(Layout::Nested(slices));
        Ok(Self {
            cells,
            rows: rows.len(),
            cols,
            wall: None,
        })
    }

    /// Makes a wall of every cell that holds `value`. The first wall value costs nothing; each
    /// further one copies the cells.
    ///
    /// # Errors
    ///
    /// There is no memory for the copy.
    pub fn with_wall(mut self, value: i64) -> Result<Self, Error> {
        if with_cells!(&self.cells, layout => holds(layout, value)) {
            let wall = *self.wall.get_or_insert(value);
            if wall != value {
                self.cells =
                    with_cells!(&self.cells, layout => layout.replaced(value, wall, self.cols))?;
            }
        }
        Ok(self)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cell's gain, or `None` for a wall or a place off the grid.
    #[inline]
    pub fn get(&self, at: Pos) -> Option<i64> {
        if at.row >= self.rows || at.col >= self.cols {
            return None;
        }
        let gain = with_cells!(&self.cells, layout => widen(layout.row(at.row)[at.col]));
        (Some(gain) != self.wall).then_some(gain)
    }

    /// Whether `moves` has a move between these cells, with no wall in its way.
    pub(crate) fn has_move(&self, from: Pos, to: Pos, moves: Moves) -> bool {
        let offset = (
            to.row.wrapping_sub(from.row) as isize,
            to.col.wrapping_sub(from.col) as isize,
        );
        let crossed = [to, Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
        moves.offsets().contains(&offset) && crossed.into_iter().all(|at| self.get(at).is_some())
    }

    /// Every cell's gain, row after row, with `None` for a wall.
    pub fn iter(&self) -> impl Iterator<Item = Option<i64>> {
        (0..self.rows)
            .flat_map(move |row| (0..self.cols).map(move |col| self.get(Pos::new(row, col))))
    }
}

#[inline(always)]
pub(crate) fn widen<T: Cell>(cell: T) -> i64 {
    cell.into()
}
