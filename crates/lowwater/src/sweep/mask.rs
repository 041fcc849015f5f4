//! The cap, the walls and overflow, in the kernel's lanes.
//!
//! **Bound.** With `next` in `0..=MAX`, `max(next, gain) - gain` is exact as an unsigned number
//! for every gain. So a slack that is too large for its lane shows as a set top bit, and one `or`
//! a vector finds it.

use fearless_simd::prelude::*;

use super::lane::{Lane, splat};

/// What becomes of a slack under the cap and the walls. Any slack over `most`, as an unsigned
/// number, means "no route". That is tested when a slack is used, and not when it is made, so one
/// test serves for the cap and for a neighbour with no route.
pub(super) trait Mask<S: Simd, L: Lane>: Copy {
    fn new(simd: S, most: i64, wall: Option<i64>) -> Self;

    /// A cell's slack, from the plain recurrence's. Sets a top bit in `too_large` on overflow.
    fn apply(
        self,
        slack: L::Vector<S>,
        next: L::Vector<S>,
        gain: L::Vector<S>,
        too_large: &mut L::Vector<S>,
    ) -> L::Vector<S>;
}

/// Every cell has a route.
#[derive(Clone, Copy)]
pub(super) struct Unmasked;

impl<S: Simd, L: Lane> Mask<S, L> for Unmasked {
    #[inline(always)]
    fn new(_: S, _: i64, _: Option<i64>) -> Self {
        Self
    }

    #[inline(always)]
    fn apply(
        self,
        slack: L::Vector<S>,
        _: L::Vector<S>,
        _: L::Vector<S>,
        too_large: &mut L::Vector<S>,
    ) -> L::Vector<S> {
        *too_large |= slack;
        slack
    }
}

/// Some cells may have no route. If `CAPPED`, the cap fits the lanes, so nothing can overflow.
#[derive(Clone, Copy)]
pub(super) struct Masked<S: Simd, L: Lane, const CAPPED: bool> {
    over: L::Vector<S>,
    /// With no walls this is the least gain, which no cap that fits the lanes can cover.
    wall: L::Vector<S>,
    /// All ones if there are walls.
    has_walls: L::Vector<S>,
}

impl<S: Simd, L: Lane, const CAPPED: bool> Mask<S, L> for Masked<S, L, CAPPED> {
    #[inline(always)]
    fn new(simd: S, most: i64, wall: Option<i64>) -> Self {
        Self {
            over: splat::<S, L>(simd, most.wrapping_add(1)),
            wall: splat::<S, L>(simd, wall.unwrap_or(L::MIN.into())),
            has_walls: splat::<S, L>(simd, -i64::from(wall.is_some())),
        }
    }

    #[inline(always)]
    fn apply(
        self,
        slack: L::Vector<S>,
        next: L::Vector<S>,
        gain: L::Vector<S>,
        too_large: &mut L::Vector<S>,
    ) -> L::Vector<S> {
        let is_cut_off = L::equal(L::min_unsigned(next, self.over), self.over);
        let is_wall = L::equal(gain, self.wall);
        if CAPPED {
            return slack | is_wall | is_cut_off;
        }
        let is_dead = is_cut_off | (is_wall & self.has_walls);
        *too_large |= slack & !is_dead;
        slack | is_dead
    }
}
