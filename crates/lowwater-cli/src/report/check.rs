//! The result of `check`.

use std::time::Duration;

use lowwater::{Grid, Outcome, Problem, Rules};
use lowwater_draw::terminal::{BAD, FAINT, GOOD, STRONG, panel, side_by_side, styled, wrap};
use lowwater_io::printable;
use lowwater_tutor::Puzzle;
use lowwater_tutor::judge::{Failure, Judge, Reply, Report};
use serde_json::json;

use super::{Scene, counted};
use crate::console;

/// A larger grid is left to `--json`.
const MAX_PRINTED_CELLS: usize = 1000;

pub fn json(report: &Report) -> serde_json::Value {
    let Some(failure) = &report.failure else {
        return json!({ "verdict": "accepted", "mistake": null, "passed": report.passed });
    };
    let (got, message) = match &failure.reply {
        Reply::Number(number) => (json!(number), None),
        Reply::Other(text) => (json!(text), None),
        Reply::Crash(message) => (json!(null), Some(message)),
        _ => (json!(null), None),
    };
    json!({
        "verdict": failure.reply.verdict(), "grid": failure.puzzle.gains(), "expected": failure.puzzle.least_start(), "got": got,
        "mistake": failure.mistake.map(|mistake| mistake.name()), "hint": failure.hint,
        "message": message, "passed": report.passed,
        "after": failure.after.iter().map(Puzzle::gains).collect::<Vec<_>>(), "flaky": failure.is_flaky,
    })
}

pub fn human(report: &Report, judge: Judge, time_limit: Duration) -> String {
    let tried = counted(report.passed as u64, "grid");
    let Some(failure) = &report.failure else {
        let side = judge.sides().end().to_string();
        let caveat = "That is good evidence, and not a proof. Another --seed tries other grids.";
        return format!("{}: right on all {tried} tried, up to {side}×{side}.\n{caveat}\n", styled(GOOD, "Accepted"));
    };
    let puzzle = &failure.puzzle;
    let shape = format!("{}×{}", puzzle.rows(), puzzle.cols());
    let (headline, got) = match &failure.reply {
        Reply::Number(number) => ("Wrong answer", number.to_string()),
        Reply::Other(text) => ("Wrong answer", printable(text)),
        Reply::Crash(_) => ("Crash", "no answer".to_owned()),
        _ => ("Time limit exceeded", format!("no answer in {} s", time_limit.as_secs_f64())),
    };
    let (rows, cols) = failure.found_at;
    let shrunk = if rows * cols <= puzzle.rows() * puzzle.cols() {
        String::new()
    } else {
        format!(" (shrunk from {rows}×{cols})")
    };
    let mut parts = vec![
        format!("{} on a {shape} grid{shrunk}, after {tried} passed.", styled(BAD, headline)),
        format!("  expected  {}\n  got       {}", styled(GOOD, puzzle.least_start()), styled(BAD, got)),
    ];
    if let Reply::Crash(message) = &failure.reply {
        parts.push(
            message
                .lines()
                .map(|line| format!("  {}", printable(&line.replace('\t', "    "))))
                .collect::<Vec<_>>()
                .join("\n"),
        );
    }
    if failure.reply != Reply::Timeout {
        parts.extend(best_route(puzzle));
    }
    parts.push(wrap(&diagnosis(failure, &shape), console::width().min(88)).join("\n"));
    let calls = [&failure.after[..], std::slice::from_ref(puzzle)].concat();
    if calls.iter().map(|puzzle| puzzle.rows() * puzzle.cols()).sum::<usize>() > MAX_PRINTED_CELLS {
        parts.push(styled(FAINT, "The input is too long to print here: --json has it."));
    } else {
        parts.push(format!(
            "{}\n{}",
            styled(STRONG, format!("To paste into {}'s test box:", judge.name())),
            judge.test_box(&calls).trim_end()
        ));
        if failure.reply.verdict() == "wrong-answer" && calls.len() == 1 {
            parts.push(format!("{}\nlowwater explain '{puzzle}'", styled(STRONG, "To see it worked out:")));
        }
    }
    parts.join("\n\n") + "\n"
}

/// The right table, to hold beside one's own, and the best route.
fn best_route(puzzle: &Puzzle) -> Option<String> {
    let grid = Grid::from_rows(puzzle.gains()).ok()?;
    let (scene, solution) = (Scene::of_grid(&grid, 0), puzzle.solution());
    let Some(mut panels) = super::human::panels(&solution.replay().steps().collect::<Vec<_>>(), &scene) else {
        return Some(
            super::human(&Outcome::Solved(solution), &scene).lines().skip(2).take(3).collect::<Vec<_>>().join("\n"),
        );
    };
    let (table, route) =
        (Problem::new(&grid, &Rules::new()).ok()?.table().ok()?, solution.route().places().collect::<Vec<_>>());
    let need = |at| table.get(at).map(|need| need.to_string()).unwrap_or_default();
    panels.insert(1, panel("Needs", 0..grid.rows(), 0..grid.cols(), &route, need));
    let key = format!(
        "A need is the least start from that cell. The reserve is the health after each cell, starting with {}.",
        solution.least_start()
    );
    let key = wrap(&key, console::width().min(88)).into_iter().map(|line| styled(FAINT, line));
    Some(side_by_side(&panels, console::width()).into_iter().chain(key).collect::<Vec<_>>().join("\n"))
}

fn diagnosis(failure: &Failure, shape: &str) -> String {
    if let Some(hint) = failure.hint {
        return format!("{} {hint}", styled(STRONG, "Hint:"));
    }
    match (failure.mistake, &failure.reply) {
        _ if failure.is_flaky => "The failure did not happen again, so the solution does not always behave the same. Look for memory that is read before it is set.".to_owned(),
        (_, Reply::Crash(_)) if !failure.after.is_empty() => "It crashes only after other calls in the same process. Either state is kept between calls, or an earlier call wrote outside an array.".to_owned(),
        _ if !failure.after.is_empty() => format!(
            "{} The grid is answered rightly on its own, and fails after {} in the same process. Reset global and static variables in every call.",
            styled(STRONG, "State is kept between calls."),
            counted(failure.after.len() as u64, "other grid"),
        ),
        (Some(mistake), _) => format!("{} {}", styled(STRONG, format!("Mistake: {}.", mistake.name())), mistake.explanation()),
        (None, Reply::Timeout) => format!("Time-outs begin at about {shape}. Work out each cell only once, in a table or by remembering a recursion's results. --time-limit allows more time."),
        (None, Reply::Crash(_)) => "No smaller grid that was tried crashes it.".to_owned(),
        (None, _) => "This is not one of the known mistakes. Compare your own table with the needs, from the goal backward.".to_owned(),
    }
}
