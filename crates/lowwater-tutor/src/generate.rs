//! Seeded grids. A seed gives the same grid on every platform and in every release, so the
//! arithmetic here must never change.

use std::ops::RangeInclusive;

use crate::error::Error;
use crate::mistakes::forward;
use crate::puzzle::{Puzzle, check_size};

/// How the cells are drawn from their range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Every value is as likely as any other.
    #[default]
    Uniform,
    /// The least of three draws. Needs then pile up, so distant cells reach the answer.
    LossHeavy,
    /// Only the two ends of the range.
    Extremes,
    /// Seven cells in eight hold the value nearest to 0.
    Sparse,
}

impl Kind {
    /// All of them.
    pub const ALL: &[Self] = &[Self::Uniform, Self::LossHeavy, Self::Extremes, Self::Sparse];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::LossHeavy => "loss-heavy",
            Self::Extremes => "extremes",
            Self::Sparse => "sparse",
        }
    }
}

/// The most cells in a grid that is written out. As text, that many take about 30 GB.
pub const MAX_CELLS: u64 = 10_000_000_000;

/// The number of cells in a grid of this shape.
///
/// # Errors
///
/// It is over [`MAX_CELLS`].
pub fn cell_count(rows: usize, cols: usize) -> Result<usize, Error> {
    rows.checked_mul(cols)
        .filter(|&count| count as u64 <= MAX_CELLS)
        .ok_or_else(|| {
            Error::Unsuitable(format!(
                "a grid of {rows}×{cols} is past the limit of {MAX_CELLS} cells"
            ))
        })
}

/// An endless run of cells.
///
/// ```
/// use lowwater_tutor::generate::{Kind, cells};
///
/// let drawn: Vec<i64> = cells(Kind::Uniform, -10..=10, 1)?.take(4).collect();
/// assert_eq!(drawn, [1, 5, 10, -1]);
/// # Ok::<(), lowwater_tutor::Error>(())
/// ```
///
/// # Errors
///
/// The range is empty.
pub fn cells(
    kind: Kind,
    range: RangeInclusive<i64>,
    seed: u64,
) -> Result<impl Iterator<Item = i64> + Clone, Error> {
    if range.is_empty() {
        return Err(Error::Unsuitable(format!(
            "the least value ({}) is over the greatest ({})",
            range.start(),
            range.end()
        )));
    }
    let mut random = Random::new(seed);
    Ok(std::iter::repeat_with(move || random.cell(kind, &range)))
}

/// The first of the grids that `cells` fills, one after another, on which going forward gives a
/// wrong answer whichever way its ties are broken.
///
/// # Errors
///
/// The grid is too large for a [`Puzzle`], or there is none among the first 20 million cells.
pub fn forward_trap(
    rows: usize,
    cols: usize,
    mut cells: impl Iterator<Item = i64>,
) -> Result<Puzzle, Error> {
    const BUDGET: usize = 20_000_000;
    check_size(rows, cols)?;
    let models = forward::as_taught();
    for _ in 0..BUDGET / (rows * cols).max(1) {
        let puzzle = Puzzle::new(
            (0..rows)
                .map(|_| cells.by_ref().take(cols).collect())
                .collect(),
        )?;
        let least = puzzle.least_start();
        if models.iter().all(|model| model(&puzzle) != least) {
            return Ok(puzzle);
        }
    }
    Err(Error::Unsuitable(format!(
        "going forward is right on every {rows}×{cols} grid that was drawn\nhelp: try 3×3 cells or more, with both losses and gains"
    )))
}

/// SplitMix64.
#[derive(Clone)]
pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    fn within(&mut self, range: &RangeInclusive<i64>) -> i64 {
        let count = u128::from(range.end().abs_diff(*range.start())) + 1;
        range
            .start()
            .wrapping_add_unsigned(((u128::from(self.next()) * count) >> 64) as u64)
    }

    pub(crate) fn side(&mut self, least: usize, most: usize) -> usize {
        self.within(&(least as i64..=most as i64)) as usize
    }

    fn cell(&mut self, kind: Kind, range: &RangeInclusive<i64>) -> i64 {
        match kind {
            Kind::Uniform => self.within(range),
            Kind::LossHeavy => self
                .within(range)
                .min(self.within(range))
                .min(self.within(range)),
            Kind::Extremes => *[range.start(), range.end()][(self.next() >> 63) as usize],
            Kind::Sparse if self.next() >> 61 == 0 => self.within(range),
            Kind::Sparse => 0.clamp(*range.start(), *range.end()),
        }
    }

    pub(crate) fn puzzle(
        &mut self,
        rows: usize,
        cols: usize,
        kind: Kind,
        range: RangeInclusive<i64>,
    ) -> Puzzle {
        Puzzle::from_fn(rows, cols, |_, _| self.cell(kind, &range))
    }
}
