//! The results of a case, which the writers, the pictures, the reports and Python all read. They are the same on every
//! kind of map, and their amounts are exact decimals.

use std::ops::Range;

use lowwater::{Node, Pos, Route, Solution, Table};
use lowwater_base::{Decimal, Setting};

use crate::ground::{GroundCovered, Stretch};
use crate::place::AnyPlace;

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
    /// The route in the user's own nodes, where the solver's has others too.
    pub(crate) outline: Option<Outline>,
    pub(crate) decimals: u8,
    /// What only a trip has.
    pub trip: Option<TripTimes>,
    /// For each step of a trip on a graph, and of any route on roads that follow a raster, its arc's row in the input,
    /// from 0. A lap at one of the vehicle's chargers has none.
    pub arcs: Option<Vec<Option<usize>>>,
    /// On terrain or roads, one for each of the solver's steps.
    pub(crate) stretches: Vec<Stretch>,
    /// On terrain or roads, how far it goes.
    pub ground: Option<GroundCovered>,
    /// Where it stays to charge: at the vehicle's chargers and, on a trip over a plain graph, on arcs from a node to
    /// itself.
    pub stops: Vec<Stop>,
}

/// What is left of a route when the inner nodes of a ride's roads are taken out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outline {
    /// How many nodes are the user's.
    pub(crate) nodes: usize,
    pub(crate) route: Route<AnyPlace>,
}

/// The times of a trip: in moves on a grid, and in seconds on terrain and roads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TripTimes {
    /// What it takes.
    pub time: Decimal,
    /// No route that survives takes less.
    pub time_at_least: Decimal,
    /// What the quickest route of all would take, which may not survive.
    pub time_with_no_limit: Decimal,
    /// The setting that limited the search.
    pub(crate) limit: Setting,
}

impl TripTimes {
    /// Whether no route that survives is quicker.
    pub fn is_proved(self) -> bool {
        self.time_at_least == self.time
    }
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
    /// Whether this is a trip whose search stopped before it could prove the route the quickest.
    pub fn is_unproved(&self) -> bool {
        self.trip.is_some_and(|trip| !trip.is_proved())
    }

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
        match &self.outline {
            Some(outline) => &outline.route,
            None => self.solution.route(),
        }
    }

    /// The route's [`places`](Route::places) as cells. On a graph there are none.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.route().places().filter_map(AnyPlace::cell)
    }

    /// The start, and then each step. A repeated leg shows its first lap and its last.
    pub fn steps(&self) -> impl Iterator<Item = JourneyStep> {
        let mut gain = 0;
        let mut spilled = 0;
        self.solution.steps().filter_map(move |step| {
            gain += i128::from(step.gain());
            spilled += step.spilled();
            (!self.is_inner(step.place())).then(|| JourneyStep {
                place: step.place(),
                gain: self.amount(std::mem::take(&mut gain)),
                reserve: self.amount(step.reserve()),
                spilled: self.amount(std::mem::take(&mut spilled)),
                lap: step.lap(),
                laps: step.laps(),
            })
        })
    }

    /// The reserve after the start, and after each place of each leg on its first lap.
    pub fn reserves(&self) -> impl Iterator<Item = Decimal> {
        self.steps()
            .filter(|step| step.lap == 1)
            .map(|step| step.reserve)
    }

    /// The first step on which the reserve falls under the floor, if the journey sets out with too little.
    pub fn runs_out(&self) -> Option<JourneyStep> {
        let step = self.solution.replay().runs_out()?;
        Some(self.step_holding(step))
    }

    /// The step that makes each of the question's stops on the way.
    pub fn vias(&self) -> impl Iterator<Item = JourneyStep> {
        self.solution
            .vias()
            .into_iter()
            .map(|step| self.step_holding(step))
    }

    /// The first step on which the reserve is lowest, with that reserve. On a road it may be met before the step's end.
    pub fn tightest(&self) -> JourneyStep {
        let step = self.solution.replay().tightest();
        JourneyStep {
            reserve: self.amount(step.reserve()),
            ..self.step_holding(step)
        }
    }

    /// The reserve at the end of the route.
    pub fn arrival(&self) -> Decimal {
        self.amount(self.solution.replay().arrival())
    }

    /// All that spilled over the cap, every lap counted.
    pub fn spilled(&self) -> Decimal {
        self.amount(self.solution.replay().spilled())
    }

    /// The same in the solver's own places and whole units, for arithmetic.
    pub fn in_units(&self) -> &Solution<AnyPlace> {
        &self.solution
    }

    fn amount(&self, units: impl Into<i128>) -> Decimal {
        Decimal::new(units, self.decimals)
    }

    /// The step that one of the solver's is, or is a part of.
    fn step_holding(&self, wanted: lowwater::Step<AnyPlace>) -> JourneyStep {
        let earlier = self.solution.steps().take_while(|step| *step != wanted);
        let finished = earlier.filter(|step| !self.is_inner(step.place())).count();
        let step = self.steps().nth(finished);
        step.expect("a route ends on one of the user's places")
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
