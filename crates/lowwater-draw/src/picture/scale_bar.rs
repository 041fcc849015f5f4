//! The bar that shows how large a map is on the ground.

use super::graphic::{Anchor, Frame, Graphic, INK};
use super::label::{distance, round_step};

const TOP_GAP: f32 = 18.0;
const LABEL_GAP: f32 = 8.0;
const END_HEIGHT: f32 = 5.0;
const LINE_WIDTH: f32 = 1.5;
/// A round length is at most two and a half times this.
const LEAST_SHARE_OF_MAP: f64 = 0.12;

/// Draws it under a map that is `metres` wide. Returns its bottom.
pub(super) fn draw(map: Frame, metres: f64, graphics: &mut Vec<Graphic>) -> f32 {
    let length = round_step((metres * LEAST_SHARE_OF_MAP).ceil() as u64);
    let share = length as f64 / metres;
    // The map is under a metre wide.
    if share > 1.0 {
        return map.bottom();
    }
    let right = map.left + map.width * share as f32;
    let y = map.bottom() + TOP_GAP;
    let bar = vec![
        (map.left, y - END_HEIGHT),
        (map.left, y),
        (right, y),
        (right, y - END_HEIGHT),
    ];
    graphics.push(Graphic::Line(bar, LINE_WIDTH, INK));
    let label_at = (right + LABEL_GAP, y - END_HEIGHT / 2.0);
    graphics.push(Graphic::text(label_at, Anchor::Left, distance(length), INK));
    y
}
