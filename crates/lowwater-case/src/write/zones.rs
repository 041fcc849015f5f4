//! The zones of a reach, as GeoJSON.

use std::io::Write;

use lowwater::Pos;
use lowwater_base::{Error, Note};
use lowwater_geo::Georef;
use serde::Serialize;

use super::coordinates::Coordinates;
use super::course;
use super::features::{Feature, Geometry, write_features};
use super::polygons::polygons;
use crate::{Case, Reach};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ZoneName {
    /// A goal can still be reached from there.
    Return,
    OneWay,
    /// There is no goal.
    Reach,
}

#[derive(Serialize)]
pub(super) struct ZoneProperties {
    pub zone: ZoneName,
}

/// Refuses a case whose zones cannot be written, and notes what they will lack.
///
/// # Errors
///
/// The map has no coordinates.
pub fn check_zones(case: &Case<'_>) -> Result<Option<Note>, Error> {
    if case.graph().is_some() {
        return case.layout().map(|_| None);
    }
    let shape = case.shape().unwrap_or_default();
    Ok(Coordinates::of(georef(case)?, shape).note())
}

/// Writes a feature for each zone that is not empty, with its name in the property `zone`. On roads it has lines.
///
/// # Errors
///
/// The write failed, or the case does not pass [`check_zones`].
pub fn zones(out: &mut dyn Write, case: &Case<'_>, reach: &Reach) -> Result<(), Error> {
    if case.graph().is_some() {
        return course::zones(out, case, reach);
    }
    let georef = georef(case)?;
    let shape = case.shape().unwrap_or_default();
    let coordinates = Coordinates::of(georef, shape);
    let names: &[ZoneName] = match reach.margins {
        Some(_) => &[ZoneName::Return, ZoneName::OneWay],
        None => &[ZoneName::Reach],
    };
    let mut features = Vec::new();
    for &zone in names {
        let is_inside = |at| zone_at(reach, at) == Some(zone);
        let polygons = polygons(shape, is_inside, georef, &coordinates)?;
        if !polygons.is_empty() {
            features.push(Feature {
                properties: ZoneProperties { zone },
                geometry: Geometry::MultiPolygon(polygons),
            });
        }
    }
    write_features(out, coordinates.crs(), features)
}

fn zone_at(reach: &Reach, at: Pos) -> Option<ZoneName> {
    reach.reserves.get(at.into())?;
    Some(match &reach.margins {
        None => ZoneName::Reach,
        Some(margins) if margins.get(at.into()).is_some() => ZoneName::Return,
        Some(_) => ZoneName::OneWay,
    })
}

fn georef<'m>(case: &Case<'m>) -> Result<&'m Georef, Error> {
    case.georef().ok_or_else(|| {
        Error::bad("this map has no coordinates for GeoJSON")
            .help("read it from a raster that has them, such as a GeoTIFF")
    })
}
