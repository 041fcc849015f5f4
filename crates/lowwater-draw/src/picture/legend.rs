//! The colour bar, and the key to the symbols.

use super::colour::{CLOSED, NO_ROUTE, ONE_WAY, Scale, WALL};
use super::graphic::{
    Anchor, FAINT, Frame, GOAL, Graphic, HEADING_GAP, INK, MARGIN, Pixels, Point, Rgb, START, STOP,
    TIGHTEST, text_width,
};
use super::subject::{Fill, Picture};

/// The room beside the map for the bar and its labels.
pub(super) const WIDTH: f32 = 120.0;

pub(super) fn bar_frame(map: Frame) -> Frame {
    const LEFT_GAP: f32 = 18.0;
    const TOP_GAP: f32 = 28.0;
    const BOTTOM_GAP: f32 = 8.0;
    const MIN_HEIGHT: f32 = 110.0;
    const MAX_HEIGHT: f32 = 300.0;
    let height = (map.height - TOP_GAP - BOTTOM_GAP).clamp(MIN_HEIGHT, MAX_HEIGHT);
    Frame {
        left: map.right() + LEFT_GAP,
        top: map.top + TOP_GAP,
        width: 16.0,
        height,
    }
}

pub(super) fn draw_bar(scale: &Scale<'_>, bar: Frame, graphics: &mut Vec<Graphic>) {
    const TOP_SHADE: u8 = 99;
    const LABEL_GAP: f32 = 6.0;
    graphics.push(Graphic::text(
        (bar.left, bar.top - HEADING_GAP),
        Anchor::Left,
        scale.title(),
        INK,
    ));
    let shades = (0..=TOP_SHADE)
        .rev()
        .map(|shade| scale.at_fraction(f64::from(shade) / f64::from(TOP_SHADE)));
    graphics.push(Graphic::Image(
        bar,
        Pixels {
            cols: 1,
            colours: shades.collect(),
        },
    ));
    for value in scale.ticks() {
        let y = bar.top + bar.height * (1.0 - scale.fraction(value) as f32);
        graphics.push(Graphic::text(
            (bar.right() + LABEL_GAP, y),
            Anchor::Left,
            scale.label(value),
            INK,
        ));
    }
}

/// Draws the key under `top`, in as many lines as `width` needs. Returns the middle of the last.
pub(super) fn draw_key(
    picture: &Picture<'_>,
    scale: &Scale<'_>,
    top: f32,
    width: f32,
    graphics: &mut Vec<Graphic>,
) -> f32 {
    let has_route = picture.journey.is_some();
    let has = |colour| scale.other_colours.contains(&colour);
    let is_reach = picture.fill.is_reach();
    let reach = match picture.fill {
        Fill::Margins {
            is_there_and_back, ..
        } => name_of_safe_zone(true, is_there_and_back),
        _ => name_of_safe_zone(false, false),
    };
    let wall = if picture.terrain.is_some() {
        "wall or no data"
    } else {
        "wall"
    };
    let no_route = if is_reach { "out of reach" } else { "no route" };
    let entries: [KeyEntry<'_>; 10] = [
        (picture.start.is_some(), "start", &|at| START.at(at)),
        (picture.vias().next().is_some(), "stop", &|at| STOP.at(at)),
        (!picture.goals.is_empty(), "goal", &|at| GOAL.at(at)),
        (has_route, "tightest point", &|at| TIGHTEST.at(at)),
        (!picture.chargers().is_empty(), "charger", &Graphic::charger),
        (is_reach, reach, &|at| swatch(at, scale.at_fraction(0.5))),
        (
            matches!(picture.fill, Fill::Margins { .. }),
            "one way only",
            &|at| swatch(at, ONE_WAY),
        ),
        (has(CLOSED), "closed", &|at| swatch(at, CLOSED)),
        (has(WALL), wall, &|at| swatch(at, WALL)),
        (has(NO_ROUTE), no_route, &|at| swatch(at, NO_ROUTE)),
    ];
    draw_entries(&entries, top, width, graphics)
}

/// Whether it is shown, its name, and what draws its symbol.
pub(super) type KeyEntry<'a> = (bool, &'a str, &'a dyn Fn(Point) -> Graphic);

pub(super) fn name_of_safe_zone(has_goals: bool, is_there_and_back: bool) -> &'static str {
    match (has_goals, is_there_and_back) {
        (false, _) => "in reach",
        (true, true) => "there and back",
        (true, false) => "there and on to a goal",
    }
}

/// As `draw_key`, for any entries.
pub(super) fn draw_entries(
    entries: &[KeyEntry<'_>],
    top: f32,
    width: f32,
    graphics: &mut Vec<Graphic>,
) -> f32 {
    const TOP_GAP: f32 = 24.0;
    const LINE_HEIGHT: f32 = 26.0;
    const FIRST_SYMBOL: f32 = MARGIN + 8.0;
    const SYMBOL_TO_NAME: f32 = 16.0;
    const NAME_TO_NEXT_SYMBOL: f32 = 28.0;

    let mut x = FIRST_SYMBOL;
    let mut y = top + TOP_GAP;
    for &(_, name, symbol) in entries.iter().filter(|&&(is_shown, ..)| is_shown) {
        let entry_width = SYMBOL_TO_NAME + text_width(name);
        if x + entry_width > width - MARGIN {
            x = FIRST_SYMBOL;
            y += LINE_HEIGHT;
        }
        graphics.push(symbol((x, y)));
        graphics.push(Graphic::text(
            (x + SYMBOL_TO_NAME, y),
            Anchor::Left,
            name,
            FAINT,
        ));
        x += entry_width + NAME_TO_NEXT_SYMBOL;
    }
    y
}

pub(super) fn swatch((x, y): Point, colour: Rgb) -> Graphic {
    let width = 24.0;
    let height = 10.0;
    let frame = Frame {
        left: x - width / 2.0,
        top: y - height / 2.0,
        width,
        height,
    };
    Graphic::Image(
        frame,
        Pixels {
            cols: 1,
            colours: vec![colour],
        },
    )
}
