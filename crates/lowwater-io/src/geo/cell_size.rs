//! The size of a raster's cells on the ground.

use super::georef::Georef;
use super::projection::Projection;
use super::system::Measure;
use crate::error::{Error, Note, Setting, message};

/// With no stated unit, a cell smaller than this is taken to be in degrees.
pub(super) const SMALLEST_METRIC_CELL: f64 = 0.01;
/// A file's own figure is kept if it is this near the ground's.
const KEPT_WITHIN: f64 = 0.01;
/// A size that varies by more than this across the raster is noted.
const NOTED_SPREAD: f64 = 0.02;
/// A cell is sheared if taking it for a rectangle misstates its diagonals by more than this.
const MAX_SHEAR: f64 = 0.02;

/// The WGS84 ellipsoid.
const AXIS: f64 = 6_378_137.0;
const FLATTENING: f64 = 1.0 / 298.257_223_563;
const ECCENTRICITY_SQUARED: f64 = FLATTENING * (2.0 - FLATTENING);

/// Metres, across and down.
type Size = (f64, f64);

pub(super) fn no_cell_size(cause: &str) -> Error {
    Error::bad(cause).help(message!["give the cells' size in metres, across and down, with ", Setting::CellSize])
}

/// The metres in a degree of longitude and of latitude.
fn metres_per_degree(latitude: f64) -> Size {
    let (sin, cos) = latitude.to_radians().sin_cos();
    let w = (1.0 - ECCENTRICITY_SQUARED * sin * sin).sqrt();
    ((AXIS / w * cos).to_radians(), (AXIS * (1.0 - ECCENTRICITY_SQUARED) / w.powi(3)).to_radians())
}

/// A place as a point in space, where distances hold at the poles and across the 180th meridian too.
fn in_space((longitude, latitude): (f64, f64)) -> [f64; 3] {
    let ((sin, cos), (east, toward)) = (latitude.to_radians().sin_cos(), longitude.to_radians().sin_cos());
    let radius = AXIS / (1.0 - ECCENTRICITY_SQUARED * sin * sin).sqrt();
    [radius * cos * toward, radius * cos * east, radius * (1.0 - ECCENTRICITY_SQUARED) * sin]
}

fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn error(used: Size, ground: Size) -> f64 {
    (used.0 / ground.0 - 1.0).abs().max((used.1 / ground.1 - 1.0).abs())
}

impl Georef {
    /// A cell's size on the ground, in metres across and down, and notes on how that was found.
    /// `shape` is the raster's rows and columns.
    ///
    /// # Errors
    ///
    /// The raster's coordinate system does not settle it.
    pub fn cell_size(&self, shape: (usize, usize)) -> Result<(Size, Vec<Note>), Error> {
        if let Some(radius) = self.system.other_planet() {
            let kilometres = radius / 1000.0;
            return Err(no_cell_size(&format!("the raster is not of the Earth: its radius is {kilometres:.0} km")));
        }
        let smaller = self.dx.min(self.dy);
        match self.system.measure() {
            Measure::Angle(radians) => self.size_of_angles(radians.to_degrees(), shape),
            Measure::Length(metres) => self.size_of_lengths(metres, shape),
            Measure::Unknown => Err(no_cell_size("the raster's coordinate system and its unit are unknown")),
            Measure::NoSystem if smaller < SMALLEST_METRIC_CELL => {
                Err(no_cell_size(&format!("a cell size of {smaller} looks like degrees, and not metres")))
            }
            Measure::NoSystem => Ok(((self.dx, self.dy), Vec::new())),
        }
    }

    /// The centres of the cells at the raster's corners, sides and middle. The middle is the fifth.
    fn samples(&self, (rows, cols): (usize, usize)) -> [(f64, f64); 9] {
        let along = |count: usize, third: usize| 0.5 + (count as f64 - 1.0) * third as f64 / 2.0;
        std::array::from_fn(|at| (self.left + along(cols, at % 3) * self.dx, self.top - along(rows, at / 3) * self.dy))
    }

    fn size_of_angles(&self, degrees: f64, shape: (usize, usize)) -> Result<(Size, Vec<Note>), Error> {
        let size_at = |latitude: f64| {
            let (east, north) = metres_per_degree(latitude);
            (latitude.abs() < 90.0).then_some((self.dx * degrees * east, self.dy * degrees * north))
        };
        let latitude = (self.top - shape.0 as f64 * self.dy / 2.0) * degrees;
        let cell_size =
            size_at(latitude).ok_or_else(|| no_cell_size(&format!("the raster's centre is at latitude {latitude}")))?;
        let sizes: Vec<Size> = self.samples(shape).iter().filter_map(|(_, y)| size_at(y * degrees)).collect();
        let notes = [Note::CellsInDegrees { latitude, cell_size }].into_iter().chain(variation(cell_size, &sizes));
        Ok((cell_size, notes.collect()))
    }

    fn size_of_lengths(&self, metres: f64, shape: (usize, usize)) -> Result<(Size, Vec<Note>), Error> {
        let stated = (self.dx * metres, self.dy * metres);
        let mut notes = Vec::from_iter((metres != 1.0).then_some(Note::CellsConverted { cell_size: stated }));
        let Some(projection) = self.system.projection() else {
            if self.system.has_coded_projection() {
                notes.push(Note::ScaleUnchecked);
            } else if self.system.has_stated_projection() {
                return Err(no_cell_size("the raster's projection is unknown, and so is its scale on the ground"));
            }
            return Ok((stated, notes));
        };
        let cells = self.samples(shape).map(|point| self.on_ground(&projection, point, metres));
        let (ground, shear) =
            cells[4].ok_or_else(|| no_cell_size("the raster's centre lies outside its projection"))?;
        if shear > MAX_SHEAR {
            let percent = shear * 100.0;
            let cause =
                format!("the raster's cells are sheared on the ground, so diagonals would be {percent:.0}% off");
            return Err(Error::bad(cause).help(message![
                "reproject it with gdalwarp -t_srs, or take them for rectangles with ",
                Setting::CellSize
            ]));
        }
        let mut used = stated;
        if error(stated, ground) > KEPT_WITHIN {
            (used, notes) = (ground, vec![Note::CellsOnGround { stated, cell_size: ground }]);
        }
        let sizes: Vec<Size> = cells.iter().flatten().map(|(size, _)| *size).collect();
        notes.extend(variation(used, &sizes));
        Ok((used, notes))
    }

    /// The size and the shear of the cell around a point. `metres` is the map's unit.
    fn on_ground(&self, projection: &Projection, (x, y): (f64, f64), metres: f64) -> Option<(Size, f64)> {
        // Long beside the projection's own error, and short beside the Earth.
        let step = 100.0 / metres;
        let side = |(east, north): (f64, f64), length: f64| {
            let from = in_space(projection.unproject((x - east, y - north))?);
            let to = in_space(projection.unproject((x + east, y + north))?);
            Some([0, 1, 2].map(|axis| (to[axis] - from[axis]) * length / (2.0 * step)))
        };
        let (across, down) = (side((step, 0.0), self.dx)?, side((0.0, step), self.dy)?);
        let (width, height) = (dot(across, across).sqrt(), dot(down, down).sqrt());
        let shear = dot(across, down).abs() / (width * width + height * height);
        (width > 0.0 && height > 0.0 && shear.is_finite()).then_some(((width, height), shear))
    }
}

/// A note on the worst error of `used`, if the cells' `sizes` differ much.
fn variation(used: Size, sizes: &[Size]) -> Option<Note> {
    let worst = |size: Size| sizes.iter().map(|&ground| error(size, ground)).fold(0.0, f64::max);
    sizes.iter().any(|&size| worst(size) > NOTED_SPREAD).then(|| Note::CellSizeVaries { worst_error: worst(used) })
}
