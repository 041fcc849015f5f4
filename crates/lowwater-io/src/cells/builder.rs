//! Cells that are already in memory, as another language hands them over.

use lowwater::Pos;

use super::collect::Collector;
use super::element::Element;
use super::refusal::cell_error;
use crate::number::float::from_f64;
use crate::number::{self, Syntax};
use crate::{DecimalMark, Error, Options, Sheet};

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
/// # Ok::<(), lowwater_io::Error>(())
/// ```
pub struct SheetBuilder<'o> {
    cells: Collector<'o>,
    cols: usize,
}

/// Each method that adds cells refuses one that is no finite number or is too large, and names it.
impl<'o> SheetBuilder<'o> {
    /// A builder for a grid that is `cols` wide.
    pub fn new(cols: usize, options: &'o Options) -> Self {
        Self { cells: Collector::new(options), cols: cols.max(1) }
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
        let pushed = self.cells.push_float(float, from_f64(float, self.cells.options.rounding));
        self.settle(pushed, float)
    }

    /// Adds a number that is written out, or a wall's text.
    pub fn text(&mut self, text: &str) -> Result<(), Error> {
        let pushed = self.cells.push_text(text, Syntax::Plain(DecimalMark::Point));
        self.settle(pushed, text)
    }

    /// Adds cells of a NumPy type such as `<f4`. Those for which `masked` holds `true` are walls.
    pub fn array(&mut self, descr: &str, bytes: &[u8], masked: &[bool]) -> Result<(), Error> {
        let (element, cols) = (Element::of_numpy_type(descr)?, self.cols);
        let locate = |index| Pos::new(index / cols, index % cols);
        let mut rest = bytes;
        for run in masked.chunk_by(bool::eq) {
            let cells = rest
                .split_off(..run.len() * element.size)
                .ok_or_else(|| Error::bad("the mask is larger than the array"))?;
            if run[0] {
                run.iter().try_for_each(|_| self.wall())?
            } else {
                element.decode(cells, &mut self.cells, locate)?
            }
        }
        element.decode(rest, &mut self.cells, locate)
    }

    /// The finished grid. It is refused if it has no cells, or its last row is short.
    pub fn finish(self) -> Result<Sheet, Error> {
        self.cells.finish(self.cols)
    }

    fn settle(&mut self, pushed: Result<(), number::Fault>, cell: impl ToString) -> Result<(), Error> {
        let index = self.cells.len();
        pushed.map_err(|fault| cell_error(fault, &cell.to_string(), index / self.cols, index % self.cols))?;
        self.cells.settle()
    }
}

impl std::fmt::Debug for SheetBuilder<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SheetBuilder").field("cols", &self.cols).finish_non_exhaustive()
    }
}
