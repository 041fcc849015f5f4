//! What is drawn on and around the map: its numbers, its rows and columns, and the route.

use std::collections::HashSet;

use lowwater::Pos;

use super::colour::Scale;
use super::label::round_step;
use super::shape::{CHAR, FAINT, Frame, INK, Point, ROUTE, Shape, WHITE};
use super::subject::Picture;

/// The least distance between two arrowheads along a route.
const ARROW_GAP: f32 = 56.0;

/// The point that lies the fraction `within` across and down a cell.
fn point(picture: &Picture<'_>, map: Frame, at: Pos, within: f64) -> Point {
    let along = |index: usize, count: usize| ((index as f64 + within) / count as f64) as f32;
    (
        map.left + map.width * along(at.col, picture.cells.cols()),
        map.top + map.height * along(at.row, picture.cells.rows()),
    )
}

/// Writes each cell's number in it, if they all fit.
pub(super) fn number_cells(picture: &Picture<'_>, scale: &Scale<'_>, map: Frame, shapes: &mut Vec<Shape>) -> bool {
    let (rows, cols) = (picture.cells.rows(), picture.cells.cols());
    let (width, height) = (map.width / cols as f32, map.height / rows as f32);
    let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Pos::new(row, col)));
    let labels = cells.filter_map(|at| Some((at, scale.label(scale.value(at)?))));
    if width.min(height) < 22.0 || labels.clone().any(|(_, label)| label.len() as f32 * CHAR > 0.88 * width) {
        return false;
    }
    let corner = |row, col| point(picture, map, Pos::new(row, col), 0.0);
    let rules = (1..rows)
        .map(|row| vec![corner(row, 0), corner(row, cols)])
        .chain((1..cols).map(|col| vec![corner(0, col), corner(rows, col)]));
    shapes.extend(rules.map(|points| Shape::Line { points, width: 1.0, colour: WHITE }));
    shapes.extend(labels.map(|(at, label)| {
        let [red, green, blue] = scale.colour(at).map(u32::from);
        Shape::text(
            point(picture, map, at, 0.44),
            0.5,
            label,
            if 3 * red + 6 * green + blue > 1350 { INK } else { WHITE },
        )
    }));
    true
}

pub(super) fn draw_route(picture: &Picture<'_>, map: Frame, is_numbered: bool, shapes: &mut Vec<Shape>) {
    // Among numbers the route keeps to the cells' lower right, and does not cover them.
    let place = |at| point(picture, map, at, if is_numbered { 0.8 } else { 0.5 });
    let chargers = picture.chargers().iter().map(|&at| Shape::charger(place(at)));
    let Some(solution) = picture.solution else {
        shapes.extend(chargers);
        shapes.extend(picture.goals.iter().map(|&goal| Shape::goal(place(goal))));
        return shapes.extend(picture.lone_start().map(|start| Shape::start(place(start))));
    };
    let route = solution.route();
    // The route is drawn over the reduced map, to within a pixel, so no reduction can lose it.
    let mut points: Vec<Point> = Vec::new();
    for next in route.places().map(place) {
        if points.last().is_none_or(|last| (next.0 - last.0).hypot(next.1 - last.1) >= 1.0) {
            points.push(next);
        }
    }
    shapes.extend([(5.0, WHITE), (2.5, ROUTE)].map(|(width, colour)| Shape::Line {
        points: points.clone(),
        width,
        colour,
    }));
    shapes.extend(arrowheads(&points));
    shapes.extend(chargers);
    shapes.extend(picture.goals.iter().copied().chain([route.end()]).map(|goal| Shape::goal(place(goal))));
    shapes.extend([Shape::start(place(route.start())), Shape::tightest(place(solution.replay().tightest().place()))]);
}

/// Numbers as many rows and columns as there is room for.
pub(super) fn number_sides(picture: &Picture<'_>, map: Frame, shapes: &mut Vec<Shape>) {
    let numbered = |count: usize, length: f32, room: f32| {
        (0..count).step_by(round_step((count as f32 * room / length).ceil() as u64) as usize)
    };
    let (rows, cols) = (picture.cells.rows(), picture.cells.cols());
    let centre = |row, col| point(picture, map, Pos::new(row, col), 0.5);
    shapes.extend(
        numbered(cols, map.width, (cols.ilog10() + 2) as f32 * CHAR * 1.2)
            .map(|col| Shape::text((centre(0, col).0, map.top - 10.0), 0.5, col.to_string(), FAINT)),
    );
    shapes.extend(
        numbered(rows, map.height, 22.0)
            .map(|row| Shape::text((map.left - 6.0, centre(row, 0).1), 1.0, row.to_string(), FAINT)),
    );
}

/// Shows which way the route runs. A stretch that is walked both ways gets a head for each.
fn arrowheads(points: &[Point]) -> Vec<Shape> {
    let (mut heads, mut since, mut seen) = (Vec::new(), ARROW_GAP / 2.0, HashSet::new());
    for (&from, &to) in points.iter().zip(&points[1..]) {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        since += dx.hypot(dy);
        if since >= ARROW_GAP && seen.insert([from.0, from.1, to.0, to.1].map(f32::to_bits)) {
            let turn = dx.atan2(dy) / std::f32::consts::TAU * 3.0;
            heads.push(Shape::marker((from.0 + 0.65 * dx, from.1 + 0.65 * dy), 3, turn, 6.0, ROUTE));
            since = 0.0;
        }
    }
    heads
}
