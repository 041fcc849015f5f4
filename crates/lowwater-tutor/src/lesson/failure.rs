//! Finding where `forward` dropped the winning way.

use lowwater::Pos;

use crate::methods::method::Method;
use crate::methods::table::Table;
use crate::methods::trace::{Pair, Value};
use crate::puzzle::Puzzle;

/// Where `forward` goes wrong on a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The cell at which it dropped the last way that could still win.
    pub dropped_at: Pos,
    /// The pair that it kept there.
    pub kept: Pair,
    /// The pair that it dropped.
    pub dropped: Pair,
    /// The later cell at which the kept way first sinks too low.
    pub matters_at: Pos,
    /// The kept way's running total in that cell.
    pub sunk_to: i64,
    /// The winning route, through the dropped pair.
    pub winning_route: Vec<Pos>,
    /// The route that `forward` ends up with.
    pub forward_route: Vec<Pos>,
    /// The kept way: to `dropped_at`, and then along the winning route as far as `matters_at`.
    pub kept_way: Vec<Pos>,
}

impl Failure {
    /// `None` if `forward` is right on this grid.
    pub fn find(puzzle: &Puzzle) -> Option<Self> {
        let least = puzzle.least_start();
        if Method::Forward.run_without_table(puzzle).ok()?.answer() == least {
            return None;
        }
        let needs = Table::needs(puzzle);
        let forward = Method::Forward.run(puzzle, 0).ok()?;
        let pair = |at: Pos| match forward.trace().table()[at.row][at.col] {
            Value::Pair(pair) => pair,
            _ => unreachable!("forward holds a pair in every cell"),
        };
        let best_next = |at: &Pos| {
            puzzle
                .after(*at)
                .min_by_key(|&next| (needs[next], next.row))
        };
        let came_from = |at: &Pos| {
            puzzle
                .before(*at)
                .find(|&from| pair(from).then(puzzle[*at]) == pair(*at))
        };
        let way_to = |at: Pos| {
            std::iter::successors(Some(at), came_from)
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
        };

        // The start's pair can win and the goal's cannot. After the last one that can, the next
        // cell is offered a winning pair and keeps another.
        let can_win = |at: &Pos| {
            pair(*at).least_start() <= least
                && best_next(at).is_some_and(|next| least + pair(*at).total >= needs[next])
        };
        let last_winner = puzzle.cells().rev().find(can_win)?;
        let onward: Vec<Pos> = std::iter::successors(best_next(&last_winner), best_next).collect();
        let dropped_at = onward[0];
        let mut kept_totals = onward[1..]
            .iter()
            .scan(pair(dropped_at).total, |total, &at| {
                *total += puzzle[at];
                Some((at, *total))
            });
        let (matters_at, sunk_to) = kept_totals.find(|&(_, total)| least + total < 1)?;
        let shared = onward[1..]
            .iter()
            .copied()
            .take_while(|at| at.row + at.col <= matters_at.row + matters_at.col);
        let kept_way = way_to(dropped_at).chain(shared).collect();
        Some(Self {
            kept_way,
            dropped_at,
            kept: pair(dropped_at),
            dropped: pair(last_winner).then(puzzle[dropped_at]),
            matters_at,
            sunk_to,
            winning_route: way_to(last_winner).chain(onward).collect(),
            forward_route: way_to(puzzle.goal()).collect(),
        })
    }
}
