//! The vector kernel: the same recurrence as `scalar`, on sixteen rows at once.
//!
//! A *band* of 16 rows is dealt to 8 lanes, two neighbouring rows to a lane, and each row is cut
//! into *chunks* of 4 cells. In one *tick* every lane sweeps one chunk of both its rows. A lane
//! works one chunk behind the lane under it, so the slacks that it needs from below are those
//! which that lane made in the tick before:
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
//! seven ticks of a *seam* two bands are under way. This file cuts a block into bands and seams,
//! and `wave` runs the ticks.
//!
//! Lanes with no rows of their own, before the first band, after the last or above a short one,
//! sweep other rows again. Nothing that they make is used; at worst they raise a false alarm of
//! overflow, and the caller sweeps the block again in wider lanes.

use std::cell::Cell as Shared;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::guard::Guard;
use super::lane::{Lane, each_lane};
use super::record::Record;
use super::tile::{Block, Borders, Limits};
use super::wave::{Made, Stretch, Wave};
use crate::Cell;
use crate::plan::NO_ROUTE;

pub(super) const LANES: usize = 8;
pub(super) const CHUNK: usize = 4;
pub(super) const ROWS_PER_LANE: usize = 2;
pub(super) const BAND: usize = LANES * ROWS_PER_LANE;
/// How many chunks the top lane is behind the bottom one.
pub(super) const LAG: usize = LANES - 1;
pub(super) const MIN_COLS: usize = LANES * CHUNK;

/// Borders in the lanes' own type.
#[derive(Default)]
pub(super) struct Buffers<L> {
    /// The bottom lane reads the row under its band from here, and the top lane replaces it.
    line: Vec<[L; CHUNK]>,
    /// By band: the column to the block's right, and then its first column.
    sides: Vec<[L; BAND]>,
    /// By tick, in which lane `l` sweeps chunk `tick - l`. Only some ticks are written down.
    made: Vec<Made<L>>,
}

/// Sweeps a block whose width is a multiple of `CHUNK` and at least `MIN_COLS`. Returns `false`,
/// with the borders unchanged, if a slack may not fit in `L`.
#[inline(always)]
pub(super) fn sweep<S: Simd, L: Lane, T: Cell, G: Guard<S, L>>(
    simd: S,
    block: &Block<'_, T>,
    limits: &Limits,
    mut borders: Borders<'_>,
    buffers: &mut Buffers<L>,
) -> bool {
    let (chunks, height) = (borders.below.len() / CHUNK, borders.right.len());
    let (bands, Buffers { line, sides, made }) = (height.div_ceil(BAND), buffers);
    let stand_ins = bands * BAND - height;
    line.resize(chunks, [L::MIN; CHUNK]);
    sides.resize(bands, [L::MIN; BAND]);
    let recorded_ticks = if borders.record.is_some() || stand_ins > 0 { chunks + LAG } else { LAG };
    if made.len() < recorded_ticks {
        made.resize(recorded_ticks, Made::default());
    }
    let fits = narrow(borders.below, line.as_flattened_mut());
    if !fits || !narrow(borders.right, &mut sides.as_flattened_mut()[stand_ins..]) {
        return false;
    }

    let most = limits.cap.map_or(L::MAX.into(), |cap| L::MAX.into().min(cap as i64));
    let stages = stages(chunks, borders.record.as_deref(), &block.area.cols);
    // A short band's top row is not the top lane's, so it is taken from what was written down.
    let all_recorded = [Stage { ticks: LAG..chunks, is_recorded: true }];
    let shared_line = Shared::from_mut(&mut line[..]).as_slice_of_cells();
    let unused = [const { Shared::new([L::MIN; CHUNK]) }; LAG];
    let mut seams = [[[T::default(); CHUNK]; LAG]; BAND];
    let mut wave = Wave::<S, L, G>::new(simd, G::new(simd, most, block.wall));
    let mut rows = [row_in(block, bands * BAND - 1, stand_ins, chunks); BAND];
    // The first turn has only a seam, which leads in to the lowest band.
    for band in (0..=bands).rev() {
        let above = band.saturating_sub(1);
        let stages = match band {
            _ if band == bands => &[][..],
            0 if stand_ins > 0 => &all_recorded,
            _ => &stages[..],
        };
        for Stage { ticks, is_recorded } in stages.iter().rev() {
            let stretch = Stretch {
                count: ticks.len(),
                upper: each_lane!(lane => &rows[2 * lane][ticks.start - lane..]),
                lower: each_lane!(lane => &rows[2 * lane + 1][ticks.start - lane..]),
                below: &shared_line[ticks.start - LAG..],
                top: &shared_line[ticks.start..],
            };
            if *is_recorded {
                wave.run::<T, true, false>(stretch, &mut made[ticks.start..]);
            } else {
                wave.run::<T, false, false>(stretch, &mut []);
            }
        }
        // Lane `l` sweeps the first `LAG - l` chunks of its old rows, and the last `l` of its new ones.
        each_lane!(lane => for slot in [2 * lane, 2 * lane + 1] {
            seams[slot][lane..].copy_from_slice(&rows[slot][..LAG - lane]);
            rows[slot] = row_in(block, above * BAND + slot, stand_ins, chunks);
            seams[slot][..lane].copy_from_slice(&rows[slot][chunks - lane..]);
        });
        wave.begin_seam(&sides[above]);
        let seam = Stretch {
            count: LAG,
            upper: each_lane!(lane => &seams[2 * lane][..]),
            lower: each_lane!(lane => &seams[2 * lane + 1][..]),
            below: &shared_line[chunks - LAG..],
            top: if band == bands { &unused } else { shared_line },
        };
        wave.run::<T, true, true>(seam, made);
        if wave.may_have_overflowed() {
            return false;
        }
        if band < bands {
            sides[band] = wave.first_column();
            for slot in stand_ins.saturating_sub(band * BAND)..BAND {
                let Some(record) = &mut borders.record else { break };
                let (row, cols) = (block.area.rows.start + band * BAND + slot - stand_ins, &block.area.cols);
                let offsets = (!record.wants_every_cell()).then(|| record.offsets(cols));
                unskew(made, slot, offsets, most, record.row_mut(row, cols));
            }
        }
        if (band > 0 && borders.record.is_some()) || (band == 1 && stand_ins > 0) {
            // The seam's ticks are also the first of the band above.
            made.copy_within(..LAG, chunks);
        }
    }
    if stand_ins > 0 {
        unskew(made, stand_ins, None, most, borders.below);
    } else {
        widen(line.as_flattened(), most, borders.below);
    }
    widen(&sides.as_flattened()[stand_ins..], most, borders.right);
    true
}

/// The row in a slot of the bands, which begin with `stand_ins` copies of the first row.
#[inline(always)]
fn row_in<'a, T: Cell>(block: &Block<'a, T>, slot: usize, stand_ins: usize, chunks: usize) -> &'a [[T; CHUNK]] {
    &block.row(block.area.rows.start + slot.saturating_sub(stand_ins)).as_chunks().0[..chunks]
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

/// A run of ticks between two seams.
struct Stage {
    ticks: Range<usize>,
    /// Some lane passes a column that is recorded.
    is_recorded: bool,
}

/// The ticks `LAG..chunks` of a band, from the lowest up.
fn stages(chunks: usize, record: Option<&Record>, cols: &Range<usize>) -> Vec<Stage> {
    let mut stages = Vec::new();
    let mut next = LAG;
    let mut reach = |end: usize, is_recorded| {
        let end = end.min(chunks);
        if next < end {
            stages.push(Stage { ticks: next..end, is_recorded });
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
    stages
}

/// Gathers the row in `slot` of a band from the ticks that made it: all of it, or these offsets.
#[inline(always)]
fn unskew<L: Lane>(
    made: &[Made<L>],
    slot: usize,
    offsets: Option<std::iter::StepBy<Range<usize>>>,
    most: i64,
    slacks: &mut [u64],
) {
    let (lane, half) = (slot / ROWS_PER_LANE % LANES, slot % ROWS_PER_LANE);
    if let Some(offsets) = offsets {
        for (slack, offset) in slacks.iter_mut().zip(offsets) {
            *slack = slack_of(made[offset / CHUNK + lane][half][offset % CHUNK][lane], most);
        }
    } else {
        for (chunk, tick) in slacks.as_chunks_mut::<CHUNK>().0.iter_mut().zip(&made[lane..]) {
            for (slack, column) in chunk.iter_mut().zip(&tick[half]) {
                *slack = slack_of(column[lane], most);
            }
        }
    }
}
