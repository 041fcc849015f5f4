//! The results of a case, which the writers, the pictures, the reports and Python all read. They are the same on every
//! kind of map, and their amounts are exact decimals.

use std::ops::Range;

use lowwater::{Node, Pos, Route, Solution, Table};
use lowwater_base::Decimal;

use crate::ground::{GroundCovered, Stretch};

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

/// What came of solving a case.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// A route succeeds.
    Solved(Box<Journey>),
    /// A route would succeed under a larger cap.
    CapTooSmall {
        /// The smallest cap under which one does.
        least_cap: Decimal,
    },
    /// A trip would survive with a larger reserve.
    ReserveTooSmall {
        /// The smallest reserve with which one does.
        least_start: Decimal,
    },
    /// No goal can be reached, whatever the cap.
    NoRoute,
}

impl Answer {
    /// The journey, if there is one.
    pub fn journey(&self) -> Option<&Journey> {
        match self {
            Self::Solved(journey) => Some(journey),
            _ => None,
        }
    }

    /// The smallest reserve with which some route succeeds, if any does.
    pub fn least_start(&self) -> Option<Decimal> {
        match self {
            Self::Solved(journey) => Some(journey.least_start()),
            Self::ReserveTooSmall { least_start } => Some(*least_start),
            _ => None,
        }
    }

    /// Why there is no journey, as JSON and Python name it.
    pub fn reason(&self) -> Option<&'static str> {
        match self {
            Self::Solved(_) => None,
            Self::CapTooSmall { .. } => Some("cap-too-small"),
            Self::ReserveTooSmall { .. } => Some("reserve-too-small"),
            Self::NoRoute => Some("no-route"),
        }
    }

    /// The smallest cap that works, if the cap is too small.
    pub fn least_cap(&self) -> Option<Decimal> {
        match self {
            Self::CapTooSmall { least_cap } => Some(*least_cap),
            _ => None,
        }
    }
}

/// The least start, a route, and what lies along it. The route is walked with the least start or, on a trip, with the
/// known reserve.
///
/// A list with an item for each *step* has one for each place of each leg, with laps not counted.
#[derive(Clone, Debug, PartialEq)]
pub struct Journey {
    pub(crate) solution: Solution<AnyPlace>,
    pub(crate) decimals: u8,
    /// What only a trip has.
    pub trip: Option<TripTimes>,
    /// For each step of a trip on a graph, its arc's row in the input, from 0. A lap at one of the vehicle's chargers
    /// has none.
    pub arcs: Option<Vec<Option<usize>>>,
    /// On terrain or roads, one for each step.
    pub(crate) stretches: Vec<Stretch>,
    /// On terrain or roads, how far it goes.
    pub ground: Option<GroundCovered>,
    /// Where it stays to charge: at the vehicle's chargers and, on a trip over a plain graph, on arcs from a node to
    /// itself.
    pub stops: Vec<Stop>,
}

/// The times of a trip: in moves on a grid, and in seconds on terrain and roads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TripTimes {
    /// What it takes.
    pub time: Decimal,
    /// What the quickest route of all would take, which may not survive.
    pub time_with_no_limit: Decimal,
}

/// A stay at a charger. Laps that follow each other make one stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    /// Where it is.
    pub place: AnyPlace,
    /// How long it lasts, in the unit of the map's times.
    pub time: Decimal,
    /// Its steps, among the places of all the legs.
    pub steps: Range<usize>,
}

/// The state of a [`Journey`] after one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JourneyStep {
    /// The place entered.
    pub place: AnyPlace,
    /// What the step gave; negative for a loss.
    pub gain: Decimal,
    /// The reserve after the step.
    pub reserve: Decimal,
    /// How much of the gain was lost over the cap.
    pub spilled: Decimal,
    /// Which walk of its leg this step belongs to, counted from 1.
    pub lap: u64,
    /// How many times its leg is walked.
    pub laps: u64,
}

impl Journey {
    /// The smallest reserve with which some route succeeds.
    pub fn least_start(&self) -> Decimal {
        self.amount(self.solution.least_start())
    }

    /// What the route sets out with.
    pub fn outset(&self) -> Decimal {
        self.amount(self.solution.outset())
    }

    /// The same route, walked with another reserve, which may be too small for it.
    ///
    /// `None` if that reserve has more decimal places than the case's amounts, or is too large.
    pub fn setting_out_with(&self, reserve: Decimal) -> Option<Self> {
        let mut journey = self.clone();
        journey.solution = journey
            .solution
            .setting_out_with(reserve.units(self.decimals)?);
        Some(journey)
    }

    /// Its start and its legs.
    pub fn route(&self) -> &Route<AnyPlace> {
        self.solution.route()
    }

    /// The route's [`places`](Route::places) as cells. On a graph there are none.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.route().places().filter_map(AnyPlace::cell)
    }

    /// The start, and then each step. A repeated leg shows its first lap and its last.
    pub fn steps(&self) -> impl Iterator<Item = JourneyStep> {
        self.solution.steps().map(|step| self.step(step))
    }

    /// The reserve after the start, and after each place of each leg on its first lap.
    pub fn reserves(&self) -> impl Iterator<Item = Decimal> {
        self.steps()
            .filter(|step| step.lap == 1)
            .map(|step| step.reserve)
    }

    /// The first step at which the reserve is under the floor, if the journey sets out with too little.
    pub fn runs_out(&self) -> Option<JourneyStep> {
        self.solution
            .replay()
            .runs_out()
            .map(|step| self.step(step))
    }

    /// The first step at which the reserve is lowest.
    pub fn tightest(&self) -> JourneyStep {
        self.step(self.solution.replay().tightest())
    }

    /// The reserve at the end of the route.
    pub fn arrival(&self) -> Decimal {
        self.amount(self.solution.replay().arrival())
    }

    /// All that spilled over the cap, every lap counted.
    pub fn spilled(&self) -> Decimal {
        self.amount(self.solution.replay().spilled())
    }

    /// The same in the solver's whole units, for arithmetic.
    pub fn in_units(&self) -> &Solution<AnyPlace> {
        &self.solution
    }

    fn amount(&self, units: impl Into<i128>) -> Decimal {
        Decimal::new(units, self.decimals)
    }

    fn step(&self, step: lowwater::Step<AnyPlace>) -> JourneyStep {
        JourneyStep {
            place: step.place(),
            gain: self.amount(step.gain()),
            reserve: self.amount(step.reserve()),
            spilled: self.amount(step.spilled()),
            lap: step.lap(),
            laps: step.laps(),
        }
    }
}

/// An amount for every place of any kind of map, in whole units. [`Case::amount`](crate::Case::amount)
/// makes a decimal of one. The two kinds stay apart, since cells are laid out in rows, and nodes listed by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyTable {
    /// Of a grid or a terrain.
    Cells(Table<Pos>),
    /// Of a graph.
    Nodes(Table<Node>),
}

impl From<Table<Pos>> for AnyTable {
    fn from(table: Table<Pos>) -> Self {
        Self::Cells(table)
    }
}

impl From<Table<Node>> for AnyTable {
    fn from(table: Table<Node>) -> Self {
        Self::Nodes(table)
    }
}

impl AnyTable {
    /// The amount at a place, if it has one.
    pub fn get(&self, place: AnyPlace) -> Option<i64> {
        match self {
            Self::Cells(table) => table.get(place.cell()?),
            Self::Nodes(table) => table.get(place.node()?),
        }
    }

    /// The solver's own table, unless the map is a graph.
    pub fn on_cells(&self) -> Option<&Table<Pos>> {
        match self {
            Self::Cells(table) => Some(table),
            Self::Nodes(_) => None,
        }
    }
}
