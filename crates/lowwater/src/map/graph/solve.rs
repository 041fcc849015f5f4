//! Graphs, which are always searched.

use super::Graph;
use super::network::{Reversed, TimedArcs};
use crate::error::{Error, Role};
use crate::footprint::{Searched, Work};
use crate::map::{Map, Solvable, solution_from, start_index};
use crate::outcome::Solution;
use crate::place::Node;
use crate::plan::{Defaults, Plan};
use crate::rules::{Gains, Moves};
use crate::search;
use crate::search::network::Network;
use crate::search::query::{Extent, Search};
use crate::table::Table;
use crate::timed::Timed;

impl Map for Graph {
    type Place = Node;
}

impl Solvable<Node> for Graph {
    fn defaults(&self) -> Defaults<Node> {
        Defaults {
            floor: 0,
            moves: Moves::RightDown,
            start: None,
            goal: None,
        }
    }

    fn check_rules(&self, plan: &Plan<'_, Node>) -> Result<(), Error> {
        if plan.names_moves {
            return Err(Error::DoesNotApply {
                rule: "a choice of moves",
                map: "a graph",
            });
        }
        if plan.gains == Some(Gains::Once) {
            return Err(Error::DoesNotApply {
                rule: "gaining only once",
                map: "a graph",
            });
        }
        Ok(())
    }

    fn check_place(&self, node: Node, _: Role) -> Result<(), Error> {
        if node.0 < self.nodes() {
            Ok(())
        } else {
            Err(Error::NoSuchNode(node))
        }
    }

    fn slack(&self, plan: &Plan<'_, Node>) -> Result<u64, Error> {
        let start = start_index(plan, 1)?;
        Ok(search::slacks(self, &Search::on(self, plan, 1)?, Extent::Slack(start))?[start])
    }

    fn solution(&self, plan: &Plan<'_, Node>) -> Result<Option<Solution<Node>>, Error> {
        solution_from(
            self,
            plan,
            search::route(self, &Search::on(self, plan, 1)?, start_index(plan, 1)?, 1)?,
        )
    }

    fn table(&self, plan: &Plan<'_, Node>) -> Result<Table<Node>, Error> {
        Table::new(
            search::slacks(self, &Search::on(self, plan, 1)?, Extent::All)?,
            1,
            plan.bounds,
        )
    }

    fn width(&self, _: &Plan<'_, Node>) -> usize {
        1
    }

    fn place_count(&self, _: &Plan<'_, Node>) -> usize {
        self.nodes()
    }

    fn bytes_for(&self, _: &Plan<'_, Node>, work: Work) -> Result<usize, Error> {
        Ok(Searched {
            places: self.nodes(),
            work,
        }
        .graph(self.has_gains))
    }

    fn reversed_slacks(&self, plan: &Plan<'_, Node>) -> Result<Vec<u64>, Error> {
        search::slacks(&Reversed(self), &Search::on(self, plan, 1)?, Extent::All)
    }

    fn most_gain_without_loops(&self, _: &Plan<'_, Node>) -> Result<u64, Error> {
        Ok(self
            .arcs()
            .fold(0, |sum, (.., gain)| sum.saturating_add(gain.max(0) as u64)))
    }

    fn timed(&self, _: &Plan<'_, Node>) -> Result<Box<dyn Timed + '_>, Error> {
        Ok(Box::new(TimedArcs {
            graph: self,
            times: self.times().ok_or(Error::NoTimes)?,
        }))
    }

    fn opening_gain(&self, start: Node) -> Option<i64> {
        (start.0 < self.nodes()).then_some(0)
    }

    fn step_gain(&self, from: Node, to: Node, _: Moves) -> Option<i64> {
        self.gain(from.0, to.0)
    }
}
