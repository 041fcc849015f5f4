//! The lines of an edge list, as it writes them: in well-known text (WKT).

use lowwater_base::{Error, quoted};
use lowwater_geo::ride::{Line, LonLat};
use wkt::Wkt;
use wkt::types::LineString;

/// In metres. The parts of one road's line meet to within this.
const WIDEST_BREAK: f64 = 1.0;
const ON_WGS84: &str =
    "a geometry must be on WGS84 with the longitude first, as GeoPandas' to_crs(4326) makes it";

/// Each row's geometry, and whether it is a bridge or a tunnel. Most questions have no use for the lines, so they are
/// kept as text until one has.
#[derive(Clone, Debug, Default)]
pub struct WrittenLines {
    text: String,
    /// For each row, where its geometry ends in `text`.
    ends: Vec<usize>,
    marks: Vec<bool>,
}

impl WrittenLines {
    /// Adds a row. Its geometry may be empty.
    pub fn push(&mut self, geometry: &str, is_marked: bool) {
        self.text += geometry;
        self.ends.push(self.text.len());
        self.marks.push(is_marked);
    }

    /// Each row's geometry.
    pub fn geometries(&self) -> impl Iterator<Item = &str> {
        (0..self.ends.len()).map(|row| self.geometry(row))
    }

    pub(crate) fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&self.ends[..]) + self.marks.len()
    }

    /// It is empty for a row that has none.
    pub(super) fn geometry(&self, row: usize) -> &str {
        let start = row.checked_sub(1).and_then(|last| self.ends.get(last));
        let end = self.ends.get(row);
        end.map_or("", |&end| &self.text[start.copied().unwrap_or(0)..end])
    }

    pub(super) fn is_marked(&self, row: usize) -> bool {
        self.marks.get(row) == Some(&true)
    }

    pub(crate) fn line(&self, row: usize) -> Result<Line, Error> {
        parse(self.geometry(row))
    }
}

fn parse(geometry: &str) -> Result<Line, Error> {
    if geometry.is_empty() {
        return Err(Error::bad("it has no geometry")
            .help("give every road a line; OSMnx's graph_to_gdfs fills in the straight ones"));
    }
    let not_a_line = |why: &str| {
        Error::bad(format!("its geometry {} {why}", quoted(geometry)))
            .help("write it as LINESTRING (1.52 42.50, 1.53 42.51), in longitudes and latitudes")
    };
    // PostGIS puts the coordinate system in front.
    let text = match geometry.split_once(';') {
        Some(("SRID=4326", text)) => text,
        Some((system, _)) if system.starts_with("SRID=") => {
            return Err(not_a_line("is in another system").help(ON_WGS84));
        }
        _ => geometry,
    };
    // The parser would follow collections within collections until the stack ran out.
    if text.trim_start().starts_with(['G', 'g']) {
        return Err(not_a_line("is not a line"));
    }
    let parts = match text.parse::<Wkt<f64>>() {
        Ok(Wkt::LineString(line)) => vec![line],
        Ok(Wkt::MultiLineString(lines)) => lines.into_inner().0,
        Ok(_) => return Err(not_a_line("is not a line")),
        Err(_) => return Err(not_a_line("is not well-known text")),
    };
    let mut points: Vec<LonLat> = Vec::new();
    for part in &parts {
        let part = positions(part)?;
        if let (Some(end), Some(&start)) = (points.last(), part.first())
            && end.distance_to(start) > WIDEST_BREAK
        {
            return Err(not_a_line("has parts that do not follow each other"));
        }
        points.extend(part);
    }
    Line::new(points).ok_or_else(|| not_a_line("has fewer than two points"))
}

fn positions(line: &LineString<f64>) -> Result<Vec<LonLat>, Error> {
    let positions = line.coords().iter().map(|at| LonLat::new(at.x, at.y));
    positions
        .collect::<Result<_, _>>()
        .map_err(|error| error.help(ON_WGS84))
}
