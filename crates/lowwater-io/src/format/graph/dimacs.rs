//! DIMACS shortest-path files: `c` for a comment, `p sp NODES ARCS`, and `a FROM TO COST`.

use lowwater::Node;
use lowwater_base::number::Syntax;
use lowwater_base::{DecimalMark, Error, Setting, Snippet, message, quoted};

use super::arcs::{Arcs, for_weights};
use super::plain::{Layout, PlainLines, Value};
use super::row::{Cell, Row};
use super::scanner;
use crate::cells::graph::Names;
use crate::text::{Text, UNDECODED, number_error, span_of, undecoded};
use crate::{Delimiter, NamedGraph, Options};

/// How many nodes may be declared beyond those that the arcs could touch.
const MAX_BARE_NODES: usize = 1 << 20;
const SYNTAX: Syntax = Syntax::Plain(DecimalMark::Point);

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

/// What the line `p sp NODES ARCS` declares.
#[derive(Clone)]
struct Declared {
    nodes: usize,
    arcs: usize,
    place: Snippet,
}

pub(super) fn read(text: &mut Text<'_>) -> Result<NamedGraph, Error> {
    let options = &for_weights(text.options, true);
    refuse_columns(options)?;
    let mut reader = Reader {
        arcs: Arcs::new(options, true),
        declared: None,
        lines_passed: 0,
    };
    while reader.declared.is_none() && reader.add_next_line(text)? {}
    let Some(Declared { nodes, arcs, place }) = reader.declared.clone() else {
        return Err(Error::bad("the line `p sp NODES ARCS` is missing"));
    };

    let is_row =
        |line: &str, values: &[Value]| line.starts_with("a ") && plain_arc(values, nodes).is_some();
    let layout = Layout::new(Delimiter::Space, 4, &[1, 2, 3], [], SYNTAX, &is_row);
    scanner::run(&layout, options, |scanner| -> Result<(), Error> {
        loop {
            if let Some(plain) = scanner.take(text, &mut reader.lines_passed) {
                reader.add_plain_lines(&plain, nodes)?;
            } else if !reader.add_next_line(text)? {
                return Ok(());
            }
        }
    })?;

    let found = reader.arcs.len();
    if found != arcs {
        let cause = format!("the problem line promises {arcs} arcs, but {found} follow");
        return Err(Error::bad(cause).at(place));
    }
    if nodes > 2 * arcs + MAX_BARE_NODES {
        let cause = format!("{nodes} nodes are declared for only {arcs} arcs");
        return Err(Error::limit(cause).at(place));
    }
    reader.arcs.finish(nodes, Names::Numbers, &[])
}

fn refuse_columns(options: &Options) -> Result<(), Error> {
    let setting = if options.columns.iter().next().is_some() {
        Setting::Columns
    } else if options.units.roles().next().is_some() {
        Setting::Units
    } else {
        return Ok(());
    };
    Err(Error::bad(message![
        setting,
        " does not apply to a DIMACS file, whose weights are costs"
    ]))
}

/// The node with this number, among so many.
#[inline]
fn numbered(number: usize, nodes: usize) -> Option<Node> {
    (1..=nodes).contains(&number).then(|| Node(number - 1))
}

/// The ends and the cost of an arc, if they are two of the nodes and a whole number.
#[inline]
fn plain_arc(values: &[Value], nodes: usize) -> Option<(Node, Node, i64)> {
    let &[Value::Whole(from), Value::Whole(to), Value::Whole(cost)] = values else {
        return None;
    };
    let node = |number: i64| numbered(number.try_into().ok()?, nodes);
    Some((node(from)?, node(to)?, cost))
}

struct Reader<'o> {
    arcs: Arcs<'o>,
    declared: Option<Declared>,
    lines_passed: usize,
}

impl Reader<'_> {
    fn add_plain_lines(&mut self, lines: &PlainLines<'_>, nodes: usize) -> Result<(), Error> {
        self.arcs.expect(lines.len())?;
        for line in lines.iter() {
            let (from, to, cost) = plain_arc(line.values, nodes).expect("no other line is a row");
            let pushed = self.arcs.push_weight(Cell::Whole(cost));
            pushed.map_err(|fault| line.refusal(3, fault))?;
            self.arcs.add(from, to, 0)?;
        }
        Ok(())
    }

    /// Returns `false` if there is none.
    fn add_next_line(&mut self, text: &mut Text<'_>) -> Result<bool, Error> {
        let Some(line) = text.next_line()? else {
            return Ok(false);
        };
        self.lines_passed += 1;
        let number = self.lines_passed;
        let place = |part: &str| Snippet::new(number, 0, line, span_of(part, line));
        let mut words = line.split_ascii_whitespace();
        let nodes = self.declared.as_ref().map(|declared| declared.nodes);
        match ([(); 5].map(|()| words.next()), nodes) {
            ([Some("a"), Some(from), Some(to), Some(cost), None], Some(nodes)) => {
                let node = |word| read_node(word, nodes).map_err(|error| error.at(place(word)));
                self.arcs.expect(1)?;
                let pushed = self.arcs.push_ascii_weight(cost, SYNTAX);
                pushed.map_err(|fault| number_error(fault, cost).at(place(cost)))?;
                self.arcs.add(node(from)?, node(to)?, 0)?;
                let len = line.len() + 1;
                text.count_as_cells(len);
            }
            ([Some("p"), Some("sp"), Some(nodes), Some(arcs), None], None) => {
                let place = place(line);
                let (Ok(nodes), Ok(arcs)) = (nodes.parse(), arcs.parse()) else {
                    return Err(Error::bad("the problem line must be `p sp NODES ARCS`").at(place));
                };
                self.declared = Some(Declared { nodes, arcs, place });
            }
            _ if is_remark(line) => {}
            _ => {
                return Err(Error::bad(
                    "a DIMACS file has one line `p sp NODES ARCS`, and then lines `a FROM TO COST`",
                )
                .at(place(line)));
            }
        }
        Ok(true)
    }
}

fn read_node(word: &str, nodes: usize) -> Result<Node, Error> {
    match word.parse().ok().and_then(|number| numbered(number, nodes)) {
        Some(node) => Ok(node),
        None if word.contains(UNDECODED) => Err(undecoded(word)),
        None => Err(Error::bad(format!(
            "{} is not a node: they are numbered from 1 to {nodes}",
            quoted(word)
        ))),
    }
}
