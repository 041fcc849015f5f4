//! Where a raster lies on the Earth.

use lowwater::Pos;

use crate::error::{Error, Note, Setting, message};
use crate::geo::keys::{
    ANGULAR_UNITS, DEGREE, FOOT, GEOGRAPHIC, GEOGRAPHIC_SYSTEM, GeoKeys, LINEAR_UNITS, METRE, MODEL_TYPE, PROJECTED,
    PROJECTED_SYSTEM, SURVEY_FOOT, USER_DEFINED, WEB_MERCATOR,
};

/// A north-up raster's corner and cell size, in the units of its own coordinate system.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Georef {
    pub(crate) left: f64,
    pub(crate) top: f64,
    pub(crate) dx: f64,
    pub(crate) dy: f64,
    pub(crate) keys: GeoKeys,
    /// The file names no other unit for its values.
    pub(crate) heights_may_be_metres: bool,
}

/// With no stated units, a cell smaller than this is taken to be in degrees.
const SMALLEST_METRIC_CELL: f64 = 0.01;

pub(crate) fn no_cell_size(cause: &str) -> Error {
    Error::bad(cause).help(message!["give the cells' size in metres, across and down, with ", Setting::CellSize])
}

/// The metres in a degree of longitude and of latitude, on the WGS84 ellipsoid.
fn metres_per_degree(latitude: f64) -> (f64, f64) {
    const AXIS: f64 = 6_378_137.0;
    const FLATTENING: f64 = 1.0 / 298.257_223_563;
    let eccentricity_squared = FLATTENING * (2.0 - FLATTENING);
    let (sin, cos) = latitude.to_radians().sin_cos();
    let w = (1.0 - eccentricity_squared * sin * sin).sqrt();
    ((AXIS / w * cos).to_radians(), (AXIS * (1.0 - eccentricity_squared) / w.powi(3)).to_radians())
}

impl Georef {
    /// A raster of `rows` rows whose lower-left corner is the origin, in no known system.
    pub fn at_origin(rows: usize, dx: f64, dy: f64) -> Self {
        Self { left: 0.0, top: rows as f64 * dy, dx, dy, keys: GeoKeys::default(), heights_may_be_metres: true }
    }

    /// The EPSG code of the coordinate system, if the file gives one.
    pub fn epsg(&self) -> Option<u16> {
        let key = if self.keys.get(MODEL_TYPE)? == GEOGRAPHIC { GEOGRAPHIC_SYSTEM } else { PROJECTED_SYSTEM };
        self.keys.get(key).filter(|code| (1..USER_DEFINED).contains(code))
    }

    /// A cell's size in metres in a raster of `rows` rows, and a note on how that was found.
    pub(crate) fn cell_size(&self, rows: usize) -> Result<((f64, f64), Option<Note>), Error> {
        let (dx, dy) = (self.dx, self.dy);
        // A file may give only its system's code. These are the UTM zones, which are in metres.
        let is_utm = matches!(self.epsg(), Some(32601..=32660 | 32701..=32760 | 25828..=25838 | 26901..=26923));
        match (self.keys.get(MODEL_TYPE), self.keys.get(LINEAR_UNITS).or(is_utm.then_some(METRE))) {
            (Some(GEOGRAPHIC), _) if self.keys.get(ANGULAR_UNITS).is_none_or(|units| units == DEGREE) => {
                let latitude = self.top - rows as f64 * dy / 2.0;
                if latitude.abs() >= 90.0 {
                    return Err(no_cell_size(&format!("the raster's centre is at latitude {latitude}")));
                }
                let (east, north) = metres_per_degree(latitude);
                let cell_size = (dx * east, dy * north);
                Ok((cell_size, Some(Note::CellsInDegrees { latitude, cell_size })))
            }
            (Some(PROJECTED), _) if self.epsg() == Some(WEB_MERCATOR) => {
                Err(no_cell_size("the raster is in Web Mercator, whose metres are not those of the ground"))
            }
            (Some(GEOGRAPHIC), _) => Err(no_cell_size("the raster's angles are not in degrees")),
            (_, Some(METRE)) => Ok(((dx, dy), None)),
            (_, Some(FOOT | SURVEY_FOOT)) => Err(no_cell_size("the raster's cells are measured in feet")),
            (_, Some(_)) | (Some(PROJECTED), None) => {
                Err(no_cell_size("the raster does not say that its cells are measured in metres"))
            }
            _ if dx.min(dy) < SMALLEST_METRIC_CELL => {
                Err(no_cell_size(&format!("a cell size of {} looks like degrees, and not metres", dx.min(dy))))
            }
            _ => Ok(((dx, dy), None)),
        }
    }

    /// The map coordinates `(x, y)` of a cell's centre.
    pub fn centre(&self, at: Pos) -> (f64, f64) {
        (self.left + (at.col as f64 + 0.5) * self.dx, self.top - (at.row as f64 + 0.5) * self.dy)
    }

    /// The map coordinates of a longitude and a latitude on WGS84.
    pub(crate) fn project(&self, longitude: f64, latitude: f64) -> Result<(f64, f64), Error> {
        self.lon_lat((longitude, latitude))
    }

    /// The longitude and latitude on WGS84 of a point in map coordinates.
    ///
    /// # Errors
    ///
    /// The coordinate system is unknown.
    pub fn lon_lat(&self, point: (f64, f64)) -> Result<(f64, f64), Error> {
        if self.epsg() == Some(4326) { Ok(point) } else { Err(Error::bad("the raster's coordinate system is unknown")) }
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
