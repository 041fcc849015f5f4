//! The few graphics that a picture is made of. Lengths are in pixels, from the top-left.

use std::f32::consts::TAU;

pub(super) type Rgb = [u8; 3];
pub(super) type Point = (f32, f32);

pub(super) const INK: Rgb = [29, 35, 43];
pub(super) const FAINT: Rgb = [110, 118, 128];
pub(super) const WHITE: Rgb = [255, 255, 255];
pub(super) const ROUTE: Rgb = [230, 80, 10];
pub(super) const MARGIN: f32 = 20.0;
/// The width of a character, in both renderers.
pub(super) const CHAR: f32 = 7.0;
/// The width of the white line around a polygon.
pub(super) const RIM: f32 = 3.0;
/// From the middle of a heading down to what it heads.
pub(super) const HEADING_GAP: f32 = 20.0;

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Frame {
    pub(super) fn right(self) -> f32 {
        self.left + self.width
    }

    pub(super) fn bottom(self) -> f32 {
        self.top + self.height
    }
}

/// Colours row after row, stretched over a frame with no smoothing.
pub(super) struct Pixels {
    pub cols: usize,
    pub colours: Vec<Rgb>,
}

pub(super) enum Graphic {
    Image(Frame, Pixels),
    /// Filled, with a white rim.
    Polygon(Vec<Point>, Rgb),
    /// Its points, its width and its colour.
    Line(Vec<Point>, f32, Rgb),
    /// Placed by the middle of its left edge.
    Text(Point, String, Rgb),
}

/// The part of a text that lies at its point.
pub(super) enum Anchor {
    Left,
    Centre,
    Right,
}

pub(super) struct Drawing {
    pub width: u32,
    pub height: u32,
    pub graphics: Vec<Graphic>,
}

pub(super) fn text_width(text: &str) -> f32 {
    text.chars().count() as f32 * CHAR
}

impl Graphic {
    pub(super) fn text(
        (x, y): Point,
        anchor: Anchor,
        text: impl Into<String>,
        colour: Rgb,
    ) -> Self {
        let text = text.into();
        let left = match anchor {
            Anchor::Left => x,
            Anchor::Centre => x - text_width(&text) / 2.0,
            Anchor::Right => x - text_width(&text),
        };
        Self::Text((left, y), text, colour)
    }

    /// A bolt of lightning. It is large, since the tightest point often lies on top of it.
    pub(super) fn charger(centre: Point) -> Self {
        const BLUE: Rgb = [0, 110, 255];
        const BOLT: [Point; 6] = [
            (9.0, -18.0),
            (-14.0, 5.0),
            (-4.0, 6.0),
            (-9.0, 18.0),
            (14.0, -5.0),
            (4.0, -6.0),
        ];
        Self::shape(&BOLT, centre, 0.0, BLUE)
    }

    /// Marks where a reserve runs out.
    pub(super) fn cross(centre: Point) -> Self {
        const RED: Rgb = [200, 0, 0];
        const ARM: [Point; 3] = [(3.0, 3.0), (12.0, 3.0), (12.0, -3.0)];
        let turned =
            |quarters: u8| ARM.map(|corner| rotated(corner, -f32::from(quarters) * TAU / 4.0));
        let corners: Vec<Point> = (0..4).flat_map(turned).collect();
        Self::shape(&corners, centre, TAU / 8.0, RED)
    }

    /// It points at `angle`, in radians clockwise from the right. It is long and notched, so that its tip is plain.
    pub(super) fn arrowhead(centre: Point, angle: f32) -> Self {
        const HEAD: [Point; 4] = [(9.0, 0.0), (-7.0, 6.0), (-3.0, 0.0), (-7.0, -6.0)];
        Self::shape(&HEAD, centre, angle, ROUTE)
    }

    /// A polygon whose corners are given from its centre, turned clockwise by `angle`.
    fn shape(corners: &[Point], (x, y): Point, angle: f32, colour: Rgb) -> Self {
        let turned = corners.iter().map(|&corner| rotated(corner, angle));
        let placed = turned.map(|(across, down)| (x + across, y + down));
        Self::Polygon(placed.collect(), colour)
    }
}

fn rotated((across, down): Point, angle: f32) -> Point {
    let (sin, cos) = angle.sin_cos();
    (across * cos - down * sin, across * sin + down * cos)
}

/// A regular polygon that marks a place.
pub(super) struct Marker {
    pub sides: u8,
    /// How far past straight down its first corner lies, in sides.
    pub turn: f32,
    pub radius: f32,
    pub colour: Rgb,
}

pub(super) const START: Marker = Marker {
    sides: 24,
    turn: 0.0,
    radius: 7.5,
    colour: INK,
};
pub(super) const GOAL: Marker = Marker {
    sides: 4,
    turn: 0.0,
    radius: 12.0,
    colour: [0, 150, 70],
};
pub(super) const STOP: Marker = Marker {
    sides: 3,
    turn: 0.5,
    radius: 13.0,
    colour: [120, 60, 200],
};
pub(super) const TIGHTEST: Marker = Marker {
    sides: 4,
    turn: 0.5,
    radius: 6.0,
    colour: [214, 0, 110],
};

impl Marker {
    pub(super) fn at(&self, (x, y): Point) -> Graphic {
        let corner = |number: u8| {
            let angle = (f32::from(number) + self.turn) / f32::from(self.sides) * TAU;
            (x + self.radius * angle.sin(), y + self.radius * angle.cos())
        };
        Graphic::Polygon((0..self.sides).map(corner).collect(), self.colour)
    }
}
