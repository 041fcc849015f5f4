//! Gathering cells into a grid, at one decimal scale and in the narrowest type that fits.

use fearless_simd::{Level, dispatch};
use lowwater::{Cell, Grid};

use crate::number::{self, Fault, Number, Syntax};
use crate::text::fast::Batch;
use crate::{Decimal, Error, Options, Sheet};

/// Marks a wall among pending cells. In a store, each type's own minimum does.
pub(crate) const WALL: i64 = i64::MIN;

/// Cells gather in `pending`, where a row that turns out to be bad can be dropped, and then move
/// to the store.
pub(crate) struct Collector<'o> {
    pub(crate) options: &'o Options,
    pub(crate) pending: Vec<i64>,
    /// The fast loop's scratch space.
    pub(crate) batch: Option<Box<Batch>>,
    places: u8,
    store: Store,
    stored_places: u8,
    count: usize,
    /// The largest magnitude in the store.
    largest: u64,
    has_walls: bool,
    rounded: bool,
}

enum Store {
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

impl<'o> Collector<'o> {
    pub(crate) fn new(options: &'o Options) -> Self {
        let places = options.places;
        Self {
            options,
            pending: Vec::new(),
            batch: None,
            places,
            store: Store::I8(Vec::new()),
            stored_places: places,
            count: 0,
            largest: 0,
            has_walls: false,
            rounded: false,
        }
    }

    /// Empties the collector but keeps its memory, and sets its scale.
    pub(crate) fn restart(&mut self, places: u8) {
        self.pending.clear();
        with_store!(&mut self.store, cells => cells.clear());
        (self.places, self.stored_places, self.count, self.largest) = (places, places, 0, 0);
    }

    pub(crate) fn places(&self) -> u8 {
        self.places
    }

    pub(crate) fn rounded(&self) -> bool {
        self.rounded
    }

    /// The number of cells, pending or stored.
    pub(crate) fn len(&self) -> usize {
        self.count + self.pending.len()
    }

    pub(crate) fn push_wall(&mut self) {
        self.has_walls = true;
        self.pending.push(WALL);
    }

    /// Adds whole numbers of up to 32 bits, which fit at any scale.
    #[inline(always)]
    pub(crate) fn push_short(&mut self, wholes: &[i64]) {
        let walls = &self.options.walls.whole;
        if self.places == 0 && walls.is_empty() {
            return self.pending.extend_from_slice(wholes);
        }
        let unit = 10_i64.pow(self.places.into());
        self.pending.extend(wholes.iter().map(|whole| {
            let is_wall = walls.contains(whole);
            self.has_walls |= is_wall;
            if is_wall { WALL } else { whole * unit }
        }));
    }

    /// Adds floats if there are no walls to look for, and each stands for a decimal that has no
    /// more places than those before. Otherwise it adds none, and returns `false`.
    pub(crate) fn push_usual_floats(&mut self, floats: impl Iterator<Item = f64>) -> bool {
        let (before, unit, mut all_fit) = (self.pending.len(), 10_f64.powi(self.places.into()), true);
        if self.options.walls.is_empty() {
            // A decimal of up to 15 digits that rounds to a float is the shortest that does.
            self.pending.extend(floats.map(|float| {
                let (units, whole) = number::nearest_whole(float * unit);
                all_fit &= (float.abs() < 1e9) & (units / unit == float);
                whole
            }));
        }
        self.pending.truncate(if all_fit { usize::MAX } else { before });
        self.pending.len() > before
    }

    pub(crate) fn push_text(&mut self, text: &str, syntax: Syntax) -> Result<(), Fault> {
        let (walls, rounding) = (&self.options.walls, self.options.rounding);
        if walls.has_text(text) {
            self.push_wall();
            return Ok(());
        }
        let number = match self.options.blank {
            Some(blank) if text.is_empty() => Ok(Number::exact(blank)),
            _ => number::read(text, syntax, rounding),
        };
        self.push_unless_wall(number, || walls.has_float_text(text))
    }

    /// `number` is the decimal that `float` stands for.
    #[inline]
    pub(crate) fn push_float(&mut self, float: f64, number: Result<Number, Fault>) -> Result<(), Fault> {
        let walls = &self.options.walls;
        self.push_unless_wall(number, || walls.has_float(float))
    }

    #[inline]
    pub(crate) fn push_whole(&mut self, whole: i128) -> Result<(), Fault> {
        let number = i64::try_from(whole).map(|whole| Number::exact(whole.into()));
        self.push_float(whole as f64, number.map_err(|_| Fault::TooLarge))
    }

    #[inline]
    fn push_unless_wall(
        &mut self,
        number: Result<Number, Fault>,
        is_inexact_wall: impl FnOnce() -> bool,
    ) -> Result<(), Fault> {
        let is_wall = match number {
            Ok(Number { value, rounded: false }) => self.options.walls.has_exact(value),
            _ => is_inexact_wall(),
        };
        if is_wall {
            self.push_wall();
            return Ok(());
        }
        let Number { value, rounded } = number?;
        self.push(value)?;
        self.rounded |= rounded;
        Ok(())
    }

    #[inline]
    fn push(&mut self, value: Decimal) -> Result<(), Fault> {
        if value.places() > self.places {
            self.add_places(value.places())?;
        }
        match value.units(self.places) {
            Some(WALL) => return Err(Fault::TooLarge),
            Some(units) => self.pending.push(units),
            None => return Err(Fault::TooWide),
        }
        Ok(())
    }

    #[cold]
    fn add_places(&mut self, places: u8) -> Result<(), Fault> {
        let fits = |magnitude: u64, from: u8| Decimal::new(magnitude, 0).units(places - from).is_some();
        if !fits(self.largest, self.stored_places) || !fits(self.largest_pending(), self.places) {
            return Err(Fault::TooWide);
        }
        let factor = 10_i64.pow((places - self.places).into());
        self.pending.iter_mut().filter(|cell| **cell != WALL).for_each(|cell| *cell *= factor);
        self.places = places;
        Ok(())
    }

    fn largest_pending(&self) -> u64 {
        // Clearing the top bit turns a wall into 0.
        let magnitudes = self.pending.iter().map(|cell| cell.wrapping_abs() & i64::MAX);
        dispatch!(Level::new(), _ => magnitudes.fold(0, i64::max)) as u64
    }

    /// Moves the pending cells to the store, once there are enough of them to be worth it.
    #[inline]
    pub(crate) fn settle(&mut self) -> Result<(), Error> {
        if self.pending.len() < 1024 { Ok(()) } else { self.flush() }
    }

    fn flush(&mut self) -> Result<(), Error> {
        let factor = 10_i64.pow((self.places - self.stored_places).into());
        self.largest = (self.largest * factor as u64).max(self.largest_pending());
        let options = self.options;
        let bytes = [1, 2, 4].into_iter().find(|bytes| self.largest < 1 << (8 * bytes - 1)).unwrap_or(8);
        if factor > 1 || bytes > with_store!(&self.store, cells => item_size(cells)) {
            self.store = with_store!(&self.store, cells => match bytes {
                1 => Store::I8(converted(cells, factor, options)?),
                2 => Store::I16(converted(cells, factor, options)?),
                4 => Store::I32(converted(cells, factor, options)?),
                _ => Store::I64(converted(cells, factor, options)?),
            });
        }
        if !options.check_only {
            with_store!(&mut self.store, cells => append(cells, &self.pending, self.has_walls, options)?);
        }
        (self.stored_places, self.count) = (self.places, self.len());
        self.pending.clear();
        Ok(())
    }

    /// Lends out the cells as a grid.
    pub(crate) fn grid(&mut self, cols: usize) -> Result<Grid<'_>, Error> {
        self.flush()?;
        Ok(with_store!(&self.store, cells => walled(Grid::new(&cells[..], cols)?, wall_of(cells), self.has_walls)?))
    }

    /// The finished grid, `cols` wide.
    pub(crate) fn finish(self, cols: usize) -> Result<Sheet, Error> {
        self.finish_as(cols, false)
    }

    /// The finished grid, from cells that came column after column.
    pub(crate) fn finish_by_columns(self, cols: usize) -> Result<Sheet, Error> {
        self.finish_as(cols, true)
    }

    fn finish_as(mut self, cols: usize, by_columns: bool) -> Result<Sheet, Error> {
        self.flush()?;
        if self.count == 0 {
            return Err(Error::bad("the grid has no cells"));
        }
        let options = self.options;
        let (grid, bytes) = with_store!(self.store, cells => {
            let (wall, bytes) = (wall_of(&cells), size_of_val(&cells[..]));
            let grid = match (options.check_only, by_columns) {
                (true, _) => Grid::new(vec![0_i8], 1)?,
                (false, true) => Grid::new(transposed(&cells, cols, options)?, cols)?,
                (false, false) => Grid::new(cells, cols)?,
            };
            (walled(grid, wall, self.has_walls)?, bytes)
        });
        let mut sheet = Sheet::new(grid, self.places);
        sheet.bytes = bytes;
        sheet.notes.extend(self.rounded.then(|| rounding_note(options)));
        Ok(sheet)
    }
}

pub(crate) fn rounding_note(options: &Options) -> String {
    let how = match options.rounding {
        number::Rounding::Down => "gains were rounded down",
        number::Rounding::Up => "costs were rounded up",
        number::Rounding::Nearest => "heights were rounded",
    };
    format!("some {how} to {} decimal places", Decimal::MAX_PLACES)
}

fn item_size<T>(_: &[T]) -> usize {
    size_of::<T>()
}

fn wall_of<T: Narrow>(_: &[T]) -> i64 {
    T::WALL.into()
}

fn walled(grid: Grid<'_>, wall: i64, has_walls: bool) -> Result<Grid<'_>, lowwater::Error> {
    if has_walls { grid.with_wall(wall) } else { Ok(grid) }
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
