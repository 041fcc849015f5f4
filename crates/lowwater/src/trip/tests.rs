//! Trips and reach on many small maps, against a search of every (place, reserve) state.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use fastrand::Rng;

use super::front::Fronts;
use super::{Budget, quickest};
use crate::map::Solvable;
use crate::plan::Plan;
use crate::{
    Error, Gains, Graph, Grid, LayeredTerrain, Map, Moves, Node, Place, Pos, Problem, Rules,
    Terrain, Trip, TripOutcome, Vehicle,
};

/// Only a gain loop lifts the reserve this high on these maps, and no route needs as much.
const PLENTY: i64 = 400;

/// (from, to, gain, time)
type Arc<P> = (P, P, i64, u64);

struct Example<P> {
    arcs: Vec<Arc<P>>,
    start: P,
    opening_gain: i64,
    goals: Vec<P>,
    floor: i64,
    cap: Option<i64>,
    arrive: i64,
    reserve: i64,
}

impl<P: Place> Example<P> {
    fn new(
        rng: &mut Rng,
        places: &[P],
        arcs: Vec<Arc<P>>,
        opening_gain: impl Fn(P) -> i64,
    ) -> Self {
        let start = *rng.choice(places).unwrap();
        let floor = rng.i64(-3..=3);
        let cap = rng.bool().then(|| floor + rng.i64(5..40));
        let goals = (0..rng.usize(1..=2))
            .map(|_| *rng.choice(places).unwrap())
            .collect();
        let reserve = (floor + rng.i64(0..30)).min(cap.unwrap_or(PLENTY));
        Self {
            arcs,
            start,
            opening_gain: opening_gain(start),
            goals,
            floor,
            cap,
            arrive: floor + rng.choice([0, 0, 7]).unwrap(),
            reserve,
        }
    }

    fn rules(&self, rules: Rules<P>) -> Rules<P> {
        let rules = self
            .goals
            .iter()
            .copied()
            .fold(rules, Rules::goal)
            .start(self.start)
            .floor(self.floor);
        match self.cap {
            Some(cap) => rules.arrive(self.arrive).cap(cap),
            None => rules.arrive(self.arrive),
        }
    }

    /// The earliest time of each state that can be reached alive.
    fn states(&self, start: P, held: i64) -> BTreeMap<(P, i64), u64> {
        let mut queue = BinaryHeap::from([Reverse((0, start, held))]);
        let mut times = BTreeMap::new();
        while let Some(Reverse((time, place, held))) = queue.pop() {
            let held = held.min(self.cap.unwrap_or(PLENTY));
            if held >= self.floor && !times.contains_key(&(place, held)) {
                times.insert((place, held), time);
                let onward = self.arcs.iter().filter(|arc| arc.0 == place);
                queue.extend(
                    onward.map(|&(_, to, gain, more)| Reverse((time + more, to, held + gain))),
                );
            }
        }
        times
    }

    /// The time of the quickest arrival, and the most that one then holds.
    fn best_arrival(&self, states: &BTreeMap<(P, i64), u64>) -> Option<(u64, Reverse<i64>)> {
        let arrivals = states
            .iter()
            .filter(|((place, held), _)| self.goals.contains(place) && *held >= self.arrive);
        arrivals
            .map(|(&(_, held), &time)| (time, Reverse(held)))
            .min()
    }

    /// The time of the quickest route if nothing ever ran out.
    fn time_with_no_limit(&self) -> u64 {
        let arcs = self
            .arcs
            .iter()
            .map(|&(from, to, _, time)| (from, to, 0, time))
            .collect();
        let free = Self {
            arcs,
            goals: self.goals.clone(),
            arrive: self.floor,
            ..*self
        };
        free.best_arrival(&free.states(self.start, self.floor))
            .unwrap()
            .0
    }

    /// Walks a trip by the arcs that it names, and returns its time and its reserve at the end.
    fn replay(&self, trip: &Trip<P>) -> (u64, i64) {
        let cap = self.cap.unwrap_or(i64::MAX);
        let mut place = self.start;
        let mut held = cap.min(self.reserve + self.opening_gain);
        let mut time = 0;
        let mut first = 0;
        for leg in trip.solution().route().legs() {
            for (step, to) in (0..leg.repeat()).flat_map(|_| leg.path().enumerate()) {
                let between = || {
                    self.arcs
                        .iter()
                        .find(|arc| (arc.0, arc.1) == (place, to))
                        .unwrap()
                };
                let arc = trip
                    .arcs()
                    .get(first + step)
                    .map_or_else(between, |&arc| &self.arcs[arc]);
                assert_eq!((arc.0, arc.1), (place, to));
                (place, held, time) = (to, cap.min(held + arc.2), time + arc.3);
                assert!(held >= self.floor);
            }
            first += leg.path().len();
        }
        assert!(self.goals.contains(&place) && held >= self.arrive);
        (time, held)
    }

    /// Returns whether the quickest route of all does not survive, and another does.
    fn check_trip<M: Map<Place = P>>(&self, map: &M, rules: &Rules<P>, seed: u64) -> bool {
        let problem = Problem::new(map, rules).unwrap();
        let plan = Plan::new(rules, map.defaults()).unwrap();
        let states = self.states(self.start, self.reserve + self.opening_gain);
        let Some((time, Reverse(held))) = self.best_arrival(&states) else {
            match (
                problem.trip(self.reserve).unwrap(),
                problem.least_start().unwrap(),
            ) {
                (TripOutcome::ReserveTooSmall { least_start }, least) => {
                    assert_eq!(Some(least_start), least)
                }
                (TripOutcome::CapTooSmall { .. } | TripOutcome::NoRoute, None) => {}
                other => panic!("seed {seed}: {other:?}"),
            }
            return false;
        };
        let is_bounded = states.keys().all(|&(_, held)| held < PLENTY);
        let time_with_no_limit = self.time_with_no_limit();
        // With no labels at first, the priced bounds are always used.
        for at_first in [1, 100_000] {
            let found = quickest(map, &plan, self.reserve, |_| Budget {
                at_first,
                in_all: 100_000,
            });
            let Ok(Some(TripOutcome::Found(trip))) = found else {
                panic!("seed {seed}: {found:?}")
            };
            let (replayed, arrival) = self.replay(&trip);
            assert_eq!((trip.time(), replayed), (time, time), "seed {seed}");
            assert_eq!(
                trip.solution().replay().arrival(),
                arrival.into(),
                "seed {seed}"
            );
            assert!(
                arrival == held || !is_bounded,
                "seed {seed}: {arrival}, and not {held}"
            );
            assert_eq!(trip.time_with_no_limit(), time_with_no_limit, "seed {seed}");
        }
        match quickest(map, &plan, self.reserve, |places| Budget::new(places, 3)) {
            Ok(Some(TripOutcome::Found(trip))) => {
                assert_eq!(self.replay(&trip).0, time, "seed {seed}")
            }
            Err(Error::TooManyLabels {
                at_least, at_most, ..
            }) => {
                assert!(
                    (at_least..=at_most).contains(&time) && at_least < at_most,
                    "seed {seed}"
                )
            }
            other => panic!("seed {seed}: {other:?}"),
        }
        time_with_no_limit < time
    }

    fn check_reach<M: Map<Place = P>>(&self, map: &M, rules: &Rules<P>, places: &[P], seed: u64) {
        let problem = Problem::new(map, rules).unwrap();
        let mut most = BTreeMap::new();
        // The states are in order, so each place's last is its most.
        most.extend(
            self.states(self.start, self.reserve + self.opening_gain)
                .into_keys(),
        );
        if most.values().any(|&held| held == PLENTY) {
            return assert_eq!(
                problem.reach(self.reserve),
                Err(Error::Unbounded),
                "seed {seed}"
            );
        }
        let (reserves, margins) = problem.reach_with_margins(self.reserve).unwrap();
        for &place in places {
            assert_eq!(
                reserves.get(place),
                most.get(&place).copied(),
                "seed {seed}, {place:?}"
            );
            let gets_there =
                |held| held >= self.floor && self.best_arrival(&self.states(place, held)).is_some();
            match (reserves.get(place), margins.get(place)) {
                (Some(held), Some(margin)) => {
                    assert!(
                        gets_there(held - margin) && !gets_there(held - margin - 1),
                        "seed {seed}"
                    )
                }
                (held, margin) => assert!(
                    margin.is_none() && !held.is_some_and(gets_there),
                    "seed {seed}, {place:?}"
                ),
            }
        }
    }
}

fn random_graph(rng: &mut Rng) -> (Graph, Vec<Node>, Vec<Arc<Node>>) {
    let nodes: Vec<Node> = (0..rng.usize(2..9)).map(Node).collect();
    let top = rng.choice([0, 2, 9]).unwrap();
    let slowest = rng.choice([1, 9, 9]).unwrap();
    let mut arcs = Vec::new();
    for _ in 0..rng.usize(2..5 * nodes.len()) {
        let gain = rng.i64(-12..=top);
        // Quick arcs tend to cost more, or the quickest route would nearly always survive.
        let time = rng.u64(0..=slowest) * if gain < -5 { 1 } else { 4 };
        arcs.push((
            *rng.choice(&nodes).unwrap(),
            *rng.choice(&nodes).unwrap(),
            gain,
            time,
        ));
    }
    (timed_graph(nodes.len(), &arcs), nodes, arcs)
}

fn timed_graph(nodes: usize, arcs: &[Arc<Node>]) -> Graph {
    let gains: Vec<_> = arcs
        .iter()
        .map(|&(from, to, gain, _)| (from, to, gain))
        .collect();
    Graph::new(nodes, &gains)
        .unwrap()
        .with_times(arcs.iter().map(|arc| arc.3).collect())
        .unwrap()
}

fn cells(grid: &Grid<'_>) -> Vec<Pos> {
    let all = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Pos::new(row, col)));
    all.filter(|&at| grid.get(at).is_some()).collect()
}

/// Every step that the map allows between neighbours, or from a cell to itself.
fn steps(
    map: &impl Solvable<Pos>,
    places: &[Pos],
    moves: Moves,
    time: impl Fn(Pos, Pos) -> u64,
) -> Vec<Arc<Pos>> {
    let pairs = places
        .iter()
        .flat_map(|&from| places.iter().map(move |&to| (from, to)));
    let near =
        pairs.filter(|(from, to)| from.row.abs_diff(to.row) < 2 && from.col.abs_diff(to.col) < 2);
    near.filter_map(|(from, to)| Some((from, to, map.step_gain(from, to, moves)?, time(from, to))))
        .collect()
}

#[test]
fn graphs() {
    let mut slower = 0;
    for seed in 0..700 {
        let rng = &mut Rng::with_seed(seed);
        let (graph, nodes, arcs) = random_graph(rng);
        let example = Example::new(rng, &nodes, arcs, |_| 0);
        let rules = example.rules(Rules::new());
        slower += u32::from(example.check_trip(&graph, &rules, seed));
        if seed % 3 == 0 {
            example.check_reach(&graph, &rules, &nodes, seed);
        }
    }
    assert!(slower > 40, "{slower}");
}

#[test]
fn grids() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let cols = rng.usize(2..5);
        let top = rng.choice([0, 1, 4]).unwrap();
        let moves = *rng.choice(Moves::ALL).unwrap();
        let gains: Vec<i8> = (0..cols * rng.usize(1..4))
            .map(|at| {
                if at > 0 && rng.u8(..8) == 0 {
                    99
                } else {
                    rng.i8(-9..=top)
                }
            })
            .collect();
        let grid = Grid::new(gains, cols).unwrap().with_wall(99).unwrap();
        let places = cells(&grid);
        let example = Example::new(rng, &places, steps(&grid, &places, moves, |_, _| 1), |at| {
            grid.get(at).unwrap()
        });
        let rules = example.rules(Rules::new().moves(moves).gains(Gains::EveryVisit));
        example.check_trip(&grid, &rules, seed);
        example.check_reach(&grid, &rules, &places, seed);
    }
}

/// It regains on the way down, and no ground is too steep for it.
fn climber() -> Vehicle {
    Vehicle {
        regen_efficiency: 0.6,
        max_ground_slope: Some(90.0),
        ..Vehicle::default()
    }
}

/// So light that a move takes a few units.
fn feather() -> Vehicle {
    Vehicle {
        mass: 0.0005,
        rolling: 0.2,
        speed: 0.1,
        ..climber()
    }
}

#[test]
fn terrain() {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let cols = rng.usize(2..5);
        let moves = *rng.choice(Moves::ALL).unwrap();
        let heights = Grid::new(
            (0..cols * rng.usize(1..4))
                .map(|_| rng.i8(0..9))
                .collect::<Vec<_>>(),
            cols,
        )
        .unwrap();
        let places = cells(&heights);
        let chargers: Vec<Pos> = (0..rng.usize(..2))
            .map(|_| *rng.choice(&places).unwrap())
            .collect();
        let layered =
            LayeredTerrain::new(Terrain::new(&heights, 0, (3.0, 4.0), feather()).unwrap());
        let layered = layered.with_chargers(&chargers, 0.0003).unwrap();
        let seconds = |from: Pos, to: Pos| {
            [[60, 30], [40, 50]][from.row.abs_diff(to.row)][from.col.abs_diff(to.col)]
        };
        let arcs = steps(&layered.terrain(), &places, moves, |from, to| {
            seconds(from, to) * 1_000_000
        });
        let mut example = Example::new(rng, &places, arcs, |_| 0);
        if !chargers.is_empty() {
            example.cap.get_or_insert(example.floor + 40);
        }
        let rules = example.rules(Rules::new().moves(moves));
        example.check_trip(&layered.terrain(), &rules, seed);
        example.check_reach(&layered.terrain(), &rules, &places, seed);
    }
}

/// This map is large enough for the tile search.
#[test]
fn reach_is_the_table_of_the_reversed_map() {
    for seed in 0..6 {
        let rng = &mut Rng::with_seed(seed);
        let heights: Vec<i32> = (0..20 * 35).map(|_| rng.i32(0..300)).collect();
        let hills = Grid::new(&heights[..], 35).unwrap();
        let hollows =
            Grid::new(heights.iter().map(|height| -height).collect::<Vec<_>>(), 35).unwrap();
        let [forward, reversed] =
            [&hills, &hollows].map(|grid| Terrain::new(grid, 1, (30.0, 20.0), climber()).unwrap());
        let start = Pos::new(rng.usize(..20), rng.usize(..35));
        let cap = 40_000_000;
        let reserve = rng.i64(9_000_000..40_000_000);
        let reach = Problem::new(&forward, &Rules::new().start(start).cap(cap))
            .unwrap()
            .reach(reserve)
            .unwrap();
        let table = Problem::new(
            &reversed,
            &Rules::new().goal(start).cap(cap).arrive(cap - reserve),
        )
        .unwrap()
        .table()
        .unwrap();
        assert!(
            reach.iter().eq(table
                .iter()
                .map(|deficit| deficit.map(|deficit| cap - deficit))),
            "seed {seed}"
        );
        assert!(
            reach.iter().flatten().collect::<BTreeSet<_>>().len() > 20,
            "seed {seed}"
        );
    }
}

#[test]
fn a_front_keeps_the_most_held_by_each_time() {
    let rng = &mut Rng::with_seed(1);
    let mut fronts = Fronts::new(1).unwrap();
    let mut offered = Vec::new();
    for _ in 0..300 {
        let time = rng.u64(..40);
        let held = time + rng.u64(..20);
        if fronts
            .best_by(0, time)
            .is_none_or(|(_, earlier)| earlier < held)
        {
            fronts.insert(0, time, held).unwrap();
        }
        offered.push((time, held));
        for by in 0..40 {
            let best = offered
                .iter()
                .filter(|pair| pair.0 <= by)
                .max_by_key(|&&(time, held)| (held, Reverse(time)));
            assert_eq!(fronts.best_by(0, by), best.copied());
        }
    }
}

#[test]
fn refusals() {
    let untimed = Graph::new(1, &[]).unwrap();
    let grid = Grid::from_rows(&[[0, 5]]).unwrap();
    let rules = Rules::new().start(Node(0)).return_to_start();
    assert_eq!(
        Problem::new(&untimed, &rules).unwrap().trip(0),
        Err(Error::NoTimes)
    );
    let capped = Problem::new(&grid, &Rules::new().cap(9)).unwrap();
    for reserve in [0, 10] {
        assert_eq!(capped.reach(reserve), Err(Error::ReserveOutOfBounds));
        assert_eq!(capped.trip(reserve), Err(Error::ReserveOutOfBounds));
    }
    assert_eq!(
        Problem::new(&grid, &Rules::new())
            .unwrap()
            .reach(i64::MAX - 2),
        Err(Error::ReserveOverflow)
    );
    let potions = Problem::new(&grid, &Rules::new().moves(Moves::Four).gains(Gains::Once)).unwrap();
    assert_eq!(
        (potions.reach(1), potions.trip(1)),
        (Err(Error::Potions), Err(Error::Potions))
    );

    let [first, second, third] = [0, 1, 2].map(Node);
    let slow = timed_graph(
        3,
        &[(first, second, 0, 1 << 62), (second, third, 0, 1 << 62)],
    );
    assert_eq!(
        Problem::new(&slow, &Rules::new().start(first).goal(third))
            .unwrap()
            .trip(0),
        Err(Error::TimeOverflow)
    );
}
