//! Every rule on many tiny maps, against a forward search of (place, reserve, potions) states. It
//! skips a state only if it has been there with as much reserve, since more never hurts.

use std::collections::BTreeMap;

use fastrand::Rng;
use lowwater::{
    Error, Gains, Graph, Grid, Map, Moves, Node, Outcome, Pos, Problem, Route, Rules, Terrain,
    Vehicle,
};

/// More reserve than this never helps on the maps below.
const PLENTY: i64 = 130;

struct Oracle<P> {
    /// Each place, with what it gives as a start.
    places: Vec<(P, i64)>,
    /// For each place by its number, the ends and the gains of its arcs.
    arcs: Vec<Vec<(usize, i64)>>,
    goals: Vec<P>,
    floor: i64,
    arrive: i64,
    once: bool,
}

impl<P: lowwater::Place> Oracle<P> {
    fn survives(&self, start: P, reserve: i64, cap: i64) -> bool {
        let count = self.places.len();
        let start = self
            .places
            .iter()
            .position(|place| place.0 == start)
            .unwrap();
        // For each place and set of potions drunk, one more than the most that was held over the floor.
        let mut best = vec![0_u8; count << if self.once { count } else { 0 }];
        let mut to_enter = vec![(start, self.places[start].1, reserve, 0_usize)];
        while let Some((place, gain, reserve, drunk)) = to_enter.pop() {
            let potion = if self.once && gain > 0 { 1 << place } else { 0 };
            let reserve = cap.min(reserve + if drunk & potion != 0 { 0 } else { gain });
            let drunk = drunk | potion;
            let best = &mut best[drunk * count + place];
            if reserve - self.floor < i64::from(*best) {
                continue;
            }
            *best = u8::try_from(reserve - self.floor + 1).unwrap();
            if reserve >= self.arrive && self.goals.contains(&self.places[place].0) {
                return true;
            }
            for &(to, gain) in &self.arcs[place] {
                to_enter.push((to, gain, reserve, drunk));
            }
        }
        false
    }

    fn least_start(&self, start: P, cap: Option<i64>) -> Option<i64> {
        let reserves: Vec<i64> = (self.floor..cap.unwrap_or(PLENTY) + 1).collect();
        reserves
            .get(
                reserves.partition_point(|&reserve| {
                    !self.survives(start, reserve, cap.unwrap_or(PLENTY))
                }),
            )
            .copied()
    }

    /// Draws a start, goals and bounds, and holds the solver to the oracle under them.
    fn check<M: Map<Place = P>>(mut self, map: &M, rules: Rules<P>, rng: &mut Rng, seed: u64) {
        let places: Vec<P> = self.places.iter().map(|&(place, _)| place).collect();
        let start = *rng.choice(&places).unwrap();
        self.goals = (0..rng.usize(1..=2))
            .map(|_| *rng.choice(&places).unwrap())
            .collect();
        self.floor = rng.i64(-3..=3);
        self.arrive = self.floor + rng.choice([0, 0, 7]).unwrap();
        let cap = rng.bool().then(|| self.floor + rng.i64(3..20));
        let rules = self
            .goals
            .iter()
            .copied()
            .fold(rules, Rules::goal)
            .start(start)
            .floor(self.floor)
            .arrive(self.arrive);
        let problem = Problem::new(map, &cap.into_iter().fold(rules, Rules::cap)).unwrap();

        let table = problem.table().unwrap();
        for &place in &places {
            assert_eq!(
                table.get(place),
                self.least_start(place, cap),
                "seed {seed}, {place:?}"
            );
        }
        assert_eq!(problem.least_start(), Ok(table.get(start)), "seed {seed}");
        match problem.solve().unwrap() {
            Outcome::Solved(solution) => {
                let least = solution.least_start();
                let route = solution.route();
                assert_eq!(
                    (Some(least), route.start()),
                    (table.get(start), start),
                    "seed {seed}"
                );
                let with_laps = |laps: &dyn Fn(usize, u64) -> u64| {
                    let legs = route.legs().enumerate().flat_map(|(number, leg)| {
                        (0..laps(number, leg.repeat())).flat_map(move |_| leg.path())
                    });
                    Route::new(start, legs)
                };
                let folded = solution.replay();
                let unrolled = with_laps(&|_, laps| laps);
                let unrolled = problem.replay(&unrolled, least).unwrap();
                assert!(unrolled.succeeds() && folded.succeeds(), "seed {seed}");
                assert_eq!(
                    (
                        folded.arrival(),
                        folded.spilled(),
                        folded.tightest().reserve()
                    ),
                    (
                        unrolled.arrival(),
                        unrolled.spilled(),
                        unrolled.tightest().reserve()
                    )
                );
                for (spared, _) in route.legs().enumerate().filter(|(_, leg)| leg.repeat() > 1) {
                    let shorter = with_laps(&|number, laps| laps - u64::from(number == spared));
                    assert!(
                        !problem.replay(&shorter, least).unwrap().succeeds(),
                        "seed {seed}: a lap is not needed"
                    );
                }
            }
            Outcome::CapTooSmall { least_cap } => {
                let works = |cap| self.least_start(start, Some(cap)).is_some();
                assert!(
                    table.get(start).is_none() && works(least_cap) && !works(least_cap - 1),
                    "seed {seed}"
                );
            }
            _ => assert_eq!(self.least_start(start, None), None, "seed {seed}"),
        }
    }
}

fn oracle<P: lowwater::Place>(
    places: BTreeMap<P, i64>,
    arcs: Vec<(P, P, i64)>,
    once: bool,
) -> Oracle<P> {
    let from = |&place: &P| {
        arcs.iter()
            .filter(move |arc| arc.0 == place)
            .map(|arc| (places.range(..arc.1).count(), arc.2))
    };
    let arcs = places.keys().map(|place| from(place).collect()).collect();
    Oracle {
        arcs,
        places: places.into_iter().collect(),
        goals: Vec::new(),
        floor: 0,
        arrive: 0,
        once,
    }
}

fn moves_of(grid: &Grid<'_>, moves: Moves) -> Vec<(Pos, Pos)> {
    let cells: Vec<Pos> = (0..grid.rows())
        .flat_map(|row| (0..grid.cols()).map(move |col| Pos::new(row, col)))
        .collect();
    let is_move = |&(a, b): &(Pos, Pos)| {
        let (down, across) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
        let allowed = match moves {
            Moves::RightDown => down + across == 1 && b > a,
            Moves::Four => down + across == 1,
            _ => down.max(across) == 1,
        };
        allowed
            && [a, b, Pos::new(a.row, b.col), Pos::new(b.row, a.col)]
                .iter()
                .all(|&at| grid.get(at).is_some())
    };
    cells
        .iter()
        .flat_map(|&a| cells.iter().map(move |&b| (a, b)))
        .filter(is_move)
        .collect()
}

fn walled(
    rng: &mut Rng,
    rows: usize,
    cols: usize,
    values: std::ops::RangeInclusive<i16>,
) -> Grid<'static> {
    let cells: Vec<i16> = (0..rows * cols)
        .map(|at| {
            if at > 0 && rng.u8(..) < 30 {
                999
            } else {
                rng.i16(values.clone())
            }
        })
        .collect();
    Grid::new(cells, cols).unwrap().with_wall(999).unwrap()
}

#[test]
fn grids() {
    for seed in 0..2500 {
        let rng = &mut Rng::with_seed(seed);
        let rows = rng.usize(1..=3);
        let cols = rng.usize(1..=4);
        let top = rng.choice([0, 4, 9]).unwrap();
        let once = rng.bool();
        let grid = walled(rng, rows, cols, -9..=top);
        let moves = rng
            .choice([Moves::RightDown, Moves::Four, Moves::Four, Moves::Eight])
            .unwrap();
        let places = grid
            .iter()
            .enumerate()
            .filter_map(|(at, gain)| Some((Pos::new(at / cols, at % cols), gain?)))
            .collect();
        let arcs = moves_of(&grid, moves)
            .into_iter()
            .map(|(from, to)| (from, to, grid.get(to).unwrap()))
            .collect();
        let rules =
            Rules::new()
                .moves(moves)
                .gains(if once { Gains::Once } else { Gains::EveryVisit });
        oracle(places, arcs, once).check(&grid, rules, rng, seed);
    }
}

#[test]
fn graphs() {
    for seed in 0..6000 {
        let rng = &mut Rng::with_seed(seed);
        let nodes = rng.usize(1..=10);
        let top = rng.choice([0, 3, 9]).unwrap();
        let arcs: Vec<_> = (0..rng.usize(..=3 * nodes))
            .map(|_| {
                (
                    Node(rng.usize(..nodes)),
                    Node(rng.usize(..nodes)),
                    rng.i64(-9..=top),
                )
            })
            .collect();
        let graph = Graph::new(nodes, &arcs).unwrap();
        let mut by_origin = arcs.clone();
        by_origin.sort_by_key(|arc| arc.0);
        assert!(graph.arcs().eq(by_origin));
        oracle(
            (0..nodes).map(|node| (Node(node), 0)).collect(),
            arcs,
            false,
        )
        .check(&graph, Rules::new(), rng, seed);
    }
}

/// The grid's moves as a graph, with one more node that stands for having left the last cell.
fn as_graph(grid: &Grid<'_>, moves: Moves, scale: i64) -> (Graph, Node) {
    let node = |at: Pos| Node(at.row * grid.cols() + at.col);
    let exit = Node(grid.rows() * grid.cols());
    let mut arcs: Vec<_> = moves_of(grid, moves)
        .into_iter()
        .map(|(from, to)| (node(from), node(to), grid.get(from).unwrap() * scale))
        .collect();
    arcs.extend(
        grid.iter()
            .last()
            .unwrap()
            .map(|gain| (Node(exit.0 - 1), exit, gain * scale)),
    );
    (Graph::new(exit.0 + 1, &arcs).unwrap(), exit)
}

/// This reaches maps too large for the oracle. Under right-down it holds the search to the sweep.
#[test]
fn a_grid_agrees_with_its_graph_at_any_scale() {
    for seed in 0..120 {
        let rng = &mut Rng::with_seed(seed);
        let top = rng.i16(0..60);
        let cap = rng.i64(100..900);
        let scale = rng.choice([1, 1_000_000_007]).unwrap();
        let grid = walled(rng, 18, 30, -100..=top);
        let moves = rng.choice([Moves::RightDown, Moves::Four]).unwrap();
        let Ok(problem) = Problem::new(
            &grid,
            &Rules::new()
                .moves(moves)
                .gains(Gains::EveryVisit)
                .floor(0)
                .cap(cap),
        ) else {
            continue;
        };
        let (graph, exit) = as_graph(&grid, moves, scale);
        let on_graph = Problem::new(&graph, &Rules::new().goal(exit).cap(cap * scale))
            .unwrap()
            .table()
            .unwrap();
        assert!(
            problem
                .table()
                .unwrap()
                .iter()
                .map(|need| need.map(|need| need * scale))
                .eq(on_graph.iter().take(exit.0)),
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

#[test]
fn terrain_agrees_with_a_graph_of_its_moves() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let heights = walled(
            rng,
            5,
            6,
            if seed % 2 == 0 {
                -300..=300
            } else {
                -170..=170
            },
        );
        let moves = rng
            .choice([Moves::RightDown, Moves::Four, Moves::Eight])
            .unwrap();
        let mut vehicle = Vehicle::default();
        // A vehicle with no losses at all is the one on which rounding could invent a gain loop.
        (
            vehicle.rolling,
            vehicle.drive_efficiency,
            vehicle.regen_efficiency,
        ) = rng.choice([(0.03, 0.8, 0.6), (0.0, 1.0, 1.0)]).unwrap();
        vehicle.max_slope = rng.bool().then_some(40.0);
        vehicle.max_ground_slope = Some(90.0);
        let terrain = Terrain::new(&heights, 1, (30.0, 41.0), vehicle).unwrap();
        let cap = rng.i64(1..30) * 1_000_000;
        let problem = Problem::new(
            &terrain,
            &Rules::new().moves(moves).goal(Pos::new(0, 0)).cap(cap),
        )
        .unwrap();
        let arcs = moves_of(&heights, moves)
            .into_iter()
            .filter_map(|(from, to)| {
                let length = (30.0 * from.col.abs_diff(to.col) as f64)
                    .hypot(41.0 * from.row.abs_diff(to.row) as f64);
                let rise = (heights.get(to)? - heights.get(from)?) as f64 / 10.0;
                let work = 100.0 * 9.81 * (vehicle.rolling * length + rise) / 3600.0 * 1e6;
                let exact = if work > 0.0 {
                    -work / vehicle.drive_efficiency
                } else {
                    -work * vehicle.regen_efficiency
                };
                let gain = problem
                    .replay(&Route::new(from, [to]), 0)
                    .ok()
                    .map(|replay| replay.steps().last().unwrap().gain());
                assert_eq!(
                    gain.is_some(),
                    rise.abs().atan2(length).to_degrees() <= vehicle.max_slope.unwrap_or(90.0)
                );
                assert!(
                    (-1e-6..1.0 + 1e-6).contains(&(exact - gain? as f64)),
                    "seed {seed}: {exact} became {gain:?}"
                );
                Some((
                    Node(from.row * 6 + from.col),
                    Node(to.row * 6 + to.col),
                    gain?,
                ))
            });
        let graph = Graph::new(30, &arcs.collect::<Vec<_>>()).unwrap();
        let expected = Problem::new(&graph, &Rules::new().goal(Node(0)).cap(cap))
            .unwrap()
            .table()
            .unwrap();
        assert!(
            problem.table().unwrap().iter().eq(expected.iter()),
            "seed {seed}"
        );
        let from_corner = Problem::new(
            &terrain,
            &Rules::new()
                .moves(moves)
                .start(Pos::new(4, 5))
                .goal(Pos::new(0, 0))
                .cap(cap),
        )
        .unwrap();
        if heights.get(Pos::new(4, 5)).is_some() {
            let solution = from_corner.solve().unwrap().solution();
            assert_eq!(
                solution.as_ref().map(|solution| solution.least_start()),
                expected.get(Node(29))
            );
            assert!(
                solution.is_none_or(|solution| solution.replay().succeeds()),
                "seed {seed}"
            );
            assert_eq!(from_corner.least_start(), Ok(expected.get(Node(29))));
        }
    }
}

#[test]
fn any_number_of_laps_is_one_leg() {
    let [a, b, z] = [0, 1, 2].map(Node);
    let graph = Graph::new(3, &[(a, b, -1), (b, a, 2), (a, z, -i64::MAX)]).unwrap();
    let solution = Problem::new(&graph, &Rules::new().start(a).goal(z))
        .unwrap()
        .solve()
        .unwrap()
        .solution()
        .unwrap();
    assert_eq!(
        (solution.least_start(), solution.replay().arrival()),
        (1, 0)
    );
    assert!(
        solution.route().legs().len() <= 3
            && solution.route().step_count() == 2 * (i64::MAX as u128 - 1) + 1
    );
}

/// A lone cell offers to all eight around it, and many cells share each need.
#[test]
fn many_goals_on_level_ground() {
    let flat = Grid::new(vec![-1_i8; 81], 9).unwrap();
    let goals = (0..9).map(|at| Pos::new(1 + at / 3 * 3, 1 + at % 3 * 3));
    let table = Problem::new(
        &flat,
        &goals.fold(Rules::new().moves(Moves::Eight), Rules::goal),
    )
    .unwrap()
    .table();
    assert_eq!(table.unwrap().iter().flatten().sum::<i64>(), 9 * 2 + 72 * 3);
}

#[test]
fn ties_take_no_detour() {
    let solve = |grid: &Grid<'_>, rules: Rules<Pos>| {
        Problem::new(grid, &rules)
            .unwrap()
            .solve()
            .unwrap()
            .solution()
            .unwrap()
            .route()
            .step_count()
    };
    let flat = Grid::new(vec![0_i8; 63], 9).unwrap();
    assert_eq!(
        [Moves::Four, Moves::Eight].map(|moves| solve(&flat, Rules::new().moves(moves))),
        [14, 8]
    );
    // Both ways into the goal are as short, and both succeed. The lower one holds more.
    let two_ways = Grid::from_rows(&[[-9, 20, -3], [-30, -1, 0]]).unwrap();
    let problem = Problem::new(
        &two_ways,
        &Rules::new().moves(Moves::Four).gains(Gains::EveryVisit),
    )
    .unwrap();
    assert_eq!(
        problem
            .solve()
            .unwrap()
            .solution()
            .unwrap()
            .route()
            .places()
            .nth(2),
        Some(Pos::new(1, 1))
    );
    let needless = Grid::from_rows(&[[-9, 50, -1, -1], [-1, -1, -1, -1], [5, -1, 7, -1]]).unwrap();
    for gains in [Gains::Once, Gains::EveryVisit] {
        assert_eq!(
            solve(
                &needless,
                Rules::new()
                    .moves(Moves::Four)
                    .gains(gains)
                    .goal(Pos::new(0, 3))
            ),
            3
        );
    }
}

#[test]
fn potions_are_drunk_on_entering_and_only_if_needed() {
    const X: i64 = 999;
    let solve = |rows: &[&[i64]], rules: Rules<Pos>| {
        let grid = Grid::from_rows(rows).unwrap().with_wall(X).unwrap();
        let outcome = Problem::new(&grid, &rules.moves(Moves::Four).gains(Gains::Once))?.solve()?;
        Ok(outcome
            .solution()
            .map(|solution| (solution.least_start(), solution.route().step_count())))
    };
    // If the 3 could be left for the way back, a start of 3 would do.
    assert_eq!(
        solve(
            &[&[0, 3, -2, 9], &[X, -9, X, X]],
            Rules::new().cap(10).goal(Pos::new(1, 1))
        ),
        Ok(Some((7, 2)))
    );
    // The 20 is needed, and the 7 would only lower a need that is already met.
    let across = Rules::new().start(Pos::new(1, 0)).goal(Pos::new(1, 2));
    assert_eq!(
        solve(&[&[X, 20, X], &[-9, 12, -25], &[X, 7, X]], across),
        Ok(Some((10, 4)))
    );
    assert_eq!(
        solve(&[&[-(1 << 62), 1, -(1 << 62), -2]], Rules::new()),
        Err(Error::Overflow { at: None })
    );
}

#[test]
fn refusals() {
    let row: Vec<i8> = [5, -9].repeat(21);
    let grid = Grid::new(row, 42).unwrap();
    let refusal = |rules: Rules<Pos>| {
        Problem::new(&grid, &rules.moves(Moves::Four))
            .and_then(|problem| problem.least_start())
            .unwrap_err()
    };
    assert_eq!(
        refusal(Rules::new()),
        Error::GainsUnstated { at: Pos::new(0, 0) }
    );
    assert_eq!(
        refusal(Rules::new().gains(Gains::Once)),
        Error::TooManyPotions {
            count: 21,
            at_least: Some(85),
            at_most: Some(190)
        }
    );
    assert_eq!(
        Problem::new(&grid, &Rules::new().gains(Gains::Once))
            .unwrap()
            .least_start(),
        Ok(Some(85))
    );

    assert_eq!(
        Graph::new(1, &[(Node(0), Node(1), 0)]).unwrap_err(),
        Error::NoSuchNode(Node(1))
    );
    let graph = Graph::new(3, &[(Node(0), Node(1), -i64::MAX), (Node(1), Node(2), -1)]).unwrap();
    let refusal = |rules: Rules<Node>| {
        Problem::new(&graph, &rules)
            .and_then(|problem| problem.solve())
            .unwrap_err()
            .to_string()
    };
    assert!(refusal(Rules::new().start(Node(0))).contains("no default goal"));
    assert!(refusal(Rules::new().goal(Node(0))).contains("no default start"));
    assert!(refusal(Rules::new().goal(Node(0)).moves(Moves::Four)).contains("does not apply"));
    assert!(refusal(Rules::new().start(Node(0)).goal(Node(2))).contains("64 bits"));
}
