//! Graphs: edge lists and DIMACS.
//!
//! An edge list comes from a file (`lines`) or from `memory`. Either way its header settles its
//! `columns`, and `edges` makes arcs of each `row`, in the `direction` that the row gives.
//!
//! A text is taken apart in two ways. `records` takes any line. Other threads run ahead of it
//! (`scanner`) and take apart the lines that are `plain`, which are nearly all. Either way the row
//! then meets the same rules, on one thread and in the file's order.

mod arcs;
pub(crate) mod columns;
mod dimacs;
mod direction;
mod duration;
mod edges;
mod foreign;
mod geometry;
mod head;
mod header;
mod lines;
mod measure;
pub(crate) mod memory;
mod opening;
mod plain;
mod plausible;
mod records;
mod row;
mod scanner;
mod similar;
mod ways_back;

use lowwater_base::{Error, Note, Setting, message};

use super::detect::{Binary, binary_format, refuse_track};
use super::unused::InputKind;
use crate::input::Bytes;
use crate::text::{Text, encoding_note};
use crate::{Input, NamedGraph, Options};

/// Reads an edge list with the header `from,to,gain` or `from,to,cost`, as text or in a workbook,
/// or a DIMACS `.gr` file. [`Options::columns`] gives other columns. Under [`Options::heights`] the
/// arcs are roads, with a `length` and a `rise` or a `grade`.
///
/// # Errors
///
/// The input cannot be read, is past a limit, or does not say whether its weights are gains.
pub fn read_graph(input: Input, options: &Options) -> Result<NamedGraph, Error> {
    let name = input.name().to_owned();
    input
        .open(options)
        .and_then(|bytes| read(bytes, options))
        .map_err(|error| error.in_source(name))
}

fn read(bytes: Bytes<'_>, options: &Options) -> Result<NamedGraph, Error> {
    if options.range.is_some() {
        return Err(Error::bad("a range applies only to a grid")
            .help(message!["leave out ", Setting::Range]));
    }
    foreign::refuse(bytes.head())?;
    match binary_format(bytes.head())? {
        #[cfg(feature = "archives")]
        Some(Binary::Zip) => {
            let read_edges =
                |sheet: &mut dyn super::table::line::Lines| lines::read_sheet(sheet, options);
            let (mut graph, notes) =
                super::archive::read_one_sheet(&bytes.hold(options)?, options, read_edges)?;
            graph.notes.extend(notes);
            graph
                .notes
                .extend(unused_settings(InputKind::EdgeListInWorkbook, options));
            Ok(graph)
        }
        #[cfg(not(feature = "archives"))]
        Some(Binary::Zip) => Err(super::detect::left_out(
            "a zip file, such as .xlsx",
            "archives",
        )),
        Some(_) => Err(Error::bad(
            "this is an array, and a graph is an edge list or a DIMACS file",
        )
        .help(message!["leave out ", Setting::Graph])),
        None => {
            let mut text = Text::verbatim(bytes, options)?;
            refuse_track(text.ahead())?;
            let (mut graph, kind) = if dimacs::opens(text.ahead()) {
                (dimacs::read(&mut text)?, InputKind::Dimacs)
            } else {
                (lines::read_text(&mut text)?, InputKind::EdgeList)
            };
            graph.notes.extend(unused_settings(kind, options));
            graph
                .notes
                .extend(encoding_note(text.decoder().charset(), options));
            Ok(graph)
        }
    }
}

fn unused_settings(kind: InputKind, options: &Options) -> Vec<Note> {
    let mut notes = kind.unused_settings(options);
    if !matches!(kind, InputKind::Dimacs) && head::is_by_position(options) {
        notes.retain(|note| {
            !matches!(
                note,
                Note::SettingUnused {
                    setting: Setting::Header,
                    ..
                }
            )
        });
    }
    notes
}
