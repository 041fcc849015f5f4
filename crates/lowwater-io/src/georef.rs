//! Where a raster lies on the Earth.

use lowwater::Pos;

use crate::Error;

/// A north-up raster's corner and cell size, in the units of its own coordinate system.
#[derive(Clone, Debug, PartialEq)]
pub struct Georef {
    pub(crate) left: f64,
    pub(crate) top: f64,
    pub(crate) dx: f64,
    pub(crate) dy: f64,
}

impl Georef {
    /// The map coordinates `(x, y)` of a cell's centre.
    pub fn centre(&self, at: Pos) -> (f64, f64) {
        (self.left + (at.col as f64 + 0.5) * self.dx, self.top - (at.row as f64 + 0.5) * self.dy)
    }

    /// The cell that holds a point, in a raster of this shape.
    pub(crate) fn cell_at(&self, x: f64, y: f64, rows: usize, cols: usize) -> Result<Pos, Error> {
        let (right, bottom) = (self.left + cols as f64 * self.dx, self.top - rows as f64 * self.dy);
        if !(self.left..=right).contains(&x) || !(bottom..=self.top).contains(&y) {
            return Err(Error::bad(format!("the point {x},{y} is off the map"))
                .help(format!("x runs from {} to {right}, and y from {bottom} to {}", self.left, self.top)));
        }
        let (row, col) = (((self.top - y) / self.dy) as usize, ((x - self.left) / self.dx) as usize);
        Ok(Pos::new(row.min(rows - 1), col.min(cols - 1)))
    }
}
