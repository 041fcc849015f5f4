//! The mistakes that people make: their names, explanations and models.

use super::models::{Model, backward, best_total, clamped_at_zero, forward_models, goal_need, greedy};
use crate::puzzle::Puzzle;

/// A known mistake: a family of wrong behaviours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// Fills the table from the start, with one state a cell.
    ForwardOneState,
    /// Is right until totals pass some constant.
    SmallInfinity,
    /// Looks only at a route's sum.
    BestTotal,
    /// Always steps to the larger neighbour.
    GreedyStep,
    /// Takes the worse of the two moves.
    WorstBranch,
    /// Lets health fall to 0.
    ZeroSurvives,
    /// Clamps the table at 0, and only the answer at 1.
    ClampsAtZero,
    /// Never counts the goal's gain.
    IgnoresLastCell,
    /// Goes forward, and forgets the lowest point along the first row and column.
    BorderForgetsLowest,
    /// Adds 1 in every cell.
    OnePerStep,
}

impl Mistake {
    /// All of them.
    pub const ALL: &[Self] = &[
        Self::ForwardOneState,
        Self::SmallInfinity,
        Self::BestTotal,
        Self::GreedyStep,
        Self::WorstBranch,
        Self::ZeroSurvives,
        Self::ClampsAtZero,
        Self::IgnoresLastCell,
        Self::BorderForgetsLowest,
        Self::OnePerStep,
    ];

    /// Its name in reports.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// Why it is wrong, in a few sentences.
    pub fn explanation(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::ForwardOneState => (
                "forward-one-state",
                "It goes forward from the start, and keeps one way into each cell. But a way that dipped lower may carry more health, and only later cells can tell which matters more. Fill the table backward from the goal, where the future is already known.",
            ),
            Self::SmallInfinity => (
                "small-infinity",
                "It is right while totals are small, and wrong once they pass some constant. Look for a number that stands for infinity, a bound on a search, or a type that is too narrow. A route can lose 1000 in each of rows + cols - 1 cells.",
            ),
            Self::BestTotal => (
                "best-total",
                "It looks at a route's sum, so healing late in the route pays for damage early in it. The knight must be alive after every cell, so what counts is the lowest point of the running total.",
            ),
            Self::GreedyStep => (
                "greedy-step",
                "It always steps to the larger neighbour. A good next cell can lead into a bad region, so compare what the whole rest of the route needs from each neighbour.",
            ),
            Self::WorstBranch => (
                "worst-branch",
                "It takes the worse of the two moves, as if an enemy chose them. The knight chooses: take the smaller need or, if the table holds lowest totals, the larger one.",
            ),
            Self::ZeroSurvives => (
                "zero-survives",
                "It lets health fall to 0, but 0 is already dead. Health must be at least 1 at the outset and after every cell.",
            ),
            Self::ClampsAtZero => (
                "clamps-at-zero",
                "It clamps the table at 0, so the knight may enter a healing cell with no health left. He must be alive to be healed: clamp every cell at 1, and not only the answer.",
            ),
            Self::IgnoresLastCell => (
                "ignores-last-cell",
                "It never counts the goal's own gain. The last cell can hurt like any other, so the base case is max(1, 1 - gain), and not 1.",
            ),
            Self::BorderForgetsLowest => (
                "border-forgets-lowest",
                "Along the first row and column it takes the running total for the lowest point, and so forgets an earlier dip. It also goes forward with one state a cell, which is wrong even with the borders mended: fill the table backward from the goal.",
            ),
            Self::OnePerStep => (
                "one-per-step",
                "It adds 1 in every cell, so a longer route seems to need more. The 1 that keeps the knight alive is counted once, at the goal; after that, max(1, …) is all that is needed.",
            ),
        }
    }

    /// The behaviours that count as this mistake. `SmallInfinity` has too many to list.
    pub(crate) fn models(self) -> Vec<Model> {
        let one = |model: fn(&Puzzle) -> i64| Box::new(model) as Model;
        match self {
            Self::ForwardOneState => forward_models(false),
            Self::BorderForgetsLowest => forward_models(true),
            Self::SmallInfinity => Vec::new(),
            Self::BestTotal => vec![one(|puzzle| best_total(puzzle).max(1)), one(best_total)],
            Self::GreedyStep => vec![one(|puzzle| greedy(puzzle, true)), one(|puzzle| greedy(puzzle, false))],
            Self::WorstBranch => {
                vec![one(|puzzle| backward(puzzle, goal_need(1), i64::max, |next, gain| (next - gain).max(1)))]
            }
            Self::ZeroSurvives => vec![one(|puzzle| puzzle.least_start() - 1)],
            Self::ClampsAtZero => {
                vec![
                    one(|puzzle| clamped_at_zero(puzzle, goal_need(1))),
                    one(|puzzle| clamped_at_zero(puzzle, goal_need(0))),
                ]
            }
            Self::IgnoresLastCell => {
                vec![one(|puzzle| backward(puzzle, |_| 1, i64::min, |next, gain| (next - gain).max(1)))]
            }
            Self::OnePerStep => {
                vec![one(|puzzle| backward(puzzle, goal_need(1), i64::min, |next, gain| (next - gain + 1).max(1)))]
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_gives_its_known_wrong_answer() {
        for (mistake, puzzle, wrong, right) in [
            (Mistake::ForwardOneState, Puzzle::literal(&[[0, -1, 2, -1], [0, 0, 0, -2]]), 3, 2),
            (Mistake::BestTotal, Puzzle::literal(&[[-1, 1]]), 1, 2),
            (Mistake::GreedyStep, Puzzle::literal(&[[0, 0], [0, -1], [0, 0]]), 2, 1),
            (Mistake::WorstBranch, Puzzle::literal(&[[0, 0], [-1, 0]]), 2, 1),
            (Mistake::ZeroSurvives, Puzzle::literal(&[[0]]), 0, 1),
            (Mistake::ClampsAtZero, Puzzle::literal(&[[-1, 2, 0]]), 1, 2),
            (Mistake::IgnoresLastCell, Puzzle::literal(&[[-1]]), 1, 2),
            (Mistake::BorderForgetsLowest, Puzzle::literal(&[[-1, 1, 0]]), 1, 2),
            (Mistake::OnePerStep, Puzzle::literal(&[[0, 0]]), 2, 1),
        ] {
            assert_eq!((mistake.models()[0](&puzzle), puzzle.least_start()), (wrong, right), "{mistake:?}");
        }
    }
}
