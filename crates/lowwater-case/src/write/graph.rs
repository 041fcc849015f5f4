//! The table of a graph, by the names of its nodes.

use std::io::Write;

use lowwater::{Node, Table};
use lowwater_base::{Error, csv_text};

use super::serialize::{Exact, Object, write_json};
use crate::Case;

/// What heads a graph's places in CSV.
pub(super) fn place_column(case: &Case<'_>) -> &'static str {
    if case.track().is_some() { "km" } else { "node" }
}

/// CSV with a row for each node, in which a null is an empty cell.
pub(super) fn csv(
    out: &mut dyn Write,
    column: &str,
    table: &Table<Node>,
    case: &Case<'_>,
) -> Result<(), Error> {
    writeln!(out, "{},{column}", place_column(case))?;
    for (node, need) in table.iter().enumerate() {
        let need = need.map(|units| case.amount(units).to_string());
        writeln!(
            out,
            "{},{}",
            csv_text(&case.name(Node(node).into())),
            need.unwrap_or_default()
        )?;
    }
    Ok(())
}

pub(super) fn json(out: &mut dyn Write, table: &Table<Node>, case: &Case<'_>) -> Result<(), Error> {
    let entry = |(node, need): (usize, Option<i64>)| {
        (
            case.name(Node(node).into()),
            need.map(|units| Exact(case.amount(units))),
        )
    };
    write_json(out, &Object(|| table.iter().enumerate().map(entry)))
}
