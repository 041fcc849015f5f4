//! Results in the user's own nodes and edges, without the inner nodes that the solver went through.

use lowwater::Route;

use crate::answer::{AnyTable, Journey, Outline};
use crate::place::AnyPlace;
use crate::reach::{Reach, WholeTables};
use crate::whole::Case;

impl Case<'_> {
    /// The number of the first inner node, if there are any.
    pub(crate) fn first_inner_node(&self) -> Option<usize> {
        let own = self.graph()?.graph().nodes();
        let (_, network) = self.road_network()?;
        (network.graph.nodes() > own).then_some(own)
    }

    /// `None` if it has none.
    pub(crate) fn without_inner_nodes(&self, table: &AnyTable) -> Option<AnyTable> {
        match table {
            AnyTable::Nodes(table) => Some(table.of_first_nodes(self.first_inner_node()?).into()),
            AnyTable::Cells(_) => None,
        }
    }

    pub(crate) fn outlined_reach(&self, reach: Reach) -> Reach {
        let Some(reserves) = self.without_inner_nodes(&reach.reserves) else {
            return reach;
        };
        let margins = reach.margins.as_ref();
        Reach {
            reserves,
            margins: margins.and_then(|margins| self.without_inner_nodes(margins)),
            whole: Some(WholeTables {
                reserves: reach.reserves,
                margins: reach.margins,
            }),
            ..reach
        }
    }
}

impl Journey {
    /// Takes the inner nodes, which are numbered from `nodes` on, out of its route, its arcs and its stops.
    pub(crate) fn outline(&mut self, nodes: usize) {
        let whole = self.solution.route();
        let is_own = |place: &AnyPlace| place.node().is_some_and(|node| node.0 < nodes);
        // Only a lap at a charger is repeated, so every leg begins and ends on one of the user's nodes.
        let mut route = Route::new(whole.start(), []);
        for leg in whole.legs() {
            route = route.then(leg.path().filter(is_own), leg.repeat());
        }
        let kept_steps: Vec<usize> = (0..)
            .zip(whole.places().skip(1))
            .filter_map(|(step, place)| is_own(&place).then_some(step))
            .collect();
        if let Some(arcs) = &mut self.arcs {
            *arcs = kept_steps.iter().map(|&step| arcs[step]).collect();
        }
        let renumbered = |step: usize| kept_steps.partition_point(|&kept| kept < step);
        for stop in &mut self.stops {
            stop.steps = renumbered(stop.steps.start)..renumbered(stop.steps.end);
        }
        self.outline = Some(Outline { nodes, route });
    }

    /// Whether one of the solver's places lies within a road.
    pub(crate) fn is_inner(&self, place: AnyPlace) -> bool {
        let both = self.outline.as_ref().zip(place.node());
        both.is_some_and(|(outline, node)| node.0 >= outline.nodes)
    }
}
