//! The table of a graph, by the names of its nodes.

use std::io::Write;

use lowwater::{Node, Table};
use lowwater_base::{Decimal, Error, csv_text};
use lowwater_io::NamedGraph;

use super::serialize::{Exact, Object, write_json};

/// CSV with a row for each node, in which a null is an empty cell.
pub(super) fn csv(
    out: &mut dyn Write,
    column: &str,
    table: &Table<Node>,
    names: &NamedGraph,
    decimals: u8,
) -> Result<(), Error> {
    writeln!(out, "node,{column}")?;
    for (node, need) in table.iter().enumerate() {
        let need = need.map(|units| Decimal::new(units, decimals).to_string());
        writeln!(
            out,
            "{},{}",
            csv_text(&names.name(Node(node))),
            need.unwrap_or_default()
        )?;
    }
    Ok(())
}

pub(super) fn json(
    out: &mut dyn Write,
    table: &Table<Node>,
    names: &NamedGraph,
    decimals: u8,
) -> Result<(), Error> {
    let entry = |(node, need): (usize, Option<i64>)| {
        (
            names.name(Node(node)),
            need.map(|units| Exact(Decimal::new(units, decimals))),
        )
    };
    write_json(out, &Object(|| table.iter().enumerate().map(entry)))
}
