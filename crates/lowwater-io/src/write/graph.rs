//! The table of a graph, by the names of its nodes.

use std::io::Write;

use lowwater::{Node, Table};

use super::field::csv_text;
use super::serialize::{Exact, Object, write_json};
use crate::{Decimal, Error, NamedGraph};

/// CSV with the header `node,need`, in which a null is an empty cell.
///
/// # Errors
///
/// The write failed.
pub fn graph_csv(out: &mut dyn Write, table: &Table<Node>, graph: &NamedGraph) -> Result<(), Error> {
    csv(out, "need", table, graph, graph.places())
}

/// A JSON object from names to needs, with no line end after it.
///
/// # Errors
///
/// The write failed.
pub fn graph_json(out: &mut dyn Write, table: &Table<Node>, graph: &NamedGraph) -> Result<(), Error> {
    json(out, table, graph, graph.places())
}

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
        writeln!(out, "{},{}", csv_text(&names.name(Node(node))), need.unwrap_or_default())?;
    }
    Ok(())
}

pub(super) fn json(out: &mut dyn Write, table: &Table<Node>, names: &NamedGraph, decimals: u8) -> Result<(), Error> {
    let entry = |(node, need): (usize, Option<i64>)| {
        (names.name(Node(node)), need.map(|units| Exact(Decimal::new(units, decimals))))
    };
    write_json(out, &Object(|| table.iter().enumerate().map(entry)))
}
