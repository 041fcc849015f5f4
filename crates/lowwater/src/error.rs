//! Why a question was refused.

use std::fmt;

use crate::place::{Node, Pos};
use crate::rules::MAX_POTIONS;

/// Why a question has no exact answer. "No route" is not among these: it is an
/// [`Outcome`](crate::Outcome).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The map has no places.
    #[error("the map is empty")]
    Empty,
    /// A row is not as long as the first.
    #[error("row {row} has {found} cells where {expected} are needed")]
    Ragged {
        /// The row, counted from 0.
        row: usize,
        /// Its length.
        found: usize,
        /// The length that it should have.
        expected: usize,
    },
    /// A need or a reserve is too large to hold.
    #[error("the need{} is too large to hold in 64 bits", At(.at))]
    Overflow {
        /// A cell whose need is too large, where the map has cells.
        at: Option<Pos>,
    },
    /// No reserve can be both over the floor and under the cap.
    #[error("the cap ({cap}) is under the floor ({floor})")]
    CapUnderFloor {
        /// The cap.
        cap: i64,
        /// The floor.
        floor: i64,
    },
    /// A start or a goal lies outside the grid.
    #[error(
        "the {role} {at} is off the map, which has {rows} rows and {cols} columns counted from 0"
    )]
    OffMap {
        /// What the place was to be.
        role: Role,
        /// The place.
        at: Pos,
        /// The grid's height.
        rows: usize,
        /// The grid's width.
        cols: usize,
    },
    /// A start or a goal is a wall.
    #[error("the {role} {at} is a wall")]
    OnWall {
        /// What the place was to be.
        role: Role,
        /// The place.
        at: Pos,
    },
    /// A node's number is not under the graph's count of nodes.
    #[error("the graph has no node {}", .0.0)]
    NoSuchNode(Node),
    /// Free moves, graphs and terrain are limited to about four thousand million places.
    #[error("the map has more places than a search can number in 32 bits")]
    TooManyPlaces,
    /// A grid with free moves has a positive cell, and the rules do not say how often it gives.
    #[error(
        "the cell {at} is positive and can be entered again, so it must be a potion or a charger"
    )]
    GainsUnstated {
        /// The first such cell.
        at: Pos,
    },
    /// Under free moves more than [`MAX_POTIONS`] potions can be reached, and the answer with every
    /// gain recurring differs from that with no gains.
    #[error(
        "there are {count} potions, and the exact answer can be found for at most {MAX_POTIONS}"
    )]
    TooManyPotions {
        /// How many there are.
        count: usize,
        /// The least start if every gain recurred; `None` if even then there is no route.
        at_least: Option<i64>,
        /// The least start with no gains at all; `None` if there is then no route.
        at_most: Option<i64>,
    },
    /// A value of a terrain or its vehicle is outside what is possible.
    #[error("the {quantity} must be {allowed}")]
    Impossible {
        /// What the value is.
        quantity: &'static str,
        /// What it may be.
        allowed: &'static str,
    },
    /// A graph has no default start or goal.
    #[error("a graph has no default {0}")]
    Missing(Role),
    /// A rule has no meaning on this kind of map.
    #[error("{rule} does not apply to {map}")]
    DoesNotApply {
        /// The rule.
        rule: &'static str,
        /// The kind of map.
        map: &'static str,
    },
    /// A route to replay takes a step that the map and its moves do not have.
    #[error("step {step} of the route is not a move on this map")]
    NoSuchMove {
        /// The step, counted from 1 over the legs' paths; 0 is the start.
        step: usize,
    },
    /// A leg is repeated but does not end where it begins, or is walked no times.
    #[error("leg {leg} cannot be walked {repeat} times")]
    BadRepeat {
        /// The leg, counted from 0.
        leg: usize,
        /// Its repeat count.
        repeat: u64,
    },
    /// A [`RowSource`](crate::RowSource) skipped or repeated rows, or changed them between reads.
    #[error("the rows changed while they were being read")]
    SourceChanged,
    /// The system would not give the memory that the work takes.
    #[error("there is not enough memory: {bytes} more bytes are needed")]
    OutOfMemory {
        /// The size of the request that failed.
        bytes: usize,
    },
    /// The [`Watch`](crate::Watch) asked to stop.
    #[error("stopped before the answer was found")]
    Stopped,
    /// A layer is not on the same cells as its map.
    #[error("the layer has {}×{} cells, and the map {}×{}", found.0, found.1, expected.0, expected.1)]
    LayerShape {
        /// The layer's rows and columns.
        found: (usize, usize),
        /// The map's.
        expected: (usize, usize),
    },
    /// A charger cannot be stood on.
    #[error("the charger at {at} is off the map or on a wall")]
    BadCharger {
        /// Its cell.
        at: Pos,
    },
    /// A known reserve is under the floor or over the cap.
    #[error("the reserve must be between the floor and the cap")]
    ReserveOutOfBounds,
    /// What can be held has no bound.
    #[error("a gain loop can be walked, so with no cap there is no most that can be held")]
    Unbounded,
    /// Reach, a trip or a stop was asked for under free moves and [`Gains::Once`](crate::Gains::Once).
    #[error("under free moves, this question is not answered for gains that count only once")]
    Potions,
    /// A trip was asked for on a graph with no times.
    #[error("a trip needs the time that each arc takes")]
    NoTimes,
    /// The most that can be held somewhere is too large to hold.
    #[error("the reserve grows too large to hold in 64 bits")]
    ReserveOverflow,
    /// A trip takes more time than can be held.
    #[error("the time is too large to hold in 64 bits")]
    TimeOverflow,
    /// The search for a trip spent its budget before it could prove a route the quickest.
    #[error("the quickest route that survives was not found within the limit of {limit} labels")]
    TooManyLabels {
        /// The budget.
        limit: usize,
        /// No route that survives takes less time.
        at_least: u64,
        /// The time of the quickest that is known to survive.
        at_most: u64,
    },
    /// The work would pass [`Problem::max_memory`](crate::Problem::max_memory).
    #[error("the tables take {bytes} bytes, which is over the limit")]
    OverMemoryLimit {
        /// What they take.
        bytes: usize,
    },
    /// A terrain has open ground that is too steep for its vehicle.
    #[error(
        "some ground is too steep for the vehicle: close it with `LayeredTerrain::avoiding_steep_ground`, \
        or raise `Vehicle::max_ground_slope`"
    )]
    SteepGround,
    /// A stop on the way cannot be stood on.
    #[error("the stop at {at} is off the map or on a wall")]
    BadVia {
        /// Its cell.
        at: Pos,
    },
}

/// The part that a place plays in a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Where the route begins.
    Start,
    /// Where the route may end.
    Goal,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Start => "start",
            Self::Goal => "goal",
        })
    }
}

struct At<'a>(&'a Option<Pos>);

impl fmt::Display for At<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |at| write!(f, " at {at}"))
    }
}
