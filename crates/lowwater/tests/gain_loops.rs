//! Maps full of gain loops, too large for a search of states: their tables, and the work that they take.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fastrand::Rng;
use lowwater::{Gains, Graph, Grid, Map, Moves, Node, Outcome, Pos, Problem, Rules};

type Arc = (Node, Node, i64);

/// Level floor with traps, and one charger in `rarity` cells.
fn level(rng: &mut Rng, side: usize, rarity: u32) -> Grid<'static> {
    let cell = |_| {
        if rng.u32(..rarity) == 0 {
            rng.i64(1..=12)
        } else {
            -9 * i64::from(rng.u8(..10) < 3)
        }
    };
    Grid::new((0..side * side).map(cell).collect::<Vec<_>>(), side).unwrap()
}

/// Four arcs out of each node, of which this many in a hundred gain.
fn random_arcs(rng: &mut Rng, nodes: usize, gains: u8) -> Vec<Arc> {
    let arc = |at| {
        let sign = if rng.u8(..100) < gains { 1 } else { -1 };
        (
            Node(at / 4),
            Node(rng.usize(..nodes)),
            sign * rng.i64(1..=100),
        )
    };
    (0..4 * nodes).map(arc).collect()
}

/// The recurrence itself, lap by lap, until nothing changes.
fn plain_needs(nodes: usize, arcs: &[Arc], goal: Node, arrive: i64, cap: i64) -> Vec<Option<i64>> {
    let mut needs = vec![None; nodes];
    needs[goal.0] = Some(arrive);
    loop {
        let before = needs.clone();
        for &(from, to, gain) in arcs {
            let offer = needs[to.0]
                .map(|need| (need - gain).max(0))
                .filter(|&need| need <= cap);
            needs[from.0] = needs[from.0].into_iter().chain(offer).min();
        }
        if needs == before {
            return needs;
        }
    }
}

#[test]
fn graphs_agree_with_the_recurrence() {
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let nodes = 150;
        let gains = rng.u8(2..50);
        let cap = rng.choice([30, 150, 2000]).unwrap();
        let arcs = random_arcs(rng, nodes, gains);
        let graph = Graph::new(nodes, &arcs).unwrap();
        let rules = Rules::new()
            .start(Node(1))
            .goal(Node(0))
            .arrive(cap / 2)
            .cap(cap);
        let problem = Problem::new(&graph, &rules).unwrap();
        let needs = |cap_tried| plain_needs(nodes, &arcs, Node(0), cap / 2, cap_tried);
        assert!(
            problem.table().unwrap().iter().eq(needs(cap)),
            "seed {seed}"
        );
        match problem.solve().unwrap() {
            Outcome::Solved(solution) => assert!(solution.replay().succeeds(), "seed {seed}"),
            Outcome::CapTooSmall { least_cap } => {
                assert!(
                    needs(least_cap)[1].is_some() && needs(least_cap - 1)[1].is_none(),
                    "seed {seed}"
                );
            }
            _ => assert_eq!(needs(100_000)[1], None, "seed {seed}"),
        }
    }
}

#[test]
fn levels_agree_with_the_recurrence() {
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let side = 16;
        let rarity = rng.choice([3, 20, 100]).unwrap();
        let cap = rng.choice([9, 20, 200]).unwrap();
        let grid = level(rng, side, rarity);
        let exit = Node(side * side);
        let gain = |cell: usize| grid.get(Pos::new(cell / side, cell % side)).unwrap();
        let across = (0..exit.0)
            .filter(|cell| cell % side > 0)
            .map(|cell| (cell - 1, cell));
        let pairs = across.chain((side..exit.0).map(|cell| (cell - side, cell)));
        let mut arcs: Vec<_> = pairs
            .flat_map(|(a, b)| [(Node(a), Node(b), gain(a)), (Node(b), Node(a), gain(b))])
            .collect();
        arcs.push((Node(exit.0 - 1), exit, gain(exit.0 - 1)));
        let rules = Rules::new()
            .moves(Moves::Four)
            .gains(Gains::EveryVisit)
            .floor(0)
            .arrive(cap / 2)
            .cap(cap);
        let problem = Problem::new(&grid, &rules).unwrap();
        let needs = plain_needs(exit.0 + 1, &arcs, exit, cap / 2, cap);
        assert!(
            problem
                .table()
                .unwrap()
                .iter()
                .eq(needs[..exit.0].iter().copied()),
            "seed {seed}"
        );
        assert!(
            problem
                .solve()
                .unwrap()
                .solution()
                .is_none_or(|solution| solution.replay().succeeds()),
            "seed {seed}"
        );
    }
}

/// A search reports once for every 2^14 places that it scans, which counts its work without a clock.
fn scans<M: Map>(map: &M, rules: &Rules<M::Place>) -> usize {
    let reports = AtomicUsize::new(0);
    let watch = |_| {
        reports.fetch_add(1, Relaxed);
        ControlFlow::Continue(())
    };
    Problem::new(map, rules)
        .unwrap()
        .watch(&watch)
        .table()
        .unwrap();
    reports.into_inner() << 14
}

#[test]
fn each_place_is_scanned_a_few_times() {
    let rng = &mut Rng::with_seed(1);
    for moves in [Moves::Four, Moves::Eight] {
        let scans = scans(
            &level(rng, 200, 1000),
            &Rules::new().moves(moves).gains(Gains::EveryVisit),
        );
        assert!((1..=2 * 200 * 200).contains(&scans), "{moves:?}: {scans}");
    }
    let graph = Graph::new(20_000, &random_arcs(rng, 20_000, 30)).unwrap();
    let scans = scans(
        &graph,
        &Rules::new().goal(Node(0)).goal(Node(1)).arrive(10_000),
    );
    assert!((1..=10 * 20_000).contains(&scans), "{scans}");
}

/// Routes with laps are found in another order on maps of over 2^14 places.
#[test]
fn a_route_with_laps_on_a_large_level_needs_just_the_least_start() {
    for seed in 0..3 {
        let grid = level(&mut Rng::with_seed(seed), 130, 300);
        let rules = Rules::new()
            .moves(Moves::Four)
            .gains(Gains::EveryVisit)
            .cap(400)
            .arrive(350);
        let problem = Problem::new(&grid, &rules).unwrap();
        let solution = problem
            .solve()
            .unwrap()
            .solution()
            .expect("a charger can be reached");
        let survives = |reserve| {
            problem
                .replay(solution.route(), reserve)
                .unwrap()
                .succeeds()
        };
        assert!(
            solution.route().legs().any(|leg| leg.repeat() > 1),
            "seed {seed}"
        );
        assert!(
            survives(solution.least_start()) && !survives(solution.least_start() - 1),
            "seed {seed}"
        );
        assert_eq!(
            problem.table().unwrap().get(Pos::new(0, 0)),
            Some(solution.least_start()),
            "seed {seed}"
        );
    }
}
