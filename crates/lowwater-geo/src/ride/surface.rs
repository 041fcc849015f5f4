//! A raster of heights, read at any longitude and latitude.

use std::cell::OnceCell;

use lowwater::{Grid, Pos};
use lowwater_base::{Error, Note};

use super::{LonLat, POSSIBLE_HEIGHTS};
use crate::heights::metres_in_a_unit;
use crate::place::Locator;
use crate::system::Measure;
use crate::{Georef, HeightUnit, WARP_OPTIONS};

/// In metres. Larger cells hide whole hills.
const LARGEST_CELL: f64 = 300.0;
/// In metres. A raster that reaches the sea has heights under this.
const NEAR_SEA_LEVEL: f64 = 20.0;
/// In metres: the reach of the smoothing on the finest raster. A cell's size is added to it.
const LEAST_REACH: f64 = 40.0;
/// In metres.
const WIDEST_SPACING: f64 = 40.0;

/// The ground, as a raster gives it.
pub struct Surface<'r> {
    cells: &'r Grid<'r>,
    georef: &'r Georef,
    locator: Locator,
    /// For a raster in degrees, 360 of them in its own unit.
    full_turn: Option<f64>,
    metres_in_a_unit: f64,
    /// A cell's longer side, in metres.
    cell_size: f64,
    note: Option<Note>,
    /// It takes a look at every cell, so it is found only if a 0 is met.
    zero_is_no_data: OnceCell<bool>,
}

impl<'r> Surface<'r> {
    /// Cells in units of `10^-decimals` of `unit`, or else of the raster's own unit.
    ///
    /// # Errors
    ///
    /// The raster has no longitudes and latitudes, its unit is in doubt, or it is too coarse.
    pub fn new(
        cells: &'r Grid<'r>,
        decimals: u8,
        georef: Option<&'r Georef>,
        unit: Option<HeightUnit>,
    ) -> Result<Self, Error> {
        let georef = georef.ok_or_else(|| {
            Error::bad("these heights do not say where on the Earth they lie")
                .help("give a GeoTIFF, an SRTM tile, or an ESRI grid with its .prj file")
        })?;
        let locator = georef.locator().map_err(|error| {
            error.help(format!(
                "reproject it with: gdalwarp -t_srs EPSG:4326 -r bilinear {WARP_OPTIONS} FILE converted.tif ; \
                 if the file does not name its system, add that as -s_srs EPSG:CODE"
            ))
        })?;
        let (metres, note) = metres_in_a_unit(Some(georef), unit)?;
        let cell_size = longer_side(georef, &locator, cells)?;
        if cell_size > LARGEST_CELL {
            return Err(Error::bad(format!(
                "the raster's cells are {cell_size:.0} m long, which hides the hills along a road"
            ))
            .help(format!("use one with cells of up to {LARGEST_CELL} m")));
        }
        let full_turn = match georef.system.measure() {
            Measure::Angle(radians) => Some(360.0 / radians.to_degrees()),
            _ => None,
        };
        Ok(Self {
            cells,
            georef,
            locator,
            full_turn,
            metres_in_a_unit: metres * 10_f64.powi(-i32::from(decimals)),
            cell_size,
            note,
            zero_is_no_data: OnceCell::new(),
        })
    }

    /// A note, if its heights are converted to metres.
    pub fn note(&self) -> Option<Note> {
        self.note.clone()
    }

    /// The reach of the smoothing, in metres. A large cell takes in the slopes beside a road, so it is noisier.
    pub(super) fn reach(&self) -> f64 {
        LEAST_REACH + self.cell_size
    }

    /// The most metres between two samples along a line.
    pub(super) fn spacing(&self) -> f64 {
        (self.reach() / 2.0).min(WIDEST_SPACING)
    }

    /// Whether a position lies within the raster's edges.
    pub(super) fn covers(&self, position: LonLat) -> bool {
        self.row_and_col(position).is_some()
    }

    /// In metres, between the centres of the four nearest cells. `None` off the raster and on a cell with no data.
    pub(super) fn height(&self, position: LonLat) -> Option<f64> {
        let (row, col) = self.row_and_col(position)?;
        self.height_of_cell(row, col)?;
        let mut sum = 0.0;
        let mut weights = 0.0;
        for (row, row_weight) in nearest_centres(row) {
            for (col, col_weight) in nearest_centres(col) {
                if let Some(height) = self.height_of_cell(row, col) {
                    sum += row_weight * col_weight * height;
                    weights += row_weight * col_weight;
                }
            }
        }
        Some(sum / weights)
    }

    /// With their fractions, from the top-left corner.
    fn row_and_col(&self, position: LonLat) -> Option<(f64, f64)> {
        let point = self.locator.point((position.longitude, position.latitude));
        let (x, y) = point.ok()?;
        let mut across = x - self.georef.left;
        // A raster's longitudes may run from 0 to 360, or across the 180th meridian.
        if let Some(turn) = self.full_turn {
            across = across.rem_euclid(turn);
        }
        let row = (self.georef.top - y) / self.georef.dy;
        let col = across / self.georef.dx;
        self.has_cell(row, col).then_some((row, col))
    }

    fn has_cell(&self, row: f64, col: f64) -> bool {
        (0.0..self.cells.rows() as f64).contains(&row)
            && (0.0..self.cells.cols() as f64).contains(&col)
    }

    fn height_of_cell(&self, row: f64, col: f64) -> Option<f64> {
        if !self.has_cell(row, col) {
            return None;
        }
        let units = self.cells.get(Pos::new(row as usize, col as usize))?;
        if units == 0 && self.zero_is_no_data() {
            return None;
        }
        Some(units as f64 * self.metres_in_a_unit).filter(|h| POSSIBLE_HEIGHTS.contains(h))
    }

    /// A raster that was warped or clipped is often filled out with 0. Far from sea level, that is no height.
    fn zero_is_no_data(&self) -> bool {
        *self.zero_is_no_data.get_or_init(|| {
            let others = self.cells.iter().flatten().filter(|&units| units != 0);
            let mut others = others.map(|units| units as f64 * self.metres_in_a_unit);
            !others.any(|height| height.abs() < NEAR_SEA_LEVEL)
        })
    }
}

/// The two rows or columns whose centres are nearest, each with its weight.
fn nearest_centres(coordinate: f64) -> [(f64, f64); 2] {
    let first = (coordinate - 0.5).floor();
    let share = coordinate - 0.5 - first;
    [(first, 1.0 - share), (first + 1.0, share)]
}

/// That of a cell at the raster's centre, in metres on the ground.
fn longer_side(georef: &Georef, locator: &Locator, cells: &Grid<'_>) -> Result<f64, Error> {
    let position = |point: (f64, f64)| {
        let (longitude, latitude) = locator.lon_lat(point)?;
        LonLat::new(longitude, latitude)
    };
    let (x, y) = georef.centre(Pos::new(cells.rows() / 2, cells.cols() / 2));
    let centre = position((x, y))?;
    let across = centre.distance_to(position((x + georef.dx / 2.0, y))?);
    let down = centre.distance_to(position((x, y - georef.dy / 2.0))?);
    Ok(2.0 * across.max(down))
}
