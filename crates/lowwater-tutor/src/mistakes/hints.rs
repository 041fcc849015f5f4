//! Small bugs in writing down the right method, and what an odd answer points to. They get a hint,
//! and no name: unlike a `Mistake`, each is one line of code, and no test pack is built to catch it.

use super::models::{Model, TieBreak};
use crate::methods::trace::Pair;
use crate::puzzle::Puzzle;

/// Where to look for a bug.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hint {
    /// What is wrong, short enough for a line in a class's results.
    pub(crate) summary: &'static str,
    /// The summary, and then what to do about it.
    pub(crate) text: &'static str,
}

macro_rules! hint {
    ($summary:literal, $advice:literal) => {
        Hint { summary: $summary, text: concat!($summary, ". ", $advice) }
    };
}

/// What the table's helper cells hold.
#[derive(Clone, Copy)]
struct Helpers {
    bottom_row: i32,
    right_column: i32,
    beside_goal: i32,
}

const INFINITY: i32 = i32::MAX;
const RIGHT_HELPERS: Helpers = Helpers { bottom_row: INFINITY, right_column: INFINITY, beside_goal: 1 };

/// Each hint, with one way of behaving that earns it.
pub(crate) fn models() -> Vec<(Hint, Model)> {
    let right_step = |below: i32, right: i32, gain: i32| (below.min(right) - gain).max(1);
    let table = |helpers: Helpers, step: fn(i32, i32, i32) -> i32| -> Model {
        Box::new(move |puzzle| with_helpers(puzzle, helpers, step))
    };
    const MOST_HEALTH: Hint = hint!(
        "It goes forward, and keeps the way into each cell that has the most health",
        "But that way may have dipped lower on the road. No one state a cell is enough going forward: fill the table backward from the goal."
    );
    const OPEN_BORDER: Hint = hint!(
        "The cells outside the grid look like a cheap way out, so a route can leave without reaching the goal",
        "They must hold infinity, but for a 1 below the goal and a 1 to its right."
    );
    vec![
        (
            hint!(
                "Infinity overflows",
                "The largest int minus a negative gain wraps round, and then wins the min. Take the min of the two neighbours first, and subtract the gain after."
            ),
            table(RIGHT_HELPERS, |below, right, gain| below.wrapping_sub(gain).min(right.wrapping_sub(gain)).max(1)),
        ),
        (
            hint!("It clamps at 0, but a knight with 0 health is dead", "Every cell needs at least 1: use max(1, …)."),
            table(RIGHT_HELPERS, |below, right, gain| (below.min(right) - gain).max(0)),
        ),
        (
            hint!(
                "It adds the gain where it should subtract it",
                "A loss raises what the knight needs, and healing lowers it."
            ),
            table(RIGHT_HELPERS, |below, right, gain| (below.min(right) + gain).max(1)),
        ),
        (
            hint!(
                "It lets the knight leave the goal with 0 health",
                "The base case is max(1, 1 - gain), so the two helper cells beside the goal hold 1."
            ),
            table(Helpers { beside_goal: 0, ..RIGHT_HELPERS }, right_step),
        ),
        (OPEN_BORDER, table(Helpers { bottom_row: 0, right_column: 0, ..RIGHT_HELPERS }, right_step)),
        (OPEN_BORDER, table(Helpers { bottom_row: 1, right_column: 1, ..RIGHT_HELPERS }, right_step)),
        (
            hint!(
                "A route can leave by the right edge, as if every row ended beside the goal",
                "If the table was made as [row] * m, or by filling an array with one row, all its rows are the same list."
            ),
            table(Helpers { right_column: 1, ..RIGHT_HELPERS }, right_step),
        ),
        (
            hint!(
                "It always answers one too many",
                "If the table already clamps at 1, its top-left cell is the answer as it stands."
            ),
            Box::new(|puzzle| puzzle.least_start() + 1),
        ),
        (MOST_HEALTH, Box::new(|puzzle| most_health(puzzle, |above, left| left.lowest > above.lowest))),
        (MOST_HEALTH, Box::new(|puzzle| most_health(puzzle, |_, _| false))),
        (MOST_HEALTH, Box::new(|puzzle| most_health(puzzle, |_, _| true))),
    ]
}

/// A hint for an answer that is not a whole number, such as `None`.
pub(crate) fn for_odd_answer(text: &str) -> Option<Hint> {
    match text.to_ascii_lowercase().trim_start_matches('-') {
        "none" | "undefined" | "null" => {
            Some(hint!("Nothing was returned", "Look for a missing return, or an index past the table's end."))
        }
        "nan" => {
            Some(hint!("NaN comes from arithmetic on a missing value", "Look for an index past the end of a row."))
        }
        "inf" | "infinity" => Some(hint!(
            "Infinity reached the answer",
            "Either a loop stops before the top-left cell, or max is used where min should choose between the two moves."
        )),
        _ => None,
    }
}

/// A hint from what a solution printed as it crashed.
pub(crate) fn for_crash(message: &str) -> Option<Hint> {
    // The assertion that GCC's `vector` fails says nothing to a learner.
    message.contains("__n < this->size()").then_some(hint!(
        "An index is past the end of a vector",
        "Check that rows and columns are not swapped, and that the table has its helper row and column."
    ))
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

fn most_health(puzzle: &Puzzle, left_wins_tie: TieBreak) -> i64 {
    let mut row = vec![Pair::start(0); puzzle.cols()];
    for at in puzzle.cells() {
        let ways = puzzle.before(at).map(|from| row[from.col].then(puzzle[at]));
        let left_wins = |above: Pair, left: Pair| {
            left.total > above.total || (left.total == above.total && left_wins_tie(above, left))
        };
        let kept = ways.reduce(|above, left| if left_wins(above, left) { left } else { above });
        row[at.col] = kept.unwrap_or(Pair::start(puzzle[at]));
    }
    row[puzzle.cols() - 1].least_start()
}
