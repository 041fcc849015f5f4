//! The colour bar, and the key to the symbols.

use super::colour::{CLOSED, NO_ROUTE, ONE_WAY, Scale, WALL};
use super::shape::{CHAR, FAINT, Frame, INK, MARGIN, Pixels, Point, Rgb, Shape};
use super::subject::Picture;

pub(super) fn draw_bar(scale: &Scale<'_>, bar: Frame, shapes: &mut Vec<Shape>) {
    shapes.push(Shape::text((bar.left, bar.top - 20.0), 0.0, scale.title(), INK));
    shapes.push(Shape::Image(
        bar,
        Pixels { cols: 1, colours: (0..100).rev().map(|step| scale.at_fraction(f64::from(step) / 99.0)).collect() },
    ));
    let label = |(fraction, value): (f32, i64)| {
        Shape::text((bar.left + bar.width + 6.0, bar.top + bar.height * (1.0 - fraction)), 0.0, scale.label(value), INK)
    };
    shapes.extend(scale.ticks().into_iter().map(label));
}

type Symbol<'a> = &'a dyn Fn(Point) -> Shape;

/// Draws the key from `y` down, in as many lines as `width` needs. Returns the `y` of the last.
pub(super) fn draw_key(
    picture: &Picture<'_>,
    scale: &Scale<'_>,
    mut y: f32,
    width: f32,
    shapes: &mut Vec<Shape>,
) -> f32 {
    let has_route = picture.solution.is_some();
    let reach_name = picture.reach.map(|zones| zones.name);
    let entries: [(bool, &str, Symbol<'_>); 9] = [
        (has_route || picture.lone_start().is_some(), "start", &Shape::start),
        (has_route || !picture.goals.is_empty(), "goal", &Shape::goal),
        (has_route, "tightest point", &Shape::tightest),
        (!picture.chargers().is_empty(), "charger", &Shape::charger),
        (reach_name.is_some(), reach_name.unwrap_or_default(), &|at| swatch(at, scale.at_fraction(0.5))),
        (picture.reach.is_some_and(|zones| zones.reserves.is_some()), "one way only", &|at| swatch(at, ONE_WAY)),
        (scale.has_closed_cells, "closed", &|at| swatch(at, CLOSED)),
        (scale.has_walls, if picture.terrain.is_some() { "wall or no data" } else { "wall" }, &|at| swatch(at, WALL)),
        (scale.has_dead_ends, if reach_name.is_some() { "out of reach" } else { "no route" }, &|at| {
            swatch(at, NO_ROUTE)
        }),
    ];
    let mut x = MARGIN + 8.0;
    for (_, name, symbol) in entries.into_iter().filter(|(is_shown, ..)| *is_shown) {
        if x + 16.0 + name.len() as f32 * CHAR > width - MARGIN {
            (x, y) = (MARGIN + 8.0, y + 26.0);
        }
        shapes.extend([symbol((x, y)), Shape::text((x + 16.0, y), 0.0, name, FAINT)]);
        x += name.len() as f32 * CHAR + 44.0;
    }
    y
}

fn swatch((x, y): Point, colour: Rgb) -> Shape {
    Shape::Image(
        Frame { left: x - 12.0, top: y - 5.0, width: 24.0, height: 10.0 },
        Pixels { cols: 1, colours: vec![colour] },
    )
}
