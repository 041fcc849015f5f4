//! Slips in writing down the right method, and what an odd reply points to. They get a hint, and
//! no name: unlike a `Mistake`, each is one line of code, and no test pack is built to catch it.

use super::Reply;
use super::mistake::Model;
use crate::Puzzle;
use crate::methods::Pair;

/// What the helper cells hold: under the grid, to its right, and the two beside the goal.
type Helpers = (i32, i32, i32);

const INFINITY: i32 = i32::MAX;
const RIGHT_HELPERS: Helpers = (INFINITY, INFINITY, 1);

/// Each hint, with one way of behaving that earns it.
pub(super) fn models() -> Vec<(&'static str, Model)> {
    let right_step = |below: i32, right: i32, gain: i32| (below.min(right) - gain).max(1);
    let table = |helpers: Helpers, step: fn(i32, i32, i32) -> i32| -> Model {
        Box::new(move |puzzle| with_helpers(puzzle, helpers, step))
    };
    const MOST_HEALTH: &str = "It goes forward, and keeps the way into each cell that has the most health. But that way may have dipped lower on the road. No one state a cell is enough going forward: fill the table backward from the goal.";
    const OPEN_BORDER: &str = "The cells outside the grid look like a cheap way out, so a route can leave without reaching the goal. They must hold infinity, but for a 1 below the goal and a 1 to its right.";
    vec![
        (
            "Infinity overflows. The largest int minus a negative gain wraps round, and then wins the min. Take the min of the two neighbours first, and subtract the gain after.",
            table(RIGHT_HELPERS, |below, right, gain| below.wrapping_sub(gain).min(right.wrapping_sub(gain)).max(1)),
        ),
        (
            "It clamps at 0, but a knight with 0 health is dead. Every cell needs at least 1: use max(1, …).",
            table(RIGHT_HELPERS, |below, right, gain| (below.min(right) - gain).max(0)),
        ),
        (
            "It adds the gain where it should subtract it. A loss raises what the knight needs, and healing lowers it.",
            table(RIGHT_HELPERS, |below, right, gain| (below.min(right) + gain).max(1)),
        ),
        (
            "It lets the knight leave the goal with 0 health. The base case is max(1, 1 - gain), so the two helper cells beside the goal hold 1.",
            table((INFINITY, INFINITY, 0), right_step),
        ),
        (OPEN_BORDER, table((0, 0, 1), right_step)),
        (OPEN_BORDER, table((1, 1, 1), right_step)),
        (
            "A route can leave by the right edge, as if every row ended beside the goal. If the table was made as [row] * m, or by filling an array with one row, all its rows are the same list.",
            table((INFINITY, 1, 1), right_step),
        ),
        (
            "It always answers one too many. If the table already clamps at 1, its top-left cell is the answer as it stands.",
            Box::new(|puzzle| puzzle.least_start() + 1),
        ),
        (MOST_HEALTH, Box::new(|puzzle| most_health(puzzle, |above, left| left.lowest > above.lowest))),
        (MOST_HEALTH, Box::new(|puzzle| most_health(puzzle, |_, _| false))),
        (MOST_HEALTH, Box::new(|puzzle| most_health(puzzle, |_, _| true))),
    ]
}

/// A hint from the reply alone.
pub(super) fn from_reply(reply: &Reply) -> Option<&'static str> {
    match reply {
        Reply::Other(text) => match text.to_ascii_lowercase().trim_start_matches('-') {
            "none" | "undefined" | "null" => {
                Some("Nothing was returned. Look for a missing return, or an index past the table's end.")
            }
            "nan" => Some("NaN comes from arithmetic on a missing value. Look for an index past the end of a row."),
            "inf" | "infinity" => Some(
                "Infinity reached the answer. Either a loop stops before the top-left cell, or max is used where min should choose between the two moves.",
            ),
            _ => None,
        },
        Reply::Crash(message) if message.contains("__n < this->size()") => Some(
            "An index is past the end of a vector. Check that rows and columns are not swapped, and that the table has its helper row and column.",
        ),
        _ => None,
    }
}

/// The textbook table, in the 32 bits of most languages' `int`.
fn with_helpers(puzzle: &Puzzle, (under, beside, at_goal): Helpers, step: fn(i32, i32, i32) -> i32) -> i64 {
    let (goal, mut row) = (puzzle.goal(), vec![under; puzzle.cols()]);
    row[goal.col] = at_goal;
    for at in puzzle.cells().rev() {
        let right = row.get(at.col + 1).copied().unwrap_or(if at == goal { at_goal } else { beside });
        row[at.col] = step(row[at.col], right, puzzle[at] as i32);
    }
    row[0].into()
}

fn most_health(puzzle: &Puzzle, left_wins_tie: fn(Pair, Pair) -> bool) -> i64 {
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
