//! Trips, reach and stops on many small maps, against the oracle.

mod oracle;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use fastrand::Rng;

use self::oracle::{Arc, Example};
use super::front::Fronts;
use crate::map::Solvable;
use crate::{
    Error, Gains, Graph, Grid, LayeredTerrain, Moves, Node, Pos, Problem, Rules, Terrain,
    TripOutcome, Vehicle,
};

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
    let mut with_stops = 0;
    let mut slower = 0;
    for seed in 0..700 {
        let rng = &mut Rng::with_seed(seed);
        let (graph, nodes, arcs) = random_graph(rng);
        let mut example = Example::new(rng, &nodes, arcs, |_| 0);
        let rules = example.rules(Rules::new());
        slower += u32::from(example.check_trip(&graph, &rules, seed));
        if seed % 3 == 0 {
            example.check_reach(&graph, &rules, &nodes, seed);
        }
        if seed % 10 == 0 {
            with_stops += u32::from(example.check_stops(&graph, Rules::new(), &nodes, seed));
        }
    }
    assert!(slower > 40, "{slower}");
    assert!(with_stops > 15, "{with_stops}");
}

/// Roads over hills, on which only the chargers make gain loops. Each road is quick and dear or slow and thrifty.
fn hilly_roads(rng: &mut Rng) -> (Vec<Node>, Vec<Arc<Node>>) {
    let nodes: Vec<Node> = (0..rng.usize(6..14)).map(Node).collect();
    let heights: Vec<i64> = nodes.iter().map(|_| rng.i64(0..9)).collect();
    let mut arcs = Vec::new();
    for _ in 0..5 * nodes.len() {
        let from = rng.usize(..nodes.len());
        let to = (from + nodes.len() + rng.usize(..5) - 2) % nodes.len();
        let waste = rng.i64(0..8);
        let time = rng.u64(..4) + 3 * (7 - waste as u64);
        arcs.push((
            Node(from),
            Node(to),
            heights[from] - heights[to] - waste,
            time,
        ));
    }
    for _ in 0..rng.usize(1..6) {
        let charger = *rng.choice(&nodes).unwrap();
        arcs.push((charger, charger, rng.i64(2..6), rng.u64(..5)));
    }
    (nodes, arcs)
}

#[test]
fn chargers_under_a_tight_cap() {
    let mut slower = 0;
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let (nodes, arcs) = hilly_roads(rng);
        let graph = timed_graph(nodes.len(), &arcs);
        let mut example = Example::new(rng, &nodes, arcs, |_| 0);
        let room = rng.i64(7..16);
        example.cap = Some(example.floor + room);
        example.reserve = example.floor + rng.i64(room / 2..=room);
        slower += u32::from(example.check_trip(&graph, &example.rules(Rules::new()), seed));
        if seed % 4 == 0 {
            example.check_stops(&graph, Rules::new(), &nodes, seed);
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
        let mut example =
            Example::new(rng, &places, steps(&grid, &places, moves, |_, _| 1), |at| {
                grid.get(at).unwrap()
            });
        let of_the_map = Rules::new().moves(moves).gains(Gains::EveryVisit);
        let rules = example.rules(of_the_map.clone());
        example.check_trip(&grid, &rules, seed);
        example.check_reach(&grid, &rules, &places, seed);
        if seed % 2 == 0 {
            example.check_stops(&grid, of_the_map, &places, seed);
        }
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
        let chargers: Vec<Pos> = (0..rng.usize(..4))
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
        if seed % 3 == 0 {
            example.check_stops(&layered.terrain(), Rules::new().moves(moves), &places, seed);
        }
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
fn a_long_front_takes_pairs_at_its_beginning() {
    let mut fronts = Fronts::new(1).unwrap();
    for time in (1..=3000).rev() {
        fronts.insert(0, 10 * time, time).unwrap();
    }
    assert_eq!(fronts.best_by(0, 9), None);
    assert_eq!(fronts.best_by(0, 15_005), Some((15_000, 1500)));
    fronts.insert(0, 15, 2000).unwrap();
    assert_eq!(fronts.best_by(0, 20_009), Some((15, 2000)));
    assert_eq!(fronts.best_by(0, 20_010), Some((20_010, 2001)));
}

#[test]
fn a_loop_of_several_moves_is_one_leg() {
    let [start, other, goal] = [0, 1, 2].map(Node);
    let arcs = [
        (start, other, 1, 1),
        (other, start, 0, 1),
        (start, goal, -500, 1),
    ];
    let graph = timed_graph(3, &arcs);
    let problem = Problem::new(&graph, &Rules::new().start(start).goal(goal)).unwrap();
    let TripOutcome::Found(trip) = problem.best_trip(0).unwrap() else {
        panic!("it survives");
    };
    assert_eq!(trip.time(), 1001);
    let solution = trip.into_solution();
    let laps: Vec<u64> = solution.route().legs().map(|leg| leg.repeat()).collect();
    assert_eq!(laps, [500, 1]);
}

#[test]
fn a_reserve_past_64_bits_is_refused_and_not_cut_off() {
    const MUCH: i64 = 6_000_000_000_000_000_000;
    let [start, up, top, down, goal] = [0, 1, 2, 3, 4].map(Node);
    let arcs = [
        (start, up, MUCH, 1),
        (up, top, MUCH, 1),
        (top, down, -MUCH, 1),
        (down, goal, -MUCH, 1),
        (top, goal, 0, 1000),
        (start, goal, 0, 100),
    ];
    let graph = timed_graph(5, &arcs);
    let problem = Problem::new(&graph, &Rules::new().start(start).goal(goal)).unwrap();
    assert!(matches!(problem.best_trip(0), Err(Error::ReserveOverflow)));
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
