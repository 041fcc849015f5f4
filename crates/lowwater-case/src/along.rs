//! Making a journey of the solver's solution, with what lies along it: its arcs, its ground and its stops.

use std::ops::Range;

use lowwater::{Map, Outcome, Place, Pos, Problem, Route, Solution};
use lowwater_base::{Decimal, Error};

use crate::answer::{Answer, Journey, Stop};
use crate::ground::{GroundCovered, Stretch};
use crate::join::{Held, MapWithRules};
use crate::place::AnyPlace;
use crate::whole::Case;

/// About a journey.
impl Case<'_> {
    pub(crate) fn answer<P: Place + Into<AnyPlace>>(
        &self,
        outcome: Outcome<P>,
    ) -> Result<Answer, Error> {
        Ok(match outcome {
            Outcome::Solved(solution) => Answer::Solved(Box::new(self.journey(solution, None)?)),
            Outcome::CapTooSmall { least_cap } => Answer::CapTooSmall {
                least_cap: self.amount(least_cap),
            },
            _ => Answer::NoRoute,
        })
    }

    /// `trip_arcs` are a trip's [`arcs`](lowwater::Trip::arcs).
    pub(crate) fn journey<P: Place + Into<AnyPlace>>(
        &self,
        solution: Solution<P>,
        trip_arcs: Option<&[usize]>,
    ) -> Result<Journey, Error> {
        let solution = solution.map_places(P::into);
        let route = solution.route();
        let stretches = self.stretches(route, trip_arcs)?;
        let ground = self
            .vehicle()
            .map(|_| GroundCovered::along(route, &stretches));
        let stops = self.stops(route, self.lap_times(route, trip_arcs, &stretches));
        let arcs = self.rows_along(trip_arcs, &stretches);
        let mut journey = Journey {
            solution,
            outline: None,
            decimals: self.decimals,
            trip: None,
            arcs,
            stretches,
            ground,
            stops,
        };
        if let Some(first) = self.first_inner_node() {
            journey.outline(first);
        }
        Ok(journey)
    }

    /// Whether a journey goes on this map as it did when it was found, for a caller whose cells may change.
    pub fn is_unchanged_along(&self, journey: &Journey) -> bool {
        fn goes_alike(problem: &Problem<'_, impl Map<Place = Pos>>, found: &Solution<Pos>) -> bool {
            problem
                .replay(found.route(), found.outset())
                .is_ok_and(|replay| replay.steps().eq(found.steps()))
        }
        let found = journey
            .solution
            .clone()
            .map_places(|place| place.cell().unwrap_or_default());
        match &self.map {
            MapWithRules::Grid { grid, rules } => self
                .problem(grid.get(), rules)
                .is_ok_and(|problem| goes_alike(&problem, &found)),
            MapWithRules::Terrain { layered, rules, .. } => self
                .problem(&layered.terrain(), rules)
                .is_ok_and(|problem| goes_alike(&problem, &found)),
            MapWithRules::Graph { .. } => true,
            MapWithRules::Streamed { .. } => false,
        }
    }

    /// The row of each step, where the nodes alone do not tell which of parallel edges it takes.
    fn rows_along(
        &self,
        trip_arcs: Option<&[usize]>,
        stretches: &[Stretch],
    ) -> Option<Vec<Option<usize>>> {
        if self.track().is_some() {
            return None;
        }
        if !self.follows_heights() {
            return self.rows_of(trip_arcs?);
        }
        let names = self.graph()?;
        let (roads, network) = self.road_network()?;
        let row = |stretch: &Stretch| Some(names.row(stretch.piece(roads, network)?.road));
        Some(stretches.iter().map(row).collect())
    }

    /// On a graph, the row in the input of each of these arcs.
    fn rows_of(&self, arcs: &[usize]) -> Option<Vec<Option<usize>>> {
        let MapWithRules::Graph { graph, names, .. } = &self.map else {
            return None;
        };
        let position = |&arc: &usize| match graph {
            Held::Own(_) => Some(arc),
            Held::Made(network) => network.position(arc),
        };
        Some(
            arcs.iter()
                .map(|arc| Some(names.row(position(arc)?)))
                .collect(),
        )
    }

    fn stretches(
        &self,
        route: &Route<AnyPlace>,
        trip_arcs: Option<&[usize]>,
    ) -> Result<Vec<Stretch>, Error> {
        match &self.map {
            MapWithRules::Terrain { layered, .. } => {
                let terrain = layered.terrain();
                let cells = moves(route).filter_map(|(from, to)| from.cell().zip(to.cell()));
                cells
                    .map(|(from, to)| Stretch::on_terrain(&terrain, from, to))
                    .collect()
            }
            MapWithRules::Graph {
                graph: Held::Made(network),
                names,
                ..
            } => {
                let roads = names.roads.as_ref().expect("the network was made of them");
                let stretch = |arc| Stretch::on_road(roads, network, arc);
                // A trip names its own arcs, and any other journey takes the best of parallel ones.
                let best_arc = |(from, to): (AnyPlace, AnyPlace)| {
                    network.graph.best_arc(from.node()?, to.node()?)
                };
                Ok(match trip_arcs {
                    Some(arcs) => arcs.iter().copied().map(stretch).collect(),
                    None => moves(route).filter_map(best_arc).map(stretch).collect(),
                })
            }
            _ => Ok(Vec::new()),
        }
    }

    /// For each step, its time if it is a lap at a charger.
    fn lap_times(
        &self,
        route: &Route<AnyPlace>,
        trip_arcs: Option<&[usize]>,
        stretches: &[Stretch],
    ) -> Vec<Option<u64>> {
        if let (
            MapWithRules::Graph {
                graph: Held::Own(graph),
                ..
            },
            Some(arcs),
        ) = (&self.map, trip_arcs)
        {
            let times = graph.times().expect("a trip's graph has times");
            return moves(route)
                .zip(arcs)
                .map(|((from, to), &arc)| (from == to).then_some(times[arc]))
                .collect();
        }
        stretches
            .iter()
            .map(|stretch| stretch.is_charging.then_some(stretch.time))
            .collect()
    }

    fn stops(&self, route: &Route<AnyPlace>, lap_times: Vec<Option<u64>>) -> Vec<Stop> {
        let mut lap_times = lap_times.into_iter().enumerate();
        let mut stops: Vec<(AnyPlace, i128, Range<usize>)> = Vec::new();
        let mut was_in_circuit = false;
        for leg in route.legs() {
            // A stop in a leg that goes round and round is made again each time, so it joins no other.
            let is_circuit = leg.repeat() > 1 && leg.path().len() > 1;
            for (place, (step, lap_time)) in leg.path().zip(&mut lap_times) {
                let Some(lap_time) = lap_time else { continue };
                let time = i128::from(lap_time).saturating_mul(leg.repeat().into());
                match stops.last_mut() {
                    Some((_, total, steps))
                        if steps.end == step && !is_circuit && !was_in_circuit =>
                    {
                        *total = total.saturating_add(time);
                        steps.end += 1;
                    }
                    _ => stops.push((place, time, step..step + 1)),
                }
                was_in_circuit = is_circuit;
            }
        }
        let stop = |(place, time, steps)| Stop {
            place,
            time: Decimal::new(time, self.time_decimals()),
            steps,
        };
        stops.into_iter().map(stop).collect()
    }
}

/// Where each step comes from, and where it goes.
fn moves(route: &Route<AnyPlace>) -> impl Iterator<Item = (AnyPlace, AnyPlace)> {
    route.places().zip(route.places().skip(1))
}
