//! Refusing a name or a cell whose bytes did not decode. In text that is skipped they do no harm.

use lowwater::Pos;
use lowwater_base::number::Fault;
use lowwater_base::{Error, Flaw, Setting, message, quoted};

use crate::cells::refusal;

/// What stands in a text for bytes that did not decode.
pub(crate) const UNDECODED: char = char::REPLACEMENT_CHARACTER;

pub(crate) fn undecoded(text: &str) -> Error {
    Error::flawed(
        Flaw::NotANumber,
        format!("{} holds bytes that do not decode as text", quoted(text)),
    )
    .help(message![
        "name the file's encoding, as in ",
        Setting::Encoding.choice("windows-1252"),
        " or ",
        Setting::Encoding.choice("gbk"),
        ", or save it as UTF-8"
    ])
}

/// Why `text` is no number.
pub(crate) fn number_error(fault: Fault, text: &str) -> Error {
    if text.contains(UNDECODED) {
        undecoded(text)
    } else {
        fault.error(text)
    }
}

/// Why `text` is no cell of a grid.
pub(crate) fn cell_error(fault: Fault, text: &str, row: usize, col: usize) -> Error {
    if text.contains(UNDECODED) {
        return undecoded(text).at_cell(Pos::new(row, col));
    }
    refusal::cell_error(fault, text, row, col)
}
