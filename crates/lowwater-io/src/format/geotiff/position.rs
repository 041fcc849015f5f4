//! Where a TIFF lies, by its own tags or by the files beside it.

use lowwater_base::{Error, Note};
use lowwater_geo::Georef;
use lowwater_geo::keys::{GeoKeys, USER_DEFINED};
use lowwater_geo::system::System;
use lowwater_geo::unit::metres_in;
use tiff::tags::Tag;

use super::tags::{Tiff, damaged, doubles, text, unsupported};
use crate::format::sidecar::{Sidecars, Transform, agree};

pub(super) fn keys(tiff: &mut Tiff<'_>) -> Result<GeoKeys, Error> {
    Ok(GeoKeys {
        directory: tiff
            .find_tag_unsigned_vec(Tag::GeoKeyDirectoryTag)
            .map_err(damaged)?
            .unwrap_or_default(),
        doubles: doubles(tiff, Tag::GeoDoubleParamsTag)?,
        text: text(tiff, Tag::GeoAsciiParamsTag)
            .map_err(damaged)?
            .unwrap_or_default(),
    })
}

/// The position once the northern row is first, and whether the file has it last.
pub(super) fn read(
    tiff: &mut Tiff<'_>,
    keys: GeoKeys,
    rows: usize,
    sidecars: &Sidecars,
    band_unit: Option<&str>,
    notes: &mut Vec<Note>,
) -> Result<(Option<Georef>, bool), Error> {
    let own = match sidecars.aux_transform()? {
        Some(transform) => Some(transform),
        None => tagged(tiff, &keys)?,
    };
    let transform = match (own, sidecars.world_file()?) {
        (None, None) => return Ok((unplaced(&keys, rows, band_unit), false)),
        (None, Some((file, transform))) => {
            notes.push(Note::SidecarRead(file.name()));
            transform
        }
        (Some(own), world) => {
            let overruled = world.filter(|(_, transform)| !agree(own, *transform));
            notes.extend(overruled.map(|(file, _)| Note::WorldFileOverruled(file.name())));
            own
        }
    };
    let [left, dx, 0.0, first, 0.0, step] = transform else {
        return Err(unsupported("the GeoTIFF has a rotation"));
    };
    let is_south_up = step > 0.0;
    let top = if is_south_up {
        first + rows as f64 * step
    } else {
        first
    };
    if !(dx > 0.0 && step != 0.0 && (left + top + dx + step).is_finite()) {
        return Err(unsupported(
            "the GeoTIFF's columns run from east to west, or its cells have no size",
        ));
    }
    notes.extend(is_south_up.then_some(Note::RowsReversed));
    let beside = if keys.has_system() {
        sidecars.aux_system()
    } else {
        sidecars.aux_system().or_else(|| sidecars.system())
    };
    let system = match beside {
        Some(system) => system.over(&keys),
        None => System::of_keys(keys),
    };
    Ok((
        Some(Georef::new(
            (left, top),
            (dx, step.abs()),
            system,
            band_unit,
        )),
        is_south_up,
    ))
}

/// A TIFF with no position is a plain grid, unless it has a unit of height to carry. Its cells are then one unit
/// of an unknown system, so their size must be given.
fn unplaced(keys: &GeoKeys, rows: usize, band_unit: Option<&str>) -> Option<Georef> {
    let metres = metres_in(band_unit.unwrap_or_default())
        .or(keys.vertical_unit())
        .size()?;
    let system = System::of_keys(GeoKeys::of_code(USER_DEFINED, false)).over(keys);
    (metres != 1.0).then(|| Georef::new((0.0, rows as f64), (1.0, 1.0), system, band_unit))
}

fn tagged(tiff: &mut Tiff<'_>, keys: &GeoKeys) -> Result<Option<Transform>, Error> {
    let matrix = doubles(tiff, Tag::ModelTransformationTag)?;
    let scale = doubles(tiff, Tag::ModelPixelScaleTag)?;
    let ties = doubles(tiff, Tag::ModelTiepointTag)?;
    let [x, a, b, y, d, e] = match (&matrix[..], &scale[..], &ties[..]) {
        (&[a, b, _, x, d, e, _, y, ..], ..) => [x, a, b, y, d, e],
        // The standard means south-up by this, but GDAL takes it for a slip and reads north-up.
        (_, &[_, dy, ..], _) if dy < 0.0 => {
            return Err(unsupported(
                "the GeoTIFF's cell height is negative, so it may or may not be north-up",
            ));
        }
        (_, &[dx, dy, ..], &[col, row, _, x, y, _, ..]) => {
            [x - col * dx, dx, 0.0, y + row * dy, 0.0, -dy]
        }
        (_, &[dx, dy, ..], []) => [0.0, dx, 0.0, 0.0, 0.0, -dy],
        ([], [], []) => return Ok(None),
        _ => {
            return Err(unsupported(
                "the GeoTIFF is placed by control points, and has no cell size",
            ));
        }
    };
    let to_corner = if keys.ties_centres() { 0.5 } else { 0.0 };
    Ok(Some([
        x - to_corner * (a + b),
        a,
        b,
        y - to_corner * (d + e),
        d,
        e,
    ]))
}
