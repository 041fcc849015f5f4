//! Telling a solution that goes forward from one that does not.

use super::*;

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
        let report = judged_on_a_failure(|grid| answer(solve(grid)));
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
        let report = judged_on_a_failure(|grid| answer(solve(grid)));
        assert_eq!(
            report.summary(Language::English).unwrap(),
            "No known mistake"
        );
        let text = text(&report, Language::English);
        assert!(text.contains("and should answer max(1, ") && text.contains("Print your table"));
    }
}

/// The grid with another gain in one cell.
#[test]
fn a_second_slip_hides_no_forward_table_and_makes_none_of_a_right_method() {
    let slips: [fn(&Grid, Answer) -> i64; 4] = [
        |grid, solve| solve(grid) + 2,
        |grid, solve| 1 - solve(grid),
        |grid, solve| solve(&with_cell(grid, 0, 0, 0)),
        |grid, solve| solve(&with_cell(grid, grid.len() - 1, grid[0].len() - 1, 0)),
    ];
    let methods: [(Answer, bool); 3] = [
        (|grid| forward(grid, Ord::max), true),
        (|grid| right(&turned(grid)), true),
        (right, false),
    ];
    for (index, slip) in slips.into_iter().enumerate() {
        for (solve, goes_forward) in methods {
            // On one row, a table that is filled forward can pass for a right backward one.
            let run = |grid: &Grid| printing(slip(grid, solve), format!("{:?}", [[1, 2]]));
            let text = text(&judged_on_a_failure(run), Language::English);
            assert_eq!(text.contains("--method forward"), goes_forward, "{index}");
            assert!(!text.contains("Print your") && !text.contains("table is right"));
        }
    }
}

#[test]
fn a_printed_table_shows_which_way_it_was_filled() {
    // The best total to each cell, and the lowest of them all for an answer.
    let report = judged_on_a_failure(|grid| {
        let mut totals = grid.to_vec();
        for row in 0..grid.len() {
            for col in 0..grid[0].len() {
                let above = row.checked_sub(1).map(|row| totals[row][col]);
                let left = col.checked_sub(1).map(|col| totals[row][col]);
                totals[row][col] += above.max(left).unwrap_or(0);
            }
        }
        let lowest = totals.concat().into_iter().min().unwrap();
        printing((1 - lowest).max(1), format!("{totals:?}"))
    });
    assert!(
        report
            .summary(Language::English)
            .unwrap()
            .starts_with("It goes forward")
    );
    assert_eq!(report.failure.unwrap().wrong_cell, None);
}

#[test]
fn every_pack_fails_every_forward_table_and_has_flat_grids() {
    for (seed, judge) in [(0, Judge::LeetCode), (1, Judge::LeetCode), (2, Judge::Spoj)] {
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
