//! The size of a raster's cells on the ground.

use lowwater_base::{Error, Note, Setting, message};

use crate::Georef;
use crate::projection::Projection;
use crate::system::Measure;

/// With no stated unit, a cell smaller than this is taken to be in degrees.
pub(crate) const SMALLEST_METRIC_CELL: f64 = 0.01;
/// A file's own figure is kept if it is this near the ground's.
const KEPT_WITHIN: f64 = 0.01;
/// One size serves all rows if theirs differ by no more than this.
const MAX_SPREAD_OF_ROWS: f64 = 0.01;
/// A row has one size, so its cells may differ by no more than this.
const MAX_SPREAD_IN_A_ROW: f64 = 0.02;
/// A row that is centred on a pole is taken to be at this latitude, so that its cells have a width.
const NEAR_POLE: f64 = 89.9999;
/// A cell is sheared if taking it for a rectangle misstates its diagonals by more than this.
const MAX_SHEAR: f64 = 0.02;

/// The WGS84 ellipsoid.
const AXIS: f64 = 6_378_137.0;
const FLATTENING: f64 = 1.0 / 298.257_223_563;
const ECCENTRICITY_SQUARED: f64 = FLATTENING * (2.0 - FLATTENING);

/// Metres, across and down.
type Size = (f64, f64);

pub(crate) fn no_cell_size(cause: &str) -> Error {
    Error::bad(cause).help(message![
        "give the cells' size in metres, across and down, with ",
        Setting::CellSize
    ])
}

/// The metres in a degree of longitude and of latitude.
fn metres_per_degree(latitude: f64) -> Size {
    let (sin, cos) = latitude.to_radians().sin_cos();
    let w = (1.0 - ECCENTRICITY_SQUARED * sin * sin).sqrt();
    (
        (AXIS / w * cos).to_radians(),
        (AXIS * (1.0 - ECCENTRICITY_SQUARED) / w.powi(3)).to_radians(),
    )
}

/// A place as a point in space, where distances hold at the poles and across the 180th meridian too.
pub(crate) fn in_space((longitude, latitude): (f64, f64)) -> [f64; 3] {
    let ((sin, cos), (east, toward)) = (
        latitude.to_radians().sin_cos(),
        longitude.to_radians().sin_cos(),
    );
    let radius = AXIS / (1.0 - ECCENTRICITY_SQUARED * sin * sin).sqrt();
    [
        radius * cos * toward,
        radius * cos * east,
        radius * (1.0 - ECCENTRICITY_SQUARED) * sin,
    ]
}

fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn error(used: Size, ground: Size) -> f64 {
    (used.0 / ground.0 - 1.0)
        .abs()
        .max((used.1 / ground.1 - 1.0).abs())
}

/// How much the largest of some sizes exceeds the smallest, as a fraction.
fn spread(sizes: &[Size]) -> f64 {
    let pairs = sizes
        .iter()
        .flat_map(|&first| sizes.iter().map(move |&second| error(first, second)));
    pairs.fold(0.0, f64::max)
}

/// The first, middle and last of `count` rows or columns.
fn ends_and_middle(count: usize) -> [f64; 3] {
    let last = count as f64 - 1.0;
    [0.0, last / 2.0, last]
}

fn needs_reprojecting(cause: String) -> Error {
    Error::bad(cause).help(message![
        "reproject it with `gdalwarp -t_srs EPSG:4326 -r bilinear -ot Float32 -dstnodata nan IN OUT.tif`, \
        or give all its cells one size with ",
        Setting::CellSize
    ])
}

/// How a raster's coordinates become metres on the ground.
enum Ruler {
    /// They are metres already, in no known system or in a local one.
    Flat {
        metres: f64,
    },
    Angles {
        degrees: f64,
    },
    Projected {
        metres: f64,
        projection: Box<Projection>,
    },
}

impl Georef {
    /// The size of the cell at the raster's centre, in metres across and down, and notes on how that
    /// was found. `shape` is the raster's rows and columns.
    ///
    /// # Errors
    ///
    /// The raster's coordinate system does not settle it, or its cells are no rectangles of one size a row.
    pub fn cell_size(&self, shape: (usize, usize)) -> Result<(Size, Vec<Note>), Error> {
        let ruler = self.ruler()?;
        let [first, on_ground, last] = self.sampled_rows(&ruler, shape)?;
        let mut notes = Vec::new();
        let mut cell_size = on_ground;
        match ruler {
            Ruler::Angles { degrees } => {
                let latitude = (self.top - shape.0 as f64 * self.dy / 2.0) * degrees;
                notes.push(Note::CellsInDegrees {
                    latitude,
                    cell_size,
                });
            }
            Ruler::Flat { metres } | Ruler::Projected { metres, .. } => {
                let stated = (self.dx * metres, self.dy * metres);
                if error(stated, on_ground) > KEPT_WITHIN {
                    notes.push(Note::CellsOnGround { stated, cell_size });
                } else {
                    cell_size = stated;
                    notes.extend((metres != 1.0).then_some(Note::CellsConverted { cell_size }));
                }
            }
        }
        if spread(&[first, on_ground, last]) > MAX_SPREAD_OF_ROWS {
            notes.push(Note::RowsHaveOwnSizes { first, last });
        }
        Ok((cell_size, notes))
    }

    /// The size of each row's cells, unless [`cell_size`](Self::cell_size) serves them all.
    pub fn row_sizes(&self, shape: (usize, usize)) -> Result<Option<Vec<Size>>, Error> {
        let ruler = self.ruler()?;
        if spread(&self.sampled_rows(&ruler, shape)?) <= MAX_SPREAD_OF_ROWS {
            return Ok(None);
        }
        let [_, middle, _] = ends_and_middle(shape.1);
        let size_of = |row: usize| self.size_of_cell(&ruler, row as f64, middle);
        (0..shape.0)
            .map(size_of)
            .collect::<Result<_, _>>()
            .map(Some)
    }

    fn ruler(&self) -> Result<Ruler, Error> {
        if let Some(radius) = self.system.other_planet() {
            let kilometres = radius / 1000.0;
            return Err(no_cell_size(&format!(
                "the raster is not of the Earth: its radius is {kilometres:.0} km"
            )));
        }
        let smaller = self.dx.min(self.dy);
        match self.system.measure() {
            Measure::Angle(radians) => Ok(Ruler::Angles {
                degrees: radians.to_degrees(),
            }),
            Measure::Length(metres) => match self.system.projection() {
                Some(projection) => Ok(Ruler::Projected {
                    metres,
                    projection: Box::new(projection),
                }),
                None if self.system.has_coded_projection()
                    || self.system.has_stated_projection() =>
                {
                    let (across, down) = (self.dx * metres, self.dy * metres);
                    Err(no_cell_size(&format!(
                        "the raster's projection is unknown, and so is its scale on the ground; \
                         on the map a cell is {across} by {down} m"
                    )))
                }
                None => Ok(Ruler::Flat { metres }),
            },
            Measure::Unknown => Err(no_cell_size(
                "the raster's coordinate system and its unit are unknown",
            )),
            Measure::NoSystem if smaller < SMALLEST_METRIC_CELL => Err(no_cell_size(&format!(
                "a cell size of {smaller} looks like degrees, and not metres"
            ))),
            Measure::NoSystem => Ok(Ruler::Flat { metres: 1.0 }),
        }
    }

    /// The sizes of the first, middle and last rows, each of which must have one size all along.
    fn sampled_rows(
        &self,
        ruler: &Ruler,
        (rows, cols): (usize, usize),
    ) -> Result<[Size; 3], Error> {
        let size_of_row = |row: f64| {
            let [left, middle, right] =
                ends_and_middle(cols).map(|col| self.size_of_cell(ruler, row, col));
            let sizes = [middle?, left?, right?];
            if spread(&sizes) > MAX_SPREAD_IN_A_ROW {
                let percent = spread(&sizes) * 100.0;
                let cause = format!(
                    "the cells' size on the ground varies by {percent:.1}% along a row of the raster"
                );
                return Err(needs_reprojecting(cause));
            }
            Ok(sizes[0])
        };
        let [first, middle, last] = ends_and_middle(rows);
        let middle = size_of_row(middle)?;
        Ok([size_of_row(first)?, middle, size_of_row(last)?])
    }

    /// The size on the ground of the cell at a row and column, which may lie between two.
    fn size_of_cell(&self, ruler: &Ruler, row: f64, col: f64) -> Result<Size, Error> {
        let x = self.left + (col + 0.5) * self.dx;
        let y = self.top - (row + 0.5) * self.dy;
        match ruler {
            Ruler::Flat { metres } => Ok((self.dx * metres, self.dy * metres)),
            Ruler::Angles { degrees } => {
                let latitude = y * degrees;
                if latitude.abs() > 90.0 + self.dy * degrees / 2.0 {
                    return Err(no_cell_size(&format!(
                        "the raster has a row at latitude {latitude}"
                    )));
                }
                let (east, north) = metres_per_degree(latitude.clamp(-NEAR_POLE, NEAR_POLE));
                Ok((self.dx * degrees * east, self.dy * degrees * north))
            }
            Ruler::Projected { metres, projection } => {
                let outside = || {
                    needs_reprojecting(
                        "a part of the raster lies outside its projection".to_owned(),
                    )
                };
                let (size, shear) = self
                    .on_ground(projection, (x, y), *metres)
                    .ok_or_else(outside)?;
                if shear > MAX_SHEAR {
                    let percent = shear * 100.0;
                    return Err(needs_reprojecting(format!(
                        "the raster's cells are sheared on the ground, so diagonals would be {percent:.0}% off"
                    )));
                }
                Ok(size)
            }
        }
    }

    /// The size and the shear of the cell around a point. `metres` is the map's unit.
    fn on_ground(
        &self,
        projection: &Projection,
        (x, y): (f64, f64),
        metres: f64,
    ) -> Option<(Size, f64)> {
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
