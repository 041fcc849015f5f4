//! A system that a GeoTIFF spells out key by key, as WKT 1.

use crate::keys::{
    GEOGRAPHIC, GEOGRAPHIC_SYSTEM, GeoKeys, METHOD, MODEL_TYPE, PROJECTION, SEMI_MAJOR_AXIS,
};
use crate::projection::wkt_of_code;
use crate::unit::{DEGREE, StatedUnit};

const DATUM: u16 = 2050;
const PRIME_MERIDIAN: u16 = 2051;
const ELLIPSOID: u16 = 2056;
const SEMI_MINOR_AXIS: u16 = 2058;
const INVERSE_FLATTENING: u16 = 2059;
const PRIME_MERIDIAN_LONGITUDE: u16 = 2061;
const TO_WGS84: u16 = 2062;

/// A parameter's name, the keys that may hold it, and its default. Programs differ over whether
/// an origin is the natural one, the false one or the centre.
type Parameter = (&'static str, &'static [u16], f64);

const LATITUDE: Parameter = ("latitude_of_origin", &[3081, 3085, 3089], 0.0);
const LONGITUDE: Parameter = ("central_meridian", &[3095, 3080, 3084, 3088], 0.0);
const CENTRE_LATITUDE: Parameter = ("latitude_of_center", LATITUDE.1, 0.0);
const CENTRE_LONGITUDE: Parameter = ("longitude_of_center", LONGITUDE.1, 0.0);
const SCALE: Parameter = ("scale_factor", &[3092, 3093], 1.0);
const PARALLEL_1: Parameter = ("standard_parallel_1", &[3078], 0.0);
const PARALLEL_2: Parameter = ("standard_parallel_2", &[3079], 0.0);
const AZIMUTH: Parameter = ("azimuth", &[3094], 0.0);
const GRID_ANGLE: Parameter = ("rectified_grid_angle", &[3096], 90.0);
const EASTING: Parameter = ("false_easting", &[3082, 3086, 3090], 0.0);
const NORTHING: Parameter = ("false_northing", &[3083, 3087, 3091], 0.0);

pub(crate) fn wkt(keys: &GeoKeys) -> Option<String> {
    let base = geographic(keys)?;
    if keys.get(MODEL_TYPE) == Some(GEOGRAPHIC) {
        return Some(base);
    }
    // Programs disagree on the unit of a projection's angles, unless it is the degree.
    if keys.angular_unit().or(StatedUnit::Known(DEGREE)).size() != Some(DEGREE)
        || base.contains("UNIT[\"grad\"")
    {
        return None;
    }
    let unit = keys.linear_unit().size()?;
    let (method, values) =
        stated_projection(keys).or_else(|| utm_zone(keys.get(PROJECTION)?, unit))?;
    let parameters: String = values
        .iter()
        .map(|(name, value)| format!("PARAMETER[\"{name}\",{value}],"))
        .collect();
    let unit_name = if unit == 1.0 { "metre" } else { "unknown" };
    Some(format!(
        "PROJCS[\"unknown\",{base},PROJECTION[\"{method}\"],{parameters}UNIT[\"{unit_name}\",{unit}]]"
    ))
}

fn geographic(keys: &GeoKeys) -> Option<String> {
    // A datum's code is that of its geographic system, plus 2000.
    let of_datum = || {
        keys.get(DATUM)
            .filter(|code| (6001..7000).contains(code))
            .map(|code| code - 2000)
    };
    let meridian = keys.number(PRIME_MERIDIAN_LONGITUDE).unwrap_or(0.0);
    let code = keys
        .code(GEOGRAPHIC_SYSTEM)
        .or_else(|| of_datum().filter(|_| meridian == 0.0));
    if let Some(known) = code.and_then(wkt_of_code) {
        return Some(known.to_owned());
    }
    const GREENWICH: u16 = 8901;
    if meridian == 0.0
        && keys
            .code(PRIME_MERIDIAN)
            .is_some_and(|code| code != GREENWICH)
    {
        return None;
    }
    let (major, inverse_flattening) = match (keys.number(SEMI_MAJOR_AXIS), keys.get(ELLIPSOID)) {
        (Some(major), _) => {
            let of_axes = keys
                .number(SEMI_MINOR_AXIS)
                .filter(|&minor| minor != major)
                .map(|minor| major / (major - minor));
            (
                major,
                keys.number(INVERSE_FLATTENING).or(of_axes).unwrap_or(0.0),
            )
        }
        (None, Some(7030)) => (6_378_137.0, 298.257_223_563),
        (None, Some(7019)) => (6_378_137.0, 298.257_222_101),
        _ => return None,
    };
    let shift = keys.numbers(TO_WGS84).map_or(String::new(), |terms| {
        let terms: Vec<String> = terms
            .iter()
            .chain(&[0.0; 7])
            .take(7)
            .map(f64::to_string)
            .collect();
        format!(",TOWGS84[{}]", terms.join(","))
    });
    let unit = keys.angular_unit().or(StatedUnit::Known(DEGREE)).size()?;
    let unit_name = if unit == 1_f64.to_radians() {
        "degree"
    } else {
        "unknown"
    };
    let meridian_name = if meridian == 0.0 {
        "Greenwich"
    } else {
        "unknown"
    };
    Some(format!(
        "GEOGCS[\"unknown\",DATUM[\"unknown\",SPHEROID[\"unknown\",{major},{inverse_flattening}]{shift}],\
        PRIMEM[\"{meridian_name}\",{meridian}],UNIT[\"{unit_name}\",{unit}]]"
    ))
}

/// A method's name, and its parameters' names and values.
type Method = (&'static str, Vec<(&'static str, f64)>);

fn stated_projection(keys: &GeoKeys) -> Option<Method> {
    const SCALED: &[Parameter] = &[LATITUDE, LONGITUDE, SCALE];
    const CENTRED: &[Parameter] = &[CENTRE_LATITUDE, CENTRE_LONGITUDE];
    const CONIC: &[Parameter] = &[CENTRE_LATITUDE, CENTRE_LONGITUDE, PARALLEL_1, PARALLEL_2];
    const OBLIQUE: &[Parameter] = &[
        CENTRE_LATITUDE,
        CENTRE_LONGITUDE,
        AZIMUTH,
        GRID_ANGLE,
        SCALE,
    ];
    let (name, parameters): (_, &[Parameter]) = match keys.get(METHOD)? {
        1 => ("Transverse_Mercator", SCALED),
        3 => ("Hotine_Oblique_Mercator", OBLIQUE),
        7 if keys.number(PARALLEL_1.1[0]).is_some() => ("Mercator_2SP", &[PARALLEL_1, LONGITUDE]),
        7 => ("Mercator_1SP", SCALED),
        8 => (
            "Lambert_Conformal_Conic_2SP",
            &[LATITUDE, LONGITUDE, PARALLEL_1, PARALLEL_2],
        ),
        9 => ("Lambert_Conformal_Conic_1SP", SCALED),
        10 => ("Lambert_Azimuthal_Equal_Area", CENTRED),
        11 => ("Albers_Conic_Equal_Area", CONIC),
        12 => ("Azimuthal_Equidistant", CENTRED),
        13 => ("Equidistant_Conic", CONIC),
        14 => ("Stereographic", SCALED),
        15 => ("Polar_Stereographic", SCALED),
        16 => ("Oblique_Stereographic", SCALED),
        17 => ("Equirectangular", &[LATITUDE, LONGITUDE, PARALLEL_1]),
        18 => ("Cassini_Soldner", &[LATITUDE, LONGITUDE]),
        19 => ("Gnomonic", &[LATITUDE, LONGITUDE]),
        20 => ("Miller_Cylindrical", CENTRED),
        21 => ("Orthographic", &[LATITUDE, LONGITUDE]),
        22 => ("Polyconic", &[LATITUDE, LONGITUDE]),
        23 => ("Robinson", &[CENTRE_LONGITUDE]),
        24 => ("Sinusoidal", &[CENTRE_LONGITUDE]),
        27 => ("Transverse_Mercator_South_Orientated", SCALED),
        28 => ("Cylindrical_Equal_Area", &[PARALLEL_1, LONGITUDE]),
        9815 => ("Hotine_Oblique_Mercator_Azimuth_Center", OBLIQUE),
        _ => return None,
    };
    let value = |&(name, holders, default): &Parameter| {
        (
            name,
            holders
                .iter()
                .find_map(|&key| keys.number(key))
                .unwrap_or(default),
        )
    };
    Some((
        name,
        parameters
            .iter()
            .chain(&[EASTING, NORTHING])
            .map(value)
            .collect(),
    ))
}

/// By the EPSG code of the projection alone, which leaves the datum open.
fn utm_zone(code: u16, unit: f64) -> Option<Method> {
    let northing = match code {
        16001..=16060 => 0.0,
        16101..=16160 => 1e7,
        _ => return None,
    };
    let values = [
        0.0,
        f64::from(code % 100) * 6.0 - 183.0,
        0.9996,
        5e5 / unit,
        northing / unit,
    ];
    let names = [LATITUDE, LONGITUDE, SCALE, EASTING, NORTHING].map(|parameter| parameter.0);
    Some((
        "Transverse_Mercator",
        names.into_iter().zip(values).collect(),
    ))
}
