//! The table of a graph, by the names of its nodes.

use std::io::Write;

use lowwater::{Node, Table};

use crate::{Decimal, Error, NamedGraph};

/// CSV with the header `node,need`, in which a null is an empty cell.
///
/// # Errors
///
/// The write failed.
pub fn graph_csv(out: &mut dyn Write, table: &Table<Node>, graph: &NamedGraph) -> Result<(), Error> {
    writeln!(out, "node,need")?;
    for (node, need) in table.iter().enumerate() {
        writeln!(out, "{},{}", csv_text(&graph.name(Node(node))), shown(need, graph, ""))?;
    }
    Ok(())
}

/// A JSON object from names to needs, with no line end after it.
///
/// # Errors
///
/// The write failed.
pub fn graph_json(out: &mut dyn Write, table: &Table<Node>, graph: &NamedGraph) -> Result<(), Error> {
    for (node, need) in table.iter().enumerate() {
        write!(
            out,
            "{}{}:{}",
            if node == 0 { '{' } else { ',' },
            json_text(&graph.name(Node(node))),
            shown(need, graph, "null")
        )?;
    }
    Ok(write!(out, "}}")?)
}

fn shown(need: Option<i64>, graph: &NamedGraph, null: &str) -> String {
    need.map_or_else(|| null.to_owned(), |units| Decimal::new(units, graph.places()).to_string())
}

/// A JSON string that holds no control character raw, so that it is safe on a terminal too.
pub fn json_text(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted.chars().map(|c| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() }).collect()
}

/// A field that stays text in a spreadsheet: an apostrophe disarms what would begin a formula.
pub(super) fn csv_text(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && text.parse::<i64>().is_err();
    let text = if is_formula { format!("'{text}") } else { text.to_owned() };
    if text.contains([',', ';', '\t', '"', '\n', '\r']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
