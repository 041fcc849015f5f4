//! The map, and what is drawn on and around it: its numbers, its rows and columns, and the route.

use std::collections::HashSet;

use lowwater::Pos;

use super::colour::Scale;
use super::graphic::{
    Anchor, CHAR, FAINT, Frame, GOAL, Graphic, INK, Point, ROUTE, Rgb, START, STOP, TIGHTEST,
    WHITE, text_width,
};
use super::label::round_step;
use super::subject::Picture;

/// The room that a line of numbers needs.
const LINE_HEIGHT: f32 = 22.0;
// How far across and down its cell a thing lies. Among numbers the route keeps clear of them.
const CORNER: f64 = 0.0;
const NUMBER: f64 = 0.44;
const CENTRE: f64 = 0.5;
const LOWER_RIGHT: f64 = 0.8;

/// The map's cells as they lie in its frame.
#[derive(Clone, Copy)]
struct Board {
    frame: Frame,
    rows: usize,
    cols: usize,
}

impl Board {
    /// The point that lies the fraction `within` across and down a cell.
    fn point(self, at: Pos, within: f64) -> Point {
        let across = ((at.col as f64 + within) / self.cols as f64) as f32;
        let down = ((at.row as f64 + within) / self.rows as f64) as f32;
        (
            self.frame.left + self.frame.width * across,
            self.frame.top + self.frame.height * down,
        )
    }
}

pub(super) fn draw_map(
    picture: &Picture<'_>,
    scale: &Scale<'_>,
    frame: Frame,
    graphics: &mut Vec<Graphic>,
) {
    let board = Board {
        frame,
        rows: picture.cells.rows(),
        cols: picture.cells.cols(),
    };
    number_sides(board, graphics);
    graphics.push(Graphic::Image(
        frame,
        scale.pixels(frame.width as usize, frame.height as usize),
    ));
    let is_numbered = number_cells(picture, scale, board, graphics);
    let within = if is_numbered { LOWER_RIGHT } else { CENTRE };
    let point = |at| board.point(at, within);

    if let Some(journey) = picture.journey {
        draw_route(journey.cells().map(point), graphics);
    }
    let tightest = picture
        .journey
        .and_then(|journey| journey.tightest().place.cell());
    graphics.extend(
        picture
            .chargers()
            .iter()
            .map(|&at| Graphic::charger(point(at))),
    );
    graphics.extend(picture.vias().map(|at| STOP.at(point(at))));
    graphics.extend(picture.goals.iter().map(|&at| GOAL.at(point(at))));
    graphics.extend(picture.start.map(|at| START.at(point(at))));
    graphics.extend(tightest.map(|at| TIGHTEST.at(point(at))));
}

/// Numbers as many rows and columns as there is room for.
fn number_sides(board: Board, graphics: &mut Vec<Graphic>) {
    const TOP_GAP: f32 = 10.0;
    const LEFT_GAP: f32 = 6.0;
    const SPACING: f32 = 1.2;
    let Board { frame, rows, cols } = board;
    let numbered = |count: usize, length: f32, room: f32| {
        let least_step = (count as f32 * room / length).ceil();
        (0..count).step_by(round_step(least_step as u64) as usize)
    };
    let room = (text_width(&cols.to_string()) + CHAR) * SPACING;
    for col in numbered(cols, frame.width, room) {
        let (x, _) = board.point(Pos::new(0, col), CENTRE);
        graphics.push(Graphic::text(
            (x, frame.top - TOP_GAP),
            Anchor::Centre,
            col.to_string(),
            FAINT,
        ));
    }
    for row in numbered(rows, frame.height, LINE_HEIGHT) {
        let (_, y) = board.point(Pos::new(row, 0), CENTRE);
        graphics.push(Graphic::text(
            (frame.left - LEFT_GAP, y),
            Anchor::Right,
            row.to_string(),
            FAINT,
        ));
    }
}

/// Writes each cell's number in it, if they all fit. Returns whether they do.
fn number_cells(
    picture: &Picture<'_>,
    scale: &Scale<'_>,
    board: Board,
    graphics: &mut Vec<Graphic>,
) -> bool {
    const MAX_SHARE_OF_WIDTH: f32 = 0.88;
    const RULE_WIDTH: f32 = 1.0;
    let Board { frame, rows, cols } = board;
    let width = frame.width / cols as f32;
    let height = frame.height / rows as f32;
    let labels = picture
        .positions()
        .filter_map(|at| Some((at, scale.label(scale.value(at)?))));
    let is_too_wide = |(_, label): (Pos, String)| text_width(&label) > MAX_SHARE_OF_WIDTH * width;
    if width.min(height) < LINE_HEIGHT || labels.clone().any(is_too_wide) {
        return false;
    }
    let corner = |row, col| board.point(Pos::new(row, col), CORNER);
    let rule = |from, to| Graphic::Line(vec![from, to], RULE_WIDTH, WHITE);
    graphics.extend((1..rows).map(|row| rule(corner(row, 0), corner(row, cols))));
    graphics.extend((1..cols).map(|col| rule(corner(0, col), corner(rows, col))));
    for (at, label) in labels {
        graphics.push(Graphic::text(
            board.point(at, NUMBER),
            Anchor::Centre,
            label,
            legible_on(scale.colour(at)),
        ));
    }
    true
}

fn legible_on(background: Rgb) -> Rgb {
    const MID_GREY: u32 = 135;
    let [red, green, blue] = background.map(u32::from);
    // The eye finds green the brightest. The weights are tenths.
    if 3 * red + 6 * green + blue > 10 * MID_GREY {
        INK
    } else {
        WHITE
    }
}

/// The route is drawn over the reduced map, to within a pixel, so no reduction can lose it.
pub(super) fn draw_route(route: impl Iterator<Item = Point>, graphics: &mut Vec<Graphic>) {
    const WIDTH: f32 = 2.5;
    let mut points: Vec<Point> = Vec::new();
    for (x, y) in route {
        if points
            .last()
            .is_none_or(|(last_x, last_y)| (x - last_x).hypot(y - last_y) >= 1.0)
        {
            points.push((x, y));
        }
    }
    graphics.push(Graphic::Line(points.clone(), 2.0 * WIDTH, WHITE));
    graphics.push(Graphic::Line(points.clone(), WIDTH, ROUTE));
    draw_arrowheads(&points, graphics);
}

/// Shows which way the route runs. A segment that is walked both ways gets a head for each.
fn draw_arrowheads(points: &[Point], graphics: &mut Vec<Graphic>) {
    const MIN_GAP: f32 = 56.0;
    const SHARE_OF_SEGMENT: f32 = 0.65;
    let mut since_last = MIN_GAP / 2.0;
    let mut marked = HashSet::new();
    for (&(x, y), &(next_x, next_y)) in points.iter().zip(&points[1..]) {
        let dx = next_x - x;
        let dy = next_y - y;
        since_last += dx.hypot(dy);
        if since_last >= MIN_GAP && marked.insert([x, y, next_x, next_y].map(f32::to_bits)) {
            let centre = (x + SHARE_OF_SEGMENT * dx, y + SHARE_OF_SEGMENT * dy);
            graphics.push(Graphic::arrowhead(centre, dy.atan2(dx)));
            since_last = 0.0;
        }
    }
}
