//! A plan of some roads: where each longitude and latitude falls in a frame, with north at the top.

use lowwater_geo::ride::LonLat;

use super::graphic::{Frame, MARGIN, Point};

const TOP: f32 = 48.0;
const WIDTH: f32 = 720.0;
const MIN_HEIGHT: f32 = 160.0;
const MAX_HEIGHT: f32 = 520.0;
/// The pixels between what is shown and the frame.
const PADDING: f32 = 24.0;
/// Of latitude, on average.
const METRES_A_DEGREE: f64 = 111_200.0;
/// In metres. A route that starts on its goal still has surroundings.
const LEAST_SPAN: f64 = 100.0;

pub(super) struct Plan {
    pub frame: Frame,
    /// Longitudes are measured from here, so that the 180th meridian is no edge.
    origin: LonLat,
    /// How much shorter a degree of longitude is than one of latitude.
    narrowing: f64,
    /// The degrees east and north of the origin that fall on the frame's centre.
    centre: (f64, f64),
    /// Of latitude.
    pixels_a_degree: f64,
}

impl Plan {
    /// The largest plan that shows `origin` and all of `others`.
    pub(super) fn around(origin: LonLat, others: impl Iterator<Item = LonLat>) -> Self {
        let mut east = Extent::default();
        let mut north = Extent::default();
        for position in others {
            east.include(origin.degrees_east_to(position));
            north.include(position.latitude - origin.latitude);
        }
        let narrowing = (origin.latitude + north.middle()).to_radians().cos();
        let least_span = LEAST_SPAN / METRES_A_DEGREE;
        let across = (east.span() * narrowing).max(least_span);
        let down = north.span().max(least_span);
        let to_fit = |pixels: f32, degrees: f64| f64::from(pixels - 2.0 * PADDING) / degrees;
        let pixels_a_degree = to_fit(WIDTH, across).min(to_fit(MAX_HEIGHT, down));
        let height = (down * pixels_a_degree) as f32 + 2.0 * PADDING;
        Self {
            frame: Frame {
                left: MARGIN,
                top: TOP,
                width: WIDTH,
                height: height.round().max(MIN_HEIGHT),
            },
            origin,
            narrowing,
            centre: (east.middle(), north.middle()),
            pixels_a_degree,
        }
    }

    pub(super) fn metres_wide(&self) -> f64 {
        f64::from(self.frame.width) / self.pixels_a_degree * METRES_A_DEGREE
    }

    pub(super) fn point(&self, position: LonLat) -> Point {
        let east = self.origin.degrees_east_to(position) - self.centre.0;
        let north = position.latitude - self.origin.latitude - self.centre.1;
        let right = (east * self.narrowing * self.pixels_a_degree) as f32;
        let up = (north * self.pixels_a_degree) as f32;
        (
            self.frame.left + self.frame.width / 2.0 + right,
            self.frame.top + self.frame.height / 2.0 - up,
        )
    }

    pub(super) fn shows(&self, (x, y): Point) -> bool {
        let frame = self.frame;
        (frame.left..=frame.right()).contains(&x) && (frame.top..=frame.bottom()).contains(&y)
    }

    /// The parts of a line that lie in the frame, to within a pixel.
    pub(super) fn visible_parts(&self, line: &[LonLat]) -> Vec<Vec<Point>> {
        let mut points: Vec<Point> = line.iter().map(|&at| self.point(at)).collect();
        let end = points.last().copied();
        points.dedup_by(|later, kept| (later.0 - kept.0).hypot(later.1 - kept.1) < 1.0);
        points.extend(end.filter(|end| points.last() != Some(end)));
        let parts = points.split(|&point| !self.shows(point));
        parts
            .filter(|part| part.len() > 1)
            .map(<[Point]>::to_vec)
            .collect()
    }
}

/// The least and the greatest of 0 and some numbers.
#[derive(Default)]
struct Extent {
    least: f64,
    greatest: f64,
}

impl Extent {
    fn include(&mut self, number: f64) {
        self.least = self.least.min(number);
        self.greatest = self.greatest.max(number);
    }

    fn middle(&self) -> f64 {
        self.least.midpoint(self.greatest)
    }

    fn span(&self) -> f64 {
        self.greatest - self.least
    }
}
