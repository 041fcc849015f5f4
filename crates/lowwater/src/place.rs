//! Places on a map.

use std::fmt;
use std::hash::Hash;

/// A cell of a grid, counted from 0 at the top-left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Rows down from the top.
    pub row: usize,
    /// Columns across from the left.
    pub col: usize,
}

impl Pos {
    /// The cell in this row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// A node of a graph, by its number counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(pub usize);

/// Somewhere that a traveller can be: a [`Pos`] or a [`Node`]. This trait is sealed.
pub trait Place: Copy + Ord + Hash + fmt::Debug + Send + Sync + Indexed {}

/// Seals [`Place`], and numbers the places of a map row by row.
#[doc(hidden)]
pub trait Indexed: Sized {
    #[doc(hidden)]
    fn index(self, cols: usize) -> Option<usize>;
    #[doc(hidden)]
    fn from_index(index: usize, cols: usize) -> Self;
    #[doc(hidden)]
    fn as_pos(&self) -> Option<Pos>;
}

impl Place for Pos {}

impl Indexed for Pos {
    fn index(self, cols: usize) -> Option<usize> {
        let first = self.row.checked_mul(cols).filter(|_| self.col < cols)?;
        first.checked_add(self.col)
    }

    fn from_index(index: usize, cols: usize) -> Self {
        Self::new(index / cols, index % cols)
    }

    fn as_pos(&self) -> Option<Pos> {
        Some(*self)
    }
}

impl Place for Node {}

impl Indexed for Node {
    fn index(self, _: usize) -> Option<usize> {
        Some(self.0)
    }

    fn from_index(index: usize, _: usize) -> Self {
        Self(index)
    }

    fn as_pos(&self) -> Option<Pos> {
        None
    }
}
