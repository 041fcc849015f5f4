//! A report for a terminal.

use std::time::Duration;

use lowwater_draw::terminal::{BAD, FAINT, GOOD, STRONG, printable, styled, wrap};

use super::route::{PROSE_WIDTH, best_route};
use crate::judge::outcome::{Failure, Reply, Report, Verdict};
use crate::judge::rules::Judge;
use crate::puzzle::Puzzle;
use crate::words::counted;

/// A larger grid is left to the JSON.
const MAX_PRINTED_CELLS: usize = 1000;

impl Report {
    /// The report for a terminal `width` columns wide, with ANSI styles. `judge` and `time_limit`
    /// are those of the check.
    pub fn text(&self, judge: Judge, time_limit: Duration, width: usize) -> String {
        let Some(failure) = &self.failure else {
            let (tried, side) = (counted(self.passed, "grid"), *judge.sides().end());
            let caveat = "That is good evidence, and not a proof. Another --seed tries other grids.";
            return format!(
                "{}: right on all {tried} tried, up to {side}×{side}.\n{caveat}\n",
                styled(GOOD, "Accepted")
            );
        };
        let mut paragraphs = what_happened(failure, self.passed, time_limit);
        if self.verdict() != Verdict::Timeout {
            paragraphs.push(best_route(&failure.puzzle, width));
        }
        paragraphs.push(wrap(&diagnosis(failure), width.min(PROSE_WIDTH)).join("\n"));
        paragraphs.extend(next_steps(failure, judge));
        paragraphs.join("\n\n") + "\n"
    }
}

fn shape(puzzle: &Puzzle) -> String {
    format!("{}×{}", puzzle.rows(), puzzle.cols())
}

fn what_happened(failure: &Failure, passed: usize, time_limit: Duration) -> Vec<String> {
    let puzzle = &failure.puzzle;
    let (headline, got) = match &failure.reply {
        Reply::Number(number) => ("Wrong answer", number.to_string()),
        Reply::Other(text) => ("Wrong answer", printable(text)),
        Reply::Crash(_) => ("Crash", "no answer".to_owned()),
        Reply::Timeout => ("Time limit exceeded", format!("no answer in {} s", time_limit.as_secs_f64())),
    };
    let mut grid = format!("a {} grid", shape(puzzle));
    let (rows, cols) = failure.found_at;
    if rows * cols > puzzle.cell_count() {
        grid += &format!(" (shrunk from {rows}×{cols})");
    }
    let mut paragraphs = vec![
        format!("{} on {grid}, after {} passed.", styled(BAD, headline), counted(passed, "grid")),
        format!("  expected  {}\n  got       {}", styled(GOOD, puzzle.least_start()), styled(BAD, got)),
    ];
    if let Reply::Crash(message) = &failure.reply {
        let lines: Vec<String> =
            message.lines().map(|line| format!("  {}", printable(&line.replace('\t', "    ")))).collect();
        paragraphs.push(lines.join("\n"));
    }
    paragraphs
}

/// How to see the failure again, and how to see the right answer worked out.
fn next_steps(failure: &Failure, judge: Judge) -> Vec<String> {
    let mut calls = failure.after.clone();
    calls.push(failure.puzzle.clone());
    if calls.iter().map(Puzzle::cell_count).sum::<usize>() > MAX_PRINTED_CELLS {
        return vec![styled(FAINT, "The input is too long to print here: --json has it.")];
    }
    let heading = styled(STRONG, format!("To paste into {}'s test box:", judge.name()));
    let mut paragraphs = vec![format!("{heading}\n{}", judge.test_box(&calls).trim_end())];
    if failure.reply.verdict_if_wrong() == Verdict::WrongAnswer && failure.after.is_empty() {
        paragraphs.push(format!("{}\nlowwater explain '{}'", styled(STRONG, "To see it worked out:"), failure.puzzle));
    }
    paragraphs
}

fn diagnosis(failure: &Failure) -> String {
    let shape = shape(&failure.puzzle);
    if let Some(hint) = failure.hint {
        return format!("{} {hint}", styled(STRONG, "Hint:"));
    }
    match (failure.mistake, &failure.reply) {
        _ if failure.is_flaky => "The failure did not happen again, so the solution does not always behave the same. Look for memory that is read before it is set.".to_owned(),
        (_, Reply::Crash(_)) if !failure.after.is_empty() => "It crashes only after other calls in the same process. Either state is kept between calls, or an earlier call wrote outside an array.".to_owned(),
        _ if !failure.after.is_empty() => format!(
            "{} The grid is answered rightly on its own, and fails after {} in the same process. Reset global and static variables in every call.",
            styled(STRONG, "State is kept between calls."),
            counted(failure.after.len(), "other grid"),
        ),
        (Some(mistake), _) => format!("{} {}", styled(STRONG, format!("Mistake: {}.", mistake.name())), mistake.explanation()),
        (None, Reply::Timeout) => format!("Time-outs begin at about {shape}. Work out each cell only once, in a table or by remembering a recursion's results. --time-limit allows more time."),
        (None, Reply::Crash(_)) => "No smaller grid that was tried crashes it.".to_owned(),
        (None, _) => "This is not one of the known mistakes. Compare your own table with the needs, from the goal backward.".to_owned(),
    }
}
