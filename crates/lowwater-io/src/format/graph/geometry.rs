//! The columns that say where a road runs, and whether it leaves the ground.

use lowwater_base::Error;

use super::header::Header;
use super::row::{Cell, Row};
use crate::WrittenLines;
use crate::options::roles::Role;

/// As GeoPandas, PostGIS and GDAL name it, in the order of preference.
const GEOMETRY_NAMES: [&str; 4] = ["geometry", "geom", "the_geom", "wkt"];
/// Ways to say yes, and OpenStreetMap's kinds of bridge and tunnel. Under any other word a road follows the ground,
/// since to carry it level in error would hide its hills.
const MARKS: [&str; 15] = [
    "yes",
    "y",
    "true",
    "t",
    "1",
    "aqueduct",
    "boardwalk",
    "cantilever",
    "covered",
    "movable",
    "trestle",
    "viaduct",
    "avalanche_protector",
    "building_passage",
    "culvert",
];

#[derive(Clone, Copy)]
pub(super) struct GeometryColumns {
    geometry: usize,
    /// Those for bridges and for tunnels. They are read only where a raster gives the heights.
    marks: [Option<usize>; 2],
}

impl GeometryColumns {
    pub(super) fn of(header: Header<'_>) -> Result<Option<Self>, Error> {
        let Some(geometry) = column(header, Role::Geometry, &GEOMETRY_NAMES)? else {
            return Ok(None);
        };
        let mut marks = [None; 2];
        if header.options.skips_slopes {
            marks = [
                column(header, Role::Bridge, &["bridge"])?,
                column(header, Role::Tunnel, &["tunnel"])?,
            ];
        }
        Ok(Some(Self { geometry, marks }))
    }

    pub(super) fn all(self) -> impl Iterator<Item = usize> {
        self.marks.into_iter().flatten().chain([self.geometry])
    }

    pub(super) fn read(self, row: &impl Row, lines: &mut WrittenLines) {
        let mut marks = self.marks.into_iter().flatten();
        let is_marked = marks.any(|col| is_a_mark(row.cell(col)));
        match row.cell(self.geometry) {
            cell if cell.is_missing() => lines.push("", is_marked),
            Cell::Text(text, _) => lines.push(text, is_marked),
            _ => lines.push(&row.shown(self.geometry), is_marked),
        }
    }
}

/// The column that is given for a role, or else the first with one of its usual names.
fn column(header: Header<'_>, role: Role, usual: &[&str]) -> Result<Option<usize>, Error> {
    let mut found = header.given(role)?;
    for name in usual {
        if found.is_none() && !header.options.columns.omits(role) {
            found = header.named(name)?;
        }
    }
    Ok(found)
}

fn is_a_mark(cell: Cell<'_>) -> bool {
    match cell {
        Cell::Text("1.0", _) => true,
        // OSMnx lists the values of the ways that it has joined, as in `['yes', 'viaduct']`.
        Cell::Text(text, _) => text.split(',').all(|value| {
            let word = value.trim_matches(['[', ']', '\'', '"', ' ']);
            MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(word))
        }),
        Cell::Whole(whole) => whole == 1,
        Cell::Float(float) | Cell::Seconds(float) => float == 1.0,
    }
}
