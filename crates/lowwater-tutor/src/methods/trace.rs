//! The one form in which every method records its steps, for the terminal and the page alike.

use std::fmt;

use lowwater::Pos;

use crate::puzzle::Puzzle;

/// The two things that matter about a way from the start to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    /// The lowest that the running total has been.
    pub lowest: i64,
    /// The running total now.
    pub total: i64,
}

impl Pair {
    /// The way that has only entered the start cell.
    pub fn start(gain: i64) -> Self {
        Self {
            lowest: gain,
            total: gain,
        }
    }

    /// This way, one cell longer.
    #[must_use]
    pub fn then(self, gain: i64) -> Self {
        let total = self.total + gain;
        Self {
            lowest: self.lowest.min(total),
            total,
        }
    }

    /// The least start with which this way can be walked.
    pub fn least_start(self) -> i64 {
        (1 - self.lowest).max(1)
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "⟨{},{}⟩", self.lowest, self.total)
    }
}

/// What a method's table holds in one cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// Nothing: the knight does not get here.
    #[default]
    Nothing,
    /// One number.
    Number(i64),
    /// One pair.
    Pair(Pair),
    /// Several pairs, the highest `lowest` first.
    Pairs(Vec<Pair>),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => f.write_str("·"),
            Self::Number(number) => number.fmt(f),
            Self::Pair(pair) => pair.fmt(f),
            Self::Pairs(pairs) => {
                let shown = pairs
                    .iter()
                    .take(3)
                    .map(Pair::to_string)
                    .chain((pairs.len() > 3).then(|| format!("+{}", pairs.len() - 3)));
                f.write_str(&shown.collect::<Vec<_>>().join(" "))
            }
        }
    }
}

/// The arithmetic of one step.
#[derive(Clone, Debug)]
pub(crate) enum TraceStep {
    /// `None` is the helper's infinity.
    Need {
        at: Pos,
        below: Option<i64>,
        right: Option<i64>,
        need: i64,
    },
    Lowest {
        at: Pos,
        onward: Vec<i64>,
        lowest: i64,
    },
    Forward {
        at: Pos,
        candidates: Vec<Pair>,
        kept: Pair,
    },
    Pareto {
        at: Pos,
        candidates: usize,
        kept: Vec<Pair>,
    },
    /// Its table is not kept: there may be 61 guesses, and each table follows from its guess.
    Guess {
        low: i64,
        high: i64,
        guess: i64,
        survives: bool,
    },
    Route {
        route: Vec<(Pos, Pair)>,
        best: i64,
    },
}

/// What a method did: its first steps, how much work it took, and its finished table.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub(crate) steps: Vec<TraceStep>,
    limit: usize,
    pub(crate) step_count: usize,
    work: u64,
    skips_table: bool,
    table: Vec<Vec<Value>>,
}

impl Trace {
    /// A trace that keeps the first `steps` steps.
    pub fn new(steps: usize) -> Self {
        Self {
            limit: steps,
            ..Self::default()
        }
    }

    /// A trace that only counts the work.
    pub(crate) fn without_table() -> Self {
        Self {
            skips_table: true,
            ..Self::default()
        }
    }

    /// The finished table, in the grid's shape.
    pub fn table(&self) -> &[Vec<Value>] {
        &self.table
    }

    /// How many times the method worked out a cell or, for `pareto`, weighed a pair.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Counts a step that took `work`, and keeps it if there is room.
    pub(super) fn step(&mut self, work: usize, step: impl FnOnce() -> TraceStep) {
        self.step_count += 1;
        self.work += work as u64;
        if self.steps.len() < self.limit {
            self.steps.push(step());
        }
    }

    /// Records the finished table, asking `value` once for each row and column.
    pub(super) fn finish(&mut self, puzzle: &Puzzle, mut value: impl FnMut(usize, usize) -> Value) {
        if self.skips_table {
            return;
        }
        self.table = Vec::with_capacity(puzzle.rows());
        for row in 0..puzzle.rows() {
            self.table
                .push((0..puzzle.cols()).map(|col| value(row, col)).collect());
        }
    }
}
