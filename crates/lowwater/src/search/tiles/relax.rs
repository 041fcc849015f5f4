//! One pass over a tile: each row is relaxed from the row above it, and from the row below.

use fearless_simd::mask64x8;
use fearless_simd::prelude::*;

use super::costs::{Costs, RowCosts};
use super::row::{Line, Row, SIDE, Square};

/// What diagonal moves cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Diagonals {
    Forbidden,
    /// The same as the straight move out of the same cell.
    AsStraight,
    /// What `RowCosts` says.
    Own,
}

/// The rules that a pass keeps to.
#[derive(Clone, Copy)]
pub(super) struct PassRules {
    pub(super) diagonals: Diagonals,
    pub(super) has_gains: bool,
    /// The most slack that may be held.
    pub(super) cap: Option<f64>,
}

/// Returns whether any slack fell.
#[inline(always)]
pub(super) fn pass<S: Simd>(simd: S, slacks: &mut Square, costs: &Costs, rules: PassRules) -> bool {
    // Each arm becomes a loop of its own. A loop that tests the rules runs out of registers.
    macro_rules! sweep_with {
        ($diagonals:expr, $cap:expr) => {
            simd.vectorize(
                #[inline(always)]
                || {
                    sweeps(
                        simd,
                        slacks,
                        costs,
                        PassRules {
                            diagonals: $diagonals,
                            cap: $cap,
                            has_gains: rules.has_gains,
                        },
                    )
                },
            )
        };
    }
    match (rules.diagonals, rules.cap) {
        (Diagonals::Forbidden, None) => sweep_with!(Diagonals::Forbidden, None),
        (Diagonals::AsStraight, None) => sweep_with!(Diagonals::AsStraight, None),
        (Diagonals::Own, None) => sweep_with!(Diagonals::Own, None),
        (diagonals, cap) => sweep_with!(diagonals, cap),
    }
}

#[inline(always)]
fn sweeps<S: Simd>(simd: S, slacks: &mut Square, costs: &Costs, rules: PassRules) -> bool {
    let mut fell = mask64x8::splat(simd, false);
    let mut above = Row::load(simd, &slacks[0]);
    let mut below = Row::load(simd, &slacks[SIDE - 1]);
    // Each row waits for the one before it, so the two sweeps go on at once to keep the processor busy.
    for done in 0..SIDE - 1 {
        let lower = done + 1;
        let upper = SIDE - 2 - done;
        above = improve(
            &mut slacks[lower],
            offers(simd, above, &costs.up[done], rules),
            &mut fell,
        );
        below = improve(
            &mut slacks[upper],
            offers(simd, below, &costs.down[upper], rules),
            &mut fell,
        );
    }
    fell.any_true()
}

/// For each cell of a row, the least slack with which it can move to a row whose slacks are `after`.
#[inline(always)]
fn offers<S: Simd>(simd: S, after: Row<S>, costs: &RowCosts, rules: PassRules) -> Row<S> {
    let straight = Row::load(simd, &costs.straight);
    let mut offers = match rules.diagonals {
        Diagonals::Forbidden => after + straight,
        Diagonals::AsStraight => {
            after
                .shift_left(f64::INFINITY)
                .min(after.shift_right(f64::INFINITY))
                .min(after)
                + straight
        }
        Diagonals::Own => {
            let to_right = after.shift_left(f64::INFINITY) + Row::load(simd, &costs.to_right);
            let to_left = (after + Row::load(simd, &costs.to_left)).shift_right(f64::INFINITY);
            (after + straight).min(to_right).min(to_left)
        }
    };
    if rules.has_gains {
        offers = offers.max(Row::splat(simd, 0.0));
    }
    match rules.cap {
        Some(cap) => offers.up_to(cap),
        None => offers,
    }
}

/// Keeps the offers that are better than a row's slacks, and returns the row.
#[inline(always)]
fn improve<S: Simd>(line: &mut Line, offers: Row<S>, fell: &mut mask64x8<S>) -> Row<S> {
    let old = Row::load(offers.0[0].simd, line);
    *fell |= offers.0[0].simd_lt(old.0[0]) | offers.0[1].simd_lt(old.0[1]);
    let new = old.min(offers);
    new.store(line);
    new
}
