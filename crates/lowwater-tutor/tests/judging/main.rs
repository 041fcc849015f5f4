//! The judging, on solutions that run in this process and on a clock that they move themselves.

mod forward_tables;
mod printed_tables;

use std::cell::Cell;
use std::time::Duration;

use lowwater_tutor::Puzzle;
use lowwater_tutor::judge::{
    BatchLimit, Cause, Judge, Judging, Mistake, Observation, Reply, Report, RunError, Runner,
    Verdict, pack,
};
use lowwater_tutor::lesson::Language;
use serde_json::{Value, json};

type Grid = [Vec<i64>];
type Table = Vec<Vec<i64>>;
type Answer = fn(&Grid) -> i64;
/// The lowest total so far, and the total now.
type Way = (i64, i64);
const INFINITY: i64 = 1_000_000_000;

struct Solution<F> {
    run: F,
    time_per_grid: Duration,
    clock: Cell<Duration>,
}

impl<F: Fn(&Grid) -> Observation> Runner for Solution<F> {
    fn ask(&self, puzzles: &[Puzzle]) -> Result<Vec<Reply>, RunError> {
        let mut replies = Vec::new();
        for puzzle in puzzles {
            replies.push(self.observe(puzzle)?.reply);
            if matches!(replies.last(), Some(Reply::Crash(_) | Reply::Timeout)) {
                break;
            }
        }
        Ok(replies)
    }

    fn observe(&self, puzzle: &Puzzle) -> Result<Observation, RunError> {
        self.clock.set(self.clock.get() + self.time_per_grid);
        Ok((self.run)(puzzle.gains()))
    }

    fn batch_limit(&self) -> BatchLimit {
        BatchLimit {
            grids: 2000,
            cells: 300_000,
        }
    }

    fn elapsed(&self) -> Duration {
        self.clock.get()
    }
}

fn timed(
    judging: &Judging,
    time_per_grid: Duration,
    run: impl Fn(&Grid) -> Observation,
) -> (Report, Duration) {
    let solution = Solution {
        run,
        time_per_grid,
        clock: Cell::default(),
    };
    (judging.run(&solution, &|_| {}).unwrap(), solution.elapsed())
}

fn judged(run: impl Fn(&Grid) -> Observation) -> Report {
    timed(
        &Judging::new(Judge::LeetCode),
        Duration::from_micros(10),
        run,
    )
    .0
}

/// The JSON and the text of a check on one grid.
fn judged_on(grid: Value, run: impl Fn(&Grid) -> Observation) -> (Value, String) {
    let puzzle = Puzzle::new(serde_json::from_value(grid).unwrap()).unwrap();
    let mut judging = Judging::new(Judge::LeetCode);
    judging.grid = Some(&puzzle);
    let (report, _) = timed(&judging, Duration::ZERO, run);
    (
        serde_json::from_str(&report.json()).unwrap(),
        report.text(&judging, Language::English, 500),
    )
}

/// The report on the first of a few small grids that it fails, which spares making the whole suite.
fn judged_on_a_failure(run: impl Fn(&Grid) -> Observation) -> Report {
    let grids = [
        vec![vec![-1, 1]],
        vec![vec![1, -1]],
        vec![vec![0, 0], vec![-1, 2]],
        vec![vec![-1, -9, -9], vec![-4, 9, -1]],
        vec![vec![-1, 5, 0], vec![-9, -9, 0]],
        vec![vec![0, -2, 6, -18, -18], vec![0, 0, 0, 0, 0]],
        vec![vec![0, -2, 6, -18, -18], vec![0, 0, 0, -4, 0]],
        vec![vec![0, -1]],
    ];
    let mut puzzles = grids.into_iter().map(|grid| Puzzle::new(grid).unwrap());
    let failing = puzzles.find(|puzzle| !run(puzzle.gains()).reply.solves(puzzle));
    let mut judging = Judging::new(Judge::LeetCode);
    judging.grid = Some(failing.as_ref().expect("it fails on one of the grids"));
    timed(&judging, Duration::ZERO, run).0
}

/// The report without styles, on one line.
fn text(report: &Report, language: Language) -> String {
    flowed(&report.text(&Judging::new(Judge::LeetCode), language, 100))
}

fn flowed(text: &str) -> String {
    println!("{text}");
    text.replace('\n', " ")
}

fn answer(number: i64) -> Observation {
    Observation::new(Reply::Number(number))
}

fn printing(number: i64, output: String) -> Observation {
    let mut seen = answer(number);
    seen.output = output;
    seen
}

/// The table of needs with its helper row and column. Cells for which `clamps` is false are not clamped.
fn needs_where(grid: &Grid, clamps: impl Fn(usize, usize) -> bool) -> Table {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut table = vec![vec![INFINITY; cols + 1]; rows + 1];
    (table[rows][cols - 1], table[rows - 1][cols]) = (1, 1);
    for row in (0..rows).rev() {
        for col in (0..cols).rev() {
            let need = table[row + 1][col].min(table[row][col + 1]) - grid[row][col];
            table[row][col] = if clamps(row, col) { need.max(1) } else { need };
        }
    }
    table
}

fn right(grid: &Grid) -> i64 {
    needs_where(grid, |_, _| true)[0][0]
}

fn bottom_row_unclamped(grid: &Grid) -> Table {
    needs_where(grid, |row, col| {
        row + 1 < grid.len() || col + 1 == grid[0].len()
    })
}

fn without_helpers(table: &Grid) -> Table {
    table[..table.len() - 1]
        .iter()
        .map(|row| row[..row.len() - 1].to_vec())
        .collect()
}

/// A forward table of (lowest, total), in which `merge` makes one of the two neighbours.
fn forward(grid: &Grid, merge: fn(Way, Way) -> Way) -> i64 {
    let mut ways = vec![(0, 0); grid[0].len()];
    for (row, gains) in grid.iter().enumerate() {
        for (col, gain) in gains.iter().enumerate() {
            let (lowest, total) = match (row, col) {
                (_, 0) => ways[0],
                (0, _) => ways[col - 1],
                _ => merge(ways[col], ways[col - 1]),
            };
            ways[col] = (lowest.min(total + gain), total + gain);
        }
    }
    1 - ways[ways.len() - 1].0
}

fn with_cell(grid: &Grid, row: usize, col: usize, gain: i64) -> Table {
    let mut changed = grid.to_vec();
    changed[row][col] = gain;
    changed
}

fn turned(grid: &Grid) -> Table {
    grid.iter()
        .rev()
        .map(|row| row.iter().rev().copied().collect())
        .collect()
}

/// The textbook table, with another infinity and another step.
fn table_with(grid: &Grid, infinity: i64, step: impl Fn(i64, i64) -> i64) -> i64 {
    let mut row = vec![infinity; grid[0].len() + 1];
    row[grid[0].len() - 1] = 1;
    for gains in grid.iter().rev() {
        for (col, &gain) in gains.iter().enumerate().rev() {
            row[col] = step(row[col].min(row[col + 1]), gain);
        }
    }
    row[0]
}

fn clamped(next: i64, gain: i64) -> i64 {
    (next - gain).max(1)
}

#[test]
fn failures_are_shrunk_and_named_only_when_they_match() {
    let small_infinity = Some(Mistake::SmallInfinity);
    let solutions: [(Answer, Option<Mistake>, usize); 5] = [
        (|grid| table_with(grid, 9999, clamped), small_infinity, 11),
        (|grid| right(grid).min(2000), small_infinity, 2),
        (|grid| i64::from(right(grid) as i16), small_infinity, 33),
        (|grid| right(grid) + i64::from(grid[0].len() == 7), None, 7),
        (
            |grid| table_with(grid, INFINITY, |next, gain| clamped(next, gain.max(-500))),
            None,
            1,
        ),
    ];
    for (solve, mistake, cells) in solutions {
        let failure = judged(|grid| answer(solve(grid))).failure.unwrap();
        let shrunk = failure.puzzle.rows() * failure.puzzle.cols();
        assert_eq!((failure.mistake, shrunk), (mistake, cells));
    }
}

#[test]
fn small_bugs_get_a_name_or_a_hint() {
    let solutions: [(Answer, &str); 8] = [
        (|grid| right(grid) - 1, "zero-survives"),
        (
            |grid| right(&with_cell(grid, grid.len() - 1, grid[0].len() - 1, 0)),
            "ignores-last-cell",
        ),
        (
            |grid| {
                let mut dearer: Table = grid
                    .iter()
                    .map(|row| row.iter().map(|gain| gain - 1).collect())
                    .collect();
                dearer[grid.len() - 1][grid[0].len() - 1] += 1;
                right(&dearer)
            },
            "one-per-step",
        ),
        (
            |grid| table_with(grid, INFINITY, |next, gain| clamped(next, -gain)),
            "adds the gain",
        ),
        (|grid| table_with(grid, 0, clamped), "outside the grid"),
        (
            |grid| table_with(grid, INFINITY, |next, gain| (next - gain).max(0)),
            "clamps at 0",
        ),
        (|grid| right(grid) + 1, "one too many"),
        (
            |grid| right(grid) - 1 - i64::from(grid.len() > 1),
            "No known mistake",
        ),
    ];
    for (solve, words) in solutions {
        let report = judged_on_a_failure(|grid| answer(solve(grid)));
        let summary = report.summary(Language::English).unwrap();
        assert!(summary.contains(words), "{summary}, not {words}");
    }
    let (result, _) = judged_on(json!([[0]]), |_| Observation::new(Reply::of_answer("None")));
    assert!(
        result["hint"]
            .as_str()
            .unwrap()
            .starts_with("Nothing was returned")
    );
}

#[test]
fn a_failure_too_large_to_draw_gets_its_route_in_words() {
    let (_, text) = judged_on(json!([vec![0; 30]]), |_| answer(0));
    let route = "\nRoute: 29 steps from (0,0) to (0,29)\n  right ×29\nTightest point: 1 at (0,0)\n";
    assert!(text.contains(route), "{text}");
}

#[test]
fn only_a_memo_with_a_real_value_for_its_mark_gets_the_flat_hint() {
    // A recursion that forgets each need equal to `mark`, or every need, is called this often.
    let with_memo = |grid: &Grid, mark: Option<i64>| {
        let needs = needs_where(grid, |_, _| true);
        let mut calls = vec![vec![0.0; grid[0].len() + 1]; grid.len() + 1];
        calls[0][0] = 1.0;
        for row in 0..grid.len() {
            for col in 0..grid[0].len() {
                let onward = if mark.is_none_or(|mark| mark == needs[row][col]) {
                    calls[row][col]
                } else {
                    1.0
                };
                calls[row + 1][col] += onward;
                calls[row][col + 1] += onward;
            }
        }
        if calls.iter().flatten().sum::<f64>() > 1e8 {
            Observation::new(Reply::Timeout)
        } else {
            answer(needs[0][0])
        }
    };
    for (mark, summary) in [
        (Some(1), "flat grids"),
        (Some(2), "flat grids"),
        (None, "Too slow"),
    ] {
        let report = judged(|grid| with_memo(grid, mark));
        assert_eq!(report.verdict(), Verdict::Timeout);
        assert!(
            report.summary(Language::English).unwrap().contains(summary),
            "{mark:?}"
        );
        assert!(report.failure.unwrap().puzzle.rows() <= 20);
    }
}

#[test]
fn an_own_grid_alone_decides_the_verdict() {
    let (result, text) = judged_on(json!([[-2, -3]]), |_| answer(6));
    assert_eq!(
        (&result["verdict"], &result["passed"]),
        (&json!("accepted"), &json!(1))
    );
    assert!(text.contains("No other grid"));
    let (result, _) = judged_on(json!([[-(1_i64 << 40), 5]]), |_| answer(6));
    assert_eq!(
        (&result["expected"], &result["mistake"]),
        (&json!((1_i64 << 40) + 1), &Value::Null)
    );
}

#[test]
fn an_overflow_that_crashes_keeps_its_hint() {
    let report = judged_on_a_failure(|grid| {
        if grid[0][0] >= 0 {
            return answer(right(grid));
        }
        let mut seen = Observation::new(Reply::Crash("signed integer overflow".to_owned()));
        (seen.line, seen.cause) = (Some(10), Some(Cause::SignedOverflow));
        seen
    });
    assert_eq!(
        report.summary(Language::English).unwrap(),
        "Infinity overflows"
    );
    assert!(
        text(&report, Language::English).contains("Line 10:")
            && report.json().contains(r#""line":10"#)
    );
}

#[test]
fn a_slow_solution_gets_fewer_grids_in_bounded_time() {
    let judging = Judging::new(Judge::LeetCode);
    let whole = judged(|grid| answer(right(grid)));
    assert_eq!((whole.verdict(), whole.untried), (Verdict::Accepted, 0));
    for millis in [150, 1900] {
        let (report, took) = timed(&judging, Duration::from_millis(millis), |grid| {
            answer(right(grid))
        });
        assert!(took < Duration::from_secs(35), "{took:?}");
        assert_eq!(report.passed + report.untried, whole.passed);
        let text = text(&report, Language::English);
        assert!(text.contains("Fewer grids") && text.contains("200×200") == (millis < 1000));

        let (report, took) = timed(&judging, Duration::from_millis(millis), |grid| {
            answer(right(grid) - 1)
        });
        assert!(took < Duration::from_secs(40), "{took:?}");
        // A name rests on all its probes, or is not given.
        assert_eq!(
            report.failure.unwrap().mistake,
            (millis < 1000).then_some(Mistake::ZeroSurvives)
        );
    }
    let (report, _) = timed(&judging, Duration::from_millis(100), |grid| {
        answer(right(grid).min(300_000))
    });
    assert_eq!(report.verdict(), Verdict::WrongAnswer);
}

#[test]
fn a_loop_that_never_ends_is_not_told_to_remember_its_results() {
    let (_, report) = judged_on(json!([[0]]), |_| Observation::new(Reply::Timeout));
    assert!(report.contains("a loop that never ends"), "{report}");
    assert!(!report.contains("only once"), "{report}");
}

#[test]
fn a_method_with_no_self_has_a_cause() {
    let message = "Solution.calculateMinimumHP() takes 1 positional argument but 2 were given";
    assert_eq!(
        Cause::of_exception("TypeError", message),
        Some(Cause::TooManyArguments)
    );
}
