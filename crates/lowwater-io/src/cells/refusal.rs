//! Refusals of a cell or a row, which every format shares.

use lowwater::Pos;
use lowwater_base::number::Fault;
use lowwater_base::{Error, Flaw, Setting, Value, counted, message};

/// Longer text is more likely a remark than the name of a wall.
const MAX_WALL_NAME: usize = 12;

/// Says which cell of the grid a fault is in, and how to make a wall of it.
pub(crate) fn cell_error(fault: Fault, text: &str, row: usize, col: usize) -> Error {
    let error = fault.error(text).at_cell(Pos::new(row, col));
    if fault != Fault::NotANumber {
        return error;
    }
    let as_wall = || Setting::Wall.with(Value::Text(text.to_owned()));
    error.or_help(if text.is_empty() {
        let as_zero = Setting::Blank.with(Value::Number(0));
        message![
            "pass ",
            as_zero,
            " if empty cells have no gain, or ",
            as_wall(),
            " if they are walls"
        ]
    } else if text.len() > MAX_WALL_NAME {
        message!["a cell is a number such as -12 or 3.5"]
    } else {
        message![
            "a cell is a number such as -12 or 3.5; if this one is a wall, pass ",
            as_wall()
        ]
    })
}

/// Row `row`, counted from 0, is not as long as the first.
pub(crate) fn ragged(row: usize, found: usize, expected: usize) -> Error {
    Error::flawed(
        Flaw::Ragged {
            row,
            found,
            expected,
        },
        format!(
            "row {} has {} where row 1 has {expected}",
            row + 1,
            counted(found, "cell")
        ),
    )
    .help("every row needs the same number of cells")
}
