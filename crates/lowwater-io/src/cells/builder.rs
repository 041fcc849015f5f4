//! Cells that are already in memory, as another language hands them over.

use lowwater::Pos;
use lowwater_base::number::float::from_f64;
use lowwater_base::number::{self, Syntax};
use lowwater_base::{DecimalMark, Error};

use super::collect::Collector;
use super::element::Element;
use super::pieces::{PIECE_CELLS, gather};
use super::refusal::cell_error;
use super::transpose::{BAND_ROWS, copy_rows_of_bytes};
use crate::{Options, Sheet};

/// Builds a [`Sheet`] cell by cell, row after row, under the same rules as a file.
///
/// ```
/// use lowwater_io::{Options, SheetBuilder};
///
/// let options = Options::new();
/// let mut builder = SheetBuilder::new(3, &options);
/// builder.float(-0.1)?;
/// builder.text("2.25")?;
/// builder.wall()?;
/// let sheet = builder.finish()?;
/// assert_eq!(sheet.grid().iter().collect::<Vec<_>>(), [Some(-10), Some(225), None]);
/// # Ok::<(), lowwater_base::Error>(())
/// ```
pub struct SheetBuilder<'o> {
    cells: Collector<'o>,
    cols: usize,
}

/// Each method that adds cells refuses one that is no finite number or is too large, and names it.
impl<'o> SheetBuilder<'o> {
    /// A builder for a grid that is `cols` wide.
    pub fn new(cols: usize, options: &'o Options) -> Self {
        Self {
            cells: Collector::new(options),
            cols: cols.max(1),
        }
    }

    /// Adds a wall.
    pub fn wall(&mut self) -> Result<(), Error> {
        self.cells.push_wall();
        self.cells.settle()
    }

    /// Adds a whole number.
    pub fn whole(&mut self, whole: i64) -> Result<(), Error> {
        let pushed = self.cells.push_whole(whole.into());
        self.settle(pushed, whole)
    }

    /// Adds the shortest decimal that a float stands for.
    pub fn float(&mut self, float: f64) -> Result<(), Error> {
        let pushed = self
            .cells
            .push_float(float, from_f64(float, self.cells.options.rounding));
        self.settle(pushed, float)
    }

    /// Adds a number that is written out, or a wall's text.
    pub fn text(&mut self, text: &str) -> Result<(), Error> {
        let pushed = self
            .cells
            .push_text(text, Syntax::Plain(DecimalMark::Point));
        self.settle(pushed, text)
    }

    /// Adds cells of a NumPy type such as `<f4`. Those for which `masked` holds `true` are walls.
    pub fn array(&mut self, descr: &str, bytes: &[u8], masked: &[bool]) -> Result<(), Error> {
        let element = Element::of_numpy_type(descr)?;
        let cols = self.cols;
        let count = self.announce(bytes.len() / element.size, masked)?;
        gather(
            &mut self.cells,
            count.div_ceil(PIECE_CELLS),
            PIECE_CELLS,
            |piece, (), cells| {
                let bytes = nth(bytes, PIECE_CELLS * element.size, piece);
                let masked = nth(masked, PIECE_CELLS, piece);
                element.decode(bytes, masked, cells, |index| {
                    Pos::new(index / cols, index % cols)
                })
            },
        )
    }

    /// As [`array`](Self::array), for whole rows whose `bytes` lie column after column, in Fortran
    /// order. `masked` still goes row after row.
    pub fn array_by_columns(
        &mut self,
        descr: &str,
        bytes: &[u8],
        masked: &[bool],
    ) -> Result<(), Error> {
        let element = Element::of_numpy_type(descr)?;
        let cols = self.cols;
        if !bytes
            .len()
            .is_multiple_of(cols.saturating_mul(element.size))
        {
            return Err(Error::bad("the array's columns are not all of one length"));
        }
        let rows = self.announce(bytes.len() / element.size, masked)? / cols;
        let band_rows = (PIECE_CELLS / cols).max(BAND_ROWS).min(rows.max(1));
        gather(
            &mut self.cells,
            rows.div_ceil(band_rows),
            band_rows * cols,
            |piece, band: &mut Vec<u8>, cells| {
                let top = piece * band_rows;
                band.resize(band_rows.min(rows - top) * cols * element.size, 0);
                copy_rows_of_bytes(bytes, element.size, cols, top, band);
                let masked = nth(masked, band_rows * cols, piece);
                element.decode(band, masked, cells, |index| {
                    Pos::new(index / cols, index % cols)
                })
            },
        )
    }

    /// The finished grid. It is refused if it has no cells, or its last row is short.
    pub fn finish(self) -> Result<Sheet, Error> {
        self.cells.finish(self.cols)
    }

    /// Prepares for an array of `count` cells, and gives that number back.
    fn announce(&mut self, count: usize, masked: &[bool]) -> Result<usize, Error> {
        if masked.len() > count {
            return Err(Error::bad("the mask is larger than the array"));
        }
        self.cells.expect(count);
        Ok(count)
    }

    fn settle(
        &mut self,
        pushed: Result<(), number::Fault>,
        cell: impl ToString,
    ) -> Result<(), Error> {
        let index = self.cells.len();
        pushed.map_err(|fault| {
            cell_error(
                fault,
                &cell.to_string(),
                index / self.cols,
                index % self.cols,
            )
        })?;
        self.cells.settle()
    }
}

/// One of the pieces of `len` items each. Past the end it is empty.
fn nth<T>(items: &[T], len: usize, piece: usize) -> &[T] {
    items.chunks(len).nth(piece).unwrap_or_default()
}

impl std::fmt::Debug for SheetBuilder<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SheetBuilder")
            .field("cols", &self.cols)
            .finish_non_exhaustive()
    }
}
