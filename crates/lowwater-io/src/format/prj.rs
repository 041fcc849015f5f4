//! The `.prj` file beside an ESRI grid: well-known text, of which only the kind of system, its
//! units and its code are read.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::Georef;
use crate::geo::keys::{
    ANGULAR_UNITS, DEGREE, FOOT, GEOGRAPHIC, GEOGRAPHIC_SYSTEM, GeoKeys, LINEAR_UNITS, METRE, MODEL_TYPE, PROJECTED,
    PROJECTED_SYSTEM, SURVEY_FOOT, USER_DEFINED, WEB_MERCATOR,
};

const MAX_BYTES: u64 = 64 << 10;

/// Gives `georef` the system of the `.prj` file beside `grid`, if there is one.
pub(crate) fn apply(grid: &Path, georef: &mut Georef) {
    let unzipped =
        if grid.extension().is_some_and(|last| last == "gz") { grid.with_extension("") } else { grid.into() };
    let Some(path) = ["prj", "PRJ"].map(|end| unzipped.with_extension(end)).into_iter().find(|path| path.is_file())
    else {
        return;
    };
    // A file that cannot be read names no unit, so the cells' size will be asked for.
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)).ok();
    let text = String::from_utf8_lossy(&bytes).to_ascii_uppercase().replace(char::is_whitespace, "");
    let (horizontal, vertical) = text
        .split_at(["VERTCS[", "VERT_CS[", "VERTCRS["].iter().find_map(|word| text.find(word)).unwrap_or(text.len()));
    georef.keys = keys(horizontal.trim_end_matches(','));
    georef.heights_may_be_metres = last_unit(vertical).is_none_or(|metres| metres == 1.0);
}

fn keys(text: &str) -> GeoKeys {
    let is_near = |size: f64| last_unit(text).is_some_and(|unit| (unit / size - 1.0).abs() < 1e-9);
    let unit = |known: &[(f64, u16)]| known.iter().find(|(size, _)| is_near(*size)).map_or(USER_DEFINED, |unit| unit.1);
    let code = code(text).unwrap_or(USER_DEFINED);
    GeoKeys::from_values(&if text.contains("GEOGC") && !text.contains("PROJC") {
        [(MODEL_TYPE, GEOGRAPHIC), (GEOGRAPHIC_SYSTEM, code), (ANGULAR_UNITS, unit(&[(1_f64.to_radians(), DEGREE)]))]
    } else {
        let lengths = [(1.0, METRE), (0.3048, FOOT), (1200.0 / 3937.0, SURVEY_FOOT)];
        [(MODEL_TYPE, PROJECTED), (PROJECTED_SYSTEM, code), (LINEAR_UNITS, unit(&lengths))]
    })
}

/// The size of the last `UNIT["name",size]`, which is that of the outermost system.
fn last_unit(text: &str) -> Option<f64> {
    text.rsplit_once("UNIT[")?.1.split_once("\",")?.1.split([',', ']']).next()?.parse().ok()
}

/// The EPSG code that ends the text or, as ESRI gives none, that of a few common names.
fn code(text: &str) -> Option<u16> {
    let stated = text.strip_suffix("]]").and_then(|open| open.rsplit_once("[\"EPSG\","));
    if let Some(code) = stated.and_then(|(_, code)| code.trim_matches('"').parse().ok()) {
        return Some(code);
    }
    let name = text.split('"').nth(1)?;
    let Some((datum, zone)) = name.split_once("_UTM_ZONE_") else {
        return match name {
            "GCS_WGS_1984" => Some(4326),
            "GCS_NORTH_AMERICAN_1983" => Some(4269),
            _ => (name.contains("WEB_MERCATOR") || name.contains("PSEUDO")).then_some(WEB_MERCATOR),
        };
    };
    let (first, zones) = match (datum, zone.chars().last()?) {
        ("WGS_1984", 'N') => (32600, 1..=60),
        ("WGS_1984", 'S') => (32700, 1..=60),
        ("NAD_1983", 'N') => (26900, 1..=23),
        ("ETRS_1989", 'N') => (25800, 28..=38),
        _ => return None,
    };
    zone[..zone.len() - 1].parse().ok().filter(|zone| zones.contains(zone)).map(|zone: u16| first + zone)
}
