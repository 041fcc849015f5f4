//! The shift from a raster's datum to WGS84.
//!
//! An old datum has different shifts in different regions, which may be hundreds of metres apart. As in PROJ,
//! each place takes the most accurate one whose area holds it. The table has only those that are good to 10 m.

use std::sync::LazyLock;

use proj4rs::Proj;
use proj4rs::adaptors::transform_vertex_2d;

use crate::epsg;
use crate::wkt::Node;

/// The radius at the equator of WGS84 and of GRS80, and the radius at the poles of WGS84 alone.
const MODERN_RADIUS: f64 = 6_378_137.0;
const WGS84_POLAR_RADIUS: f64 = 6_356_752.314_245;
/// A raster may overhang the area of a shift, as at a coast or a border, by this many degrees.
const OVERHANG: f64 = 0.1;

/// Three translations in metres, three rotations in seconds of arc, and a scale in parts per million.
type Helmert = [f64; 7];
const NO_SHIFT: Helmert = [0.0; 7];
/// A longitude and a latitude, in degrees.
type Place = (f64, f64);

#[derive(Clone, Copy)]
struct Shift {
    /// West, south, east and north.
    area: [f64; 4],
    helmert: Helmert,
}

/// Each shift with the code of its geographic system, the best first.
static PUBLISHED: LazyLock<Vec<(u16, Shift)>> = LazyLock::new(|| {
    fn numbers<const N: usize>(list: &str) -> [f64; N] {
        let mut numbers = list.split(',').map(str::parse);
        std::array::from_fn(|_| {
            numbers
                .next()
                .and_then(Result::ok)
                .expect("the table holds numbers")
        })
    }
    let rows = epsg::rows(include_str!("tables/shifts.tsv"));
    rows.map(|(code, area, helmert)| {
        (
            code,
            Shift {
                area: numbers(area),
                helmert: numbers(helmert),
            },
        )
    })
    .collect()
});

impl Shift {
    fn holds(&self, (longitude, latitude): Place, margin: f64) -> bool {
        let [west, south, east, north] = self.area;
        // An area may lie across the 180th meridian.
        let width = if east < west {
            east - west + 360.0
        } else {
            east - west
        };
        let from_west = (longitude - west + margin).rem_euclid(360.0);
        from_west <= width + 2.0 * margin && (south - margin..=north + margin).contains(&latitude)
    }
}

/// What is known of a datum's place.
#[derive(Clone, Debug)]
pub(crate) enum Datum {
    /// That of the geographic system of this EPSG code.
    Coded(u16),
    /// One that is not in the EPSG dataset, and whose shift the file gives.
    Stated(Helmert),
    Unknown,
}

impl Datum {
    /// A known datum comes before a stated shift, which older programs wrote with no regard to the region.
    pub(crate) fn of(system: &Node<'_>) -> Self {
        if let Some(base) =
            epsg::geographic_base(system).filter(|base| !base.wkt.contains("Not_specified"))
        {
            return Self::Coded(base.code);
        }
        match system.find(&["TOWGS84"]).and_then(Node::numbers).as_deref() {
            Some(&[x, y, z]) => Self::Stated([x, y, z, 0.0, 0.0, 0.0, 0.0]),
            Some(terms) => terms.try_into().map_or(Self::Unknown, Self::Stated),
            None => Self::Unknown,
        }
    }

    /// `radii` are those of the datum's ellipsoid, at the equator and at the poles.
    pub(crate) fn to_wgs84(&self, radii: (f64, f64), place: Place) -> Option<Place> {
        match self.helmert_at(radii, place)? {
            NO_SHIFT if is_centred_shape(radii) => Some(place),
            helmert => transform(&shifted(radii, helmert)?, &wgs84()?, place),
        }
    }

    /// The inverse of `to_wgs84`.
    pub(crate) fn to_own(&self, radii: (f64, f64), place: Place) -> Option<Place> {
        match self.helmert_at(radii, place)? {
            NO_SHIFT if is_centred_shape(radii) => Some(place),
            helmert => transform(&wgs84()?, &shifted(radii, helmert)?, place),
        }
    }

    fn helmert_at(&self, (major, minor): (f64, f64), place: Place) -> Option<Helmert> {
        let is_sphere = major == minor;
        match *self {
            Self::Stated(helmert) => Some(helmert),
            Self::Coded(code) => {
                let shifts = || {
                    PUBLISHED
                        .iter()
                        .filter(|(its_code, _)| *its_code == code)
                        .map(|(_, shift)| *shift)
                };
                let within = |margin| shifts().find(|shift| shift.holds(place, margin));
                let shift = within(0.0).or_else(|| within(OVERHANG));
                shift
                    .map(|shift| shift.helmert)
                    .or(is_sphere.then_some(NO_SHIFT))
            }
            Self::Unknown => {
                let is_wgs84 = major == MODERN_RADIUS && (minor - WGS84_POLAR_RADIUS).abs() < 1e-5;
                let is_centred = is_sphere
                    || is_wgs84
                    || (major == MODERN_RADIUS && !has_shifted_grs80_datum(place));
                is_centred.then_some(NO_SHIFT)
            }
        }
    }
}

/// Nearly all datums on GRS80 lie within a metre or two of WGS84, but a few countries have one that does not.
fn has_shifted_grs80_datum(place: Place) -> bool {
    const FAR: f64 = 10.0;
    PUBLISHED.iter().any(|(code, shift)| {
        let [x, y, z, ..] = shift.helmert;
        let is_on_grs80 =
            || epsg::from_code(*code).is_some_and(|def| def.wkt.contains("SPHEROID[\"GRS 1980\""));
        x.hypot(y).hypot(z) > FAR && shift.holds(place, 0.0) && is_on_grs80()
    })
}

/// Whether latitudes on this shape are those of WGS84. Maps on a sphere take them from it as they are.
fn is_centred_shape((major, minor): (f64, f64)) -> bool {
    major == MODERN_RADIUS || major == minor
}

fn shifted((major, minor): (f64, f64), helmert: Helmert) -> Option<Proj> {
    let terms = helmert.map(|term| term.to_string()).join(",");
    Proj::from_proj_string(&format!(
        "+proj=longlat +a={major} +b={minor} +towgs84={terms}"
    ))
    .ok()
}

fn wgs84() -> Option<Proj> {
    Proj::from_proj_string("+proj=longlat +datum=WGS84").ok()
}

fn transform(from: &Proj, to: &Proj, (longitude, latitude): Place) -> Option<Place> {
    let (longitude, latitude) =
        transform_vertex_2d(from, to, (longitude.to_radians(), latitude.to_radians())).ok()?;
    Some((longitude.to_degrees(), latitude.to_degrees()))
}
