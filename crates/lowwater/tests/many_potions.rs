//! More potions than can be ordered.

use fastrand::Rng;
use lowwater::{Error, Gains, Grid, MAX_POTIONS, Moves, Outcome, Pos, Problem, Rules};

const WALL: i64 = 999;

fn potions() -> Rules<Pos> {
    Rules::new().moves(Moves::Four).gains(Gains::Once)
}

#[test]
fn potions_behind_a_wall_change_nothing() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let open: Vec<i64> = (0..6).map(|_| rng.i64(-9..=6)).collect();
        let sealed = [&open[..], &[WALL; 3], &[5; 3 * MAX_POTIONS]].concat();
        let open = Grid::new(open, 3).unwrap();
        let sealed = Grid::new(sealed, 3).unwrap().with_wall(WALL).unwrap();
        let rules = potions()
            .moves(rng.choice([Moves::Four, Moves::Eight]).unwrap())
            .goal(Pos::new(1, 2))
            .cap(rng.i64(1..30));
        let open = Problem::new(&open, &rules).unwrap();
        let sealed = Problem::new(&sealed, &rules).unwrap();
        assert_eq!(
            sealed.least_start().unwrap(),
            open.least_start().unwrap(),
            "seed {seed}"
        );
        assert_eq!(
            sealed.solve().unwrap(),
            open.solve().unwrap(),
            "seed {seed}"
        );
        let expected = open
            .table()
            .unwrap()
            .iter()
            .chain([None; 3 + 3 * MAX_POTIONS])
            .collect::<Vec<_>>();
        assert!(sealed.table().unwrap().iter().eq(expected), "seed {seed}");
    }
}

#[test]
fn bounds_that_agree_are_the_answer() {
    // The potions lie past the goal, so they are of no use from the start. From (0,3) they are.
    let grid = Grid::new([&[-4, -3, 0, -1, -1][..], &[2; 30], &[-1]].concat(), 36).unwrap();
    let rules = potions().goal(Pos::new(0, 2));
    let problem = Problem::new(&grid, &rules).unwrap();
    assert_eq!(problem.least_start(), Ok(Some(8)));
    let solution = problem.solve().unwrap().solution().unwrap();
    assert_eq!(solution.least_start(), 8);
    assert!(problem.replay(solution.route(), 8).unwrap().succeeds());
    assert_eq!(
        problem.table(),
        Err(Error::TooManyPotions {
            count: 30,
            at_least: Some(8),
            at_most: Some(8)
        })
    );
    assert_eq!(
        Problem::new(&grid, &rules.cap(5)).unwrap().solve(),
        Ok(Outcome::CapTooSmall { least_cap: 8 })
    );
}

#[test]
fn tables_that_agree_are_the_table() {
    let grid = Grid::new([&[-4, -3][..], &[2; 30]].concat(), 32).unwrap();
    let table = Problem::new(&grid, &potions()).unwrap().table().unwrap();
    assert!(table.iter().flatten().eq([8, 4].into_iter().chain([1; 30])));
}

#[test]
fn the_least_cap_needs_only_its_own_bounds_to_agree() {
    // The least start depends on the potions, but the last cell sets the cap.
    let grid = Grid::new([&[1; 30][..], &[-50]].concat(), 31).unwrap();
    assert_eq!(
        Problem::new(&grid, &potions().cap(9)).unwrap().solve(),
        Ok(Outcome::CapTooSmall { least_cap: 51 })
    );
    let grid = Grid::new([&[-50][..], &[1; 30], &[-50]].concat(), 32).unwrap();
    let refusal = Error::TooManyPotions {
        count: 30,
        at_least: None,
        at_most: None,
    };
    assert_eq!(
        Problem::new(&grid, &potions().cap(9)).unwrap().solve(),
        Err(refusal)
    );
}
