//! Trips whose labels or laps are too many to check against every state.

use fastrand::Rng;
use lowwater::{Error, Graph, Node, Problem, Route, Rules, Trip, TripOutcome};

const SIDE: usize = 24;

/// Each arc is (from, to, gain, time).
fn timed_graph(nodes: usize, arcs: &[(usize, usize, i64, u64)]) -> Graph {
    let gains: Vec<_> = arcs
        .iter()
        .map(|&(from, to, gain, _)| (Node(from), Node(to), gain))
        .collect();
    Graph::new(nodes, &gains)
        .unwrap()
        .with_times(arcs.iter().map(|arc| arc.3).collect())
        .unwrap()
}

fn found(outcome: Result<TripOutcome<Node>, Error>) -> Trip<Node> {
    match outcome {
        Ok(TripOutcome::Found(trip)) => trip,
        other => panic!("{other:?}"),
    }
}

/// A square of two-way streets. Climbing costs what coming down gives back.
fn streets(rng: &mut Rng, relief: i64, chargers: usize, time_unit: u64) -> Graph {
    let heights: Vec<i64> = (0..SIDE * SIDE).map(|_| rng.i64(0..=relief)).collect();
    let mut arcs = Vec::new();
    for here in 0..SIDE * SIDE {
        let right = (here % SIDE + 1 < SIDE).then_some(here + 1);
        let below = (here + SIDE < SIDE * SIDE).then_some(here + SIDE);
        for there in [right, below].into_iter().flatten() {
            let cost = rng.i64(1..=100);
            let time = rng.u64(1..=100) * time_unit;
            let climb = heights[there] - heights[here];
            arcs.extend([
                (here, there, -cost - climb, time),
                (there, here, -cost + climb, time),
            ]);
        }
    }
    for _ in 0..chargers {
        let charger = rng.usize(..SIDE * SIDE);
        arcs.push((charger, charger, 50, 20 * time_unit));
    }
    timed_graph(SIDE * SIDE, &arcs)
}

#[test]
fn priced_bounds_keep_the_labels_few() {
    for (relief, chargers, time_unit) in [(0, 0, 1), (0, 0, 1000), (120, 0, 1), (0, 6, 1)] {
        let (reserve, few_labels) = if chargers == 0 {
            (1650, 900)
        } else {
            (1500, 2200)
        };
        for seed in 0..4 {
            let graph = streets(&mut Rng::with_seed(seed), relief, chargers, time_unit);
            let rules = Rules::new().start(Node(0)).goal(Node(SIDE * SIDE - 1));
            let problem = Problem::new(&graph, &rules).unwrap();
            let quickest = found(problem.trip(reserve));
            assert!(quickest.time() > quickest.time_with_no_limit());
            assert_eq!(
                found(problem.max_labels(few_labels).trip(reserve)).time(),
                quickest.time()
            );
        }
    }
}

#[test]
fn too_many_labels_are_refused_with_bounds() {
    // A subset-sum problem: each step pays its power of two in reserve or in time, so no label beats another.
    let arcs: Vec<_> = (0..12)
        .flat_map(|at| [(at, at + 1, -(2 << at), 0), (at, at + 1, 0, 2 << at)])
        .collect();
    let graph = timed_graph(13, &arcs);
    let rules = Rules::new().start(Node(0)).goal(Node(12));
    let problem = || Problem::new(&graph, &rules).unwrap();
    // Every sum is even, so the odd unit of the reserve is of no use.
    let reserve = 5001;
    let quickest = 8190 - 5000;
    assert_eq!(found(problem().trip(reserve)).time(), quickest);
    match problem().max_labels(200).trip(reserve) {
        Err(Error::TooManyLabels {
            limit: 200,
            at_least,
            at_most,
        }) => {
            assert!(
                (8190 - 5001..=quickest).contains(&at_least) && at_most >= quickest,
                "{at_least}, {at_most}"
            );
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_loop_that_takes_no_time_is_walked_by_arithmetic() {
    let far = 1_000_000_000_000_000;
    let [home, pump, goal] = [0, 1, 2].map(Node);
    // With no cap there are just enough laps, and under one as many as fill the reserve.
    for (lap_gain, cap, laps) in [
        (1, None, far),
        (3, None, far / 3 + 1),
        (2 * far, None, 1),
        (7, Some(2 * far), 2 * far / 7 + 1),
        (5, Some(2 * far + 1), 2 * far / 5),
    ] {
        let graph = timed_graph(
            3,
            &[
                (0, 1, lap_gain + 1, 0),
                (1, 0, -1, 0),
                (0, 2, -far, 1),
                (0, 2, 0, 2),
            ],
        );
        let mut rules = Rules::new().start(home).goal(goal);
        if let Some(cap) = cap {
            rules = rules.cap(cap);
        }
        let trip = found(Problem::new(&graph, &rules).unwrap().trip(0));
        let expected = Route::new(home, [])
            .then([pump, home], laps as u64)
            .then([goal], 1);
        assert_eq!(
            (trip.time(), trip.solution().route(), trip.arcs()),
            (1, &expected, &[0, 1, 2][..])
        );
    }
}

#[test]
fn laps_that_take_time_are_one_leg() {
    let [charger, goal] = [0, 1].map(Node);
    let graph = timed_graph(2, &[(0, 0, 4, 3), (0, 1, -18, 1)]);
    let trip = found(
        Problem::new(&graph, &Rules::new().start(charger).goal(goal))
            .unwrap()
            .trip(0),
    );
    let expected = Route::new(charger, []).then([charger], 5).then([goal], 1);
    assert_eq!(
        (trip.time(), trip.solution().route(), trip.arcs()),
        (16, &expected, &[0, 1][..])
    );
}

#[test]
fn a_quick_route_that_needs_over_64_bits_is_passed_over() {
    let huge = i64::MAX;
    let graph = timed_graph(
        5,
        &[
            (0, 1, 5, 1),
            (1, 2, -huge, 1),
            (2, 3, -huge, 1),
            (3, 4, -9, 1),
            (0, 4, -1, 50),
        ],
    );
    let trip = found(
        Problem::new(&graph, &Rules::new().start(Node(0)).goal(Node(4)).cap(99))
            .unwrap()
            .trip(10),
    );
    assert_eq!((trip.time(), trip.time_with_no_limit()), (50, 4));
}
