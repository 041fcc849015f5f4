//! The measures of a route over terrain.

use lowwater::{Pos, Route, Terrain};

/// How far a route over terrain goes, in metres.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct GroundCovered {
    /// Its horizontal length.
    pub length: f64,
    /// The sum of its rises.
    pub climb: f64,
    /// The sum of its falls.
    pub descent: f64,
}

impl GroundCovered {
    /// `None` if the route is not on this terrain.
    pub(super) fn along(route: &Route<Pos>, terrain: &Terrain<'_>, height_decimals: u8) -> Option<Self> {
        let (dx, dy) = terrain.cell_size();
        let metres_per_unit = 10_f64.powi(-i32::from(height_decimals));
        let mut covered = Self::default();
        for (from, to) in route.places().zip(route.places().skip(1)) {
            covered.length += (dx * from.col.abs_diff(to.col) as f64).hypot(dy * from.row.abs_diff(to.row) as f64);
            let rise = (terrain.heights().get(to)? - terrain.heights().get(from)?) as f64 * metres_per_unit;
            if rise > 0.0 {
                covered.climb += rise;
            } else {
                covered.descent -= rise;
            }
        }
        Some(covered)
    }
}
