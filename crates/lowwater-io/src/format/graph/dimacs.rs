//! DIMACS shortest-path files: `c` for a comment, `p sp NODES ARCS`, and `a FROM TO COST`.

use lowwater::Node;
use lowwater_base::number::Syntax;
use lowwater_base::{DecimalMark, Error, Setting, Snippet, message, quoted};

use super::arcs::{Arcs, for_weights};
use crate::NamedGraph;
use crate::cells::graph::Names;
use crate::text::{Text, UNDECODED, number_error, span_of, undecoded};

/// How many nodes may be declared beyond those that the arcs could touch.
const MAX_BARE_NODES: usize = 1 << 20;

fn is_remark(line: &str) -> bool {
    matches!(
        line.split_ascii_whitespace().next(),
        None | Some("c" | "```")
    )
}

pub(super) fn opens(head: &str) -> bool {
    head.lines()
        .find(|line| !is_remark(line))
        .map_or(head.starts_with("c "), |line| {
            line.split_ascii_whitespace().next() == Some("p")
        })
}

pub(super) fn read(text: &mut Text<'_>) -> Result<NamedGraph, Error> {
    let options = &for_weights(text.options, true);
    let gives_columns = options.columns.iter().next().is_some();
    if gives_columns || options.units.roles().next().is_some() {
        let setting = if gives_columns {
            Setting::Columns
        } else {
            Setting::Units
        };
        return Err(Error::bad(message![
            setting,
            " does not apply to a DIMACS file, whose weights are costs"
        ]));
    }
    let mut arcs = Arcs::new(options, true);
    let mut declared: Option<(usize, usize, Snippet)> = None;
    for number in 1.. {
        let Some(line) = text.next_line()? else { break };
        let window = |part: &str| Snippet::new(number, 0, line, span_of(part, line));
        let mut words = line.split_ascii_whitespace();
        match ([(); 5].map(|()| words.next()), &declared) {
            ([Some("a"), Some(from), Some(to), Some(cost), None], &Some((nodes, ..))) => {
                let node = |word: &str| match word.parse() {
                    Ok(number) if (1..=nodes).contains(&number) => Ok(Node(number - 1)),
                    _ if word.contains(UNDECODED) => Err(undecoded(word).at(window(word))),
                    _ => Err(Error::bad(format!(
                        "{} is not a node: they are numbered from 1 to {nodes}",
                        quoted(word)
                    ))
                    .at(window(word))),
                };
                match cost.parse::<i32>() {
                    Ok(whole) => arcs.weights.push_short(&[whole.into()]),
                    Err(_) => arcs
                        .weights
                        .push_text(cost, Syntax::Plain(DecimalMark::Point))
                        .map_err(|fault| number_error(fault, cost).at(window(cost)))?,
                }
                arcs.add(node(from)?, node(to)?, 0)?;
                let len = line.len() + 1;
                text.count_as_cells(len);
            }
            ([Some("p"), Some("sp"), Some(nodes), Some(count), None], None) => {
                let counts = nodes.parse().ok().zip(count.parse().ok());
                let (nodes, count) = counts.ok_or_else(|| {
                    Error::bad("the problem line must be `p sp NODES ARCS`").at(window(line))
                })?;
                declared = Some((nodes, count, window(line)));
            }
            _ if is_remark(line) => {}
            _ => {
                return Err(Error::bad(
                    "a DIMACS file has one line `p sp NODES ARCS`, and then lines `a FROM TO COST`",
                )
                .at(window(line)));
            }
        }
    }
    let (nodes, count, window) =
        declared.ok_or_else(|| Error::bad("the line `p sp NODES ARCS` is missing"))?;
    if count != arcs.ends.len() {
        return Err(Error::bad(format!(
            "the problem line promises {count} arcs, but {} follow",
            arcs.ends.len()
        ))
        .at(window));
    }
    if nodes > 2 * count + MAX_BARE_NODES {
        return Err(
            Error::limit(format!("{nodes} nodes are declared for only {count} arcs")).at(window),
        );
    }
    arcs.finish(nodes, Names::Numbers, &[])
}
