//! A `.prj` file: well-known text, or ArcInfo's older list of keywords.

use lowwater_geo::keys::GeoKeys;
use lowwater_geo::system::System;

pub(super) fn system(text: &str) -> System {
    listed_system(text).unwrap_or_else(|| System::of_text(text))
}

/// The unit of the heights, which only the older form gives apart from the system.
pub(super) fn unit(text: &str) -> Option<String> {
    value(text, "Zunits").filter(|unit| unit != "NO")
}

fn value(text: &str, keyword: &str) -> Option<String> {
    let mut pairs = text
        .lines()
        .filter_map(|line| line.trim().split_once([' ', '\t']));
    pairs
        .find(|(word, _)| word.eq_ignore_ascii_case(keyword))
        .map(|(_, value)| value.trim().to_ascii_uppercase())
}

/// Degrees and northern UTM zones on the usual datums, which is most of what the older form holds.
fn listed_system(text: &str) -> Option<System> {
    let (geographic, before_zones, zones) = match value(text, "Datum")?.as_str() {
        "WGS84" => (4326, 32600, 1..=60),
        "NAD83" => (4269, 26900, 1..=23),
        "NAD27" => (4267, 26700, 1..=22),
        _ => return None,
    };
    let is_shifted = |keyword| value(text, keyword).is_some_and(|shift| shift.parse() != Ok(0.0));
    let keys = match (
        value(text, "Projection")?.as_str(),
        value(text, "Units")?.as_str(),
    ) {
        _ if is_shifted("Xshift") || is_shifted("Yshift") => return None,
        ("GEOGRAPHIC", "DD") => GeoKeys::of_code(geographic, true),
        ("UTM", "METERS") => {
            let zone: u16 = value(text, "Zone")?
                .parse()
                .ok()
                .filter(|zone| zones.contains(zone))?;
            GeoKeys::of_code(before_zones + zone, false)
        }
        _ => return None,
    };
    Some(System::of_keys(keys))
}
