//! A raster's coordinate system, in the keys of OGC GeoTIFF 1.1.

use crate::unit::{DEGREE, HeightUnit, StatedUnit};

/// A GeoTIFF's description of its coordinate system, kept so that it can be written again.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct GeoKeys {
    /// After a header of four numbers, each key is its name, where its value is (0 for right
    /// here), a count, and the value.
    pub directory: Vec<u16>,
    /// The numbers that the directory points to.
    pub doubles: Vec<f64>,
    /// The text that it points to.
    pub text: String,
}

pub(crate) const MODEL_TYPE: u16 = 1024;
const RASTER_TYPE: u16 = 1025;
pub(crate) const GEOGRAPHIC_SYSTEM: u16 = 2048;
const ANGULAR_UNITS: u16 = 2054;
const ANGULAR_UNIT_SIZE: u16 = 2055;
pub(crate) const SEMI_MAJOR_AXIS: u16 = 2057;
pub(crate) const PROJECTED_SYSTEM: u16 = 3072;
const PROJECTED_CITATION: u16 = 3073;
pub(crate) const PROJECTION: u16 = 3074;
pub(crate) const METHOD: u16 = 3075;
const LINEAR_UNITS: u16 = 3076;
const LINEAR_UNIT_SIZE: u16 = 3077;
const VERTICAL_SYSTEM: u16 = 4096;
const VERTICAL_UNITS: u16 = 4099;

/// The EPSG code of longitudes and latitudes as GPS gives them.
pub const WGS84: u16 = 4326;

pub(crate) const PROJECTED: u16 = 1;
/// The model type of a system in longitude and latitude.
pub const GEOGRAPHIC: u16 = 2;
/// In place of a code, this says that other keys describe the thing.
pub const USER_DEFINED: u16 = 32767;

/// The tags in which a key's value may lie.
const IN_DIRECTORY: u16 = 34735;
const IN_DOUBLES: u16 = 34736;
const IN_TEXT: u16 = 34737;

/// ArcGIS and GDAL put this before the well-known text of a system that keys cannot describe.
const WKT_CITATION: &str = "ESRI PE String = ";

/// The metres in a unit of this EPSG code.
fn metres(unit: u16) -> Option<f64> {
    match unit {
        1025 => Some(0.001),
        1033 => Some(0.01),
        9001 => Some(1.0),
        9002 => Some(HeightUnit::Foot.metres()),
        9003 => Some(HeightUnit::SurveyFoot.metres()),
        9036 => Some(1000.0),
        9095 => Some(0.304_800_749_1),
        _ => None,
    }
}

/// The code of a vertical system's unit. GDAL names only the system, and the library of
/// definitions has no vertical ones. All others in the EPSG dataset are in metres.
fn unit_of_vertical_system(code: u16) -> u16 {
    match code {
        5614 | 6130..=6132 | 8050 | 8051 | 8228 | 8897 => 9002,
        5702 | 6358..=6360 | 8052 | 8053 => 9003,
        5754 => 9095,
        _ => 9001,
    }
}

/// Whether the EPSG dataset's vertical system of this code counts downward.
fn is_system_of_depths(code: u16) -> bool {
    matches!(code,
        5336 | 5612 | 5614 | 5706 | 5715 | 5734 | 5739 | 5789 | 5831 | 5861..=5867 | 5873 | 6357..=6359 | 7976 | 8051
        | 8053 | 8358 | 8378 | 8897 | 9287 | 9288 | 9672 | 10150 | 10151 | 10349 | 10364 | 10370..=10379
        | 10547..=10552 | 10649 | 10650 | 10678)
}

fn is_vertical(entry: &[u16; 4]) -> bool {
    (VERTICAL_SYSTEM..=VERTICAL_UNITS).contains(&entry[0])
}

impl GeoKeys {
    /// The keys of the system of this EPSG code.
    pub fn of_code(code: u16, is_geographic: bool) -> Self {
        let (model, key) = if is_geographic {
            (GEOGRAPHIC, GEOGRAPHIC_SYSTEM)
        } else {
            (PROJECTED, PROJECTED_SYSTEM)
        };
        Self::of_entries(&[
            [MODEL_TYPE, 0, 1, model],
            [RASTER_TYPE, 0, 1, 1],
            [key, 0, 1, code],
        ])
    }

    /// Keys that cite a system's well-known text.
    pub(crate) fn citing(wkt: &str) -> Self {
        let text = format!("{WKT_CITATION}{wkt}|");
        let citation = [
            PROJECTED_CITATION,
            IN_TEXT,
            u16::try_from(text.len()).unwrap_or(0),
            0,
        ];
        Self {
            text,
            ..Self::of_entries(&[
                [MODEL_TYPE, 0, 1, USER_DEFINED],
                [RASTER_TYPE, 0, 1, 1],
                citation,
            ])
        }
    }

    fn of_entries(entries: &[[u16; 4]]) -> Self {
        Self {
            directory: [&[1, 1, 0, entries.len() as u16], entries.as_flattened()].concat(),
            ..Self::default()
        }
    }

    /// Some programs pad the directory with zeros, within its stated length or after it.
    fn entries(&self) -> impl Iterator<Item = &[u16; 4]> {
        let count = self.directory.get(3).map_or(0, |&count| count.into());
        self.directory
            .as_chunks()
            .0
            .iter()
            .skip(1)
            .take(count)
            .filter(|entry| entry[0] != 0)
    }

    /// The value of a key that holds a code.
    pub fn get(&self, key: u16) -> Option<u16> {
        self.entries()
            .find_map(|&[name, location, _, value]| (name == key && location == 0).then_some(value))
    }

    /// A key's value, if that is an EPSG code.
    pub fn code(&self, key: u16) -> Option<u16> {
        self.get(key)
            .filter(|code| (1..USER_DEFINED).contains(code))
    }

    /// The values of a key that holds numbers.
    pub fn numbers(&self, key: u16) -> Option<&[f64]> {
        let &[.., count, at] = self
            .entries()
            .find(|entry| entry[..2] == [key, IN_DOUBLES])?;
        self.doubles.get(at.into()..)?.get(..count.into())
    }

    /// The first of those.
    pub fn number(&self, key: u16) -> Option<f64> {
        self.numbers(key)?
            .first()
            .copied()
            .filter(|number| number.is_finite())
    }

    pub(crate) fn cited_wkt(&self) -> Option<&str> {
        self.text.split_once(WKT_CITATION)?.1.split('|').next()
    }

    /// Whether the keys say anything about a horizontal system.
    pub fn has_system(&self) -> bool {
        self.entries().any(|entry| {
            entry[0] == MODEL_TYPE || (GEOGRAPHIC_SYSTEM..VERTICAL_SYSTEM).contains(&entry[0])
        })
    }

    /// Whether tie points are cells' centres, and not their corners.
    pub fn ties_centres(&self) -> bool {
        self.get(RASTER_TYPE) == Some(2)
    }

    /// In metres.
    pub(crate) fn linear_unit(&self) -> StatedUnit {
        let Some(code) = self.get(LINEAR_UNITS) else {
            return StatedUnit::Unstated;
        };
        let own_size = self.number(LINEAR_UNIT_SIZE).filter(|size| *size > 0.0);
        StatedUnit::named(metres(code).or(own_size))
    }

    /// In radians.
    pub(crate) fn angular_unit(&self) -> StatedUnit {
        match self.get(ANGULAR_UNITS) {
            None => StatedUnit::Unstated,
            Some(9101) => StatedUnit::Known(1.0),
            Some(9102 | 9122) => StatedUnit::Known(DEGREE),
            Some(9104) => StatedUnit::Known(DEGREE / 3600.0),
            Some(9105) => StatedUnit::Known(0.9_f64.to_radians()),
            Some(_) => StatedUnit::named(self.number(ANGULAR_UNIT_SIZE).filter(|size| *size > 0.0)),
        }
    }

    /// The unit of height, in metres.
    pub fn vertical_unit(&self) -> StatedUnit {
        let stated = self.get(VERTICAL_UNITS).filter(|&unit| unit != 0);
        let code = stated.or(self.code(VERTICAL_SYSTEM).map(unit_of_vertical_system));
        code.map_or(StatedUnit::Unstated, |code| StatedUnit::named(metres(code)))
    }

    /// A geographic code in this key gives heights over its ellipsoid, which GDAL does not count as a vertical system.
    pub fn has_vertical_system(&self) -> bool {
        self.get(VERTICAL_SYSTEM)
            .is_some_and(|code| code != 0 && !(4001..5000).contains(&code))
    }

    /// Adds the codes of another's vertical system and unit.
    pub(crate) fn add_vertical_keys_of(&mut self, other: &Self) {
        let vertical = other
            .entries()
            .filter(|entry| is_vertical(entry) && entry[1] == 0);
        let entries: Vec<[u16; 4]> = self.entries().chain(vertical).copied().collect();
        self.directory = Self::of_entries(&entries).directory;
    }

    /// Whether the vertical system counts downward.
    pub fn has_depths(&self) -> bool {
        self.code(VERTICAL_SYSTEM).is_some_and(is_system_of_depths)
    }

    /// The directory for a raster in the same place. It has no vertical system unless it holds the same heights.
    pub fn directory_to_write(&self, has_heights: bool) -> Option<Vec<u16>> {
        let is_kept =
            |key: &&[u16; 4]| (has_heights || !is_vertical(key)) && key[1] != IN_DIRECTORY;
        let keys: Vec<_> = self.entries().filter(is_kept).collect();
        let header = self
            .directory
            .get(..3)?
            .iter()
            .copied()
            .chain([keys.len() as u16]);
        Some(header.chain(keys.into_iter().flatten().copied()).collect())
    }
}
