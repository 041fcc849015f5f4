//! The kernel's inner loop: the lanes' state, and the steps that move it left.
//!
//! Lanes shift in registers: through memory it is a third slower, as the loads wait for the stores.
//! Nothing is prefetched, since that is slower too, along the rows or for the next band.

use std::cell::Cell as Shared;
use std::hint::black_box;

use fearless_simd::prelude::*;

use super::lane::{Lane, each_lane, splat};
use super::mask::Mask;
use super::shape::{BAND, CHUNK, LAG, LANES, ROWS_PER_LANE};
use crate::grid::Cell;

/// The slacks made in one step, by row of the lane, column of the chunk, and lane.
pub(super) type Output<L> = [[[L; LANES]; CHUNK]; ROWS_PER_LANE];

/// What a run of steps reads and writes. Every slice begins at the lowest step.
pub(super) struct Inputs<'a, T, L> {
    pub(super) count: usize,
    pub(super) upper: [&'a [[T; CHUNK]]; LANES],
    pub(super) lower: [&'a [[T; CHUNK]]; LANES],
    pub(super) below: &'a [Shared<[L; CHUNK]>],
    pub(super) top: &'a [Shared<[L; CHUNK]>],
}

/// What the lanes carry from step to step.
#[derive(Clone, Copy)]
pub(super) struct Wavefront<S: Simd, L: Lane, G> {
    simd: S,
    mask: G,
    /// For each row of a lane, the slack of the cell swept last.
    slack: [L::Vector<S>; ROWS_PER_LANE],
    /// In a transition: what each lane will begin its next rows with or, once it has, ended its last with.
    side: [L::Vector<S>; ROWS_PER_LANE],
    /// The slacks that each lane's upper row made in the last step.
    from_below: [L::Vector<S>; CHUNK],
    too_large: L::Vector<S>,
}

impl<S: Simd, L: Lane, G: Mask<S, L>> Wavefront<S, L, G> {
    #[inline(always)]
    pub(super) fn new(simd: S, mask: G) -> Self {
        let zero = splat::<S, L>(simd, 0);
        Self {
            simd,
            mask,
            slack: [zero; ROWS_PER_LANE],
            side: [zero; ROWS_PER_LANE],
            from_below: [zero; CHUNK],
            too_large: zero,
        }
    }

    /// Takes the slacks to the right of the next band, and sends the bottom lane on to it.
    #[inline(always)]
    pub(super) fn begin_transition(&mut self, right: &[L; BAND]) {
        for half in 0..ROWS_PER_LANE {
            self.side[half] = L::Vector::load_array(
                self.simd,
                each_lane!(lane => right[ROWS_PER_LANE * lane + half]),
            );
        }
        self.change_rows(LAG);
    }

    /// After a transition, the first column of the band that it ended.
    #[inline(always)]
    pub(super) fn first_column(&self) -> [L; BAND] {
        let side = [self.side[0].to_array(), self.side[1].to_array()];
        std::array::from_fn(|slot| side[slot % ROWS_PER_LANE][slot / ROWS_PER_LANE])
    }

    #[inline(always)]
    pub(super) fn may_have_overflowed(&self) -> bool {
        self.too_large.reduce_min().into() < 0
    }

    /// Sends one lane on to its next rows.
    #[inline(always)]
    fn change_rows(&mut self, lane: usize) {
        let lanes = L::Vector::load_array(self.simd, each_lane!(lane => L::truncate(lane as i64)));
        let is_due = lanes.simd_eq(splat::<S, L>(self.simd, lane as i64));
        let slack = self.slack;
        let side = self.side;
        self.slack = [
            is_due.select(side[0], slack[0]),
            is_due.select(side[1], slack[1]),
        ];
        self.side = [
            is_due.select(slack[0], side[0]),
            is_due.select(slack[1], side[1]),
        ];
    }

    /// Runs some steps, downward. If `RECORDS`, they are written down in `outputs`, which
    /// begins at the lowest of them. In a `TRANSITION` the lanes go on to their next rows, one by one.
    #[inline(always)]
    pub(super) fn run<T: Cell, const RECORDS: bool, const TRANSITION: bool>(
        &mut self,
        inputs: Inputs<'_, T, L>,
        outputs: &mut [Output<L>],
    ) {
        let simd = self.simd;
        let count = inputs.count;
        // Slices of one length, read at one index, need no bounds checks in the loop.
        let upper = each_lane!(lane => &inputs.upper[lane][..count]);
        let lower = each_lane!(lane => &inputs.lower[lane][..count]);
        let below = &inputs.below[..count];
        let top = &inputs.top[..count];
        let outputs = &mut outputs[..if RECORDS { count } else { 0 }];
        // The compiler keeps a copy in registers, but not `self`.
        let mut front = *self;
        for index in (0..count).rev() {
            // If the compiler sees how the index moves, it advances sixteen pointers in its place and
            // runs out of registers.
            let index = if TRANSITION { index } else { black_box(index) };
            assert!(index < count);
            let below = below[index].as_array_of_cells();
            let top = top[index].as_array_of_cells();
            let lower_gains = L::transpose(simd, each_lane!(lane => &lower[lane][index]));
            let upper_gains = L::transpose(simd, each_lane!(lane => &upper[lane][index]));
            for col in (0..CHUNK).rev() {
                // Every lane takes from the lane under it, and the bottom lane from outside.
                let under =
                    front.from_below[col].slide::<1>(L::Vector::splat(simd, below[col].get()));
                let lower = front.sweep_cell::<1>(under, lower_gains[col]);
                let upper = front.sweep_cell::<0>(lower, upper_gains[col]);
                front.from_below[col] = upper;
                if RECORDS {
                    upper.store_array(&mut outputs[index][0][col]);
                    lower.store_array(&mut outputs[index][1][col]);
                } else {
                    top[col].set(upper[0]);
                }
            }
            if RECORDS {
                // If the compiler sees one lane taken from a vector, it stores the others one by one.
                let [upper, _] = black_box(&outputs[index]);
                top.iter()
                    .zip(upper)
                    .for_each(|(top, lanes)| top.set(lanes[0]));
            }
            if TRANSITION {
                front.change_rows(index);
            }
        }
        *self = front;
    }

    /// Sweeps one cell in one row of every lane.
    #[inline(always)]
    fn sweep_cell<const ROW: usize>(
        &mut self,
        below: L::Vector<S>,
        gain: L::Vector<S>,
    ) -> L::Vector<S> {
        let next = L::min_unsigned(self.slack[ROW], below);
        self.slack[ROW] = self
            .mask
            .apply(next.max(gain) - gain, next, gain, &mut self.too_large);
        self.slack[ROW]
    }
}
