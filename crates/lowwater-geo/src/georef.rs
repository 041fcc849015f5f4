//! Where a raster lies on the Earth.

use lowwater::Pos;
use lowwater_base::Error;

use crate::system::System;
use crate::unit::{StatedUnit, metres_in};

/// A north-up raster's corner and cell size, in the units of its own coordinate system.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Georef {
    /// The x of its left edge.
    pub left: f64,
    /// The y of its top edge.
    pub top: f64,
    /// A cell's width.
    pub dx: f64,
    /// A cell's height, which is positive.
    pub dy: f64,
    /// Its coordinate system.
    #[serde(flatten)]
    pub system: System,
    /// The file names no other unit for its values.
    pub(crate) heights_may_be_metres: bool,
    /// The metres in a unit of its values, if the file names a unit that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) height_unit: Option<f64>,
    /// What the customary marks of no-data became when the raster's scale and offset were applied.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scaled_marks: Vec<String>,
}

impl Georef {
    /// A raster of `rows` rows whose lower-left corner is the origin, in no known system.
    pub fn at_origin(rows: usize, dx: f64, dy: f64) -> Self {
        Self::new((0.0, rows as f64 * dy), (dx, dy), System::default(), None)
    }

    /// `band_unit` is the name that the file gives to the unit of its values, apart from the system.
    pub fn new(
        (left, top): (f64, f64),
        (dx, dy): (f64, f64),
        system: System,
        band_unit: Option<&str>,
    ) -> Self {
        let unit = match (
            metres_in(band_unit.unwrap_or_default()),
            system.vertical_unit(),
        ) {
            // The two kinds of foot count as one.
            (StatedUnit::Known(band), StatedUnit::Known(vertical))
                if (band / vertical - 1.0).abs() > 1e-4 =>
            {
                StatedUnit::Unknown
            }
            (band, vertical) => band.or(vertical),
        };
        let heights_may_be_metres = matches!(unit, StatedUnit::Unstated | StatedUnit::Known(1.0));
        Self {
            left,
            top,
            dx,
            dy,
            system,
            heights_may_be_metres,
            height_unit: unit.size(),
            scaled_marks: Vec::new(),
        }
    }

    /// The EPSG code of the coordinate system, if the file gives one or its description has one.
    pub fn epsg(&self) -> Option<u16> {
        self.system.epsg()
    }

    /// The affine transform in GDAL's order: left, a cell's width, 0, top, 0, and minus its height.
    pub fn transform(&self) -> [f64; 6] {
        [self.left, self.dx, 0.0, self.top, 0.0, -self.dy]
    }

    /// The map coordinates `(x, y)` of a cell's centre.
    pub fn centre(&self, at: Pos) -> (f64, f64) {
        (
            self.left + (at.col as f64 + 0.5) * self.dx,
            self.top - (at.row as f64 + 0.5) * self.dy,
        )
    }

    /// The cell that holds a point, in a raster of this shape.
    pub fn cell_at(&self, x: f64, y: f64, rows: usize, cols: usize) -> Result<Pos, Error> {
        let right = self.left + cols as f64 * self.dx;
        let bottom = self.top - rows as f64 * self.dy;
        if !(self.left..=right).contains(&x) || !(bottom..=self.top).contains(&y) {
            return Err(
                Error::bad(format!("the point {x},{y} is off the map")).help(format!(
                    "x runs from {} to {right}, and y from {bottom} to {}",
                    self.left, self.top
                )),
            );
        }
        let (row, col) = (
            ((self.top - y) / self.dy) as usize,
            ((x - self.left) / self.dx) as usize,
        );
        Ok(Pos::new(row.min(rows - 1), col.min(cols - 1)))
    }
}
