//! Where everything goes: the title, the map, its legend and key, and the chart under it.

use super::colour::Scale;
use super::overlay::{draw_route, number_cells, number_sides};
use super::shape::{CHAR, Drawing, Frame, INK, MARGIN, Shape};
use super::subject::Picture;
use super::{legend, profile};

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
        left: MARGIN + (picture.cells.rows().ilog10() + 1) as f32 * CHAR,
        top: 60.0,
        width: (cell * cols).round().max(THINNEST),
        height: (cell * aspect * rows).round().max(THINNEST),
    };
    let scale = Scale::new(picture);

    let title = match (picture.title, picture.solution) {
        (Some(title), _) => title.to_owned(),
        (_, Some(solution)) => format!("Least start {}{}", picture.exact(solution.least_start()), picture.unit()),
        _ if picture.stranded.is_some() => "No route succeeds".to_owned(),
        _ if picture.needs.is_some() => "The least start from each cell".to_owned(),
        _ => "The map".to_owned(),
    };
    let size = picture.terrain.map(|terrain| {
        let (dx, dy) = terrain.cell_size();
        format!(", {:.0} m wide and {:.0} m long", dx * f64::from(cols), dy * f64::from(rows))
    });
    let title =
        format!("{title}   ({}×{} cells{})", picture.cells.rows(), picture.cells.cols(), size.unwrap_or_default());
    let width =
        (map.left + map.width + LEGEND_WIDTH).max(MARGIN + title.chars().count() as f32 * CHAR).max(540.0) + MARGIN;
    let mut shapes = vec![Shape::text((MARGIN, 24.0), 0.0, title, INK)];
    number_sides(picture, map, &mut shapes);
    shapes.push(Shape::Image(map, scale.pixels(map.width as usize, map.height as usize)));
    let is_numbered = number_cells(picture, &scale, map, &mut shapes);
    draw_route(picture, map, is_numbered, &mut shapes);
    let bar = Frame {
        left: map.left + map.width + 18.0,
        top: map.top + 28.0,
        width: 16.0,
        height: (map.height - 36.0).clamp(110.0, 300.0),
    };
    legend::draw_bar(&scale, bar, &mut shapes);

    let key_top = (map.top + map.height).max(bar.top + bar.height) + 24.0;
    let mut bottom = legend::draw_key(picture, &scale, key_top, width, &mut shapes);
    if let Some(solution) = picture.solution {
        let chart =
            Frame { left: MARGIN + 64.0, top: bottom + 50.0, width: width - 2.0 * MARGIN - 76.0, height: 110.0 };
        shapes.extend(profile::draw(picture, solution, chart));
        bottom = chart.top + chart.height + 16.0;
    }
    Drawing { width: width as u32, height: (bottom + MARGIN) as u32, shapes }
}
