//! Layered terrain, held to the same moves as a graph.

use fastrand::Rng;
use lowwater::{
    Cell, Error, Graph, Grid, LayeredTerrain, Moves, Node, Outcome, Pos, Preset, Problem, Route,
    Rules, Terrain, Vehicle,
};

fn layered<'g>(heights: &'g Grid<'g>) -> LayeredTerrain<'g> {
    let mut vehicle = Vehicle::default();
    vehicle.regen_efficiency = 0.6;
    LayeredTerrain::new(Terrain::new(heights, 0, (10.0, 10.0), vehicle).unwrap())
}

fn gain(terrain: &Terrain<'_>, moves: Moves, from: Pos, to: Pos) -> Option<i64> {
    let problem = Problem::new(terrain, &Rules::new().goal(from).moves(moves).cap(1 << 60)).ok()?;
    Some(problem.replay(&Route::new(from, [to]), 0).ok()?.arrival() as i64)
}

/// Every move and every lap at a charger.
fn as_graph(terrain: &Terrain<'_>, moves: Moves) -> Graph {
    let (rows, cols) = (terrain.heights().rows(), terrain.heights().cols());
    let mut arcs = Vec::new();
    for from in (0..rows * cols).map(|at| Pos::new(at / cols, at % cols)) {
        for row in from.row.saturating_sub(1)..rows.min(from.row + 2) {
            for col in from.col.saturating_sub(1)..cols.min(from.col + 2) {
                let gain = gain(terrain, moves, from, Pos::new(row, col));
                arcs.extend(gain.map(|gain| {
                    (
                        Node(from.row * cols + from.col),
                        Node(row * cols + col),
                        gain,
                    )
                }));
            }
        }
    }
    Graph::new(rows * cols, &arcs).unwrap()
}

#[test]
fn chargers_agree_with_gain_loops_on_a_graph() {
    let mut with_several_stops = 0;
    for seed in 0..120 {
        let mut rng = Rng::with_seed(seed);
        // One in six is large enough for the tile search.
        let (rows, cols) = if seed % 6 == 0 {
            (9, 33)
        } else {
            (rng.usize(1..4), rng.usize(2..20))
        };
        let heights = Grid::new(
            (0..rows * cols).map(|_| rng.i8(0..2)).collect::<Vec<_>>(),
            cols,
        )
        .unwrap();
        let chargers: Vec<Pos> = (0..rng.usize(1..=cols))
            .map(|_| Pos::new(rng.usize(..rows), rng.usize(..cols)))
            .collect();
        let layered = layered(&heights)
            .with_chargers(&chargers, [1.0, 3.0, 900.0][rng.usize(..3)])
            .unwrap();
        let terrain = layered.terrain();
        let moves = *rng.choice(Moves::ALL).unwrap();
        let cap = if rng.bool() {
            rng.i64(300_000..900_000)
        } else {
            1 << 60
        };

        let problem = Problem::new(&terrain, &Rules::new().moves(moves).cap(cap)).unwrap();
        let graph = as_graph(&terrain, moves);
        let expected = Problem::new(
            &graph,
            &Rules::new()
                .start(Node(0))
                .goal(Node(rows * cols - 1))
                .cap(cap),
        )
        .unwrap();
        assert!(
            problem
                .table()
                .unwrap()
                .iter()
                .eq(expected.table().unwrap().iter()),
            "seed {seed}"
        );
        match (problem.solve().unwrap(), expected.solve().unwrap()) {
            (Outcome::Solved(solution), Outcome::Solved(expected)) => {
                assert_eq!(
                    solution.least_start(),
                    expected.least_start(),
                    "seed {seed}"
                );
                assert!(
                    problem
                        .replay(solution.route(), solution.least_start())
                        .unwrap()
                        .succeeds(),
                    "seed {seed}"
                );
                with_several_stops += u32::from(
                    solution
                        .route()
                        .legs()
                        .filter(|leg| leg.repeat() > 1)
                        .count()
                        > 1,
                );
            }
            (outcome, expected) => assert_eq!(
                format!("{outcome:?}"),
                format!("{expected:?}"),
                "seed {seed}"
            ),
        }
    }
    assert!(with_several_stops > 5, "{with_several_stops}");
}

#[test]
fn a_move_takes_the_mean_of_two_coefficients_and_no_data_is_a_wall() {
    let heights = Grid::from_rows(&[[0, 0, 0]]).unwrap();
    let coefficients = Grid::from_rows(&[[1, 7, -9]])
        .unwrap()
        .with_wall(-9)
        .unwrap();
    let layered = layered(&heights).with_ground(&coefficients, 2).unwrap();
    let step = |col| {
        gain(
            &layered.terrain(),
            Moves::Eight,
            Pos::new(0, col),
            Pos::new(0, col + 1),
        )
    };
    // 100 kg × 9.81 × 0.04 × 10 m / 0.8 is 490.5 J.
    assert_eq!([step(0), step(1)], [Some(-136_250), None]);
}

#[test]
fn steep_ground_is_judged_by_the_bare_heights() {
    let heights = Grid::from_rows(&[[0, 10, 21, 21, 21, -1, 90]])
        .unwrap()
        .with_wall(-1)
        .unwrap();
    let closed = Grid::from_rows(&[[0, 0, 1, 0, 0, 0, 0]]).unwrap();
    let layered = layered(&heights)
        .avoiding(&closed)
        .unwrap()
        .with_max_ground_slope(45.0)
        .unwrap();
    let open: Vec<_> = layered.terrain().heights().iter().collect();
    assert_eq!(
        open,
        [Some(0), None, None, Some(21), Some(21), None, Some(90)]
    );
}

#[test]
fn steep_ground_agrees_with_a_look_at_each_neighbour() {
    fn grid_of<T: Cell>(cells: &[i64], cols: usize) -> Grid<'static> {
        Grid::new(
            cells
                .iter()
                .map(|&cell| T::try_from(cell).ok().unwrap())
                .collect::<Vec<_>>(),
            cols,
        )
        .unwrap()
    }
    type MakeGrid = fn(&[i64], usize) -> Grid<'static>;
    // The least that a type holds leaves no room under it for a wall.
    let kinds: [(MakeGrid, i64); 6] = [
        (grid_of::<i8>, 0),
        (grid_of::<i8>, i8::MIN.into()),
        (grid_of::<i16>, 500),
        (grid_of::<i32>, i32::MIN.into()),
        (grid_of::<i32>, -7),
        (grid_of::<i64>, 1 << 60),
    ];
    for seed in 0..240 {
        let mut rng = Rng::with_seed(seed);
        let (make_grid, lowest) = kinds[seed as usize % kinds.len()];
        let rows = rng.usize(1..6);
        let cols = if rng.bool() {
            rng.usize(1..4)
        } else {
            rng.usize(4..70)
        };
        // Most heights are the lowest, so that one neighbour often decides.
        let cells: Vec<i64> = (0..rows * cols)
            .map(|_| lowest + if rng.u8(..5) == 0 { rng.i64(0..22) } else { 0 })
            .collect();
        let wall = rng.bool().then_some(lowest + 21);
        let has_height = |at: usize| Some(cells[at]) != wall;
        let is_steep_between = |here: usize, there: usize| {
            let (down, across) = (
                (here / cols).abs_diff(there / cols),
                (here % cols).abs_diff(there % cols),
            );
            let length = f64::hypot(down as f64 * 15.0, across as f64 * 10.0);
            down <= 1
                && across <= 1
                && has_height(there)
                && cells[here].abs_diff(cells[there]) as f64 > length
        };
        let is_open = |at: usize| {
            has_height(at) && !(0..cells.len()).any(|there| is_steep_between(at, there))
        };
        let expected: Vec<_> = (0..cells.len())
            .map(|at| is_open(at).then_some(cells[at]))
            .collect();

        let heights = wall
            .into_iter()
            .fold(make_grid(&cells, cols), |grid, wall| {
                grid.with_wall(wall).unwrap()
            });
        let terrain = Terrain::new(&heights, 0, (10.0, 15.0), Vehicle::default()).unwrap();
        let layered = LayeredTerrain::new(terrain)
            .with_max_ground_slope(45.0)
            .unwrap();
        assert_eq!(
            layered.terrain().heights().iter().collect::<Vec<_>>(),
            expected,
            "seed {seed}"
        );
        for at in 0..cells.len() {
            let slope = layered.ground_slope(Pos::new(at / cols, at % cols));
            assert_eq!(
                slope.is_some_and(|slope| slope < 45.0001),
                is_open(at),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn gentle_ground_is_not_copied() {
    let heights = Grid::from_rows(&[[0, 5, 10]]).unwrap();
    assert!(std::ptr::eq(
        layered(&heights)
            .avoiding_steep_ground()
            .unwrap()
            .terrain()
            .heights(),
        &heights
    ));
}

#[test]
fn no_route_goes_over_ground_that_is_too_steep_for_the_vehicle() {
    // The step is 35°.
    let heights = Grid::from_rows(&[[0, 0, 7, 7]]).unwrap();
    let has_route = |terrain: &Terrain<'_>| {
        Ok(Problem::new(terrain, &Rules::new())?
            .least_start()?
            .is_some())
    };
    assert_eq!(
        has_route(&layered(&heights).terrain()),
        Err(Error::SteepGround)
    );
    assert_eq!(
        has_route(&layered(&heights).avoiding_steep_ground().unwrap().terrain()),
        Ok(false)
    );
    let mut climber = Vehicle::default();
    climber.max_slope = Some(40.0);
    assert_eq!(
        has_route(&Terrain::new(&heights, 0, (10.0, 10.0), climber).unwrap()),
        Ok(true)
    );
}

#[test]
fn a_charger_feeds_the_standing_load_and_needs_a_cap() {
    let heights = Grid::from_rows(&[[0]]).unwrap();
    let rover = LayeredTerrain::new(
        Terrain::new(&heights, 0, (10.0, 10.0), Preset::Rover.vehicle()).unwrap(),
    );
    let at = Pos::new(0, 0);
    assert!(rover.clone().with_chargers(&[at], 60.0).is_err());
    let charging = rover.with_chargers(&[at], 180.0).unwrap();
    assert_eq!(
        gain(&charging.terrain(), Moves::Four, at, at),
        Some(2_000_000)
    );
    let refusal = Problem::new(&charging.terrain(), &Rules::new()).unwrap_err();
    assert!(
        matches!(
            refusal,
            Error::Impossible {
                quantity: "cap",
                ..
            }
        ),
        "{refusal}"
    );
}

#[test]
fn a_road_costs_what_the_same_move_on_terrain_does() {
    let mut vehicle = Vehicle::default();
    (vehicle.speed, vehicle.drag, vehicle.standing_load) = (5.0, 0.5, 72.0);
    vehicle.regen_efficiency = 0.6;
    let heights = Grid::from_rows(&[[0, 0, -9]]).unwrap();
    let terrain = Terrain::new(&heights, 0, (100.0, 100.0), vehicle).unwrap();
    // Rolling takes 2943 J and air 750 J, over 0.8. The standing load takes 1440 J.
    assert_eq!(vehicle.gain_on_road(100.0, 0.0, None), Ok(Some(-1_682_292)));
    for (col, rise) in [(0, 0.0), (1, -9.0)] {
        let on_terrain = gain(
            &terrain,
            Moves::Four,
            Pos::new(0, col),
            Pos::new(0, col + 1),
        );
        assert_eq!(
            vehicle.gain_on_road(100.0, rise, Some(20.0)),
            Ok(on_terrain)
        );
    }
    assert_eq!(
        (Vehicle::lap_gain(600.0), vehicle.time_over(0.7)),
        (Ok(10_000_000), Ok(140_000))
    );
}

#[test]
fn layers_that_do_not_fit_are_refused() {
    let heights = Grid::from_rows(&[[0, 0]]).unwrap();
    let narrow = Grid::from_rows(&[[0]]).unwrap();
    let wrong_shape = Error::LayerShape {
        found: (1, 1),
        expected: (1, 2),
    };
    assert_eq!(
        layered(&heights).avoiding(&narrow).unwrap_err(),
        wrong_shape
    );
    assert_eq!(
        layered(&heights).with_ground(&narrow, 0).unwrap_err(),
        wrong_shape
    );
    let at = Pos::new(0, 1);
    let closed = Grid::from_rows(&[[0, -1]]).unwrap();
    assert_eq!(
        layered(&heights)
            .with_chargers(&[at], 9.0)
            .unwrap()
            .avoiding(&closed)
            .unwrap_err(),
        Error::BadCharger { at }
    );
    assert!(matches!(
        layered(&heights).with_ground(&closed, 2),
        Err(Error::Impossible { .. })
    ));
    assert!(matches!(
        layered(&heights).with_chargers(&[at], 0.0),
        Err(Error::Impossible { .. })
    ));
}

#[test]
fn each_row_is_steep_by_its_own_cell_size() {
    let heights = Grid::from_rows(&[[0, 5], [0, 5], [0, 5]]).unwrap();
    let narrowing = layered(&heights)
        .with_row_sizes(vec![(20.0, 50.0), (10.0, 50.0), (5.0, 50.0)])
        .unwrap();
    let gentle = narrowing.avoiding_steep_ground().unwrap();
    let open: Vec<_> = gentle.terrain().heights().iter().collect();
    assert_eq!(open, [Some(0), Some(5), Some(0), Some(5), None, None]);
    assert!((gentle.ground_slope(Pos::new(2, 0)).unwrap() - 45.0).abs() < 1e-9);
}
