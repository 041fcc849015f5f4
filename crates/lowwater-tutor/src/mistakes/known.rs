//! The mistakes that people make: their names, explanations and models.

use super::forward;
use super::models::{Model, backward, best_total, clamped_at_zero, goal_need, greedy};
use crate::puzzle::Puzzle;
use crate::words::{Language, Message, catalogue};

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
    pub(crate) fn explanation(self, language: Language) -> String {
        language.say(self.words().1, &[])
    }

    /// Whether it fills its table from the start.
    pub(crate) fn goes_forward(self) -> bool {
        matches!(self, Self::ForwardOneState | Self::BorderForgetsLowest)
    }

    fn words(self) -> (&'static str, Message) {
        match self {
            Self::ForwardOneState => ("forward-one-state", catalogue::MistakeForwardOneState),
            Self::SmallInfinity => ("small-infinity", catalogue::MistakeSmallInfinity),
            Self::BestTotal => ("best-total", catalogue::MistakeBestTotal),
            Self::GreedyStep => ("greedy-step", catalogue::MistakeGreedyStep),
            Self::WorstBranch => ("worst-branch", catalogue::MistakeWorstBranch),
            Self::ZeroSurvives => ("zero-survives", catalogue::MistakeZeroSurvives),
            Self::ClampsAtZero => ("clamps-at-zero", catalogue::MistakeClampsAtZero),
            Self::IgnoresLastCell => ("ignores-last-cell", catalogue::MistakeIgnoresLastCell),
            Self::BorderForgetsLowest => (
                "border-forgets-lowest",
                catalogue::MistakeBorderForgetsLowest,
            ),
            Self::OnePerStep => ("one-per-step", catalogue::MistakeOnePerStep),
        }
    }

    /// The behaviours that count as this mistake. `SmallInfinity` has too many to list.
    pub(crate) fn models(self) -> Vec<Model> {
        let one = |model: fn(&Puzzle) -> i64| Box::new(model) as Model;
        match self {
            Self::ForwardOneState => forward::one_state(),
            Self::BorderForgetsLowest => forward::forgetful_border(),
            Self::SmallInfinity => Vec::new(),
            Self::BestTotal => vec![one(|puzzle| best_total(puzzle).max(1)), one(best_total)],
            Self::GreedyStep => vec![
                one(|puzzle| greedy(puzzle, true)),
                one(|puzzle| greedy(puzzle, false)),
            ],
            Self::WorstBranch => {
                vec![one(|puzzle| {
                    backward(puzzle, goal_need(1), i64::max, |next, gain| {
                        (next - gain).max(1)
                    })
                })]
            }
            Self::ZeroSurvives => vec![one(|puzzle| puzzle.least_start() - 1)],
            Self::ClampsAtZero => {
                vec![
                    one(|puzzle| clamped_at_zero(puzzle, goal_need(1))),
                    one(|puzzle| clamped_at_zero(puzzle, goal_need(0))),
                ]
            }
            Self::IgnoresLastCell => {
                vec![one(|puzzle| {
                    backward(puzzle, |_| 1, i64::min, |next, gain| (next - gain).max(1))
                })]
            }
            Self::OnePerStep => {
                vec![one(|puzzle| {
                    backward(puzzle, goal_need(1), i64::min, |next, gain| {
                        (next - gain + 1).max(1)
                    })
                })]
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
            (
                Mistake::ForwardOneState,
                Puzzle::literal(&[[0, -1, 2, -1], [0, 0, 0, -2]]),
                3,
                2,
            ),
            (Mistake::BestTotal, Puzzle::literal(&[[-1, 1]]), 1, 2),
            (
                Mistake::GreedyStep,
                Puzzle::literal(&[[0, 0], [0, -1], [0, 0]]),
                2,
                1,
            ),
            (
                Mistake::WorstBranch,
                Puzzle::literal(&[[0, 0], [-1, 0]]),
                2,
                1,
            ),
            (Mistake::ZeroSurvives, Puzzle::literal(&[[0]]), 0, 1),
            (Mistake::ClampsAtZero, Puzzle::literal(&[[-1, 2, 0]]), 1, 2),
            (Mistake::IgnoresLastCell, Puzzle::literal(&[[-1]]), 1, 2),
            (
                Mistake::BorderForgetsLowest,
                Puzzle::literal(&[[-1, 1, 0]]),
                1,
                2,
            ),
            (Mistake::OnePerStep, Puzzle::literal(&[[0, 0]]), 2, 1),
        ] {
            assert_eq!(
                (mistake.models()[0](&puzzle), puzzle.least_start()),
                (wrong, right),
                "{mistake:?}"
            );
        }
    }
}
