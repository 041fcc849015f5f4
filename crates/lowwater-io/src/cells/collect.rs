//! Gathering cells into a grid, at one decimal scale.

use fearless_simd::{Level, dispatch};
use lowwater::Grid;
use lowwater_base::number::{self, Fault, Number, Syntax};
use lowwater_base::{Decimal, Error, Flaw};

use super::batch::Batch;
use super::store::{Store, WALL};
use crate::{Options, Sheet};

/// Cells gather in `pending`, where a row that turns out to be bad can be dropped, and then move
/// to the store.
pub(crate) struct Collector<'o> {
    pub(crate) options: &'o Options,
    pub(crate) pending: Vec<i64>,
    /// The fast loop's scratch space.
    pub(crate) batch: Option<Box<Batch>>,
    decimals: u8,
    store: Store,
    stored_decimals: u8,
    count: usize,
    /// How many cells the store should make room for at once.
    expected: usize,
    /// The largest magnitude in the store.
    largest: u64,
    has_walls: bool,
    rounded: bool,
}

impl<'o> Collector<'o> {
    pub(crate) fn new(options: &'o Options) -> Self {
        let decimals = options.decimals;
        Self {
            options,
            pending: Vec::new(),
            batch: None,
            decimals,
            store: Store::new(),
            stored_decimals: decimals,
            count: 0,
            expected: 0,
            largest: 0,
            has_walls: false,
            rounded: false,
        }
    }

    /// Empties the collector but keeps its memory, and sets its scale.
    pub(crate) fn restart(&mut self, decimals: u8) {
        self.pending.clear();
        self.store.clear();
        (
            self.decimals,
            self.stored_decimals,
            self.count,
            self.largest,
        ) = (decimals, decimals, 0, 0);
    }

    /// Says that `more` cells will come, so that the store need not grow step by step.
    pub(crate) fn expect(&mut self, more: usize) {
        self.expected = self.len().saturating_add(more);
    }

    /// As `expect`, on a header's word. Room that no cell fills takes addresses, but no memory.
    pub(crate) fn expect_promised(&mut self, more: usize) {
        const MAX_TRUSTED: usize = 1 << 25;
        if more <= MAX_TRUSTED {
            self.expect(more);
        }
    }

    pub(crate) fn decimals(&self) -> u8 {
        self.decimals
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

    /// Adds numbers under 10^8 in units of `10^-decimals`, a scale no finer than the collector's.
    #[inline(always)]
    pub(crate) fn push_units(&mut self, units: &[i64], decimals: u8) {
        let first = self.pending.len();
        let factor = 10_i64.pow((self.decimals - decimals).into());
        self.pending
            .extend(units.iter().map(|units| units * factor));
        for wall in self.options.walls.in_units(self.decimals) {
            for cell in &mut self.pending[first..] {
                self.has_walls |= *cell == wall;
                *cell = if *cell == wall { WALL } else { *cell };
            }
        }
    }

    /// Adds whole numbers of up to 32 bits, which fit at any scale.
    #[inline(always)]
    pub(crate) fn push_short(&mut self, wholes: &[i64]) {
        let walls = &self.options.walls.whole;
        if self.decimals == 0 && walls.is_empty() {
            return self.pending.extend_from_slice(wholes);
        }
        let first = self.pending.len();
        let unit = 10_i64.pow(self.decimals.into());
        self.pending.extend(wholes.iter().map(|whole| whole * unit));
        // Most blocks hold no wall, and looking for one goes on vectors.
        for &wall in walls {
            if dispatch!(Level::new(), _ => wholes.iter().fold(false, |found, &whole| found | (whole == wall)))
            {
                self.has_walls = true;
                for (cell, &whole) in self.pending[first..].iter_mut().zip(wholes) {
                    *cell = if whole == wall { WALL } else { *cell };
                }
            }
        }
    }

    /// Adds `count` cells that `write` gives at the present scale. It says whether any was rounded,
    /// or gives up with `None`; then none is added, and the result is `false`.
    #[inline]
    pub(crate) fn push_block(
        &mut self,
        count: usize,
        has_walls: bool,
        write: impl FnOnce(&mut [i64]) -> Option<bool>,
    ) -> bool {
        let before = self.pending.len();
        self.pending.resize(before + count, 0);
        let Some(rounded) = write(&mut self.pending[before..]) else {
            self.pending.truncate(before);
            return false;
        };
        self.rounded |= rounded;
        self.has_walls |= has_walls;
        true
    }

    /// Adds the cells of `piece`, which has been flushed. If the two do not fit one scale, it adds
    /// none and returns `false`.
    pub(crate) fn absorb(&mut self, piece: &mut Self) -> Result<bool, Error> {
        let decimals = self.decimals.max(piece.decimals);
        if piece.add_decimals(decimals).is_err() || self.add_decimals(decimals).is_err() {
            return Ok(false);
        }
        // Each store widens to hold the other's cells.
        piece.flush()?;
        self.flush()?;
        self.largest = self.largest.max(piece.largest);
        piece.largest = self.largest;
        piece.flush()?;
        self.flush()?;
        if !self.store.extend(&piece.store, self.options)? {
            return Ok(false);
        }
        self.count += piece.count;
        self.rounded |= piece.rounded;
        self.has_walls |= piece.has_walls;
        Ok(true)
    }

    pub(crate) fn push_text(&mut self, text: &str, syntax: Syntax) -> Result<(), Fault> {
        let walls = &self.options.walls;
        let rounding = self.options.rounding;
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
    pub(crate) fn push_float(
        &mut self,
        float: f64,
        number: Result<Number, Fault>,
    ) -> Result<(), Fault> {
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
        if self.options.walls.has(number, is_inexact_wall) {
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
        if value.decimals() > self.decimals {
            self.add_decimals(value.decimals())?;
        }
        match value.units(self.decimals) {
            Some(WALL) => return Err(Fault::TooLarge),
            Some(units) => self.pending.push(units),
            None => return Err(Fault::TooWide),
        }
        Ok(())
    }

    #[cold]
    fn add_decimals(&mut self, decimals: u8) -> Result<(), Fault> {
        let fits =
            |magnitude: u64, from: u8| Decimal::new(magnitude, 0).units(decimals - from).is_some();
        if !fits(self.largest, self.stored_decimals) || !fits(self.largest_pending(), self.decimals)
        {
            return Err(Fault::TooWide);
        }
        let factor = 10_i64.pow((decimals - self.decimals).into());
        self.pending
            .iter_mut()
            .filter(|cell| **cell != WALL)
            .for_each(|cell| *cell *= factor);
        self.decimals = decimals;
        Ok(())
    }

    fn largest_pending(&self) -> u64 {
        // Clearing the top bit turns a wall into 0.
        let magnitudes = self
            .pending
            .iter()
            .map(|cell| cell.wrapping_abs() & i64::MAX);
        dispatch!(Level::new(), _ => magnitudes.fold(0, i64::max)) as u64
    }

    /// Moves the pending cells to the store, once there are enough of them to be worth it.
    #[inline]
    pub(crate) fn settle(&mut self) -> Result<(), Error> {
        if self.pending.len() < 1024 {
            Ok(())
        } else {
            self.flush()
        }
    }

    pub(crate) fn flush(&mut self) -> Result<(), Error> {
        let factor = 10_i64.pow((self.decimals - self.stored_decimals).into());
        self.largest = (self.largest * factor as u64).max(self.largest_pending());
        let expected = if self.options.check_only {
            0
        } else {
            self.expected
        };
        self.store
            .rescale(factor, self.largest, expected, self.options)?;
        if !self.options.check_only {
            self.store
                .append(&self.pending, self.has_walls, self.options)?;
        }
        (self.stored_decimals, self.count) = (self.decimals, self.len());
        self.pending.clear();
        Ok(())
    }

    /// Lends out the cells as a grid.
    pub(crate) fn grid(&mut self, cols: usize) -> Result<Grid<'_>, Error> {
        self.flush()?;
        Ok(self.store.as_grid(cols, self.has_walls)?)
    }

    /// The finished grid, `cols` wide.
    pub(crate) fn finish(mut self, cols: usize) -> Result<Sheet, Error> {
        self.flush()?;
        if self.count == 0 {
            return Err(Error::flawed(Flaw::NoCells, "the grid has no cells"));
        }
        let bytes = self.store.bytes();
        let grid = if self.options.check_only {
            Grid::new(vec![0_i8], 1)
        } else {
            self.store.into_grid(cols, self.has_walls)
        };
        let mut sheet = Sheet::new(grid?, self.decimals);
        sheet.bytes = bytes;
        if self.rounded {
            sheet.notes.push(self.options.rounding.note());
        }
        Ok(sheet)
    }

    /// The finished grid, from cells that came column after column.
    pub(crate) fn finish_by_columns(mut self, cols: usize) -> Result<Sheet, Error> {
        self.flush()?;
        if !self.options.check_only {
            self.store.transpose(cols, self.options)?;
        }
        self.finish(cols)
    }
}
