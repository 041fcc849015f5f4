//! Graphs, which are always searched.

use super::{Map, Solvable, searched, start_index};
use crate::plan::{Defaults, Plan};
use crate::search::{Network, with_search};
use crate::{Error, Gains, Graph, Moves, Node, Role, Solution, Table};

impl Map for Graph {
    type Place = Node;
}

impl Solvable<Node> for Graph {
    fn defaults(&self) -> Defaults<Node> {
        Defaults { floor: 0, moves: Moves::RightDown, start: None, goal: None }
    }

    fn check_rules(&self, plan: &Plan<'_, Node>) -> Result<(), Error> {
        let rule = match plan.gains {
            _ if plan.names_moves => "a choice of moves",
            Some(Gains::Once) => "gaining only once",
            _ => return Ok(()),
        };
        Err(Error::DoesNotApply { rule, map: "a graph" })
    }

    fn check_place(&self, node: Node, _: Role) -> Result<(), Error> {
        self.opening_gain(node).map(drop).ok_or(Error::NoSuchNode(node))
    }

    fn slack(&self, plan: &Plan<'_, Node>) -> Result<u64, Error> {
        let start = start_index(plan, 1)?;
        with_search(self, plan, 1, |search| Ok(search.slacks(self, Some(start))?[start]))
    }

    fn solution(&self, plan: &Plan<'_, Node>) -> Result<Option<Solution<Node>>, Error> {
        searched(self, plan, with_search(self, plan, 1, |search| search.route(self, start_index(plan, 1)?, 1))?)
    }

    fn table(&self, plan: &Plan<'_, Node>) -> Result<Table<Node>, Error> {
        Table::new(with_search(self, plan, 1, |search| search.slacks(self, None))?, 1, plan.bounds)
    }

    fn opening_gain(&self, start: Node) -> Option<i64> {
        (start.0 < self.nodes()).then_some(0)
    }

    fn step_gain(&self, from: Node, to: Node, _: Moves) -> Option<i64> {
        self.gain(from.0, to.0)
    }
}
