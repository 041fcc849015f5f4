//! Where everything goes: the title, the map, its colour bar, scale bar and key, and the charts under it.

use super::colour::Scale;
use super::graphic::{Anchor, Drawing, Frame, Graphic, INK, MARGIN, text_width};
use super::subject::Picture;
use super::{legend, overlay, profile, scale_bar};

const MIN_WIDTH: f32 = 540.0;
const TITLE_MIDDLE: f32 = 24.0;
const MAP_TOP: f32 = 60.0;
const MAX_MAP_WIDTH: f32 = 720.0;
const MAX_MAP_HEIGHT: f32 = 600.0;
const MAX_CELL_WIDTH: f32 = 72.0;
/// A very thin map is stretched to this, so that it can be seen.
const MIN_MAP_SIDE: f32 = 40.0;
/// The most that one side of a cell is drawn longer than the other.
const MAX_ASPECT: f64 = 100.0;

pub(super) fn compose(picture: &Picture<'_>, title: &str) -> Drawing {
    let title = format!("{title}   ({})", size_in_words(picture));
    let scale = Scale::new(picture);
    let map = map_frame(picture);
    let bar = legend::bar_frame(map);
    let width = (map.right() + legend::WIDTH)
        .max(MARGIN + text_width(&title))
        .max(MIN_WIDTH)
        + MARGIN;

    let mut graphics = vec![Graphic::text(
        (MARGIN, TITLE_MIDDLE),
        Anchor::Left,
        title,
        INK,
    )];
    overlay::draw_map(picture, &scale, map, &mut graphics);
    legend::draw_bar(&scale, bar, &mut graphics);
    let mut bottom = map.bottom();
    if let Some(terrain) = picture.terrain {
        let (cell_width, _) = terrain.cell_size();
        let metres = cell_width * picture.cells.cols() as f64;
        bottom = scale_bar::draw(map, metres, &mut graphics);
    }
    bottom = bottom.max(bar.bottom());
    bottom = legend::draw_key(picture, &scale, bottom, width, &mut graphics);
    if let Some(journey) = picture.journey {
        bottom = profile::draw(picture.case, journey, bottom, width, &mut graphics);
    }
    Drawing {
        width: width as u32,
        height: (bottom + MARGIN) as u32,
        graphics,
    }
}

fn size_in_words(picture: &Picture<'_>) -> String {
    let rows = picture.cells.rows();
    let cols = picture.cells.cols();
    let Some(terrain) = picture.terrain else {
        return format!("{rows}×{cols} cells");
    };
    let (dx, dy) = terrain.cell_size();
    format!(
        "{rows}×{cols} cells, {:.0} m wide and {:.0} m long",
        dx * cols as f64,
        dy * rows as f64
    )
}

fn map_frame(picture: &Picture<'_>) -> Frame {
    let rows = picture.cells.rows() as f32;
    let cols = picture.cells.cols() as f32;
    let (dx, dy) = picture
        .terrain
        .map_or((1.0, 1.0), |terrain| terrain.cell_size());
    let aspect = (dy / dx).clamp(1.0 / MAX_ASPECT, MAX_ASPECT) as f32;
    let cell_width = (MAX_MAP_WIDTH / cols)
        .min(MAX_MAP_HEIGHT / rows / aspect)
        .min(MAX_CELL_WIDTH);
    Frame {
        // The rows' numbers stand to its left.
        left: MARGIN + text_width(&picture.cells.rows().to_string()),
        top: MAP_TOP,
        width: (cell_width * cols).round().max(MIN_MAP_SIDE),
        height: (cell_width * aspect * rows).round().max(MIN_MAP_SIDE),
    }
}
