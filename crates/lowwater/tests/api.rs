//! The library as a caller sees it: refusals, replays and stopping.

use std::ops::{ControlFlow, Range};

use lowwater::{
    Error, Grid, Outcome, Pos, Problem, Role, Route, RowSource, Rules, Stream, Visit, least_start,
    least_start_flat,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn malformed_grids_are_refused() {
    assert_eq!(least_start::<i32, Vec<i32>>(&[]), Err(Error::Empty));
    assert_eq!(least_start::<i32, _>(&[vec![]]), Err(Error::Empty));
    assert_eq!(
        least_start(&[vec![1, 2], vec![3]]),
        Err(Error::Ragged {
            row: 1,
            found: 1,
            expected: 2
        })
    );
    assert_eq!(least_start_flat(&[1, 2, 3], 0), Err(Error::Empty));
    assert_eq!(
        least_start_flat(&[1, 2, 3], 2),
        Err(Error::Ragged {
            row: 1,
            found: 1,
            expected: 2
        })
    );
}

#[test]
fn the_largest_need_is_answered_and_the_next_is_refused() {
    assert_eq!(least_start(&[[1 - i64::MAX]]), Ok(i64::MAX));
    let overflow = Error::Overflow {
        at: Some(Pos::new(0, 0)),
    };
    assert_eq!(least_start(&[[-i64::MAX]]), Err(overflow.clone()));
    assert_eq!(least_start(&[[i64::MIN]]), Err(overflow));
    let grid = Grid::from_rows(&[[5, -i64::MAX]]).unwrap();
    let problem = Problem::new(&grid, &Rules::new()).unwrap();
    assert_eq!(
        problem.table(),
        Err(Error::Overflow {
            at: Some(Pos::new(0, 1))
        })
    );
}

#[test]
fn contradictory_rules_are_refused_by_name() {
    let grid = Grid::from_rows(&[[0, 9, 0]]).unwrap().with_wall(9).unwrap();
    let refusal = |rules| {
        Problem::new(&grid, &rules)
            .and_then(|problem| problem.solve())
            .unwrap_err()
    };
    let wall = Pos::new(0, 1);
    let outside = Pos::new(1, 0);
    assert_eq!(
        refusal(Rules::new().cap(0)),
        Error::CapUnderFloor { cap: 0, floor: 1 }
    );
    assert_eq!(
        refusal(Rules::new().start(wall)),
        Error::OnWall {
            role: Role::Start,
            at: wall
        }
    );
    assert_eq!(
        refusal(Rules::new().goal(wall)),
        Error::OnWall {
            role: Role::Goal,
            at: wall
        }
    );
    assert_eq!(
        refusal(Rules::new().goal(outside)),
        Error::OffMap {
            role: Role::Goal,
            at: outside,
            rows: 1,
            cols: 3
        }
    );
    assert_eq!(
        refusal(Rules::new().floor(-2).arrive(i64::MAX)),
        Error::Overflow { at: None }
    );
    let table = Problem::new(&grid, &Rules::new().start(outside))
        .unwrap()
        .table()
        .unwrap();
    assert_eq!(table.iter().collect::<Vec<_>>(), [None, None, Some(1)]);
    assert_eq!(
        (
            table.rows(),
            table.cols(),
            table.max(),
            table.get(Pos::new(0, 3))
        ),
        (1, 3, Some(1), None)
    );
}

#[test]
fn several_wall_values_and_one_that_no_cell_can_hold() {
    let grid = Grid::from_rows(&[[1_i8, 2, 3]]).unwrap();
    let grid = [300, 1, 3]
        .into_iter()
        .try_fold(grid, Grid::with_wall)
        .unwrap();
    assert_eq!(grid.iter().collect::<Vec<_>>(), [None, Some(2), None]);
}

#[test]
fn a_replay_reports_the_tightest_point_and_the_spill() {
    let grid = Grid::from_rows(&[[-2, 30, -9, 4]]).unwrap();
    let problem = Problem::new(&grid, &Rules::new().cap(12)).unwrap();
    let route = Route::new(Pos::new(0, 0), (1..4).map(|col| Pos::new(0, col)));
    let replay = problem.replay(&route, 6).unwrap();
    let steps: Vec<_> = replay
        .steps()
        .map(|step| (step.gain(), step.reserve(), step.spilled()))
        .collect();
    assert_eq!(steps, [(-2, 4, 0), (30, 12, 22), (-9, 3, 0), (4, 7, 0)]);
    assert_eq!(
        (
            replay.tightest().place(),
            replay.spilled(),
            replay.arrival()
        ),
        (Pos::new(0, 2), 22, 7)
    );
    assert!(replay.succeeds());
    assert!(
        !problem.replay(&route, 13).unwrap().succeeds(),
        "the outset is over the cap"
    );
    assert!(
        !problem
            .replay(&Route::new(Pos::new(0, 0), []), 6)
            .unwrap()
            .succeeds(),
        "it stops short"
    );
    let leap = Route::new(Pos::new(0, 0), [Pos::new(0, 1), Pos::new(0, 3)]);
    assert_eq!(
        problem.replay(&leap, 6).unwrap_err(),
        Error::NoSuchMove { step: 2 }
    );
    let no_loop = Route::new(Pos::new(0, 0), []).then([Pos::new(0, 1)], 2);
    assert_eq!(
        problem.replay(&no_loop, 6).unwrap_err(),
        Error::BadRepeat { leg: 0, repeat: 2 }
    );
}

#[test]
fn a_watch_can_stop_the_threads() {
    let grid = Grid::new(vec![-1_i8; 4 << 20], 2048).unwrap();
    let stop = |done: f64| {
        if done > 0.3 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let problem = Problem::new(&grid, &Rules::new())
        .unwrap()
        .threads(3)
        .watch(&stop);
    assert_eq!(problem.least_start(), Err(Error::Stopped));
}

/// Three rows, of which it delivers the ones listed.
struct Listed(&'static [usize]);

impl RowSource for Listed {
    type Error = Error;

    fn rows(&self) -> usize {
        3
    }

    fn cols(&self) -> usize {
        1
    }

    fn read_upward(&self, _: Range<usize>, visit: Visit<'_>) -> Result<(), Error> {
        self.0
            .iter()
            .try_for_each(|&row| visit(row, &Grid::from_rows(&[[-1]])?))
    }
}

#[test]
fn a_source_that_skips_rows_is_caught() {
    let answer = |rows| Stream::new(&Listed(rows), &Rules::new())?.least_start();
    assert_eq!(answer(&[2, 1, 0]), Ok(Some(4)));
    let outcome = Stream::new(&Listed(&[2, 1, 0]), &Rules::new())
        .unwrap()
        .solve()
        .unwrap();
    assert_eq!(outcome.solution().unwrap().route().end(), Pos::new(2, 0));
    for rows in [
        &[][..],
        &[2, 0],
        &[1, 0],
        &[2, 1],
        &[2, 2, 1, 0],
        &[3, 2, 1, 0],
    ] {
        assert_eq!(answer(rows), Err(Error::SourceChanged), "{rows:?}");
    }
}

#[test]
fn a_route_reads_again_only_the_rows_that_were_not_kept() {
    /// A hundred rows of 5,000 bytes.
    struct Counted {
        bytes_to_keep: usize,
        rows_read: std::cell::Cell<usize>,
    }

    impl RowSource for Counted {
        type Error = Error;

        fn rows(&self) -> usize {
            100
        }

        fn cols(&self) -> usize {
            1250
        }

        fn read_upward(&self, rows: Range<usize>, visit: Visit<'_>) -> Result<(), Error> {
            self.rows_read.set(self.rows_read.get() + rows.len());
            rows.rev()
                .try_for_each(|row| visit(row, &Grid::from_rows(&[[-1_i32; 1250]])?))
        }

        fn bytes_to_keep(&self) -> usize {
            self.bytes_to_keep
        }
    }

    for (bytes_to_keep, rows_read) in [(0, 200), (104_999, 180), (2_000_000, 100)] {
        let source = Counted {
            bytes_to_keep,
            rows_read: 0.into(),
        };
        let outcome = Stream::new(&source, &Rules::new())
            .unwrap()
            .solve()
            .unwrap();
        assert_eq!(
            (
                outcome.solution().unwrap().least_start(),
                source.rows_read.get()
            ),
            (1350, rows_read)
        );
    }
}

#[test]
fn a_stream_reports_its_progress() {
    let seen = std::sync::Mutex::new(Vec::new());
    let watch = |done: f64| {
        seen.lock().unwrap().push((done * 3.0).round());
        ControlFlow::Continue(())
    };
    Stream::new(&Listed(&[2, 1, 0]), &Rules::new())
        .unwrap()
        .watch(&watch)
        .least_start()
        .unwrap();
    assert_eq!(seen.into_inner().unwrap(), [1.0, 2.0, 3.0]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_least_cap_works_and_one_less_does_not(cells in prop::collection::vec(-30..30_i32, 20), arrive in 0..20_i64) {
        let grid = Grid::new(cells, 5).unwrap();
        let solve = |cap| Problem::new(&grid, &Rules::new().arrive(arrive).cap(cap)).unwrap().solve().unwrap();
        let least = (1..).find(|&cap| solve(cap).solution().is_some()).unwrap();
        for cap in 1..least {
            prop_assert_eq!(solve(cap), Outcome::CapTooSmall { least_cap: least });
        }
    }
}
