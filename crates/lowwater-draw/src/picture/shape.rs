//! The few shapes that a picture is made of. Lengths are in pixels, from the top-left.

pub(super) type Rgb = [u8; 3];
pub(super) type Point = (f32, f32);

pub(super) const INK: Rgb = [29, 35, 43];
pub(super) const FAINT: Rgb = [110, 118, 128];
pub(super) const WHITE: Rgb = [255, 255, 255];
pub(super) const ROUTE: Rgb = [230, 80, 10];
pub(super) const MARGIN: f32 = 20.0;
/// The width of a character, in both renderers.
pub(super) const CHAR: f32 = 7.0;

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

/// Colours row after row, stretched over a frame with no smoothing.
pub(super) struct Pixels {
    pub(super) cols: usize,
    pub(super) colours: Vec<Rgb>,
}

pub(super) enum Shape {
    Image(Frame, Pixels),
    /// Filled, with a white rim.
    Polygon(Vec<Point>, Rgb),
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Rgb,
    },
    /// Placed by the middle of its left edge.
    Text(Point, String, Rgb),
}

pub(super) struct Drawing {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) shapes: Vec<Shape>,
}

impl Shape {
    /// Text of which the fraction `anchor` lies to the left of `x`.
    pub(super) fn text((x, y): Point, anchor: f32, text: impl Into<String>, colour: Rgb) -> Self {
        let text = text.into();
        Self::Text((x - anchor * CHAR * text.chars().count() as f32, y), text, colour)
    }

    /// A regular polygon with its first corner `turn` of a side past straight down.
    pub(super) fn marker((x, y): Point, sides: u8, turn: f32, radius: f32, colour: Rgb) -> Self {
        let angle = |corner: u8| (f32::from(corner) + turn) / f32::from(sides) * std::f32::consts::TAU;
        Self::Polygon(
            (0..sides).map(|corner| (x + radius * angle(corner).sin(), y + radius * angle(corner).cos())).collect(),
            colour,
        )
    }

    pub(super) fn start(at: Point) -> Self {
        Self::marker(at, 24, 0.0, 7.5, INK)
    }

    pub(super) fn goal(at: Point) -> Self {
        Self::marker(at, 4, 0.0, 12.0, [0, 150, 70])
    }

    /// A bolt of lightning. It is large, since the tightest point often lies on top of it.
    pub(super) fn charger((x, y): Point) -> Self {
        let corners = [(9.0, -18.0), (-14.0, 5.0), (-4.0, 6.0), (-9.0, 18.0), (14.0, -5.0), (4.0, -6.0)];
        Self::Polygon(corners.map(|(across, down)| (x + across, y + down)).to_vec(), [0, 110, 255])
    }

    pub(super) fn tightest(at: Point) -> Self {
        Self::marker(at, 4, 0.5, 6.0, [214, 0, 110])
    }
}
