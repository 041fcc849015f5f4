//! The right answer on a failing grid, for learners to hold beside their own.

use lowwater::{Pos, Solution};

use super::block::{Block, Panel};
use crate::judge::table::Meaning;
use crate::puzzle::Puzzle;
use crate::words::{Language, say};

/// A grid with a longer side is not drawn.
const MAX_DRAWN_SIDE: usize = 20;
/// How many straight stretches of a route are named.
const MAX_STRETCHES: usize = 14;

/// The right table and the best route or, for a large grid, the route in words.
pub(super) fn best_route(puzzle: &Puzzle, language: Language) -> Block {
    let solution = puzzle.solution();
    let route: Vec<Pos> = solution.route().places().collect();
    let in_words = in_words(&solution, &route, language);
    if puzzle.rows().max(puzzle.cols()) > MAX_DRAWN_SIDE {
        return Block::Lines { lines: in_words };
    }

    let needs = Meaning::Need.table(puzzle);
    let reserve = |row, col| match solution
        .replay()
        .steps()
        .find(|step| step.place() == Pos::new(row, col))
    {
        Some(step) => step.reserve().to_string(),
        None => String::new(),
    };
    let panel = |title, cell: &dyn Fn(usize, usize) -> String| Panel {
        route: route.iter().map(|at| (at.row, at.col)).collect(),
        ..Panel::new(title, 0..puzzle.rows(), 0..puzzle.cols(), cell)
    };
    let panels = vec![
        panel(say!(language, ReportGains), &|row, col| {
            puzzle.gains()[row][col].to_string()
        }),
        panel(say!(language, ReportNeeds), &|row, col| {
            needs[row][col].to_string()
        }),
        panel(say!(language, ReportReserve), &reserve),
    ];
    Block::Grids {
        panels,
        key: Some(say!(language, ReportKey, solution.least_start())),
        in_words,
    }
}

fn in_words(solution: &Solution<Pos>, route: &[Pos], language: Language) -> Vec<String> {
    let right = say!(language, ReportRight);
    let down = say!(language, ReportDown);
    let moves: Vec<&String> = route
        .windows(2)
        .map(|pair| {
            if pair[0].row == pair[1].row {
                &right
            } else {
                &down
            }
        })
        .collect();
    let mut words = Vec::new();
    let mut unnamed = moves.len();
    for stretch in moves.chunk_by(|one, next| one == next).take(MAX_STRETCHES) {
        words.push(match stretch.len() {
            1 => stretch[0].clone(),
            count => format!("{} ×{count}", stretch[0]),
        });
        unnamed -= stretch.len();
    }
    if unnamed > 0 {
        words.push(say!(language, ReportMoreSteps, unnamed));
    }
    let steps = if moves.len() == 1 {
        say!(language, ReportOneStep)
    } else {
        say!(language, ReportStepCount, moves.len())
    };
    let tightest = solution.replay().tightest();
    vec![
        say!(language, ReportRoute, steps, route[0], route[moves.len()]),
        format!("  {}", words.join(", ")),
        say!(
            language,
            ReportTightest,
            tightest.reserve(),
            tightest.place()
        ),
    ]
}
