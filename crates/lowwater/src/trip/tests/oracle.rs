//! A search of every (place, stops made, reserve) state, and the checks of a trip, stops and a reach against it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use fastrand::Rng;

use crate::plan::Plan;
use crate::trip::{Budget, quickest};
use crate::{Error, Map, Outcome, Place, Problem, Rules, Trip, TripOutcome};

/// Only a gain loop lifts the reserve this high on these maps, and no route needs as much.
const PLENTY: i64 = 400;

/// The earliest time of each (place, stops made, reserve).
type States<P> = BTreeMap<(P, usize, i64), u64>;

/// (from, to, gain, time)
pub(super) type Arc<P> = (P, P, i64, u64);

pub(super) struct Example<P> {
    arcs: Vec<Arc<P>>,
    start: P,
    opening_gain: i64,
    vias: Vec<P>,
    goals: Vec<P>,
    pub(super) floor: i64,
    pub(super) cap: Option<i64>,
    arrive: i64,
    pub(super) reserve: i64,
}

impl<P: Place> Example<P> {
    pub(super) fn new(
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
            vias: Vec::new(),
            goals,
            floor,
            cap,
            arrive: floor + rng.choice([0, 0, 7]).unwrap(),
            reserve,
        }
    }

    pub(super) fn rules(&self, rules: Rules<P>) -> Rules<P> {
        let rules = self.vias.iter().copied().fold(rules, Rules::via);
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

    /// The stops that have been made on entering a place.
    fn made_at(&self, place: P, made: usize) -> usize {
        made + self.vias[made..]
            .iter()
            .take_while(|&&via| via == place)
            .count()
    }

    /// Each state that can be reached alive.
    fn states(&self, start: P, held: i64) -> States<P> {
        let mut queue = BinaryHeap::from([Reverse((0, start, 0, held))]);
        let mut times = BTreeMap::new();
        while let Some(Reverse((time, place, made, held))) = queue.pop() {
            let made = self.made_at(place, made);
            let held = held.min(self.cap.unwrap_or(PLENTY));
            if held >= self.floor && !times.contains_key(&(place, made, held)) {
                times.insert((place, made, held), time);
                let onward = self.arcs.iter().filter(|arc| arc.0 == place);
                queue.extend(
                    onward
                        .map(|&(_, to, gain, more)| Reverse((time + more, to, made, held + gain))),
                );
            }
        }
        times
    }

    /// The time of the quickest arrival, and the most that one then holds.
    fn best_arrival(&self, states: &States<P>) -> Option<(u64, Reverse<i64>)> {
        let arrivals = states.iter().filter(|((place, made, held), _)| {
            self.goals.contains(place) && *made == self.vias.len() && *held >= self.arrive
        });
        arrivals
            .map(|(&(.., held), &time)| (time, Reverse(held)))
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
            vias: self.vias.clone(),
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
        let mut made = self.made_at(place, 0);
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
                made = self.made_at(place, made);
                assert!(held >= self.floor);
            }
            first += leg.path().len();
        }
        assert!(self.goals.contains(&place) && held >= self.arrive);
        assert_eq!(made, self.vias.len());
        (time, held)
    }

    /// Returns whether the quickest route of all does not survive, and another does.
    pub(super) fn check_trip<M: Map<Place = P>>(
        &self,
        map: &M,
        rules: &Rules<P>,
        seed: u64,
    ) -> bool {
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
        let is_bounded = states.keys().all(|&(.., held)| held < PLENTY);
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
            assert!(trip.is_proved(), "seed {seed}");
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
        let hurried = problem.max_labels(3).best_trip(self.reserve);
        let Ok(TripOutcome::Found(trip)) = hurried else {
            panic!("seed {seed}: {hurried:?}")
        };
        assert_eq!(self.replay(&trip).0, trip.time(), "seed {seed}");
        assert!(
            (trip.time_at_least()..=trip.time()).contains(&time),
            "seed {seed}"
        );
        time_with_no_limit < time
    }

    /// Adds stops, and checks the trip, the least start and the least cap. Returns whether there is a route.
    pub(super) fn check_stops<M: Map<Place = P>>(
        &mut self,
        map: &M,
        rules: Rules<P>,
        places: &[P],
        seed: u64,
    ) -> bool {
        let rng = &mut Rng::with_seed(!seed);
        self.vias = (0..rng.usize(1..4))
            .map(|_| *rng.choice(places).unwrap())
            .collect();
        let rules = self.rules(rules);
        self.check_trip(map, &rules, seed);
        let problem = Problem::new(map, &rules).unwrap();
        let least = problem.least_start().unwrap();
        assert_eq!(
            problem.table().unwrap().get(self.start),
            least,
            "seed {seed}"
        );
        match problem.solve().unwrap() {
            Outcome::Solved(solution) => {
                assert_eq!(Some(solution.least_start()), least, "seed {seed}");
                let least = solution.least_start();
                assert!(self.succeeds_with(least), "seed {seed}");
                assert!(!self.succeeds_with(least - 1), "seed {seed}");
                let replay = problem.replay(solution.route(), least).unwrap();
                assert!(replay.succeeds(), "seed {seed}");
                let stops = solution.vias().into_iter().map(|step| step.place());
                assert!(stops.eq(self.vias.iter().copied()), "seed {seed}");
            }
            Outcome::CapTooSmall { least_cap } => {
                for cap in [least_cap, least_cap - 1] {
                    self.cap = Some(cap);
                    assert_eq!(self.succeeds_with(cap), cap == least_cap, "seed {seed}");
                }
            }
            Outcome::NoRoute => {
                self.cap = None;
                assert!(!self.succeeds_with(PLENTY), "seed {seed}");
            }
        }
        least.is_some()
    }

    fn succeeds_with(&self, reserve: i64) -> bool {
        let states = self.states(self.start, reserve + self.opening_gain);
        reserve >= self.floor && self.best_arrival(&states).is_some()
    }

    pub(super) fn check_reach<M: Map<Place = P>>(
        &self,
        map: &M,
        rules: &Rules<P>,
        places: &[P],
        seed: u64,
    ) {
        let problem = Problem::new(map, rules).unwrap();
        let mut most = BTreeMap::new();
        // The states are in order, so each place's last is its most.
        most.extend(
            self.states(self.start, self.reserve + self.opening_gain)
                .into_keys()
                .map(|(place, _, held)| (place, held)),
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
