//! What is known of a raster's coordinate system, from its keys, its code or its well-known text.

use std::sync::OnceLock;

use crate::keys::{
    GEOGRAPHIC, GEOGRAPHIC_SYSTEM, GeoKeys, METHOD, MODEL_TYPE, PROJECTED, PROJECTED_SYSTEM,
    PROJECTION, SEMI_MAJOR_AXIS, USER_DEFINED,
};
use crate::projection::{Datum, Projection, definition, identify, wkt_of_code};
use crate::unit::{DEGREE, StatedUnit};
use crate::user_defined;
use crate::wkt::Node;

/// A coordinate system, as GeoTIFF keys and perhaps as well-known text.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct System {
    /// Its GeoTIFF keys.
    pub keys: GeoKeys,
    /// The description in a file beside the raster, as it was written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip)]
    definition: OnceLock<Option<String>>,
    /// Finding it may take a search by name, too slow to repeat for each point.
    #[serde(skip)]
    datum: OnceLock<Option<Datum>>,
}

impl PartialEq for System {
    fn eq(&self, other: &Self) -> bool {
        self.keys == other.keys && self.text == other.text
    }
}

/// What map coordinates are measured in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Measure {
    /// A unit of this many radians.
    Angle(f64),
    /// A unit of this many metres.
    Length(f64),
    /// There is a system, but its unit is not known.
    Unknown,
    NoSystem,
}

impl System {
    /// The system that a GeoTIFF describes.
    pub fn of_keys(keys: GeoKeys) -> Self {
        Self {
            keys,
            ..Self::default()
        }
    }

    /// Text that is not understood still counts as a system, in an unknown unit.
    pub fn of_text(text: &str) -> Self {
        let root = Node::parse(text);
        let keys = match root.as_ref().and_then(Node::horizontal) {
            Some(system) => match system
                .epsg()
                .filter(|&code| code < USER_DEFINED)
                .or_else(|| identify(system))
            {
                Some(code) => GeoKeys::of_code(code, system.is_geographic()),
                None => GeoKeys::citing(system.text),
            },
            None => GeoKeys::of_code(USER_DEFINED, false),
        };
        Self {
            keys,
            text: Some(text.to_owned()),
            ..Self::default()
        }
    }

    /// This system in place of a TIFF's own, whose vertical part stays unless this has one.
    pub fn over(mut self, own: &GeoKeys) -> Self {
        if self.vertical_unit() == StatedUnit::Unstated {
            self.keys.add_vertical_keys_of(own);
        }
        self
    }

    /// Its EPSG code, if it has one.
    pub fn epsg(&self) -> Option<u16> {
        self.keys
            .code(if self.keys.get(MODEL_TYPE) == Some(GEOGRAPHIC) {
                GEOGRAPHIC_SYSTEM
            } else {
                PROJECTED_SYSTEM
            })
    }

    /// Whether it came as text, and not as keys.
    pub(crate) fn is_described(&self) -> bool {
        self.text.is_some()
    }

    /// The well-known text, which may have a vertical part.
    fn description(&self) -> Option<String> {
        let known = self
            .text
            .as_deref()
            .or_else(|| wkt_of_code(self.epsg()?))
            .or_else(|| self.keys.cited_wkt());
        known
            .map(str::to_owned)
            .or_else(|| user_defined::wkt(&self.keys))
    }

    /// Looks something up in the horizontal part of the well-known text.
    fn look_up<T>(&self, find: impl FnOnce(&Node<'_>) -> Option<T>) -> Option<T> {
        find(Node::parse(&self.description()?)?.horizontal()?)
    }

    /// The code, if that says all there is to say of the horizontal system.
    pub fn exact_code(&self) -> Option<u16> {
        self.epsg()
            .filter(|_| !self.has_other_unit_than_described())
    }

    /// A GeoTIFF may give a code, and then another unit than the code's.
    fn has_other_unit_than_described(&self) -> bool {
        match (self.measure(), self.look_up(|system| system.unit())) {
            (Measure::Length(own), Some(described)) => (own / described - 1.0).abs() > 1e-8,
            _ => false,
        }
    }

    /// The horizontal system as the text of a `.prj` file.
    pub fn prj(&self) -> Option<String> {
        let Some(text) = self.look_up(|system| Some(system.text.to_owned())) else {
            return self.text.clone();
        };
        if self.has_other_unit_than_described() {
            return None;
        }
        // Few programs read WKT 2 in a `.prj`. All of its keywords for a system end in CRS.
        let is_wkt_2 = text
            .split('[')
            .next()
            .is_some_and(|keyword| keyword.ends_with("CRS"));
        let of_library = self
            .epsg()
            .filter(|_| is_wkt_2 || self.text.is_none())
            .and_then(wkt_of_code);
        let of_library =
            of_library.and_then(|wkt| Some(recognisable(Node::parse(wkt)?.horizontal()?.text)));
        Some(of_library.unwrap_or(text))
    }

    pub(crate) fn measure(&self) -> Measure {
        let model = self.keys.get(MODEL_TYPE);
        let described = self.look_up(|system| Some((system.is_geographic(), system.unit())));
        let (is_geographic, unit) = described.unwrap_or((model == Some(GEOGRAPHIC), None));
        if is_geographic {
            let radians = self
                .keys
                .angular_unit()
                .or(StatedUnit::Known(unit.unwrap_or(DEGREE)));
            return match radians.size() {
                // Files round the size of a degree.
                Some(radians) if (radians / DEGREE - 1.0).abs() < 1e-8 => Measure::Angle(DEGREE),
                Some(radians) => Measure::Angle(radians),
                None => Measure::Unknown,
            };
        }
        match (self.keys.linear_unit(), unit) {
            (StatedUnit::Known(metres), _) | (_, Some(metres)) => Measure::Length(metres),
            (StatedUnit::Unstated, None)
                if model != Some(PROJECTED) && described.is_none() && self.epsg().is_none() =>
            {
                Measure::NoSystem
            }
            _ => Measure::Unknown,
        }
    }

    /// The unit of height, in metres.
    pub fn vertical_unit(&self) -> StatedUnit {
        let in_text = |text: Option<&str>| {
            let root = text.and_then(Node::parse);
            let vertical = root.as_ref().and_then(Node::vertical);
            vertical.map_or(StatedUnit::Unstated, |system| {
                StatedUnit::named(system.unit())
            })
        };
        self.keys
            .vertical_unit()
            .or(in_text(self.description().as_deref()))
            .or(in_text(self.keys.cited_wkt()))
    }

    /// Whether the cells are depths, and not heights.
    pub fn has_depths(&self) -> bool {
        let in_text = |text: &str| {
            Node::parse(text).is_some_and(|all| all.vertical().is_some_and(Node::points_down))
        };
        self.keys.has_depths() || self.description().is_some_and(|text| in_text(&text))
    }

    /// The radius of a body that is not the Earth.
    pub(crate) fn other_planet(&self) -> Option<f64> {
        let radius = self
            .look_up(|system| system.radius())
            .or_else(|| self.keys.number(SEMI_MAJOR_AXIS));
        radius.filter(|radius| !(6.3e6..6.4e6).contains(radius))
    }

    /// Whether a projection is given by its code. Nearly all of those are made to be true to scale.
    pub(crate) fn has_coded_projection(&self) -> bool {
        self.epsg().or(self.keys.code(PROJECTION)).is_some()
    }

    /// Whether a projection is spelled out. A site's own grid has none.
    pub(crate) fn has_stated_projection(&self) -> bool {
        self.keys.get(METHOD).is_some()
            || self.look_up(|system| Some(system.has_projection())) == Some(true)
    }

    pub(crate) fn projection(&self) -> Option<Projection> {
        let (Measure::Angle(unit) | Measure::Length(unit)) = self.measure() else {
            return None;
        };
        Projection::new(self.proj_string()?, unit)
    }

    pub(crate) fn datum(&self) -> Option<Datum> {
        let find = || match self.epsg().and_then(wkt_of_code) {
            Some(text) => Some(Datum::of(Node::parse(text)?.horizontal()?)),
            None => self.look_up(|system| Some(Datum::of(system))),
        };
        self.datum.get_or_init(find).clone()
    }

    fn proj_string(&self) -> Option<&str> {
        self.definition
            .get_or_init(|| definition(self.epsg(), self.description().as_deref()))
            .as_deref()
    }
}

/// The library's text for a code, in a form in which GDAL recognises that code. GDAL does not where
/// the text's axes are not those of the EPSG dataset: at the poles, and where northing comes first.
fn recognisable(wkt: &str) -> String {
    match wkt.rsplit_once(",AUTHORITY[") {
        Some((open, _)) if wkt.starts_with("PROJCS") && !wkt.contains("AXIS[") => {
            format!("{open}]")
        }
        _ if wkt.contains("Polar_Stereographic") => {
            wkt.replace(r#",AXIS["X",EAST],AXIS["Y",NORTH]"#, "")
        }
        _ => wkt.to_owned(),
    }
}
