//! The section on why going forward fails. Its text, boards and chart all follow one `Failure`.

use std::sync::LazyLock;

use lowwater::Pos;

use super::block::{Block, Board};
use super::chart::Chart;
use super::failure::Failure;
use super::narrate::has_one_route;
use crate::methods::forward::forward_with;
use crate::methods::method::Method;
use crate::methods::trace::{Pair, Trace};
use crate::puzzle::Puzzle;
use crate::words::{Language, say};

/// The classic grid, on which going forward answers 5 and the right answer is 3.
pub fn classic() -> &'static Puzzle {
    static CLASSIC: LazyLock<Puzzle> =
        LazyLock::new(|| Puzzle::literal(&[[1, -3, 3], [0, -2, 0], [-3, -3, -3]]));
    &CLASSIC
}

/// The account of the learner's `own` grid or, if `forward` is right on that, of the classic one.
pub(super) fn forward_fails(own: &Puzzle, language: Language) -> Vec<Block<'_>> {
    let (puzzle, failure) = match Failure::find(own) {
        Some(failure) => (own, failure),
        None => (
            classic(),
            Failure::find(classic()).expect("forward fails on the classic grid"),
        ),
    };
    let forward = Method::Forward
        .run(puzzle, 0)
        .expect("forward has no budget");
    let wrong = forward.answer();
    let right = puzzle.least_start();
    let lead = if puzzle == own {
        say!(language, FailHere, wrong, right)
    } else if has_one_route(own) {
        say!(language, OneRoute, wrong, right)
    } else {
        say!(language, Lucky, own.least_start(), wrong, right)
    };
    let drop = drop_at_a(puzzle, &failure, language);
    let Failure {
        dropped_at,
        matters_at,
        sunk_to,
        winning_route,
        kept_way,
        held_way,
        ..
    } = failure;

    let sunk = pair_after(puzzle, &kept_way);
    let held = pair_after(puzzle, &held_way);
    let at_b = if held_way == kept_way {
        say!(language, TableAgrees, held)
    } else {
        say!(language, Swapped, held)
    };
    let goal = puzzle.goal();
    let at_goal = say!(
        language,
        ForwardEnds,
        forward.trace().table()[goal.row][goal.col],
        wrong
    );
    let chart = Chart::new(puzzle, right, &winning_route, Some(&kept_way));

    let marks = || vec![(dropped_at, 'A'), (matters_at, 'B')];
    let way = |title, route| Board {
        route,
        marks: marks(),
        ..Board::gains(title, puzzle)
    };
    let cell = move |at: Pos| forward.trace().table()[at.row][at.col].to_string();
    let table = Board {
        route: held_way,
        marks: marks(),
        ..Board::new(say!(language, ForwardTable), puzzle, cell)
    };
    let need = Method::Need.run(puzzle, 0).expect("need has no budget");
    let cell = move |at: Pos| need.trace().table()[at.row][at.col].to_string();
    let backward = Board {
        route: winning_route.clone(),
        marks: marks(),
        ..Board::new(say!(language, BackwardTable), puzzle, cell)
    };
    vec![
        Block::Heading(say!(language, FailHeading)),
        Block::Text(say!(language, FailText)),
        Block::Text(lead),
        Block::Boards(vec![
            way(say!(language, KeptWay), kept_way),
            way(say!(language, WinningRoute, right), winning_route),
        ]),
        Block::Text(drop),
        Block::Text(say!(
            language,
            Mattered,
            matters_at,
            sunk,
            right,
            right + sunk_to,
            1 - right
        )),
        Block::Chart(chart),
        Block::Text(at_b),
        Block::Boards(vec![table, backward]),
        Block::Text(at_goal),
        Block::Text(say!(
            language,
            MostHealthFails,
            Puzzle::literal(&[[0, 0], [-1, 0], [2, 0]])
        )),
        Block::Text(say!(language, ForwardCanWork)),
    ]
}

fn drop_at_a(
    puzzle: &Puzzle,
    &Failure {
        dropped_at,
        kept,
        dropped,
        ..
    }: &Failure,
    language: Language,
) -> String {
    let surplus = dropped.total - kept.total;
    if kept.lowest != dropped.lowest {
        return say!(language, Dropped, dropped_at, kept, dropped, surplus);
    }
    let answer = forward_with(puzzle, &mut Trace::without_table(), |pair| {
        (pair.lowest, pair.total)
    });
    if answer == puzzle.least_start() {
        let beyond_saving = Puzzle::literal(&[[0, -1, 2, -1], [0, 0, 0, -2]]);
        say!(
            language,
            DroppedOnTie,
            dropped_at,
            kept,
            dropped,
            surplus,
            beyond_saving
        )
    } else {
        say!(
            language,
            DroppedOnTieAnyway,
            dropped_at,
            kept,
            dropped,
            surplus,
            answer
        )
    }
}

fn pair_after(puzzle: &Puzzle, way: &[Pos]) -> Pair {
    way[1..]
        .iter()
        .fold(Pair::start(puzzle[way[0]]), |pair, &at| {
            pair.then(puzzle[at])
        })
}

#[cfg(test)]
mod tests;
