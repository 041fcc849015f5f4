//! Small bugs in writing down the right method, and what an odd answer points to. They get a hint,
//! and no name: unlike a `Mistake`, each is one line of code, or one of many ways to go forward.

use super::forward;
use super::models::{Model, backward};
use crate::puzzle::Puzzle;
use crate::words::hints::{self, Hint};

/// What the table's helper cells hold.
#[derive(Clone, Copy)]
struct Helpers {
    bottom_row: i32,
    right_column: i32,
    beside_goal: i32,
}

const INFINITY: i32 = i32::MAX;
const RIGHT_HELPERS: Helpers = Helpers {
    bottom_row: INFINITY,
    right_column: INFINITY,
    beside_goal: 1,
};

/// Each hint, with one way of behaving that earns it.
pub(crate) fn models() -> Vec<(Hint, Model)> {
    let right_step = |below: i32, right: i32, gain: i32| (below.min(right) - gain).max(1);
    let table = |helpers: Helpers, step: fn(i32, i32, i32) -> i32| -> Model {
        Box::new(move |puzzle| with_helpers(puzzle, helpers, step))
    };
    let wrapping_step = |below: i32, right: i32, gain: i32| {
        below
            .wrapping_sub(gain)
            .min(right.wrapping_sub(gain))
            .max(1)
    };
    let losses_only = |puzzle: &Puzzle| {
        backward(
            puzzle,
            |gain| 1 - gain.min(0),
            i64::min,
            |next, gain| next - gain.min(0),
        )
    };
    let mut models: Vec<(Hint, Model)> = vec![
        (hints::INFINITY_WRAPS, table(RIGHT_HELPERS, wrapping_step)),
        (
            hints::CLAMPS_AT_ZERO,
            table(RIGHT_HELPERS, |below, right, gain| {
                (below.min(right) - gain).max(0)
            }),
        ),
        (
            hints::ADDS_GAIN,
            table(RIGHT_HELPERS, |below, right, gain| {
                (below.min(right) + gain).max(1)
            }),
        ),
        (
            hints::LEAVES_GOAL_DEAD,
            table(
                Helpers {
                    beside_goal: 0,
                    ..RIGHT_HELPERS
                },
                right_step,
            ),
        ),
        (
            hints::OPEN_BORDER,
            table(
                Helpers {
                    bottom_row: 0,
                    right_column: 0,
                    ..RIGHT_HELPERS
                },
                right_step,
            ),
        ),
        (
            hints::OPEN_BORDER,
            table(
                Helpers {
                    bottom_row: 1,
                    right_column: 1,
                    ..RIGHT_HELPERS
                },
                right_step,
            ),
        ),
        (
            hints::OPEN_BORDER,
            table(
                Helpers {
                    bottom_row: 0,
                    right_column: 0,
                    beside_goal: 0,
                },
                right_step,
            ),
        ),
        (
            hints::SHARED_ROWS,
            table(
                Helpers {
                    right_column: 1,
                    ..RIGHT_HELPERS
                },
                right_step,
            ),
        ),
        (
            hints::ONE_TOO_MANY,
            Box::new(|puzzle| puzzle.least_start() + 1),
        ),
        (hints::IGNORES_HEALING, Box::new(losses_only)),
        (
            hints::ANSWERS_WITH_GOAL,
            Box::new(|puzzle| (1 - puzzle[puzzle.goal()]).max(1)),
        ),
    ];
    models.extend(forward_models());
    models
}

/// The wrong forward tables that have no name.
pub(crate) fn forward_models() -> Vec<(Hint, Model)> {
    let mut models = Vec::new();
    for (hint, family) in [
        (
            hints::RUNNING_NEED,
            vec![Box::new(forward::running_need) as Model],
        ),
        (hints::SEPARATE_TABLES, forward::separate_tables()),
        (hints::MOST_HEALTH, forward::most_health()),
    ] {
        models.extend(family.into_iter().map(|model| (hint, model)));
    }
    models
}

/// Whether the hint is about a table filled from the start.
pub(crate) fn goes_forward(hint: Hint) -> bool {
    [
        hints::RUNNING_NEED,
        hints::SEPARATE_TABLES,
        hints::MOST_HEALTH,
        hints::ONE_WAY_A_CELL,
        hints::SECOND_SLIP,
        hints::FROM_THE_START,
    ]
    .contains(&hint)
}

/// A hint for an answer that is a float but no finite one.
pub(crate) fn for_odd_answer(text: &str) -> Option<Hint> {
    match text.to_ascii_lowercase().trim_start_matches('-') {
        "nan" => Some(hints::NOT_A_NUMBER),
        "inf" | "infinity" => Some(hints::INFINITE_ANSWER),
        _ => None,
    }
}

/// A hint from what a solution printed as it crashed.
pub(crate) fn for_crash(message: &str) -> Option<Hint> {
    // The assertion that GCC's `vector` fails says nothing to a learner.
    message
        .contains("__n < this->size()")
        .then_some(hints::PAST_VECTOR)
}

/// The textbook table, in the 32 bits of most languages' `int`.
fn with_helpers(puzzle: &Puzzle, helpers: Helpers, step: fn(i32, i32, i32) -> i32) -> i64 {
    let goal = puzzle.goal();
    let mut row = vec![helpers.bottom_row; puzzle.cols()];
    row[goal.col] = helpers.beside_goal;
    for at in puzzle.cells().rev() {
        let right = if at == goal {
            helpers.beside_goal
        } else if at.col == goal.col {
            helpers.right_column
        } else {
            row[at.col + 1]
        };
        row[at.col] = step(row[at.col], right, puzzle[at] as i32);
    }
    row[0].into()
}
