//! A knight's walk along a route, until he arrives or dies.

use lowwater::Pos;

use super::board::{Board, Knight};
use super::frame::{Change, Write};
use crate::puzzle::Puzzle;

#[derive(Clone)]
pub(super) struct Walk {
    pub(super) start: i64,
    /// The cells that he enters.
    pub(super) route: Vec<Pos>,
    /// His health after each of them.
    pub(super) health: Vec<i64>,
}

/// Two knights with the same start: one on the way that `forward` kept, and one on the way that it dropped.
pub(super) struct Race {
    pub(super) kept: Walk,
    pub(super) dropped: Walk,
    /// A, where the ways meet, and B, where the first knight dies.
    pub(super) marks: [(Pos, char); 2],
}

impl Walk {
    pub(super) fn new(puzzle: &Puzzle, start: i64, route: impl IntoIterator<Item = Pos>) -> Self {
        let mut walk = Self {
            start,
            route: Vec::new(),
            health: Vec::new(),
        };
        let mut health = start;
        for at in route {
            health += puzzle[at];
            walk.route.push(at);
            walk.health.push(health);
            if health < 1 {
                break;
            }
        }
        walk
    }

    /// The safest route, with the least start.
    pub(super) fn best(puzzle: &Puzzle) -> Self {
        let solution = puzzle.solution();
        Self::new(puzzle, solution.least_start(), solution.route().places())
    }

    pub(super) fn last_step(&self) -> usize {
        self.route.len() - 1
    }

    /// What a step does to his board. After his last one he stays where he is.
    pub(super) fn change(&self, step: usize) -> Change {
        let step = step.min(self.last_step());
        Change {
            writes: vec![Write::new(self.route[step], self.health[step])],
            route: self.route[..=step].to_vec(),
            knight: Some(self.knight(step)),
            ..Change::default()
        }
    }

    /// The board when the walk is over.
    pub(super) fn drawn_on<'a>(&self, board: Board<'a>) -> Board<'a> {
        Board {
            knight: Some(self.knight(self.last_step())),
            ..along(board, self.route.clone(), self.health.clone())
        }
    }

    fn knight(&self, step: usize) -> Knight {
        Knight {
            at: self.route[step],
            has_fallen: self.health[step] < 1,
        }
    }
}

/// Draws a route from the start, with a number in each of its cells.
pub(super) fn along(board: Board<'_>, route: Vec<Pos>, numbers: Vec<i64>) -> Board<'_> {
    board.with_route(route.clone()).holding(move |at| {
        // A route can enter a cell only at step `row + col`.
        let step = at.row + at.col;
        if route.get(step) == Some(&at) {
            numbers[step].to_string()
        } else {
            String::new()
        }
    })
}
