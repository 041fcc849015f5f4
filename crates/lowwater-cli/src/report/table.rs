//! `table` for a person: all of a small table, and a summary of a large one.

use lowwater::{Node, Place, Pos, Table};
use lowwater_case::{AnyTable, Case};
use lowwater_draw::terminal::{FAINT, STRONG, columns, panel, styled};
use lowwater_draw::with_unit;

use super::ground::vehicle_line;
use super::words::place_name;
use crate::console;

pub(super) const MAX_ROWS: usize = 40;

pub(crate) fn needs(case: &Case<'_>, needs: &AnyTable, title: Option<&str>) -> String {
    match needs {
        AnyTable::Cells(table) => grid_table(table, case, title),
        AnyTable::Nodes(table) => graph_table(table, case),
    }
}

/// The top-left corner of a table that fits the terminal, and whether that is all of it.
pub(super) fn corner(case: &Case<'_>, table: &Table<Pos>, title: &str) -> (Vec<String>, bool) {
    let shown = |amount: i64| case.amount(amount).to_string();
    let corner = (0..table.rows().min(MAX_ROWS))
        .flat_map(|row| (0..table.cols().min(100)).map(move |col| Pos::new(row, col)));
    let widest = corner
        .filter_map(|at| table.get(at))
        .map(|amount| shown(amount).len())
        .max()
        .unwrap_or(1)
        .max(2);
    let cols = table
        .cols()
        .min(((console::width() - 5) / (widest + 2)).max(1));
    let is_whole = cols == table.cols() && table.rows() <= MAX_ROWS;
    let is_wall = |at| case.cells().is_some_and(|(grid, _)| grid.get(at).is_none());
    let cell = |at| {
        table
            .get(at)
            .map_or(if is_wall(at) { "#" } else { "-" }.to_owned(), shown)
    };
    (
        panel(
            title,
            0..table.rows().min(if is_whole { MAX_ROWS } else { 10 }),
            0..cols,
            &[],
            cell,
        ),
        is_whole,
    )
}

fn grid_table(table: &Table<Pos>, case: &Case<'_>, title: Option<&str>) -> String {
    let heading = case
        .unit()
        .map_or("Needs".to_owned(), |unit| format!("Needs, in {unit}"));
    let title = title.map_or(heading.clone(), |title| format!("{heading}: {title}"));
    let (mut lines, is_whole) = corner(case, table, &title);
    if table.iter().any(|need| need.is_none()) {
        lines.push(styled(FAINT, "# is a wall, and - has no route."));
    }
    if !is_whole {
        lines.push(format!(
            "This is the top-left corner of {}×{} cells. {}",
            table.rows(),
            table.cols(),
            summary(table, case)
        ));
    }
    lines.extend(vehicle_line(case));
    lines.join("\n") + "\n"
}

fn graph_table(table: &Table<Node>, case: &Case<'_>) -> String {
    let mut rows = vec![["Node", "Need"].map(|title| styled(STRONG, title)).to_vec()];
    for (node, need) in table.iter().enumerate().take(MAX_ROWS) {
        let need = need.map_or("no route".to_owned(), |need| {
            with_unit(case, case.amount(need))
        });
        rows.push(vec![place_name(case, Node(node).into()), need]);
    }
    let mut lines = columns(&rows, |col| col == 1);
    if table.iter().len() > MAX_ROWS {
        lines.push(format!(
            "These are the first of {} nodes. {}",
            table.iter().len(),
            summary(table, case)
        ));
    }
    lines.extend(vehicle_line(case));
    lines.join("\n") + "\n"
}

fn summary<P: Place>(table: &Table<P>, case: &Case<'_>) -> String {
    let range = match (table.iter().flatten().min(), table.max()) {
        (Some(least), Some(most)) => {
            format!(
                ", and need from {} to {}",
                with_unit(case, case.amount(least)),
                with_unit(case, case.amount(most))
            )
        }
        _ => String::new(),
    };
    format!(
        "{} have a route{range}.\n{}",
        table.iter().flatten().count(),
        styled(FAINT, "--json or -o FILE gives them all.")
    )
}
