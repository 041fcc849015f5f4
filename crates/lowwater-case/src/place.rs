//! A place as a person names it, and as a result holds it.

use lowwater::{Node, Pos};

/// A start, a stop, a goal or a charger, before there is a map to find it on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Spot {
    /// A row and a column.
    Cell(Pos),
    /// Map coordinates, x and then y, in a raster's own system.
    Point(f64, f64),
    /// A longitude and a latitude, in degrees on WGS84.
    LonLat(f64, f64),
    /// A node's name on a graph, and a kilometre on a track. On any other map, `ROW,COL`, `xy:X,Y` or `lonlat:LON,LAT`.
    Text(String),
    /// A graph's node, by its number.
    Node(Node),
}

impl From<String> for Spot {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// A cell of a grid or a terrain, or a node of a graph.
///
/// A node is held as a cell in a row that no map has. An enum would be larger than a cell, so that a long route would
/// have to be copied, past the limit on memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnyPlace(Pos);

const ROW_OF_NODES: usize = usize::MAX;

impl AnyPlace {
    /// The cell, unless this is a node.
    pub fn cell(self) -> Option<Pos> {
        (self.0.row != ROW_OF_NODES).then_some(self.0)
    }

    /// The node, unless this is a cell.
    pub fn node(self) -> Option<Node> {
        (self.0.row == ROW_OF_NODES).then_some(Node(self.0.col))
    }
}

impl From<Pos> for AnyPlace {
    fn from(at: Pos) -> Self {
        Self(at)
    }
}

impl From<Node> for AnyPlace {
    fn from(Node(number): Node) -> Self {
        Self(Pos::new(ROW_OF_NODES, number))
    }
}
