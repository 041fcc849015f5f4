//! An SRTM `.hgt` tile: one square degree of big-endian 16-bit heights, which only its name places.

use std::io::Read;
use std::path::Path;

use lowwater::Pos;
use lowwater_base::{Error, quoted};
use lowwater_geo::Georef;
use lowwater_geo::keys::GeoKeys;
use lowwater_geo::system::System;

use super::no_data::NoData;
use super::sidecar::Sidecars;
use super::unused::{InputKind, refuse_cropping};
use crate::cells::collect::Collector;
use crate::cells::element::{Element, Kind};
use crate::input::Bytes;
use crate::{Options, Sheet};

/// Rows and columns: 3 seconds of arc, 1 by 2 seconds beyond latitude 50, and 1 second.
const SHAPES: [(usize, usize); 3] = [(1201, 1201), (3601, 1801), (3601, 3601)];
const ELEMENT: Element = Element {
    kind: Kind::Signed,
    size: 2,
    big_endian: true,
};
const VOID: &str = "-32768";

pub(super) fn is_named(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.ends_with(".hgt") || name.ends_with(".hgt.gz")
}

/// The longitude and latitude of the south-west cell's centre, from a name such as `N46E007.hgt`.
fn corner(file: &str) -> Option<(f64, f64)> {
    let degrees = |part: &str, [positive, negative]: [char; 2], limit: i32| {
        let part = part.to_ascii_uppercase();
        let digits = part
            .strip_prefix([positive, negative])
            .filter(|digits| !digits.starts_with(['+', '-']))?;
        let degrees = digits.parse::<i32>().ok()? * if part.starts_with(negative) { -1 } else { 1 };
        (-limit..limit)
            .contains(&degrees)
            .then_some(f64::from(degrees))
    };
    degrees(file.get(3..7)?, ['E', 'W'], 180).zip(degrees(file.get(..3)?, ['N', 'S'], 90))
}

pub(super) fn read(
    bytes: Bytes<'_>,
    name: &str,
    path: Option<&Path>,
    options: &Options,
) -> Result<Sheet, Error> {
    refuse_cropping(options)?;
    let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let (west, south) = corner(file).ok_or_else(|| {
        Error::bad(format!(
            "an SRTM tile is placed by its name, and {} names no place",
            quoted(file)
        ))
        .help("give it back the name of its south-west corner, such as N46E007.hgt")
    })?;
    let size = |(rows, cols): (usize, usize)| rows * cols * ELEMENT.size;
    let content = Bytes::new(bytes.take(size(SHAPES[2]) as u64 + 1))?.hold(options)?;
    let (rows, cols) = SHAPES.into_iter().find(|&shape| size(shape) == content.len()).ok_or_else(|| {
        Error::bad("this is not a whole SRTM tile, which has 1201×1201, 3601×1801 or 3601×3601 cells of two bytes")
    })?;

    let (dx, dy) = (1.0 / (cols - 1) as f64, 1.0 / (rows - 1) as f64);
    let system = System::of_keys(GeoKeys::of_code(4326, true));
    let sidecars = Sidecars::beside(path)?;
    let unit = sidecars.unit();
    let georef = Georef::new(
        (west - dx / 2.0, south + 1.0 + dy / 2.0),
        (dx, dy),
        system,
        unit.as_deref(),
    );
    sidecars.refuse_those_for_tiff(Some(&georef))?;

    let mut with_voids = options.clone().wall(VOID);
    if let Some(no_data) = sidecars
        .no_data()
        .and_then(|text| NoData::new(&text, options))
    {
        no_data.add_for_binary(ELEMENT, &mut with_voids.walls);
    }
    let mut cells = Collector::new(&with_voids);
    cells.expect(rows * cols);
    ELEMENT.decode(&content, &[], &mut cells, |index| {
        Pos::new(index / cols, index % cols)
    })?;
    let mut sheet = cells.finish(cols)?;
    sheet.georef = Some(Box::new(georef));
    sheet.notes.extend(InputKind::Srtm.unused_settings(options));
    Ok(sheet)
}
