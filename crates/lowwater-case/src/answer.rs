//! A case's answers: the solver's results on any kind of map, with exact decimals for amounts.

use lowwater::{Node, Outcome, Place, Pos, Solution, Table};
use lowwater_base::Decimal;

/// A place on any kind of map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AnyPlace {
    /// On a grid or a terrain.
    Cell(Pos),
    /// On a graph.
    Node(Node),
}

impl AnyPlace {
    /// The cell, unless this is a node.
    pub fn cell(self) -> Option<Pos> {
        match self {
            Self::Cell(at) => Some(at),
            Self::Node(_) => None,
        }
    }
}

impl From<Pos> for AnyPlace {
    fn from(at: Pos) -> Self {
        Self::Cell(at)
    }
}

impl From<Node> for AnyPlace {
    fn from(node: Node) -> Self {
        Self::Node(node)
    }
}

/// What came of solving a case.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// A route succeeds.
    Solved(Journey),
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
    pub(crate) fn new<P>(outcome: Outcome<P>, decimals: u8) -> Self
    where
        AnySolution: From<Solution<P>>,
    {
        match outcome {
            Outcome::Solved(solution) => Self::Solved(Journey { solution: solution.into(), decimals, timing: None }),
            Outcome::CapTooSmall { least_cap } => Self::CapTooSmall { least_cap: Decimal::new(least_cap, decimals) },
            _ => Self::NoRoute,
        }
    }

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

/// The least start, and a route. That is walked with the least start or, on a trip, with the known reserve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journey {
    pub(crate) solution: AnySolution,
    pub(crate) decimals: u8,
    pub(crate) timing: Option<Box<Timing>>,
}

/// What only a trip has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Timing {
    pub(crate) time: Decimal,
    pub(crate) time_with_no_limit: Decimal,
    /// As [`lowwater::Trip::arcs`].
    pub(crate) arcs: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AnySolution {
    Cells(Solution<Pos>),
    Nodes(Solution<Node>),
}

impl From<Solution<Pos>> for AnySolution {
    fn from(solution: Solution<Pos>) -> Self {
        Self::Cells(solution)
    }
}

impl From<Solution<Node>> for AnySolution {
    fn from(solution: Solution<Node>) -> Self {
        Self::Nodes(solution)
    }
}

/// Evaluates `$body` with `$solution` bound to the journey's solution, whatever its places are.
macro_rules! with_solution {
    ($journey:expr, $solution:ident => $body:expr) => {
        match &$journey.solution {
            AnySolution::Cells($solution) => $body,
            AnySolution::Nodes($solution) => $body,
        }
    };
}

impl Journey {
    /// The smallest reserve with which some route succeeds.
    pub fn least_start(&self) -> Decimal {
        Decimal::new(with_solution!(self, solution => solution.least_start()), self.decimals)
    }

    /// What the route sets out with.
    pub fn outset(&self) -> Decimal {
        Decimal::new(with_solution!(self, solution => solution.outset()), self.decimals)
    }

    /// The same route, walked with another reserve, which may be too small for it.
    ///
    /// `None` if that reserve has more decimal places than the case's amounts, or is too large.
    pub fn setting_out_with(&self, reserve: Decimal) -> Option<Self> {
        let outset = reserve.units(self.decimals)?;
        let solution = with_solution!(self, solution => solution.clone().setting_out_with(outset).into());
        Some(Self { solution, decimals: self.decimals, timing: self.timing.clone() })
    }

    /// The first step at which the reserve is under the floor, if the journey sets out with too little.
    pub fn runs_out(&self) -> Option<Step> {
        with_solution!(self, solution => solution.replay().runs_out().map(|step| Step::new(&step, self.decimals)))
    }

    /// The time that it takes, if it is a trip: in moves on a grid, and in seconds on terrain and roads.
    pub fn time(&self) -> Option<Decimal> {
        self.timing.as_ref().map(|timing| timing.time)
    }

    /// If it is a trip, the time of the quickest route of all, which may not survive.
    pub fn time_with_no_limit(&self) -> Option<Decimal> {
        self.timing.as_ref().map(|timing| timing.time_with_no_limit)
    }

    /// Where the route begins.
    pub fn start(&self) -> AnyPlace {
        with_solution!(self, solution => solution.route().start().into())
    }

    /// Where the route ends.
    pub fn end(&self) -> AnyPlace {
        with_solution!(self, solution => solution.route().end().into())
    }

    /// The number of steps taken, every lap counted.
    pub fn step_count(&self) -> u128 {
        with_solution!(self, solution => solution.route().step_count())
    }

    /// The route's legs, in order.
    pub fn legs(&self) -> Box<dyn ExactSizeIterator<Item = Leg<'_>> + '_> {
        match &self.solution {
            AnySolution::Cells(solution) => Box::new(solution.route().legs().map(|leg| Leg(AnyLeg::Cells(leg)))),
            AnySolution::Nodes(solution) => Box::new(solution.route().legs().map(|leg| Leg(AnyLeg::Nodes(leg)))),
        }
    }

    /// The start, and then each step. A repeated leg shows its first lap and its last.
    pub fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_> {
        with_solution!(self, solution => Box::new(solution.steps().map(|step| Step::new(&step, self.decimals))))
    }

    /// The reserve after the start, and after each place of each leg on its first lap.
    pub fn reserves(&self) -> impl Iterator<Item = Decimal> {
        self.steps().filter(|step| step.lap == 1).map(|step| step.reserve)
    }

    /// The first step at which the reserve is lowest.
    pub fn tightest(&self) -> Step {
        with_solution!(self, solution => Step::new(&solution.replay().tightest(), self.decimals))
    }

    /// The reserve at the end of the route.
    pub fn arrival(&self) -> Decimal {
        Decimal::new(with_solution!(self, solution => solution.replay().arrival()), self.decimals)
    }

    /// All that spilled over the cap, every lap counted.
    pub fn spilled(&self) -> Decimal {
        Decimal::new(with_solution!(self, solution => solution.replay().spilled()), self.decimals)
    }

    /// The solver's own solution, unless the map is a graph.
    pub fn on_cells(&self) -> Option<&Solution<Pos>> {
        match &self.solution {
            AnySolution::Cells(solution) => Some(solution),
            AnySolution::Nodes(_) => None,
        }
    }

    /// The solver's own solution, if the map is a graph.
    pub fn on_nodes(&self) -> Option<&Solution<Node>> {
        match &self.solution {
            AnySolution::Cells(_) => None,
            AnySolution::Nodes(solution) => Some(solution),
        }
    }
}

/// A part of a [`Journey`], walked one or more times.
#[derive(Clone, Copy, Debug)]
pub struct Leg<'j>(AnyLeg<'j>);

#[derive(Clone, Copy, Debug)]
enum AnyLeg<'j> {
    Cells(lowwater::Leg<'j, Pos>),
    Nodes(lowwater::Leg<'j, Node>),
}

impl<'j> Leg<'j> {
    /// The places entered in one walk of this leg.
    pub fn path(&self) -> Box<dyn DoubleEndedIterator<Item = AnyPlace> + 'j> {
        match self.0 {
            AnyLeg::Cells(leg) => Box::new(leg.path().map(AnyPlace::Cell)),
            AnyLeg::Nodes(leg) => Box::new(leg.path().map(AnyPlace::Node)),
        }
    }

    /// How many times the leg is walked.
    pub fn repeat(&self) -> u64 {
        match self.0 {
            AnyLeg::Cells(leg) => leg.repeat(),
            AnyLeg::Nodes(leg) => leg.repeat(),
        }
    }
}

/// The state of a [`Journey`] after one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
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

impl Step {
    pub(crate) fn new<P: Place + Into<AnyPlace>>(step: &lowwater::Step<P>, decimals: u8) -> Self {
        Self {
            place: step.place().into(),
            gain: Decimal::new(step.gain(), decimals),
            reserve: Decimal::new(step.reserve(), decimals),
            spilled: Decimal::new(step.spilled(), decimals),
            lap: step.lap(),
            laps: step.laps(),
        }
    }
}

/// An amount for every place of any kind of map, in whole units. [`Case::amount`](crate::Case::amount)
/// makes a decimal of one.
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
        match (self, place) {
            (Self::Cells(table), AnyPlace::Cell(at)) => table.get(at),
            (Self::Nodes(table), AnyPlace::Node(node)) => table.get(node),
            _ => None,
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
