//! Edge lists: a table with the columns `from`, `to`, and `gain` or `cost`, in any order.

use std::borrow::Cow;

use super::{Arcs, for_weights};
use crate::cells::graph::{Interner, Names};
use crate::error::{counted, quoted};
use crate::format::table::Body;
use crate::format::table::fields::Fields;
use crate::format::table::head::Head;
use crate::format::table::line::Lines;
use crate::number::{Fault, MAX_CELL};
use crate::text::{fold, span_of};
use crate::{Delimiter, Error, NamedGraph, Note, Options};

struct Header {
    line: usize,
    delimiter: Delimiter,
    /// The columns of the two ends and of the weight.
    columns: [usize; 3],
    width: usize,
    are_costs: bool,
    /// It was typed with full-width punctuation, so the rows must be folded too.
    is_wide: bool,
}

fn find_header(head: &Head, options: &Options) -> Result<Header, Error> {
    let delimiters = options.delimiter.as_ref().map_or(Delimiter::ALL, std::slice::from_ref);
    for (number, line) in head.lines.iter().enumerate().take(100) {
        let folded = fold(&line.text);
        for &delimiter in delimiters {
            let names: Vec<String> = Fields::new(&folded, delimiter).take(10_000).map(str::to_lowercase).collect();
            let columns = |wanted: &[&str]| {
                (0..names.len()).filter(|&col| wanted.contains(&names[col].as_str())).collect::<Vec<_>>()
            };
            let refusal = match (&columns(&["from"])[..], &columns(&["to"])[..], &columns(&["gain", "cost"])[..]) {
                ([], ..) | (_, [], _) => continue,
                (&[from], &[to], &[weight]) => {
                    let is_wide = !line.text.as_bytes().contains(&delimiter.byte());
                    return Ok(Header {
                        line: number,
                        delimiter,
                        columns: [from, to, weight],
                        width: names.len(),
                        are_costs: names[weight] == "cost",
                        is_wide,
                    });
                }
                (.., []) => {
                    no_header("the header has no column `gain` or `cost`, so the sign of the weights is unknown")
                }
                _ => no_header("the header has more than one column for an end or for the weight"),
            };
            return Err(head.error(line, &line.text, refusal));
        }
    }
    let error =
        no_header("there is no header with `from`, `to`, and `gain` or `cost`, so the sign of the weights is unknown");
    Err(head.lines.first().map_or(no_header("the input is empty"), |line| head.error(line, &line.text, error)))
}

fn no_header(cause: &str) -> Error {
    Error::bad(cause)
        .help("begin with from,to,gain if a weight adds to the reserve, or from,to,cost if it takes from it")
}

pub(super) fn read(source: &mut dyn Lines, options: &Options) -> Result<NamedGraph, Error> {
    let mut head = Head::gather(source, options)?;
    let header = find_header(&head, options)?;
    head.delimiter = header.delimiter;
    let [from_col, to_col, weight_col] = header.columns;
    let syntax = head.syntax(&head.lines[header.line + 1..], |col| col == weight_col, options);

    let options = &for_weights(options, header.are_costs);
    let (mut arcs, mut names) = (Arcs::new(options), Interner::default());
    let mut body = Body::new(&head, header.line + 1, source);
    while let Some((number, line)) = body.next()? {
        let line = &*if header.is_wide { fold(line) } else { Cow::Borrowed(line) };
        let refuse = |error, part: &str| head.style.place(error, number, line, span_of(part, line));
        let fields: Vec<&str> = Fields::new(line, header.delimiter).take(header.width + 1).collect();
        // A name with an unquoted delimiter in it would shift the columns after it.
        if fields.get(header.width).is_some_and(|extra| !extra.is_empty())
            || header.columns.iter().any(|&col| col >= fields.len())
        {
            let found = counted(Fields::new(line, header.delimiter).count(), "field");
            return Err(refuse(
                Error::bad(format!("this line has {found} where the header has {}", header.width)),
                line,
            ));
        }
        let mut node = |name: &str| match name.len() {
            0 => Err(refuse(Error::bad("a node's name is empty"), name)),
            len if len > MAX_CELL => Err(refuse(Fault::TooLong.error(name), name)),
            _ if name.contains('"') => names.node(&name.replace("\"\"", "\"")),
            _ => names.node(name),
        };
        let (from, to, weight) = (node(fields[from_col])?, node(fields[to_col])?, fields[weight_col]);
        arcs.weights.push_text(&fold(weight), syntax).map_err(|fault| refuse(fault.error(weight), weight))?;
        arcs.add(from, to, names.bytes)?;
    }
    let (names, count) = (names.finish(), arcs.ends.len());
    if count == 0 {
        let line = &head.lines[header.line];
        return Err(head.error(line, &line.text, Error::bad("no arcs follow the header")));
    }
    if let Some(name) = names
        .iter()
        .find(|name| name.starts_with(['#', '%']) || name.starts_with("//"))
        .filter(|_| source.passed().comments)
    {
        let error = Error::bad(format!(
            "the node {} begins as a comment does, so a line skipped as one may be an arc",
            quoted(name)
        ));
        return Err(error.help("put such names in quotes, and remove the comments"));
    }
    let mut graph = arcs.finish(names.len(), Names::Listed(names))?;
    let titles = (header.line > 0).then(|| format!("{} above the header", counted(header.line, "line")));
    let skipped: Vec<String> = titles.into_iter().chain(source.passed().names()).collect();
    if !skipped.is_empty() {
        graph.notes.push(Note::SkippedForGraph { parts: skipped, arcs: count });
    }
    Ok(graph)
}
