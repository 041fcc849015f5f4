//! Where a known reserve can take the traveller, and what is then to spare.

use lowwater::{Map, Node, Pos, Rules, Table};
use lowwater_base::{Decimal, Error, Note, Setting, message};

use crate::answer::AnyTable;
use crate::join::{MapWithRules, with_map};
use crate::place::AnyPlace;
use crate::trip::without_potions;
use crate::whole::Case;

/// What [`Case::reach`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    /// Where the traveller sets out.
    pub start: AnyPlace,
    /// What is held there, before a start cell's gain.
    pub outset: Decimal,
    /// Where a route may end. There may be none.
    pub goals: Vec<AnyPlace>,
    /// The most that can be held at each place, after its gain.
    pub reserves: AnyTable,
    /// If there are goals: that most, less the least that still gets to one.
    pub margins: Option<AnyTable>,
    /// On terrain: whether the raster's edge is in reach, so that the true area may be larger.
    pub meets_edge: Option<bool>,
    /// On roads that have inner nodes.
    pub(crate) whole: Option<WholeTables>,
}

/// The tables of a reach with the inner nodes of a ride's roads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WholeTables {
    pub(crate) reserves: AnyTable,
    pub(crate) margins: Option<AnyTable>,
}

impl Reach {
    /// Whether the only goal is the start.
    pub fn is_there_and_back(&self) -> bool {
        self.goals == [self.start]
    }

    /// A note, if the raster's edge cuts off the area.
    pub fn note(&self) -> Option<Note> {
        (self.meets_edge == Some(true)).then_some(Note::ReachMeetsEdge)
    }

    /// The table to show where there is room for one: the margins, if there are any.
    pub fn main_table(&self) -> &AnyTable {
        self.margins.as_ref().unwrap_or(&self.reserves)
    }
}

/// The places that have an amount in one table of a [`Reach`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zone {
    /// How many there are.
    pub places: usize,
    /// On terrain, their area in square metres.
    pub area: Option<f64>,
    /// The farthest from the start in a straight line. A graph has no lines, so there it is the node
    /// with the least amount. `None` if the zone is empty.
    pub farthest: Option<AnyPlace>,
    /// On terrain, the length of that line in metres.
    pub distance: Option<f64>,
    /// On terrain, it goes up to the raster's edge.
    pub meets_edge: bool,
}

/// Reach.
impl Case<'_> {
    /// The most that can be held at each place and, if the question has a goal, what is to spare.
    /// There is no default goal.
    ///
    /// # Errors
    ///
    /// The question has neither a reserve nor a cap, or as [`lowwater::Problem::reach`].
    pub fn reach(&self) -> Result<Reach, Error> {
        let reach = with_map!(&self.map, |map, rules| self.reach_on(map, rules));
        Ok(self.outlined_reach(reach.map_err(without_potions)?))
    }

    /// How many tables [`reach`](Self::reach) gives.
    pub fn tables_of_reach(&self) -> usize {
        if self.has_goals() { 2 } else { 1 }
    }

    fn has_goals(&self) -> bool {
        self.question.returns || !self.question.rules.goals.is_empty()
    }

    fn reach_on<M: Map<Place: Into<AnyPlace>>>(
        &self,
        map: &M,
        rules: &Rules<M::Place>,
    ) -> Result<Reach, Error>
    where
        AnyTable: From<Table<M::Place>>,
    {
        let outset = self.outset()?;
        let has_goals = self.has_goals();
        if !has_goals && self.question.arrive.is_some() {
            let needs_goal = message![
                Setting::Arrive,
                " needs a goal, from ",
                Setting::Goal,
                " or "
            ];
            return Err(Error::bad(needs_goal.and(Setting::Return.on())));
        }
        // A problem must have some goal. With none, the start stands in, and plays no part as one.
        let rules = if has_goals {
            rules.clone()
        } else {
            rules.clone().return_to_start()
        };
        self.ask(map, &rules, |problem| {
            let (goals, reserves, margins) = if has_goals {
                let (reserves, margins) = problem.reach_with_margins(outset)?;
                (
                    problem.goals().iter().map(|&goal| goal.into()).collect(),
                    reserves,
                    Some(margins.into()),
                )
            } else {
                (Vec::new(), problem.reach(outset)?, None)
            };
            let reserves = AnyTable::from(reserves);
            Ok(Reach {
                meets_edge: self.terrain().and(reserves.on_cells()).map(meets_edge),
                start: problem.start()?.into(),
                outset: self.amount(outset),
                goals,
                reserves,
                margins,
                whole: None,
            })
        })
    }

    /// The extent of the reserves or of the margins of a reach from `start`.
    pub fn zone(&self, start: AnyPlace, table: &AnyTable) -> Zone {
        match table {
            AnyTable::Cells(table) => {
                self.zone_of_cells(start.cell().unwrap_or(Pos::new(0, 0)), table)
            }
            AnyTable::Nodes(table) => {
                let amounts = table
                    .iter()
                    .enumerate()
                    .filter_map(|(node, amount)| Some((amount?, node)));
                let farthest = amounts.clone().min().map(|(_, node)| Node(node).into());
                Zone {
                    places: amounts.count(),
                    area: None,
                    farthest,
                    distance: None,
                    meets_edge: false,
                }
            }
        }
    }

    fn zone_of_cells(&self, start: Pos, table: &Table<Pos>) -> Zone {
        let terrain = self.terrain();
        let size_in = |row: usize| terrain.map_or((1.0, 1.0), |terrain| terrain.cell_size_in(row));
        let mut places = 0;
        let mut area = 0.0;
        let mut farthest: Option<(Pos, f64)> = None;
        let mut amounts = table.iter();
        for row in 0..table.rows() {
            let mut first = None;
            let mut last = 0;
            let mut count = 0;
            for (col, amount) in amounts.by_ref().take(table.cols()).enumerate() {
                if amount.is_some() {
                    first = first.or(Some(col));
                    last = col;
                    count += 1;
                }
            }
            let (dx, dy) = size_in(row);
            places += count;
            area += count as f64 * dx * dy;

            // The farthest cell of a row is its first or its last. Rows may differ in size, so the one halfway counts.
            let (dx, dy) = size_in(row.midpoint(start.row).min(table.rows() - 1));
            for col in first.into_iter().flat_map(|first| [first, last]) {
                let distance = (dx * col.abs_diff(start.col) as f64)
                    .hypot(dy * row.abs_diff(start.row) as f64);
                if farthest.is_none_or(|(_, largest)| distance > largest) {
                    farthest = Some((Pos::new(row, col), distance));
                }
            }
        }
        Zone {
            places,
            area: terrain.map(|_| area),
            farthest: farthest.map(|(cell, _)| cell.into()),
            distance: terrain.and(farthest).map(|(_, distance)| distance),
            meets_edge: terrain.is_some() && meets_edge(table),
        }
    }
}

/// Whether any of the outermost cells has an amount.
fn meets_edge(table: &Table<Pos>) -> bool {
    let top_and_bottom =
        (0..table.cols()).flat_map(|col| [Pos::new(0, col), Pos::new(table.rows() - 1, col)]);
    let sides =
        (0..table.rows()).flat_map(|row| [Pos::new(row, 0), Pos::new(row, table.cols() - 1)]);
    top_and_bottom
        .chain(sides)
        .any(|at| table.get(at).is_some())
}
