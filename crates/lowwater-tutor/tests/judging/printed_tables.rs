//! Finding a table in what a solution prints.

use super::*;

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
        assert_eq!(
            judged_on(json!([[-1, 1, 0]]), solve).0["wrong_cell"],
            json!([0, 1])
        );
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

    let report = judged_on_a_failure(|grid| {
        printing(
            right(grid) + 1,
            format!("{:?}", needs_where(grid, |_, _| true)),
        )
    });
    assert!(text(&report, Language::English).contains("Your table is right"));
    assert_eq!(report.failure.unwrap().wrong_cell, None);
}

#[test]
fn other_output_is_shown_as_text_and_is_no_table() {
    let report = judged_on_a_failure(|grid| {
        let output = format!("\x1b[2J\n{} {}\n{grid:?}\n", grid.len(), grid[0].len());
        printing(bottom_row_unclamped(grid)[0][0].max(1), output)
    });
    let text = text(&report, Language::English);
    assert!(text.contains("No table") && text.contains("[2J") && !text.contains("\x1b[2J"));
    assert_eq!(report.failure.unwrap().wrong_cell, None);
}

#[test]
fn a_printed_table_of_infinities_gets_every_likely_cause() {
    let unfilled = |grid: &Grid| {
        let mut seen = Observation::new(Reply::Other("Infinity".to_owned()));
        seen.output = ("Infinity ".repeat(grid[0].len()) + "\n").repeat(grid.len());
        seen
    };
    let (json, report) = judged_on(json!([[0, -1]]), unfilled);
    assert_eq!(json["wrong_cell"], json!([0, 1]));
    assert_eq!(flowed(&report).matches("include 0").count(), 1, "{report}");
}
