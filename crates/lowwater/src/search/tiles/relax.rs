//! One pass over a tile: each row is relaxed from the row above it, and from the row below.

use fearless_simd::prelude::*;

use super::costs::{Costs, Diagonals, Direction};
use super::lane::Lane;
use super::row::{Line, Row, SIDE, Square};

/// A tile as it lies, or with its rows and columns swapped so that passes go right and left.
#[derive(Default)]
pub(super) struct View<L> {
    pub(super) keys: Square<L>,
    pub(super) costs: Costs<L>,
    /// The key of each cell at a slack of 0.
    pub(super) floors: Square<L>,
    /// The least key of each cell that the cap forbids.
    pub(super) ceilings: Square<L>,
}

/// The rules that a pass keeps to.
#[derive(Clone, Copy)]
pub(super) struct PassRules {
    pub(super) diagonals: Diagonals,
    /// Whether the floors and ceilings count.
    pub(super) is_bounded: bool,
}

/// Returns whether any key fell.
pub(super) fn pass<S: Simd, L: Lane>(simd: S, view: &mut View<L>, rules: PassRules) -> bool {
    // Each arm becomes a loop of its own. A loop that tests the rules runs out of registers.
    macro_rules! sweep_with {
        ($diagonals:expr, $is_bounded:expr) => {
            simd.vectorize(
                #[inline(always)]
                || {
                    let rules = PassRules {
                        diagonals: $diagonals,
                        is_bounded: $is_bounded,
                    };
                    sweeps(simd, view, rules)
                },
            )
        };
    }
    match (rules.diagonals, rules.is_bounded) {
        (Diagonals::Forbidden, false) => sweep_with!(Diagonals::Forbidden, false),
        (Diagonals::AsStraight, false) => sweep_with!(Diagonals::AsStraight, false),
        (Diagonals::Own, false) => sweep_with!(Diagonals::Own, false),
        (diagonals, true) => sweep_with!(diagonals, true),
    }
}

#[inline(always)]
fn sweeps<S: Simd, L: Lane>(simd: S, view: &mut View<L>, rules: PassRules) -> bool {
    let mut is_same = Mask::<S, L>::splat(simd, true);
    let mut above = Row::load(simd, &view.keys[0]);
    let mut below = Row::load(simd, &view.keys[SIDE - 1]);
    // Each row waits for the one before it, so the two sweeps go on at once to keep the processor busy.
    for done in 0..SIDE - 1 {
        let lower = done + 1;
        let going_up = offers(simd, above, &view.costs.up, done, rules.diagonals);
        let going_up = bounded(simd, going_up, view, lower, rules);
        above = improve(simd, &mut view.keys[lower], going_up, &mut is_same);

        let upper = SIDE - 2 - done;
        let going_down = offers(simd, below, &view.costs.down, upper, rules.diagonals);
        let going_down = bounded(simd, going_down, view, upper, rules);
        below = improve(simd, &mut view.keys[upper], going_down, &mut is_same);
    }
    is_same.any_false()
}

type Mask<S, L> = <<L as Lane>::Half<S> as SimdBase<S>>::Mask;

/// For each cell of a row, the least key with which it can move to a row whose keys are `after`.
/// `upper` is the upper one of the two rows.
#[inline(always)]
fn offers<S: Simd, L: Lane>(
    simd: S,
    after: Row<S, L>,
    costs: &Direction<L>,
    upper: usize,
    diagonals: Diagonals,
) -> Row<S, L> {
    let straight = Row::load(simd, &costs.straight[upper]);
    match diagonals {
        Diagonals::Forbidden => after + straight,
        Diagonals::AsStraight => {
            let on_right = after.shift_left(L::INFINITY);
            let on_left = after.shift_right(L::INFINITY);
            after.min(on_right).min(on_left) + straight
        }
        Diagonals::Own => {
            let to_right = after.shift_left(L::INFINITY) + Row::load(simd, &costs.to_right[upper]);
            let to_left = (after + Row::load(simd, &costs.to_left[upper])).shift_right(L::INFINITY);
            (after + straight).min(to_right).min(to_left)
        }
    }
}

/// Raises the offers for a row to its floors, and drops those that the cap forbids.
#[inline(always)]
fn bounded<S: Simd, L: Lane>(
    simd: S,
    offers: Row<S, L>,
    view: &View<L>,
    row: usize,
    rules: PassRules,
) -> Row<S, L> {
    if !rules.is_bounded {
        return offers;
    }
    offers
        .max(Row::load(simd, &view.floors[row]))
        .under(Row::load(simd, &view.ceilings[row]))
}

/// Keeps the offers that are better than a row's keys, and returns the row.
#[inline(always)]
fn improve<S: Simd, L: Lane>(
    simd: S,
    line: &mut Line<L>,
    offers: Row<S, L>,
    is_same: &mut Mask<S, L>,
) -> Row<S, L> {
    let old = Row::load(simd, line);
    let new = old.min(offers);
    *is_same &= new.0[0].simd_eq(old.0[0]) & new.0[1].simd_eq(old.0[1]);
    new.store(line);
    new
}
