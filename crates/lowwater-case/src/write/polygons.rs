//! The outlines of a set of a raster's cells, as GeoJSON's polygons.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;
use lowwater::Pos;
use lowwater_base::Error;
use lowwater_geo::Georef;

use super::coordinates::{Coordinates, Position};
use super::features::Polygon;

type Corner = IntPoint<i32>;

/// Polygons are cut in whole millionths of a degree, which is about 10 cm.
const UNITS_A_DEGREE: f64 = 1e6;
const FULL_TURN: f64 = 360.0;

/// The polygons that cover exactly the cells that are inside, in a raster of this many rows and columns.
pub(super) fn polygons(
    (rows, cols): (usize, usize),
    is_inside: impl Fn(Pos) -> bool,
    georef: &Georef,
    coordinates: &Coordinates,
) -> Result<Vec<Polygon>, Error> {
    let position = |corner: Corner| {
        let x = georef.left + f64::from(corner.x) * georef.dx;
        let y = georef.top + f64::from(corner.y) * georef.dy;
        coordinates.position((x, y))
    };
    let mut polygons = Vec::new();
    for shape in union_of_cells(rows, cols, is_inside) {
        let rings = shape
            .iter()
            .map(|ring| every_corner(ring).map(position).collect());
        let polygon: Polygon = rings.collect::<Result<_, _>>()?;
        let crosses = |ring: &Vec<Position>| coordinates.parts(ring).len() > 1;
        if polygon.iter().any(crosses) {
            polygons.extend(cut_at_180(&polygon));
        } else {
            polygons.push(polygon);
        }
    }
    Ok(polygons)
}

/// An overlay whose results are valid as a GIS defines it: no ring touches itself.
fn new_overlay() -> Overlay<i32> {
    let mut overlay = Overlay::new(0);
    overlay.options.ogc = true;
    overlay
}

/// A corner's `x` is its column, and its `y` is minus its row, so that up is north.
fn union_of_cells(
    rows: usize,
    cols: usize,
    is_inside: impl Fn(Pos) -> bool,
) -> Vec<Vec<Vec<Corner>>> {
    let corner = |row: usize, col: usize| Corner::new(col as i32, -(row as i32));
    let mut overlay = new_overlay();
    for row in 0..rows {
        // The cells that lie side by side make one rectangle.
        let mut first = None;
        for col in 0..=cols {
            if col < cols && is_inside(Pos::new(row, col)) {
                first.get_or_insert(col);
            } else if let Some(first) = first.take() {
                let rectangle = [
                    corner(row, first),
                    corner(row + 1, first),
                    corner(row + 1, col),
                    corner(row, col),
                ];
                overlay.add_contour(&rectangle, ShapeType::Subject);
            }
        }
    }
    overlay.overlay(OverlayRule::Subject, FillRule::NonZero)
}

/// Every cell's corner along a ring, and the first again.
///
/// A straight side bends when it is turned into degrees. Two zones that meet along it must bend at the same points, or
/// they would overlap.
fn every_corner(ring: &[Corner]) -> impl Iterator<Item = Corner> {
    let sides = ring.iter().zip(ring.iter().cycle().skip(1));
    let along = sides.flat_map(|(from, to)| {
        let across = to.x - from.x;
        let up = to.y - from.y;
        (0..across.abs() + up.abs()).map(move |cells| {
            Corner::new(
                from.x + cells * across.signum(),
                from.y + cells * up.signum(),
            )
        })
    });
    along.chain(ring.first().copied())
}

/// A polygon in parts that do not cross the 180th meridian, as RFC 7946 asks.
fn cut_at_180(polygon: &Polygon) -> Vec<Polygon> {
    let in_units = |(longitude, latitude): Position| {
        let units = |degrees: f64| (degrees * UNITS_A_DEGREE).round() as i32;
        Corner::new(units(longitude), units(latitude))
    };
    let in_degrees = |corner: &Corner| {
        let degrees = |units: i32| f64::from(units) / UNITS_A_DEGREE;
        (degrees(corner.x), degrees(corner.y))
    };

    // Each ring is laid out in one piece, with a copy on either side. The world's frame cuts the parts out of those.
    let mut overlay = new_overlay();
    for ring in polygon {
        let ring = unwrapped(ring);
        for shift in [-FULL_TURN, 0.0, FULL_TURN] {
            let copy = ring.iter().map(|&(x, y)| in_units((x + shift, y)));
            overlay.add_path_iter(copy, ShapeType::Subject);
        }
    }
    let world = [
        (-180.0, -90.0),
        (180.0, -90.0),
        (180.0, 90.0),
        (-180.0, 90.0),
    ];
    overlay.add_contour(&world.map(in_units), ShapeType::Clip);

    let parts = overlay.overlay(OverlayRule::Intersect, FillRule::EvenOdd);
    let closed = |ring: &Vec<Corner>| ring.iter().chain(ring.first()).map(in_degrees).collect();
    let polygons = parts.iter().map(|part| part.iter().map(closed).collect());
    polygons.collect()
}

/// A ring whose longitudes run on past 180 where they would jump. One that goes round a pole is closed through it.
fn unwrapped(ring: &[Position]) -> Vec<Position> {
    let (first_longitude, first_latitude) = ring[0];
    let mut longitude = first_longitude;
    let mut unwrapped = Vec::new();
    for &(next, latitude) in ring {
        let turns = ((longitude - next) / FULL_TURN).round();
        longitude = next + turns * FULL_TURN;
        unwrapped.push((longitude, latitude));
    }
    if (longitude - first_longitude).abs() > FULL_TURN / 2.0 {
        let pole = 90_f64.copysign(first_latitude);
        unwrapped.extend([(longitude, pole), (first_longitude, pole)]);
    }
    unwrapped
}
