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
//! instructions, and a chunk is either inside its row or outside it.
//!
//! **Bound.** With `next` in `0..=MAX`, `max(next, gain) - gain` is exact as an unsigned number
//! for every gain. So a slack that is too large for its lane shows as a set top bit, one `or` a
//! vector finds it, and the caller sweeps the tile again in wider lanes.

use std::hint::black_box;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::lane::Lane;
use super::record::Record;
use super::tile::{Block, Borders, Limits};
use crate::Cell;
use crate::plan::NO_ROUTE;

pub(super) const LANES: usize = 8;
pub(super) const CHUNK: usize = 4;
const ROWS_PER_LANE: usize = 2;
pub(super) const BAND: usize = LANES * ROWS_PER_LANE;
/// How many chunks the top lane is behind the bottom one.
const LAG: usize = LANES - 1;
pub(super) const MIN_COLS: usize = LAG * CHUNK;

/// The slacks made in one tick, by row of the lane, column of the chunk, and lane.
type Made<L> = [[[L; LANES]; CHUNK]; ROWS_PER_LANE];

/// Borders in the lanes' own type. The rows have `LAG` spare chunks at each end, for the ticks in
/// which some lanes are outside the block.
#[derive(Default)]
pub(super) struct Buffers<L> {
    below: Vec<[L; CHUNK]>,
    top: Vec<[L; CHUNK]>,
    right: Vec<L>,
    /// By tick. Only careful ticks are written down.
    made: Vec<Made<L>>,
}

/// Sweeps a block whose width is a multiple of `CHUNK` and at least `MIN_COLS`. Returns `false`,
/// with the borders unchanged, if a slack does not fit in `L`. Without `DEAD_ENDS` every cell must
/// have a route.
#[inline(always)]
pub(super) fn sweep<S: Simd, L: Lane, T: Cell, const DEAD_ENDS: bool>(
    simd: S,
    block: &Block<'_, T>,
    limits: &Limits,
    mut borders: Borders<'_>,
    buffers: &mut Buffers<L>,
) -> bool {
    let chunks = borders.below.len() / CHUNK;
    buffers.below.resize(chunks + 2 * LAG, [L::MIN; CHUNK]);
    buffers.top.resize(chunks + 2 * LAG, [L::MIN; CHUNK]);
    buffers.right.resize(borders.right.len(), L::MIN);
    if borders.record.is_some() && buffers.made.len() < chunks + LAG {
        buffers.made.resize(chunks + LAG, Made::default());
    }
    if !narrow(borders.below, buffers.below[LAG..].as_flattened_mut()) || !narrow(borders.right, &mut buffers.right) {
        return false;
    }

    let lane_max = L::MAX.into() as u64;
    let cap = limits.cap.filter(|&cap| cap <= lane_max);
    let guard = Guard::<S, L> {
        most: splat::<S, L>(simd, cap.unwrap_or(lane_max) as i64),
        wall: splat::<S, L>(simd, block.wall.unwrap_or(0)),
        wall_mark: splat::<S, L>(simd, if block.wall.is_some() { -1 } else { 0 }),
    };
    let stages = stages(chunks, borders.record.as_deref(), &block.area.cols);
    let first_row = block.area.rows.start;
    let mut seams = [[[T::default(); CHUNK]; 2 * LAG]; BAND];
    let mut end = block.area.rows.len();
    while end > 0 {
        let lines = end.saturating_sub(BAND)..end;
        let stand_ins = BAND - lines.len();
        let mut cells = [&[][..]; BAND];
        let mut right = [[L::MIN; LANES]; ROWS_PER_LANE];
        for slot in 0..BAND {
            let line = lines.start + slot.saturating_sub(stand_ins);
            let row = &block.row(first_row + line).as_chunks::<CHUNK>().0[..chunks];
            cells[slot] = row;
            seams[slot][..LAG].copy_from_slice(&row[chunks - LAG..]);
            seams[slot][LAG..].copy_from_slice(&row[..LAG]);
            right[slot % ROWS_PER_LANE][slot / ROWS_PER_LANE] = buffers.right[line];
        }
        let mut band = Band::<S, L> {
            simd,
            guard,
            slack: [L::Vector::load_array(simd, right[0]), L::Vector::load_array(simd, right[1])],
            from_below: [splat::<S, L>(simd, -1); CHUNK],
            too_large: splat::<S, L>(simd, 0),
        };
        band.run::<T, DEAD_ENDS>(&Rows { cells, seams: &seams, stand_ins }, &stages, buffers);
        // Past a cap that fits the lanes, a slack is simply "no route".
        if cap.is_none() && band.too_large.reduce_min().into() < 0 {
            return false;
        }
        std::mem::swap(&mut buffers.below, &mut buffers.top);
        let left = [band.slack[0].to_array(), band.slack[1].to_array()];
        for (line, slot) in lines.zip(stand_ins..) {
            buffers.right[line] = left[slot % ROWS_PER_LANE][slot / ROWS_PER_LANE];
            if let Some(record) = &mut borders.record {
                unskew(&buffers.made, slot, record, first_row + line, &block.area.cols);
            }
        }
        end = end.saturating_sub(BAND);
    }
    for (wide, &lane) in borders.below.iter_mut().zip(buffers.below[LAG..].as_flattened()) {
        *wide = slack_of(lane);
    }
    for (wide, &lane) in borders.right.iter_mut().zip(&buffers.right) {
        *wide = slack_of(lane);
    }
    true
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
fn slack_of<L: Lane>(lane: L) -> u64 {
    u64::try_from(lane.into()).unwrap_or(NO_ROUTE)
}

#[inline(always)]
fn splat<S: Simd, L: Lane>(simd: S, value: i64) -> L::Vector<S> {
    L::Vector::splat(simd, L::truncate(value))
}

/// A run of ticks. In tick `t`, lane `l` sweeps chunk `t - l`.
struct Stage {
    ticks: Range<usize>,
    /// Some lane is outside its row, or passes a column that is recorded.
    careful: bool,
}

/// All the ticks of a band, from the lowest up.
fn stages(chunks: usize, record: Option<&Record>, cols: &Range<usize>) -> Vec<Stage> {
    let mut stages = vec![Stage { ticks: 0..LAG, careful: true }];
    let mut next = LAG;
    let mut reach = |end: usize, careful| {
        let end = end.min(chunks);
        if next < end {
            stages.push(Stage { ticks: next..end, careful });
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
    stages.push(Stage { ticks: chunks..chunks + LAG, careful: true });
    stages
}

/// Gathers what is recorded of the row in `slot` of a band from the ticks that made it.
#[inline(always)]
fn unskew<L: Lane>(made: &[Made<L>], slot: usize, record: &mut Record, row: usize, cols: &Range<usize>) {
    let (lane, half) = (slot / ROWS_PER_LANE % LANES, slot % ROWS_PER_LANE);
    if record.wants_every_cell() {
        for (chunk, tick) in record.row_mut(row, cols).as_chunks_mut::<CHUNK>().0.iter_mut().zip(&made[lane..]) {
            for (slack, column) in chunk.iter_mut().zip(&tick[half]) {
                *slack = slack_of(column[lane]);
            }
        }
    } else {
        let offsets = record.offsets(cols);
        for (slack, offset) in record.row_mut(row, cols).iter_mut().zip(offsets) {
            *slack = slack_of(made[offset / CHUNK + lane][half][offset % CHUNK][lane]);
        }
    }
}

/// The rows of a band, from the top down.
struct Rows<'a, T> {
    cells: [&'a [[T; CHUNK]]; BAND],
    /// Each row's end joined to its beginning. The first and last ticks read these, so that the
    /// lanes which are outside their rows find something.
    seams: &'a [[[T; CHUNK]; 2 * LAG]; BAND],
    /// How many of the first rows only fill out a short band.
    stand_ins: usize,
}

/// The cap and the wall, in every lane.
#[derive(Clone, Copy)]
struct Guard<S: Simd, L: Lane> {
    most: L::Vector<S>,
    wall: L::Vector<S>,
    /// All ones if there are walls, since any value of `wall` could also be a gain.
    wall_mark: L::Vector<S>,
}

/// What a band carries from tick to tick, all of it in registers.
struct Band<S: Simd, L: Lane> {
    simd: S,
    guard: Guard<S, L>,
    /// For each row of a lane, the slack of the cell swept last.
    slack: [L::Vector<S>; ROWS_PER_LANE],
    /// The slacks that each lane's upper row made in the last tick.
    from_below: [L::Vector<S>; CHUNK],
    too_large: L::Vector<S>,
}

/// An array with `$item` evaluated for each lane. Written out, unlike a loop or `array::from_fn`,
/// it lets the compiler drop bounds checks and keep the vectors in registers.
macro_rules! each_lane {
    ($lane:ident => $item:expr) => {
        each_lane!($lane => $item; 0 1 2 3 4 5 6 7)
    };
    ($lane:ident => $item:expr; $($number:literal)*) => {
        [$({
            let $lane: usize = $number;
            $item
        }),*]
    };
}

impl<S: Simd, L: Lane> Band<S, L> {
    #[inline(always)]
    fn run<T: Cell, const DEAD_ENDS: bool>(&mut self, rows: &Rows<'_, T>, stages: &[Stage], buffers: &mut Buffers<L>) {
        let chunks = rows.cells[0].len();
        let mut seams = rows.cells;
        for (slice, seam) in seams.iter_mut().zip(rows.seams) {
            *slice = seam;
        }
        for Stage { ticks, careful } in stages.iter().rev() {
            let on_seam = ticks.start == 0 || ticks.start == chunks;
            let (cells, first) = if on_seam { (&seams, 0) } else { (&rows.cells, ticks.start - LAG) };
            if *careful || rows.stand_ins > 0 {
                self.ticks::<T, DEAD_ENDS, true>(cells, first, ticks.clone(), rows, buffers);
            } else {
                self.ticks::<T, DEAD_ENDS, false>(cells, first, ticks.clone(), rows, buffers);
            }
        }
    }

    /// Runs `ticks`, downward. In the last one the bottom lane reads chunk `first` of `cells`.
    /// `CAREFUL` allows for lanes outside their rows, for stand-in rows, and for recording.
    #[inline(always)]
    fn ticks<T: Cell, const DEAD_ENDS: bool, const CAREFUL: bool>(
        &mut self,
        cells: &[&[[T; CHUNK]]; BAND],
        first: usize,
        ticks: Range<usize>,
        rows: &Rows<'_, T>,
        buffers: &mut Buffers<L>,
    ) {
        let (simd, count) = (self.simd, ticks.len());
        // Slices of one length, read at one index, need no bounds checks in the loop.
        let upper = each_lane!(lane => &cells[2 * lane][first + LAG - lane..][..count]);
        let lower = each_lane!(lane => &cells[2 * lane + 1][first + LAG - lane..][..count]);
        let below = &buffers.below[ticks.start..][..count];
        let top = &mut buffers.top[ticks.start + LAG..][..count];
        let lanes = L::Vector::load_array(simd, each_lane!(lane => L::truncate(lane as i64)));
        let last_chunk = splat::<S, L>(simd, rows.cells[0].len() as i64 - 1);
        let lower_is_real = lanes + lanes + splat::<S, L>(simd, 1 - rows.stand_ins as i64);
        let upper_is_real = lower_is_real - splat::<S, L>(simd, 1);
        for index in (0..count).rev() {
            // If the compiler sees how the index moves, it steps sixteen pointers in its place and
            // runs out of registers.
            let index = black_box(index);
            assert!(index < count);
            let tick = ticks.start + index;
            // These conditions hold where the lane is not negative.
            let chunk = splat::<S, L>(simd, tick as i64) - lanes;
            let inside = chunk | (last_chunk - chunk);

            let live = [inside | upper_is_real, inside | lower_is_real];

            let lower_gains = L::transpose(simd, each_lane!(lane => &lower[lane][index]));
            let upper_gains = L::transpose(simd, each_lane!(lane => &upper[lane][index]));
            let mut made = Made::<L>::default();
            for col in (0..CHUNK).rev() {
                // Every lane takes from the lane under it, and the bottom lane from outside.
                let under = self.from_below[col].slide::<1>(L::Vector::splat(simd, below[index][col]));
                let lower = self.step::<DEAD_ENDS, CAREFUL>(1, under, lower_gains[col], live[1]);
                let upper = self.step::<DEAD_ENDS, CAREFUL>(0, lower, upper_gains[col], live[0]);
                self.from_below[col] = upper;
                top[index][col] = upper[0];
                (made[0][col], made[1][col]) = (*upper, *lower);
            }
            if CAREFUL && let Some(record) = buffers.made.get_mut(tick) {
                *record = made;
            }
        }
    }

    /// Sweeps one cell in one row of every lane. If `CAREFUL`, a lane in which `live` is negative
    /// keeps its state and passes up what it receives.
    #[inline(always)]
    fn step<const DEAD_ENDS: bool, const CAREFUL: bool>(
        &mut self,
        row: usize,
        below: L::Vector<S>,
        gain: L::Vector<S>,
        live: L::Vector<S>,
    ) -> L::Vector<S> {
        let zero = splat::<S, L>(self.simd, 0);
        let next = L::min_unsigned(self.slack[row], below);
        let mut slack = next.max(gain) - gain;
        let mut too_large = slack;
        if DEAD_ENDS {
            // Only the top bits of `dead` and of `most - slack` mean anything.
            let Guard { most, wall, wall_mark } = self.guard;
            let dead = next | gain.simd_eq(wall).select(wall_mark, zero);
            too_large &= !dead;
            slack |= (dead | (most - slack)) & L::MIN;
        }
        if CAREFUL {
            let idle = live.simd_lt(zero);
            self.too_large |= too_large & !live;
            self.slack[row] = idle.select(self.slack[row], slack);
            return idle.select(below, slack);
        }
        self.too_large |= too_large;
        self.slack[row] = slack;
        slack
    }
}
