//! Brute force checks the scalar sweep, and the scalar sweep checks every tuned path.

use std::num::NonZeroUsize;
use std::ops::Range;

use fastrand::Rng;

use super::shape::pieces;
use super::tile::{Borders, Limits, Tile};
use super::*;
use crate::backend::Backend;
use crate::grid::{Cell, Cells, with_cells};
use crate::plan::Defaults;
use crate::problem::Problem;
use crate::row_source::{RowSource, Visit};
use crate::rules::Rules;

const WALL: i64 = -7;

fn plan_for(grid: &Grid<'_>, rules: &Rules<Pos>) -> Plan<'static, Pos> {
    Plan::new(rules, Defaults::for_grid(grid.rows(), grid.cols())).unwrap()
}

/// The whole table by the scalar sweep alone: no tiles, no borders that stand for a goal.
fn specification(grid: &Grid<'_>, plan: &Plan<'_, Pos>) -> Result<Vec<u64>, Error> {
    let area = Area {
        rows: 0..grid.rows(),
        cols: 0..grid.cols(),
    };
    let limits = Limits {
        cap: plan.bounds.cap_slack(),
        arrive: plan.bounds.arrive_slack(),
        saturates: plan.saturates,
        dead_ends: true,
    };
    let mut record = Record::new(1);
    let below = &mut vec![NO_ROUTE; grid.cols()];
    let right = &mut vec![NO_ROUTE; grid.rows()];
    let borders = Borders {
        below,
        right,
        record: Some(record.begin(&area)),
    };
    with_cells!(&grid.cells, layout => {
        let tile = Tile { layout, top: 0, area: area.clone(), wall: grid.wall };
        scalar::sweep(&tile, &limits, borders, |at| plan.is_goal(at))?;
    });
    Ok(area
        .rows
        .flat_map(|row| record.row(row, &area.cols).to_vec())
        .collect())
}

/// Whether any route from `at` succeeds with `reserve`, by trying them all.
fn survives(grid: &Grid<'_>, plan: &Plan<'_, Pos>, at: Pos, reserve: i64) -> bool {
    let Some(gain) = grid.get(at) else {
        return false;
    };
    let reserve = (reserve + gain).min(plan.bounds.cap.unwrap_or(i64::MAX));
    let onward = [Pos::new(at.row + 1, at.col), Pos::new(at.row, at.col + 1)];
    reserve >= plan.bounds.floor
        && (plan.is_goal(at) && reserve >= plan.bounds.arrive
            || onward.iter().any(|&to| survives(grid, plan, to, reserve)))
}

fn random_grid<T: Cell>(
    rng: &mut Rng,
    rows: usize,
    cols: usize,
    gains: std::ops::RangeInclusive<i64>,
) -> Grid<'static> {
    let cells: Vec<T> = (0..rows * cols)
        .map(|_| T::try_from(rng.i64(gains.clone())).ok().unwrap())
        .collect();
    Grid::new(cells, cols).unwrap()
}

/// Walls, a cap, a floor and goals, each with some chance. `scale` is the size of a usual need.
fn random_rules(rng: &mut Rng, grid: Grid<'static>, scale: i64) -> (Grid<'static>, Rules<Pos>) {
    let grid = if rng.bool() {
        grid.with_wall(WALL).unwrap()
    } else {
        grid
    };
    let floor = rng.i64(-3..=3);
    let mut rules = Rules::new().floor(floor).arrive(floor + rng.i64(-1..=6));
    if rng.bool() {
        rules = rules.cap(floor.saturating_add(rng.i64(0..=scale)));
    }
    for _ in 0..rng.choice([0, 0, 1, 3]).unwrap() {
        rules = rules.goal(Pos::new(rng.usize(..grid.rows()), rng.usize(..grid.cols())));
    }
    if rng.bool() {
        rules = rules.goal(Pos::new(grid.rows() - 1, grid.cols() - 1));
    }
    (grid, rules)
}

#[test]
fn scalar_sweep_agrees_with_every_route_tried() {
    for seed in 0..3000 {
        let rng = &mut Rng::with_seed(seed);
        let (rows, cols) = (rng.usize(1..=4), rng.usize(1..=4));
        let grid = random_grid::<i8>(rng, rows, cols, -8..=6);
        let (grid, rules) = random_rules(rng, grid, 20);
        let plan = plan_for(&grid, &rules);
        for (index, slack) in specification(&grid, &plan).unwrap().into_iter().enumerate() {
            let at = Pos::new(index / cols, index % cols);
            let least = (plan.bounds.floor..=plan.bounds.cap.unwrap_or(70))
                .find(|&reserve| survives(&grid, &plan, at, reserve));
            assert_eq!(
                plan.bounds.need(slack, at),
                Ok(least),
                "seed {seed}, at {at}"
            );
        }
    }
}

/// Hands out a grid in slabs of one height, and lets some bytes of them be kept.
struct Slabs<'a>(&'a Grid<'a>, usize, usize);

impl RowSource for Slabs<'_> {
    type Error = Error;

    fn rows(&self) -> usize {
        self.0.rows()
    }

    fn cols(&self) -> usize {
        self.0.cols()
    }

    fn read_upward(&self, rows: Range<usize>, visit: Visit<'_>) -> Result<(), Error> {
        let whole_slabs =
            rows.start / self.1 * self.1..rows.end.next_multiple_of(self.1).min(self.rows());
        pieces(whole_slabs, self.1).try_for_each(|rows| {
            let cells: Vec<_> = self
                .0
                .iter()
                .skip(rows.start * self.cols())
                .take(rows.len() * self.cols())
                .collect();
            let wall = self.0.wall.unwrap_or(WALL);
            let slab = Grid::new(
                cells
                    .iter()
                    .map(|cell| cell.unwrap_or(wall))
                    .collect::<Vec<_>>(),
                self.cols(),
            )?;
            visit(
                rows.start,
                &if cells.contains(&None) {
                    slab.with_wall(wall)?
                } else {
                    slab
                },
            )
        })
    }

    fn bytes_to_keep(&self) -> usize {
        self.2
    }
}

/// The route that the contract asks for, read off a whole table.
fn route_from(table: &[u64], cols: usize, plan: &Plan<'_, Pos>) -> Option<Vec<Pos>> {
    let slack = |at: Pos| {
        table
            .get(at.row * cols + at.col)
            .filter(|_| at.col < cols)
            .map_or(NO_ROUTE, |&slack| slack)
    };
    let start = plan.start.filter(|&start| slack(start) != NO_ROUTE)?;
    let onward = |at: &Pos| {
        let to = [Pos::new(at.row, at.col + 1), Pos::new(at.row + 1, at.col)]
            .into_iter()
            .min_by_key(|&to| slack(to))?;
        (!plan.is_goal(*at) || slack(to) < plan.bounds.arrive_slack()).then_some(to)
    };
    Some(std::iter::successors(Some(start), onward).collect())
}

/// Holds the table to the specification on every back end, and the answer and the route on one of them.
fn check_tuned_paths(grid: &Grid<'_>, rules: &Rules<Pos>, rng: &mut Rng, case: &str) {
    let plan = plan_for(grid, rules);
    let expected = specification(grid, &plan);
    let whole = Area::between(Pos::new(0, 0), &plan.goals).unwrap();
    let backends = Backend::all();
    let for_route = backends[rng.usize(..backends.len())].0;
    for (name, backend) in backends {
        let tuning = Tuning {
            backend,
            threads: rng.usize(1..=4),
            tile_rows: rng.choice([5, 16, 32, 33, 1000]).unwrap(),
            tile_cols: rng.choice([29, 64, 1000, 1000]).unwrap(),
            checkpoint_cols: rng.choice([3, 32, 45, 1000]).unwrap(),
        };
        let case = format!("{case}, {name}, {tuning:?}");
        let table = tuned_table(grid, &whole, &plan, tuning);
        let Ok(expected) = &expected else {
            assert!(
                matches!(table, Err(Error::Overflow { at: Some(_) })),
                "{case}"
            );
            let plan = plan.saturating();
            assert!(
                tuned_table(grid, &whole, &plan, tuning) == specification(grid, &plan),
                "{case}"
            );
            continue;
        };
        assert!(table.as_ref() == Ok(expected), "{case}");
        if name != for_route {
            continue;
        }

        let start = plan.start.unwrap();
        let Some(area) = Area::between(start, &plan.goals) else {
            continue;
        };
        let slack = expected[start.row * grid.cols() + start.col];
        assert_eq!(
            strip::sweep(grid, &area, &plan, tuning, &()),
            Ok(slack),
            "{case}"
        );
        let Ok(problem) = Problem::new(grid, rules) else {
            continue;
        };
        if grid.get(start).is_none() || plan.bounds.need(slack, start).is_err() {
            continue;
        }
        let solution = tuned_solution(grid, &area, &plan, tuning).unwrap();
        let places = solution
            .as_ref()
            .map(|solution| solution.route().places().collect());
        assert_eq!(places, route_from(expected, grid.cols(), &plan), "{case}");
        if let Some(solution) = &solution {
            assert!(solution.replay().succeeds(), "{case}");
            assert!(
                problem
                    .replay(solution.route(), solution.least_start())
                    .unwrap()
                    .succeeds(),
                "{case}"
            );
            assert!(
                !problem
                    .replay(solution.route(), solution.least_start() - 1)
                    .unwrap()
                    .succeeds(),
                "{case}"
            );
        }
        let slabs = Slabs(
            grid,
            rng.usize(1..40),
            rng.usize(..4) * 3 * grid.rows() * grid.cols(),
        );
        assert_eq!(
            streamed::tuned_solution(&slabs, &area, &plan, tuning).map_err(|refusal| refusal.error),
            Ok(solution),
            "{case}"
        );
    }
}

#[test]
fn back_ends_of_this_processor_are_tested() {
    let mut names: Vec<_> = Backend::all().into_iter().map(|(name, _)| name).collect();
    println!("back ends under test: {}", names.join(", "));
    // It needs some thirty features, any of which a virtual machine may hide.
    names.retain(|&name| name != "AVX-512");
    // The standard library is the witness, since `Backend` could miss an instruction set.
    let mut expected = vec!["portable"];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        if is_x86_feature_detected!("sse4.2") {
            expected.push("SSE4.2");
        }
        if is_x86_feature_detected!("avx2") {
            expected.push("AVX2");
        }
    }
    if cfg!(target_arch = "aarch64") {
        expected.push("NEON");
    }
    assert_eq!(names, expected);
}

/// A kernel that gives up is never wrong, since the scalar sweep takes over. So that is tested too.
#[test]
fn narrow_lanes_give_up_only_on_what_does_not_fit() {
    let grid = random_grid::<i32>(&mut Rng::with_seed(1), 21, 40, -1000..=-1);
    let Cells::I32(layout) = &grid.cells else {
        unreachable!()
    };
    for (name, backend) in Backend::all() {
        for (wall, cap, under_goal, fits) in [
            (None, None, 0, true),
            (Some(WALL), None, 0, true),
            (Some(WALL), Some(5000), 0, true),
            (None, Some(i32::MAX as u64), i32::MAX as u64 - 9, true),
            (None, None, i32::MAX as u64 - 9, false),
            (None, None, 1 << 31, false),
        ] {
            let tile = Tile {
                layout,
                top: 0,
                area: Area {
                    rows: 0..21,
                    cols: 0..40,
                },
                wall,
            };
            let limits = Limits {
                cap,
                arrive: 0,
                saturates: false,
                dead_ends: wall.is_some() || cap.is_some(),
            };
            let below = &mut [NO_ROUTE; 40];
            let right = &mut [NO_ROUTE; 21];
            below[39] = under_goal;
            let borders = Borders {
                below,
                right,
                record: None,
            };
            let done = super::vector::sweep::<i32, i32>(
                backend,
                &tile,
                &limits,
                borders,
                &mut kernel::Buffers::default(),
            );
            assert_eq!(done, fits, "{name}, {wall:?}, {cap:?}, {under_goal}");
        }
    }
}

#[test]
fn only_large_wide_grids_get_threads() {
    let grid = random_grid::<i8>(&mut Rng::with_seed(1), 1, 1, 0..=0);
    let plan = Plan {
        threads: NonZeroUsize::new(8),
        ..plan_for(&grid, &Rules::new())
    };
    let threads = |(rows, cols)| {
        Tuning::for_answer(
            &Area {
                rows: 0..rows,
                cols: 0..cols,
            },
            &plan,
        )
        .threads
    };
    assert_eq!(
        [
            (1000, 1000),
            (99_999, 1000),
            (99_999, 1024),
            (2000, 2000),
            (9999, 9999)
        ]
        .map(threads),
        [1, 1, 2, 3, 8]
    );
}

#[test]
fn every_lane_and_band_edge() {
    let rng = &mut Rng::with_seed(1);
    for rows in (1..=18).chain(31..=34) {
        for cols in (1..=3).chain(26..=38).chain([63, 64, 65]) {
            let grid = random_grid::<i32>(rng, rows, cols, -1000..=300);
            check_tuned_paths(&grid, &Rules::new(), rng, &format!("{rows}x{cols}"));
        }
    }
}

#[test]
fn every_width_under_every_rule() {
    for seed in 0..280 {
        let rng = &mut Rng::with_seed(seed);
        let (rows, cols) = (rng.usize(1..70), rng.usize(1..150));
        // Losses outweigh gains, or the clamp would hide all but the cells nearest the start.
        let (grid, scale) = match seed % 7 {
            0 => (random_grid::<i8>(rng, rows, cols, -9..=3), 300),
            1 => (random_grid::<i8>(rng, rows, cols, -128..=127), 300),
            2 => (random_grid::<i16>(rng, rows, cols, -32768..=9000), 1 << 20),
            3 => (
                random_grid::<i32>(rng, rows, cols, -(1 << 26)..=1 << 24),
                1 << 32,
            ),
            4 => (
                random_grid::<i32>(rng, rows, cols, i32::MIN.into()..=i32::MAX.into()),
                1 << 33,
            ),
            5 => (random_grid::<i64>(rng, rows, cols, -30..=10), 900),
            _ => (
                random_grid::<i64>(rng, rows, cols, -(1 << 58)..=1 << 56),
                i64::MAX,
            ),
        };
        let (grid, mut rules) = random_rules(rng, grid, scale);
        if rng.bool() {
            rules = rules.start(Pos::new(rng.usize(..=rows / 2), rng.usize(..=cols / 2)));
        }
        check_tuned_paths(&grid, &rules, rng, &format!("seed {seed}"));
    }
}

/// One cell lifts a slack to just under, at or just over a lane's limit, and another wins it back.
#[test]
fn overflow_boundaries() {
    let rng = &mut Rng::with_seed(2);
    for over in -1..=1_i64 {
        for _ in 0..20 {
            let (rows, cols) = (rng.usize(4..40), rng.usize(28..50));
            let spike = rng.usize(1..rows * cols);
            let mut narrow = vec![0; rows * cols];
            (narrow[spike], narrow[rng.usize(..spike)]) = (-i32::MAX, i32::MAX);
            let mut wide = vec![0; rows * cols];
            (wide[spike], wide[rng.usize(..spike)]) = (-i64::MAX + 1, i64::MAX);
            let rules = Rules::new().floor(0);
            for rules in [rules.clone(), rules.cap(i64::from(i32::MAX) + over)] {
                let case = format!("{rows}x{cols}, spike {spike}, over {over}");
                check_tuned_paths(
                    &Grid::new(&narrow[..], cols).unwrap(),
                    &rules.clone().arrive(over.max(0)),
                    rng,
                    &case,
                );
                check_tuned_paths(
                    &Grid::new(&wide[..], cols).unwrap(),
                    &rules.arrive(over + 1),
                    rng,
                    &case,
                );
            }
        }
    }
}

/// Walls and dead ends beside cells whose slacks pass the lanes' limit, or only just fit.
#[test]
fn extreme_cells_among_walls() {
    let rng = &mut Rng::with_seed(4);
    for round in 0..60 {
        let (least, most) = if round % 2 == 0 {
            (i32::MIN.into(), i32::MAX.into())
        } else {
            (i64::MIN, i64::MAX)
        };
        // Among mild cells nothing overflows, and a wall of the least value stays in narrow lanes.
        let (low, high) = if round % 3 == 0 {
            (-9, 2)
        } else {
            (least + 1, most)
        };
        let values = [least, low, high, high, WALL, -1, -1, 0, 0, 0];
        let cells: Vec<i64> = (0..20 * 36).map(|_| rng.choice(values).unwrap()).collect();
        let narrow: Result<Vec<i32>, _> = cells.iter().map(|&cell| i32::try_from(cell)).collect();
        let grid = narrow
            .map_or_else(|_| Grid::new(cells, 36), |narrow| Grid::new(narrow, 36))
            .unwrap();
        let grid = grid.with_wall([WALL, least][round / 2 % 2]).unwrap();
        let open = Rules::new().floor(0);
        for rules in [open.clone().cap(most), open.clone().cap(most / 2), open] {
            check_tuned_paths(&grid, &rules, rng, &format!("round {round}"));
        }
    }
}

/// Through `slack`, which alone has a loop for a single row.
#[test]
fn thin_shapes_under_every_rule() {
    for seed in 0..2000 {
        let rng = &mut Rng::with_seed(seed);
        let rows = rng.choice([1, 1, 2, 4, 11]).unwrap();
        let cols = rng.usize(1..9);
        let (grid, scale) = match seed % 3 {
            0 => (random_grid::<i8>(rng, rows, cols, -9..=3), 40),
            1 => (
                random_grid::<i32>(rng, rows, cols, i32::MIN.into()..=1 << 30),
                1 << 34,
            ),
            _ => (
                random_grid::<i64>(rng, rows, cols, -(1 << 62)..=1 << 61),
                i64::MAX,
            ),
        };
        let (grid, mut rules) = random_rules(rng, grid, scale);
        if seed % 4 == 0 {
            rules = rules
                .floor(0)
                .cap(i64::MAX)
                .arrive(i64::MAX - rng.i64(0..=scale));
        } else if seed % 4 == 1 {
            rules = Rules::new().floor(0).arrive(i64::MAX - rng.i64(0..=scale));
        }
        let plan = plan_for(&grid, &rules).saturating();
        let expected = specification(&grid, &plan).unwrap()[0];
        assert_eq!(slack(&grid, &plan), Ok(expected), "seed {seed}");
    }
}

/// The least grid on which a problem uses two threads. `check_tuned_paths` tries more of them.
#[test]
fn a_large_grid_gives_the_same_result_on_two_threads() {
    let grid = random_grid::<i16>(&mut Rng::with_seed(3), 1024, 2048, -1000..=300);
    let plan = plan_for(&grid, &Rules::new());
    let expected = specification(&grid, &plan).unwrap();
    let problem = Problem::new(&grid, &Rules::new()).unwrap().threads(2);
    let solution = problem.solve().unwrap().solution().unwrap();
    assert_eq!(solution.least_start(), expected[0] as i64 + 1);
    assert_eq!(
        Some(solution.route().places().collect()),
        route_from(&expected, grid.cols(), &plan)
    );
}
