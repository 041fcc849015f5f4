//! The judging, on solutions that run in this process and on a clock that they move themselves.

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

fn turned(grid: &Grid) -> Table {
    grid.iter()
        .rev()
        .map(|row| row.iter().rev().copied().collect())
        .collect()
}

type Answer = fn(&Grid) -> i64;

/// Wrong forward tables, each with words from its summary.
const FORWARD_TABLES: [(Answer, &str); 7] = [
    (|grid| forward(grid, Ord::max), "forward-one-state"),
    (
        |grid| {
            forward(
                grid,
                |above, left| if left.0 > above.0 { left } else { above },
            )
        },
        "forward-one-state",
    ),
    (
        |grid| {
            forward(grid, |above, left| {
                (above.0.max(left.0), above.1.max(left.1))
            })
        },
        "apart",
    ),
    (
        |grid| {
            forward(
                grid,
                |above, left| if left.1 > above.1 { left } else { above },
            )
        },
        "most health",
    ),
    (
        |grid| {
            forward(grid, |above, left| {
                if left.0 + left.1 > above.0 + above.1 {
                    left
                } else {
                    above
                }
            })
        },
        "one way",
    ),
    (|grid| right(&turned(grid)), "running need"),
    (|grid| right(&turned(grid)) - 1, "running need"),
];

#[test]
fn forward_tables_are_recognised() {
    for (solve, words) in FORWARD_TABLES {
        let report = judged(|grid| answer(solve(grid)));
        let summary = report.summary(Language::English).unwrap();
        assert!(summary.contains(words), "{summary}, not {words}");
        assert_eq!(
            report.failure.as_ref().unwrap().mistake.is_some(),
            words == "forward-one-state"
        );
        assert!(text(&report, Language::English).contains("--method forward"));
        let chinese = text(&report, Language::Chinese);
        assert!(chinese.contains("--lang zh") && chinese.contains("dp 数组"));
        assert!(
            !["增益", "需求", "grid", "the "]
                .iter()
                .any(|word| chinese.contains(word))
        );
    }
}

#[test]
fn backward_tables_are_not_taken_for_forward_ones() {
    let solutions: [Answer; 5] = [
        |grid| bottom_row_unclamped(grid)[0][0].max(1),
        |grid| {
            needs_where(grid, |row, col| {
                row + 1 == grid.len() || col + 1 == grid[0].len()
            })[0][0]
                .max(1)
        },
        |grid| needs_where(grid, |row, _| row > 0 || grid.len() == 1)[0][0].max(1),
        |grid| right(grid) + i64::from(grid.len() > 1 && grid[0].len() > 1),
        |grid| right(&grid[..1]),
    ];
    for solve in solutions {
        let report = judged(|grid| answer(solve(grid)));
        assert_eq!(
            report.summary(Language::English).unwrap(),
            "No known mistake"
        );
        assert!(text(&report, Language::English).contains("Print your table"));
    }
}

#[test]
fn every_pack_fails_every_forward_table_and_has_flat_grids() {
    for (seed, judge) in (0..12).map(|seed| {
        (
            seed,
            if seed < 10 {
                Judge::LeetCode
            } else {
                Judge::Spoj
            },
        )
    }) {
        let parse = |line: &str| line.split(' ').map(|gain| gain.parse().unwrap()).collect();
        let grids: Vec<Table> = pack(judge, seed)
            .iter()
            .map(|case| case.input.lines().skip(2).map(parse).collect())
            .collect();
        for (solve, words) in FORWARD_TABLES {
            assert!(
                grids.iter().any(|grid| solve(grid) != right(grid)),
                "{words}, seed {seed}"
            );
        }
        let side = *judge.sides().end();
        assert!(grids.contains(&vec![vec![0; side]; side]));
    }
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
fn a_printed_table_is_found_however_it_is_printed() {
    fn lines<'a>(rows: impl Iterator<Item = &'a Vec<i64>>) -> String {
        rows.map(|row| {
            row.iter()
                .map(|cell| format!("{cell}\t"))
                .collect::<String>()
                + "\n"
        })
        .collect()
    }
    let prints: [fn(&Grid, &Grid) -> String; 7] = [
        |_, table| format!("my table: {:?}", without_helpers(table)),
        |_, table| format!("{table:?}").replace("1000000000", "inf"),
        |_, table| format!("{table:#?}"),
        |_, table| lines(table.iter()),
        |_, table| lines(without_helpers(table).iter().rev()),
        |grid, table| {
            format!(
                "{} {}\n{}dp:\n{}",
                grid.len(),
                grid[0].len(),
                lines(grid.iter()),
                lines(without_helpers(table).iter())
            )
        },
        |_, table| {
            table
                .iter()
                .enumerate()
                .map(|(row, cells)| format!("row {row}: {cells:?}\n"))
                .collect()
        },
    ];
    for print in prints {
        let solve = |grid: &Grid| {
            let table = bottom_row_unclamped(grid);
            printing(table[0][0].max(1), print(grid, &table))
        };
        let (result, text) = judged_on(json!([[-1, -9, -9], [-4, 9, -1]]), solve);
        assert!(flowed(&text).contains("It holds -7, and should hold max(1, 2 - 9) = 1."));
        assert_eq!(
            (&result["wrong_cell"], &result["grid"][1]),
            (&json!([1, 1]), &json!([-4, 9, -1]))
        );
        assert_eq!(judged(solve).failure.unwrap().wrong_cell, Some((0, 1)));
    }
}

#[test]
fn a_table_of_lowest_totals_and_a_right_table() {
    let worse_move = |grid: &Grid| {
        let mut table = grid.to_vec();
        for row in (0..grid.len()).rev() {
            for col in (0..grid[0].len()).rev() {
                let onward = [
                    table.get(row + 1).map(|below| below[col]),
                    table[row].get(col + 1).copied(),
                ];
                table[row][col] += onward.into_iter().flatten().min().unwrap_or(0).min(0);
            }
        }
        printing((1 - table[0][0]).max(1), format!("{table:?}"))
    };
    let (result, shown) = judged_on(json!([[-1, -2], [-5, -3]]), worse_move);
    assert_eq!(
        (&result["wrong_cell"], &result["mistake"]),
        (&json!([0, 0]), &json!("worst-branch"))
    );
    assert!(flowed(&shown).contains("min(-1, -1 + max(-8, -5)) = -6"));

    let report = judged(|grid| {
        printing(
            right(grid) + 1,
            format!("{:?}", needs_where(grid, |_, _| true)),
        )
    });
    assert!(text(&report, Language::English).contains("The printed table is right."));
    assert_eq!(report.failure.unwrap().wrong_cell, None);
}

#[test]
fn other_output_is_shown_as_text_and_is_no_table() {
    let report = judged(|grid| {
        let output = format!("\x1b[2J\n{} {}\n{grid:?}\n", grid.len(), grid[0].len());
        printing(bottom_row_unclamped(grid)[0][0].max(1), output)
    });
    let text = text(&report, Language::English);
    assert!(text.contains("No table") && text.contains("[2J") && !text.contains("\x1b[2J"));
    assert_eq!(report.failure.unwrap().wrong_cell, None);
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
    let report = judged(|grid| {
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
    for millis in [20, 150, 1900] {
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
