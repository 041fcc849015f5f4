//! The right answer on a failing grid, for learners to hold beside their own.

use lowwater::{Grid, Pos, Problem, Rules, Solution};
use lowwater_draw::terminal::{FAINT, panel, side_by_side, styled, width, wrap};

use crate::puzzle::Puzzle;
use crate::words::counted;

/// Prose is wrapped at this width even on a wider terminal.
pub(super) const PROSE_WIDTH: usize = 88;
/// A grid with a longer side is not drawn.
const MAX_DRAWN_SIDE: usize = 20;
/// How many straight stretches of a route are named.
const MAX_STRETCHES: usize = 14;

/// The right table and the best route or, if they do not fit in `limit` columns, the route in words.
pub(super) fn best_route(puzzle: &Puzzle, limit: usize) -> String {
    let solution = puzzle.solution();
    let route: Vec<Pos> = solution.route().places().collect();
    let lines = drawn(puzzle, &solution, &route, limit).unwrap_or_else(|| in_words(&solution, &route));
    lines.join("\n")
}

fn drawn(puzzle: &Puzzle, solution: &Solution<Pos>, route: &[Pos], limit: usize) -> Option<Vec<String>> {
    if puzzle.rows().max(puzzle.cols()) > MAX_DRAWN_SIDE {
        return None;
    }
    let grid = Grid::from_rows(puzzle.gains()).ok()?;
    let needs = Problem::new(&grid, &Rules::new()).ok()?.table().ok()?;
    let need = |at| needs.get(at).map(|need| need.to_string()).unwrap_or_default();
    let reserve = |at| match solution.replay().steps().find(|step| step.place() == at) {
        Some(step) => step.reserve().to_string(),
        None => styled(FAINT, "·"),
    };
    let draw = |title, cell: &dyn Fn(Pos) -> String| panel(title, 0..puzzle.rows(), 0..puzzle.cols(), route, cell);
    let panels = [draw("Gains", &|at| puzzle[at].to_string()), draw("Needs", &need), draw("Reserve", &reserve)];
    if panels.iter().flatten().any(|line| width(line) > limit) {
        return None;
    }

    let mut lines = side_by_side(&panels, limit);
    let key = format!(
        "A need is the least start from that cell. The reserve is the health after each cell, starting with {}.",
        solution.least_start()
    );
    for line in wrap(&key, limit.min(PROSE_WIDTH)) {
        lines.push(styled(FAINT, line));
    }
    Some(lines)
}

fn in_words(solution: &Solution<Pos>, route: &[Pos]) -> Vec<String> {
    let moves: Vec<&str> =
        route.windows(2).map(|pair| if pair[0].row == pair[1].row { "right" } else { "down" }).collect();
    let mut words = Vec::new();
    let mut unnamed = moves.len();
    for stretch in moves.chunk_by(|one, next| one == next).take(MAX_STRETCHES) {
        words.push(match stretch.len() {
            1 => stretch[0].to_owned(),
            count => format!("{} ×{count}", stretch[0]),
        });
        unnamed -= stretch.len();
    }
    if unnamed > 0 {
        words.push(format!("and {unnamed} more"));
    }
    let tightest = solution.replay().tightest();
    vec![
        format!("Route: {} from {} to {}", counted(moves.len(), "step"), route[0], route[moves.len()]),
        format!("  {}", words.join(", ")),
        format!("Tightest point: {} at {}", tightest.reserve(), tightest.place()),
    ]
}
