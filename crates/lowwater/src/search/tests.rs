//! The tile search on every back end, held to Dijkstra's method.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use fastrand::Rng;

use super::network::Network;
use super::query::{Extent, Search};
use super::tiles::surface::Surface;
use super::{dijkstra, route_without_laps, slacks_on_cells, tiles};
use crate::backend::Backend;
use crate::grid::lattice::Lattice;
use crate::map::Solvable;
use crate::map::grid::network::{GainCells, Losses};
use crate::map::terrain::network::Slopes;
use crate::plan::Plan;
use crate::{Cell, Error, Gains, Grid, LayeredTerrain, Moves, Pos, Rules, Terrain, Vehicle};

const WALL: i64 = i8::MIN as i64;
/// The least slack that the narrow table does not hold, and the least key that narrow lanes do not.
const NARROW_LIMIT: i64 = crate::slack_table::NARROW_LIMIT as i64;

/// Shapes that end just before, on and just after a tile's edge, and thin ones.
const SHAPES: [(usize, usize); 8] = [
    (16, 16),
    (17, 31),
    (32, 15),
    (30, 33),
    (1, 260),
    (270, 1),
    (2, 140),
    (47, 18),
];

struct Example {
    cells: Vec<i64>,
    cols: usize,
    has_walls: bool,
    rules: Rules<Pos>,
    start: usize,
}

impl Example {
    /// `amount` is about the cost of one move.
    fn new(rng: &mut Rng, mut cell: impl FnMut(&mut Rng) -> i64, amount: i64) -> Self {
        let (rows, cols) = SHAPES[rng.usize(..SHAPES.len())];
        let walls_in_100 = [0, 0, 5, 30][rng.usize(..4)];
        let mut cells: Vec<i64> = (0..rows * cols)
            .map(|_| {
                if rng.u32(..100) < walls_in_100 {
                    WALL
                } else {
                    cell(rng)
                }
            })
            .collect();
        let mut rules = Rules::new()
            .floor(0)
            .gains(Gains::EveryVisit)
            .moves([Moves::Four, Moves::Eight][rng.usize(..2)]);
        for _ in 0..rng.usize(1..4) {
            // Half of the goals are where tiles meet.
            let (row, col) = (rng.usize(..rows), rng.usize(..cols));
            let (row, col) = if rng.bool() {
                (row, col)
            } else {
                (row / 15 * 15, col / 15 * 15)
            };
            cells[row * cols + col] = cell(rng);
            rules = rules.goal(Pos::new(row, col));
        }
        if rng.bool() {
            rules = rules
                .cap(rng.i64(0..=20) * amount)
                .arrive(rng.i64(0..=amount));
        }
        let start = rng.usize(..cells.len());
        cells[start] = cell(rng);
        Self {
            cells,
            cols,
            has_walls: walls_in_100 > 0,
            rules,
            start,
        }
    }

    fn grid_of<T: Cell>(&self) -> Option<Grid<'static>> {
        let cells = self.cells.iter().map(|&cell| T::try_from(cell).ok());
        Grid::new(cells.collect::<Option<Vec<T>>>()?, self.cols).ok()
    }

    /// In the narrowest type, since tiles read each in its own way.
    fn grid(&self) -> Grid<'static> {
        let grid = (self.grid_of::<i8>())
            .or_else(|| self.grid_of::<i16>())
            .or_else(|| self.grid_of::<i32>())
            .or_else(|| self.grid_of::<i64>())
            .unwrap();
        if self.has_walls {
            grid.with_wall(WALL).unwrap()
        } else {
            grid
        }
    }

    fn lattice(&self, moves: Moves) -> Lattice<'_, i64> {
        Lattice {
            cells: &self.cells,
            cols: self.cols,
            wall: self.has_walls.then_some(WALL),
            moves,
        }
    }

    /// Returns whether the tile search finished the table by itself.
    fn check(
        &self,
        network: &impl Network,
        surface: &impl Surface,
        plan: &Plan<'_, Pos>,
        case: &str,
    ) -> bool {
        let start = self.start;
        let search = &Search::on(network, plan, self.cols).unwrap();
        let expected = dijkstra::slacks(network, search, Extent::All).unwrap();
        let route_by = |slacks: &[u64]| {
            route_without_laps::<Pos>(network, search, slacks, start, self.cols).unwrap()
        };
        let as_far_as_the_route = dijkstra::slacks(network, search, Extent::Route(start)).unwrap();
        assert_eq!(
            route_by(&as_far_as_the_route),
            route_by(&expected),
            "{case}"
        );

        if !tiles::applies(surface, plan.moves, search) {
            let table = slacks_on_cells(network, surface, plan.moves, search, Extent::All);
            assert_eq!(table.unwrap().into_wide(), expected, "{case}");
            return false;
        }
        let mut has_finished = true;
        for (name, backend) in Backend::all() {
            let mut by_tiles = |extent| {
                let mut table = tiles::empty_table(surface).unwrap();
                let unscanned =
                    tiles::lower(backend, surface, plan.moves, search, extent, &mut table).unwrap();
                has_finished &= unscanned.is_empty();
                if unscanned.is_empty() {
                    return table.into_wide();
                }
                dijkstra::lower(network, search, extent, table.into_wide(), unscanned).unwrap()
            };
            assert_eq!(by_tiles(Extent::All), expected, "{case} on {name}");
            // Where to stop is decided apart from the vectors, so one back end will do for that.
            if name == "portable" {
                let slacks = by_tiles(Extent::Slack(start));
                assert_eq!(slacks[start], expected[start], "{case}");
                let slacks = by_tiles(Extent::Route(start));
                assert_eq!(route_by(&slacks), route_by(&expected), "{case}");
            }
        }
        has_finished
    }

    fn check_losses(&self, case: &str) -> bool {
        let grid = self.grid();
        let plan = Plan::new(&self.rules, grid.defaults()).unwrap();
        self.check(
            &GainCells {
                lattice: self.lattice(plan.moves),
                counts_gains: false,
            },
            &Losses(&grid),
            &plan,
            case,
        )
    }

    fn check_terrain(&self, terrain: Terrain<'_>, case: &str) -> bool {
        let plan = Plan::new(&self.rules, terrain.defaults()).unwrap();
        self.check(
            &Slopes {
                lattice: self.lattice(plan.moves),
                terrain,
            },
            &terrain,
            &plan,
            case,
        )
    }
}

#[test]
fn tiles_agree_with_dijkstra_on_losses() {
    let mut finished = 0;
    for seed in 0..30 {
        let rng = &mut Rng::with_seed(seed);
        let most = [1, 3, 100, 1 << 40][rng.usize(..4)];
        finished += u32::from(
            Example::new(rng, |rng| rng.i64(-most..=1), most).check_losses(&format!("seed {seed}")),
        );
    }
    assert_eq!(finished, 30);
}

/// Slacks pass the limit in the first tile, in a later one, or by single cells that pass it alone.
#[test]
fn slacks_that_outgrow_32_bits_go_on_in_64() {
    for seed in 0..20 {
        let rng = &mut Rng::with_seed(seed);
        let most = 1 << rng.u32(23..=29);
        let huge = [NARROW_LIMIT - 1, NARROW_LIMIT, (1 << 31) - 1, 1 << 32];
        let has_huge = rng.bool();
        let cell = |rng: &mut Rng| match rng.usize(..60) {
            at @ ..4 if has_huge => -huge[at],
            _ => rng.i64(-most..=0),
        };
        assert!(Example::new(rng, cell, 4 * most).check_losses(&format!("seed {seed}")));
    }
}

/// The only route crosses two cells whose losses add up to just under, at or just over a limit.
#[test]
fn a_slack_or_a_cap_at_the_limit_of_32_bits_is_exact() {
    let rng = &mut Rng::with_seed(0);
    for limit in [NARROW_LIMIT, 2 * NARROW_LIMIT + 1, 1 << 32] {
        for total in limit - 1..=limit + 1 {
            for cap in [None, Some(total - 1), Some(total)] {
                let cols = 17;
                let mut cells = vec![0; 16 * cols];
                let first = rng.i64(0..=1) * rng.i64(0..=total);
                cells[3 * cols..4 * cols].fill(-first);
                cells[9 * cols..10 * cols].fill(first - total);
                let mut rules = Rules::new()
                    .floor(0)
                    .moves(Moves::Four)
                    .goal(Pos::new(0, 0));
                if let Some(cap) = cap {
                    rules = rules.cap(cap);
                }
                let example = Example {
                    start: cells.len() - 1,
                    cells,
                    cols,
                    has_walls: false,
                    rules,
                };
                assert!(example.check_losses(&format!("{total} under {cap:?}")));
            }
        }
    }
}

#[test]
fn slacks_that_outgrow_floats_are_left_to_dijkstra() {
    let mut finished = 0;
    for seed in 0..16 {
        let rng = &mut Rng::with_seed(seed);
        let most = [1 << 48, 1 << 50, 1 << 52][rng.usize(..3)];
        finished += u32::from(
            Example::new(rng, |rng| rng.i64(-most..=0), most).check_losses(&format!("seed {seed}")),
        );
    }
    assert!(finished < 12, "{finished} were finished on floats");
}

#[test]
fn a_maze_is_left_to_dijkstra() {
    // One corridor that turns at every cell, and crosses from tile to tile.
    let (rows, cols) = (3, 3000);
    let is_open = |row: usize, col: usize| {
        col.is_multiple_of(2) || row == if col % 4 == 1 { 0 } else { rows - 1 }
    };
    let cells = (0..rows * cols)
        .map(|at| {
            if is_open(at / cols, at % cols) {
                -1
            } else {
                WALL
            }
        })
        .collect();
    let rules = Rules::new().moves(Moves::Four).goal(Pos::new(0, 0));
    assert!(
        !Example {
            cells,
            cols,
            has_walls: true,
            rules,
            start: 40
        }
        .check_losses("the maze")
    );
}

#[test]
fn tiles_agree_with_dijkstra_on_terrain() {
    for seed in 0..28 {
        let rng = &mut Rng::with_seed(seed);
        let base = [0, -100, 1 << 60][rng.usize(..3)];
        let relief = [0, 30, 3000][rng.usize(..3)];
        // The heavier vehicles take the keys within a tile past 32 bits.
        let mass = [100, 100, 10_000, 300_000][rng.usize(..4)];
        let example = Example::new(rng, |rng| base + rng.i64(0..=relief), 10_000 * mass);
        let vehicle = Vehicle {
            mass: mass as f64,
            rolling: [0.0, 0.03, rng.f64()][rng.usize(..3)],
            drive_efficiency: [1.0, 0.8][rng.usize(..2)],
            regen_efficiency: [0.0, 0.6, 1.0][rng.usize(..3)],
            max_slope: rng.bool().then_some(40.0),
            speed: 4.0,
            drag: [0.0, 0.5][rng.usize(..2)],
            standing_load: [0.0, 40.0][rng.usize(..2)],
            ..Vehicle::default()
        };
        let grid = example.grid();
        let mut layered =
            LayeredTerrain::new(Terrain::new(&grid, 2, (10.0, 17.3), vehicle).unwrap());
        if seed % 2 == 0 {
            let sizes = (0..grid.rows()).map(|_| (5.0 + 10.0 * rng.f64(), 12.0 + 10.0 * rng.f64()));
            layered = layered.with_row_sizes(sizes.collect()).unwrap();
        }
        if rng.bool() {
            let coefficients: Vec<i16> = example.cells.iter().map(|_| rng.i16(0..300)).collect();
            layered = layered
                .with_ground(&Grid::new(coefficients, example.cols).unwrap(), 3)
                .unwrap();
        }
        assert!(example.check_terrain(layered.terrain(), &format!("seed {seed}")));
    }
}

#[test]
fn a_goal_may_be_in_the_last_cell_of_the_last_tile() {
    for (rows, cols) in [(16, 16), (31, 16), (16, 31)] {
        let rules = Rules::new()
            .moves(Moves::Four)
            .goal(Pos::new(rows - 1, cols - 1));
        let example = Example {
            cells: vec![-1; rows * cols],
            cols,
            has_walls: false,
            rules,
            start: 0,
        };
        assert!(example.check_losses(&format!("{rows}x{cols}")));
    }
}

#[test]
fn a_switchback_is_found_in_every_direction() {
    let vehicle = Vehicle {
        max_slope: Some(40.0),
        ..Vehicle::default()
    };
    for (turn_row, start_col) in [(4, 4), (4, 6), (6, 4), (6, 6)] {
        // The start is beside the goal, but too far above it. The only route turns in the next row.
        let goal = 5 * 16 + 5;
        let turn = turn_row * 16 + start_col;
        let start = 5 * 16 + start_col;
        let mut cells = vec![1000; 16 * 16];
        (cells[goal], cells[turn], cells[start]) = (0, 5, 10);
        let rules = Rules::new()
            .floor(0)
            .moves(Moves::Eight)
            .goal(Pos::new(5, 5));
        let example = Example {
            cells,
            cols: 16,
            has_walls: false,
            rules,
            start,
        };
        let grid = example.grid();
        let terrain = Terrain::new(&grid, 0, (10.0, 10.0), vehicle).unwrap();
        assert!(example.check_terrain(terrain, &format!("by ({turn_row}, {start_col})")));
    }
}

#[test]
fn a_search_for_one_start_does_not_stop_at_the_first_route() {
    // The start shares a tile with the goal, behind a ridge. The way round is through the next tile.
    let cols = 31;
    let height = |row: usize, col: usize| if row == 8 && col < 20 { 150 } else { 100 };
    let mut cells: Vec<i64> = (0..16 * cols)
        .map(|at| height(at / cols, at % cols))
        .collect();
    // A pit far away gives every other cell a potential.
    cells[cols - 1] = 0;
    let rules = Rules::new().floor(0).goal(Pos::new(10, 12));
    let example = Example {
        cells,
        cols,
        has_walls: false,
        rules,
        start: 6 * cols + 12,
    };
    let grid = example.grid();
    let vehicle = Vehicle {
        regen_efficiency: 0.6,
        ..Vehicle::default()
    };
    assert!(example.check_terrain(
        Terrain::new(&grid, 0, (10.0, 10.0), vehicle).unwrap(),
        "the ridge"
    ));
}

#[test]
fn terrain_that_tiles_cannot_take_is_left_to_dijkstra() {
    let rng = &mut Rng::with_seed(0);
    let rules = Rules::new().floor(0).goal(Pos::new(15, 15));
    for (case, decimals, rules) in [
        ("heights with more digits than a float", 16, rules.clone()),
        (
            "a goal that needs more than a float holds",
            0,
            rules.clone().arrive((1 << 53) + 1),
        ),
        (
            "moves that cannot be made back",
            0,
            rules.moves(Moves::RightDown),
        ),
    ] {
        let cells = (0..16 * 16)
            .map(|_| rng.i64(0..3 * 10_i64.pow(decimals)))
            .collect();
        let example = Example {
            cells,
            cols: 16,
            has_walls: false,
            rules,
            start: 0,
        };
        let grid = example.grid();
        let terrain =
            Terrain::new(&grid, decimals as u8, (10.0, 10.0), Vehicle::default()).unwrap();
        assert!(!example.check_terrain(terrain, case), "{case}");
    }
}

/// Calls `check` with a map of losses up to `most`, and a search with more threads than there are cores.
fn with_many_threads(
    seed: u64,
    most: i64,
    check: impl Fn(&GainCells<'_, i64>, &Losses<'_>, Search<'_>),
) {
    let rng = &mut Rng::with_seed(seed);
    let side = 150;
    // Many goals make a long front at once, which the further threads wait for.
    let mut rules = Rules::new().moves([Moves::Four, Moves::Eight][seed as usize % 2]);
    for _ in 0..30 {
        rules = rules.goal(Pos::new(rng.usize(..side), rng.usize(..side)));
    }
    let example = Example {
        cells: (0..side * side).map(|_| rng.i64(-most..0)).collect(),
        cols: side,
        has_walls: false,
        rules,
        start: 0,
    };
    let grid = example.grid();
    let plan = Plan::new(&example.rules, grid.defaults()).unwrap();
    let network = GainCells {
        lattice: example.lattice(plan.moves),
        counts_gains: false,
    };
    let search = Search {
        threads: std::thread::available_parallelism().unwrap().get() + 6,
        ..Search::on(&network, &plan, side).unwrap()
    };
    check(&network, &Losses(&grid), search);
}

/// The larger losses outgrow the narrow table, and then floats, while other tiles are being visited.
#[test]
fn more_threads_than_cores_agree_with_dijkstra() {
    for (seed, most) in (0..).zip([100, 100, 1 << 27, 1 << 28, 1 << 50]) {
        with_many_threads(seed, most, |network, losses, search| {
            let moves = network.lattice.moves;
            let by_tiles =
                |extent| slacks_on_cells(network, losses, moves, &search, extent).unwrap();
            let expected = dijkstra::slacks(network, &search, Extent::All).unwrap();
            assert!(
                by_tiles(Extent::All).iter().eq(expected.clone()),
                "seed {seed}"
            );
            assert_eq!(
                by_tiles(Extent::Slack(0)).get(0),
                Some(expected[0]),
                "seed {seed}"
            );
        });
    }
}

#[test]
fn a_watch_that_stops_or_panics_ends_every_thread() {
    with_many_threads(0, 100, |network, losses, mut search| {
        let by_tiles = |search: &Search<'_>| {
            slacks_on_cells(network, losses, Moves::Four, search, Extent::All)
        };
        search.report = Rc::new(|_, _| Err(Error::Stopped));
        assert_eq!(by_tiles(&search), Err(Error::Stopped));
        search.report = Rc::new(|_, _| panic!("in the watch"));
        assert!(catch_unwind(AssertUnwindSafe(|| by_tiles(&search))).is_err());
    });
}
