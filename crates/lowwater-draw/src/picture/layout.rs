//! Where everything goes: the title, the map, its legend and key, and the chart under it.

use lowwater::Pos;

use super::colour::{NO_ROUTE, Scale, WALL};
use super::shape::{CHAR, Drawing, FAINT, Frame, INK, Pixels, Point, ROUTE, Shape, WHITE};
use super::{Picture, profile};

const MARGIN: f32 = 20.0;
const MAP: (f32, f32) = (720.0, 600.0);
const LARGEST_CELL: f32 = 72.0;
const LEGEND_WIDTH: f32 = 120.0;
/// A very thin map is stretched to this, so that it can be seen.
const THINNEST: f32 = 40.0;

pub(super) fn compose(picture: &Picture<'_>) -> Drawing {
    let (rows, cols) = (picture.cells.rows() as f32, picture.cells.cols() as f32);
    let aspect = picture
        .terrain
        .map_or(1.0, |terrain| (terrain.cell_size().1 / terrain.cell_size().0).clamp(0.01, 100.0) as f32);
    let cell = (MAP.0 / cols).min(MAP.1 / rows / aspect).min(LARGEST_CELL);
    let map = Frame {
        left: MARGIN,
        top: 44.0,
        width: (cell * cols).round().max(THINNEST),
        height: (cell * aspect * rows).round().max(THINNEST),
    };
    let scale = Scale::new(picture);

    let title = match picture.solution {
        Some(solution) => format!("Least start {}{}", picture.amount(solution.least_start()), picture.unit()),
        None if picture.needs.is_some() => "The least start from each cell".to_owned(),
        None => "The map".to_owned(),
    };
    let mut shapes = vec![Shape::text(
        (MARGIN, 24.0),
        0.0,
        format!("{title}   ({}×{} cells)", picture.cells.rows(), picture.cells.cols()),
        INK,
    )];
    shapes.push(Shape::Image(map, scale.pixels(map.width as usize, map.height as usize)));
    let is_numbered = number_cells(picture, &scale, map, &mut shapes);
    draw_route(picture, map, is_numbered, &mut shapes);
    let legend = Frame {
        left: map.left + map.width + 18.0,
        top: map.top + 28.0,
        width: 16.0,
        height: (map.height - 36.0).clamp(110.0, 300.0),
    };
    draw_legend(&scale, legend, &mut shapes);

    let width = (map.width + LEGEND_WIDTH).max(500.0) + 2.0 * MARGIN;
    let mut bottom = (map.top + map.height).max(legend.top + legend.height) + 24.0;
    draw_key(picture, &scale, bottom, &mut shapes);
    if let Some(solution) = picture.solution {
        let chart =
            Frame { left: MARGIN + 64.0, top: bottom + 50.0, width: width - 2.0 * MARGIN - 76.0, height: 110.0 };
        shapes.extend(profile::draw(picture, solution, chart));
        bottom = chart.top + chart.height + 16.0;
    }
    Drawing { width: width as u32, height: (bottom + MARGIN) as u32, shapes }
}

/// The point that lies the fraction `within` across and down a cell.
fn point(picture: &Picture<'_>, map: Frame, at: Pos, within: f64) -> Point {
    let along = |index: usize, count: usize| ((index as f64 + within) / count as f64) as f32;
    (
        map.left + map.width * along(at.col, picture.cells.cols()),
        map.top + map.height * along(at.row, picture.cells.rows()),
    )
}

/// Writes each cell's number in it, if they all fit.
fn number_cells(picture: &Picture<'_>, scale: &Scale<'_>, map: Frame, shapes: &mut Vec<Shape>) -> bool {
    let (rows, cols) = (picture.cells.rows(), picture.cells.cols());
    let (width, height) = (map.width / cols as f32, map.height / rows as f32);
    let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Pos::new(row, col)));
    let labels = cells.filter_map(|at| Some((at, scale.label(scale.value(at)?))));
    if width.min(height) < 28.0 || labels.clone().any(|(_, label)| label.len() as f32 * CHAR > 0.76 * width) {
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
            point(picture, map, at, 0.4),
            0.5,
            label,
            if 3 * red + 6 * green + blue > 1350 { INK } else { WHITE },
        )
    }));
    true
}

fn draw_route(picture: &Picture<'_>, map: Frame, is_numbered: bool, shapes: &mut Vec<Shape>) {
    // Among numbers the route keeps to the cells' lower right, and does not cover them.
    let place = |at| point(picture, map, at, if is_numbered { 0.8 } else { 0.5 });
    let Some(solution) = picture.solution else {
        return shapes.extend(picture.goals.iter().map(|&goal| Shape::goal(place(goal))));
    };
    let route = solution.route();
    let mut points: Vec<Point> = route.places().map(place).collect();
    // The route is drawn over the reduced map, to within a pixel, so no reduction can lose it.
    points.dedup_by(|next, kept| (next.0 - kept.0).hypot(next.1 - kept.1) < 1.0);
    shapes.extend([(5.0, WHITE), (2.5, ROUTE)].map(|(width, colour)| Shape::Line {
        points: points.clone(),
        width,
        colour,
    }));
    shapes.extend(picture.goals.iter().copied().chain([route.end()]).map(|goal| Shape::goal(place(goal))));
    shapes.extend([Shape::start(place(route.start())), Shape::tightest(place(solution.replay().tightest().place()))]);
}

fn draw_legend(scale: &Scale<'_>, bar: Frame, shapes: &mut Vec<Shape>) {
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

type Symbol = fn(Point) -> Shape;

fn draw_key(picture: &Picture<'_>, scale: &Scale<'_>, y: f32, shapes: &mut Vec<Shape>) {
    let has_route = picture.solution.is_some();
    let entries: [(bool, &str, Symbol); 5] = [
        (has_route, "start", Shape::start),
        (has_route || !picture.goals.is_empty(), "goal", Shape::goal),
        (has_route, "tightest point", Shape::tightest),
        (scale.has_walls, "wall", |(x, y)| swatch(x, y, WALL)),
        (scale.has_dead_ends, "no route", |(x, y)| swatch(x, y, NO_ROUTE)),
    ];
    let mut x = MARGIN + 8.0;
    for (_, name, symbol) in entries.into_iter().filter(|(is_shown, ..)| *is_shown) {
        shapes.extend([symbol((x, y)), Shape::text((x + 16.0, y), 0.0, name, FAINT)]);
        x += name.len() as f32 * CHAR + 44.0;
    }
}

fn swatch(x: f32, y: f32, colour: super::shape::Rgb) -> Shape {
    Shape::Image(
        Frame { left: x - 12.0, top: y - 5.0, width: 24.0, height: 10.0 },
        Pixels { cols: 1, colours: vec![colour] },
    )
}
