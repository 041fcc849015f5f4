//! What is wrong with a grid's text, for a front end that has sentences of its own.

use serde::Serialize;

/// The mistakes that people make when they type or copy a grid. A refusal for any other cause has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Flaw {
    /// The text holds no cells at all.
    NoCells,
    /// A cell is empty.
    EmptyCell,
    /// A cell is not a number.
    NotANumber,
    /// An ellipsis stands for cells that were left out.
    Ellipsis,
    /// A comma or a point could mean more than one thing.
    AmbiguousMark,
    /// A number in code begins with a zero.
    LeadingZero,
    /// A number has too many digits.
    TooLarge,
    /// A row is not as long as the first.
    Ragged {
        /// The row, counted from 0.
        row: usize,
        /// How many cells it has.
        found: usize,
        /// How many the first row has.
        expected: usize,
    },
    /// A bracket is not closed.
    Unclosed,
    /// A bracket closes nothing.
    Unopened,
    /// The brackets do not hold rows of cells.
    BadNesting,
    /// There are several flat lists, and no list of rows.
    SeparateLists,
    /// A row parts some cells with commas, and others with spaces.
    MixedDelimiters,
    /// Code would have to be run to get the cells.
    Computed,
    /// A line that gives the size does not match what follows.
    WrongSize,
    /// A row or a column sums up the others.
    Total,
}
