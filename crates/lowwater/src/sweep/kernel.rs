//! The vector kernel: the same recurrence as `scalar`, on sixteen rows at once.
//!
//! A *band* of 16 rows is dealt to 8 lanes, two neighbouring rows to a lane, and each row is cut
//! into *chunks* of 4 cells. In one *step* every lane sweeps one chunk of both its rows. A lane
//! works one chunk behind the lane under it, so the slacks that it needs from below are those
//! which that lane made in the step before:
//!
//! ```text
//!           chunk  0    1    2    3    4
//! lane 0 (top)                  [now] done
//! lane 1                   [now] done done        each lane moves left
//! lane 2              [now] done done done
//! ```
//!
//! A lag of a whole chunk keeps the slow shift between lanes off the chain of dependent
//! instructions. A lane that ends its rows goes straight on to those of the next band, so in the
//! seven steps of a *transition* two bands are under way. This file cuts a tile into bands, and
//! `wavefront` runs the steps. At a width that is a large power of two the rows compete for the same
//! sets of the cache; a longer lag does not help there, and a staging copy halves the speed.
//!
//! Lanes with no rows of their own, before the first band, after the last or above a short one,
//! sweep other rows again as padding. Nothing that they make is used; at worst they raise a false
//! alarm of overflow, and the caller sweeps the tile again in wider lanes.

use std::cell::Cell as Shared;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::lane::{Lane, each_lane};
use super::mask::Mask;
use super::record::Record;
use super::shape::{BAND, CHUNK, LAG, LANES, ROWS_PER_LANE};
use super::tile::{Borders, Limits, Tile};
use super::wavefront::{Inputs, Output, Wavefront};
use crate::grid::Cell;
use crate::slack::NO_ROUTE;

/// Borders in the lanes' own type.
#[derive(Default)]
pub(super) struct Buffers<L> {
    /// The bottom lane reads the row under its band from here, and the top lane replaces it.
    line: Vec<[L; CHUNK]>,
    /// By band: the column to the tile's right, and then its first column.
    sides: Vec<[L; BAND]>,
    /// By step, in which lane `l` sweeps chunk `step - l`. Only some steps are written down.
    outputs: Vec<Output<L>>,
}

/// Sweeps a tile whose width is a multiple of `CHUNK` and at least `MIN_COLS`. Returns `false`,
/// with the borders unchanged, if a slack may not fit in `L`.
#[inline(always)]
pub(super) fn sweep<S: Simd, L: Lane, T: Cell, G: Mask<S, L>>(
    simd: S,
    tile: &Tile<'_, T>,
    limits: &Limits,
    mut borders: Borders<'_>,
    buffers: &mut Buffers<L>,
) -> bool {
    let chunks = borders.below.len() / CHUNK;
    let height = borders.right.len();
    let (
        bands,
        Buffers {
            line,
            sides,
            outputs,
        },
    ) = (height.div_ceil(BAND), buffers);
    let padding = bands * BAND - height;
    line.resize(chunks, [L::MIN; CHUNK]);
    sides.resize(bands, [L::MIN; BAND]);
    let recorded_steps = if borders.record.is_some() || padding > 0 {
        chunks + LAG
    } else {
        LAG
    };
    if outputs.len() < recorded_steps {
        outputs.resize(recorded_steps, Output::default());
    }
    let fits = narrow(borders.below, line.as_flattened_mut());
    if !fits || !narrow(borders.right, &mut sides.as_flattened_mut()[padding..]) {
        return false;
    }

    let most = limits
        .cap
        .map_or(L::MAX.into(), |cap| L::MAX.into().min(cap as i64));
    let step_ranges = step_ranges(chunks, borders.record.as_deref(), &tile.area.cols);
    // A short band's top row is not the top lane's, so it is taken from what was written down.
    let all_recorded = [StepRange {
        steps: LAG..chunks,
        is_recorded: true,
    }];
    let shared_line = Shared::from_mut(&mut line[..]).as_slice_of_cells();
    let unused = [const { Shared::new([L::MIN; CHUNK]) }; LAG];
    let mut transitions = [[[T::default(); CHUNK]; LAG]; BAND];
    let mut front = Wavefront::<S, L, G>::new(simd, G::new(simd, most, tile.wall));
    let mut rows = [row_in(tile, bands * BAND - 1, padding, chunks); BAND];
    // The first turn has only a transition, which leads in to the lowest band.
    for band in (0..=bands).rev() {
        let above = band.saturating_sub(1);
        let step_ranges = match band {
            _ if band == bands => &[][..],
            0 if padding > 0 => &all_recorded,
            _ => &step_ranges[..],
        };
        for StepRange { steps, is_recorded } in step_ranges.iter().rev() {
            let inputs = Inputs {
                count: steps.len(),
                upper: each_lane!(lane => &rows[2 * lane][steps.start - lane..]),
                lower: each_lane!(lane => &rows[2 * lane + 1][steps.start - lane..]),
                below: &shared_line[steps.start - LAG..],
                top: &shared_line[steps.start..],
            };
            if *is_recorded {
                front.run::<T, true, false>(inputs, &mut outputs[steps.start..]);
            } else {
                front.run::<T, false, false>(inputs, &mut []);
            }
        }
        // Lane `l` sweeps the first `LAG - l` chunks of its old rows, and the last `l` of its new ones.
        each_lane!(lane => for slot in [2 * lane, 2 * lane + 1] {
            transitions[slot][lane..].copy_from_slice(&rows[slot][..LAG - lane]);
            rows[slot] = row_in(tile, above * BAND + slot, padding, chunks);
            transitions[slot][..lane].copy_from_slice(&rows[slot][chunks - lane..]);
        });
        front.begin_transition(&sides[above]);
        let transition = Inputs {
            count: LAG,
            upper: each_lane!(lane => &transitions[2 * lane][..]),
            lower: each_lane!(lane => &transitions[2 * lane + 1][..]),
            below: &shared_line[chunks - LAG..],
            top: if band == bands { &unused } else { shared_line },
        };
        front.run::<T, true, true>(transition, outputs);
        if front.may_have_overflowed() {
            return false;
        }
        if band < bands {
            sides[band] = front.first_column();
            for slot in padding.saturating_sub(band * BAND)..BAND {
                let Some(record) = &mut borders.record else {
                    break;
                };
                let row = tile.area.rows.start + band * BAND + slot - padding;
                let cols = &tile.area.cols;
                let offsets = (!record.wants_every_cell()).then(|| record.offsets(cols));
                unskew(outputs, slot, offsets, most, record.row_mut(row, cols));
            }
        }
        if (band > 0 && borders.record.is_some()) || (band == 1 && padding > 0) {
            // The transition's steps are also the first of the band above.
            outputs.copy_within(..LAG, chunks);
        }
    }
    if padding > 0 {
        unskew(outputs, padding, None, most, borders.below);
    } else {
        widen(line.as_flattened(), most, borders.below);
    }
    widen(&sides.as_flattened()[padding..], most, borders.right);
    true
}

/// The row in a slot of the bands, which begin with `padding` copies of the first row.
#[inline(always)]
fn row_in<'a, T: Cell>(
    tile: &Tile<'a, T>,
    slot: usize,
    padding: usize,
    chunks: usize,
) -> &'a [[T; CHUNK]] {
    &tile
        .row(tile.area.rows.start + slot.saturating_sub(padding))
        .as_chunks()
        .0[..chunks]
}

/// Copies slacks into lanes, and says whether they all fit.
#[inline(always)]
fn narrow<L: Lane>(slacks: &[u64], lanes: &mut [L]) -> bool {
    let mut bits = 0;
    for (lane, &slack) in lanes.iter_mut().zip(slacks) {
        *lane = L::truncate(slack as i64);
        // `NO_ROUTE` fits, as -1.
        bits |= slack & !((slack as i64 >> 63) as u64);
    }
    bits <= L::MAX.into() as u64
}

#[inline(always)]
fn widen<L: Lane>(lanes: &[L], most: i64, slacks: &mut [u64]) {
    for (slack, &lane) in slacks.iter_mut().zip(lanes) {
        *slack = slack_of(lane, most);
    }
}

#[inline(always)]
fn slack_of<L: Lane>(lane: L, most: i64) -> u64 {
    let slack = lane.into() as u64;
    if slack > most as u64 { NO_ROUTE } else { slack }
}

/// A run of steps between two transitions.
struct StepRange {
    steps: Range<usize>,
    /// Some lane passes a column that is recorded.
    is_recorded: bool,
}

/// The steps `LAG..chunks` of a band, from the lowest up.
fn step_ranges(chunks: usize, record: Option<&Record>, cols: &Range<usize>) -> Vec<StepRange> {
    let mut step_ranges = Vec::new();
    let mut next = LAG;
    let mut reach = |end: usize, is_recorded| {
        let end = end.min(chunks);
        if next < end {
            step_ranges.push(StepRange {
                steps: next..end,
                is_recorded,
            });
            next = end;
        }
    };
    match record {
        Some(record) if record.wants_every_cell() => reach(chunks, true),
        Some(record) => record.offsets(cols).for_each(|offset| {
            reach(offset / CHUNK, false);
            reach(offset / CHUNK + LANES, true);
        }),
        None => {}
    }
    reach(chunks, false);
    step_ranges
}

/// Gathers the row in `slot` of a band from the steps that made it: all of it, or these offsets.
#[inline(always)]
fn unskew<L: Lane>(
    outputs: &[Output<L>],
    slot: usize,
    offsets: Option<std::iter::StepBy<Range<usize>>>,
    most: i64,
    slacks: &mut [u64],
) {
    let lane = slot / ROWS_PER_LANE % LANES;
    let half = slot % ROWS_PER_LANE;
    if let Some(offsets) = offsets {
        for (slack, offset) in slacks.iter_mut().zip(offsets) {
            *slack = slack_of(
                outputs[offset / CHUNK + lane][half][offset % CHUNK][lane],
                most,
            );
        }
    } else {
        for (chunk, step) in slacks
            .as_chunks_mut::<CHUNK>()
            .0
            .iter_mut()
            .zip(&outputs[lane..])
        {
            for (slack, column) in chunk.iter_mut().zip(&step[half]) {
                *slack = slack_of(column[lane], most);
            }
        }
    }
}
