//! A raster's coordinate system, in the keys of OGC GeoTIFF 1.1.

/// A GeoTIFF's description of its coordinate system, kept so that it can be written again.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct GeoKeys {
    /// After a header of four numbers, each key is its name, where its value is (0 for right
    /// here), a count, and the value.
    pub(crate) directory: Vec<u16>,
    pub(crate) doubles: Vec<f64>,
    pub(crate) text: String,
}

pub(crate) const MODEL_TYPE: u16 = 1024;
const RASTER_TYPE: u16 = 1025;
pub(crate) const GEOGRAPHIC_SYSTEM: u16 = 2048;
pub(crate) const ANGULAR_UNITS: u16 = 2054;
pub(crate) const PROJECTED_SYSTEM: u16 = 3072;
pub(crate) const LINEAR_UNITS: u16 = 3076;
const VERTICAL_SYSTEM: u16 = 4096;
const VERTICAL_UNITS: u16 = 4099;

pub(crate) const PROJECTED: u16 = 1;
pub(crate) const GEOGRAPHIC: u16 = 2;
pub(crate) const METRE: u16 = 9001;
pub(crate) const FOOT: u16 = 9002;
pub(crate) const SURVEY_FOOT: u16 = 9003;
pub(crate) const DEGREE: u16 = 9102;
pub(crate) const WEB_MERCATOR: u16 = 3857;
pub(crate) const USER_DEFINED: u16 = 32767;

/// The EPSG dataset's vertical systems in feet. GDAL names one of these, and then gives no unit.
const VERTICAL_IN_FEET: [u16; 15] =
    [5614, 5702, 5754, 6130, 6131, 6132, 6358, 6359, 6360, 8050, 8051, 8052, 8053, 8228, 8897];

impl GeoKeys {
    /// From names and values, in the order of the names.
    pub(crate) fn from_values(values: &[(u16, u16)]) -> Self {
        let keys = values.iter().flat_map(|&(name, value)| [name, 0, 1, value]);
        Self { directory: [1, 1, 0, values.len() as u16].into_iter().chain(keys).collect(), ..Self::default() }
    }

    fn entries(&self) -> impl Iterator<Item = &[u16; 4]> {
        self.directory.as_chunks().0.iter().skip(1)
    }

    pub(crate) fn get(&self, key: u16) -> Option<u16> {
        self.entries().find_map(|&[name, location, _, value]| (name == key && location == 0).then_some(value))
    }

    /// Whether tie points are cells' centres, and not their corners.
    pub(crate) fn ties_centres(&self) -> bool {
        self.get(RASTER_TYPE) == Some(2)
    }

    pub(crate) fn allows_heights_in_metres(&self) -> bool {
        self.get(VERTICAL_UNITS).is_none_or(|units| units == METRE)
            && self.get(VERTICAL_SYSTEM).is_none_or(|code| !VERTICAL_IN_FEET.contains(&code))
    }

    /// The directory for a raster in the same place whose values are not heights.
    pub(crate) fn horizontal_directory(&self) -> Option<Vec<u16>> {
        let keys: Vec<_> = self.entries().filter(|key| !(VERTICAL_SYSTEM..=VERTICAL_UNITS).contains(&key[0])).collect();
        let header = self.directory.get(..3)?.iter().copied().chain([keys.len() as u16]);
        Some(header.chain(keys.into_iter().flatten().copied()).collect())
    }
}
