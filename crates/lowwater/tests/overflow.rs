//! Needs near and past 64 bits: an answer is exact, and is refused only for a reason.

use std::ops::Range;

use fastrand::Rng;
use lowwater::{
    Error, Gains, Graph, Grid, Map, Moves, Node, Outcome, Pos, Problem, RowSource, Rules, Stream,
    Terrain, Vehicle, Visit,
};

const MAX: i128 = i64::MAX as i128;
const HUGE: i64 = -9_000_000_000_000_000_000;

struct Rows<'a>(&'a [Vec<i64>]);

impl RowSource for Rows<'_> {
    type Error = Error;

    fn rows(&self) -> usize {
        self.0.len()
    }

    fn cols(&self) -> usize {
        self.0[0].len()
    }

    fn read_upward(&self, rows: Range<usize>, visit: Visit<'_>) -> Result<(), Error> {
        rows.rev()
            .try_for_each(|row| visit(row, &Grid::from_rows(&self.0[row..=row])?))
    }
}

/// The right-down recurrence in 128 bits, with `limit` applied to each need.
fn wide_need(rows: &[Vec<i64>], floor: i128, limit: impl Fn(i128) -> Option<i128>) -> Option<i128> {
    let mut needs = vec![None; rows[0].len() + 1];
    needs[rows[0].len() - 1] = Some(floor);
    for row in rows.iter().rev() {
        for (col, &gain) in row.iter().enumerate().rev() {
            let next = needs[col].into_iter().chain(needs[col + 1]).min();
            needs[col] = next.and_then(|next| limit(floor.max(next - i128::from(gain))));
        }
    }
    needs[0]
}

/// The outcome, once `solve` is seen to agree with `least_start` and its route to succeed.
fn checked<M: Map>(map: &M, rules: &Rules<M::Place>) -> Result<Outcome<M::Place>, Error> {
    let problem = Problem::new(map, rules).unwrap();
    let outcome = problem.solve()?;
    let solution = outcome.clone().solution();
    assert_eq!(
        problem.least_start(),
        Ok(solution.as_ref().map(|solution| solution.least_start()))
    );
    if let Some(solution) = solution {
        let replay = problem
            .replay(solution.route(), solution.least_start())
            .unwrap();
        assert!(replay.succeeds() && replay.steps().eq(solution.replay().steps()));
    }
    Ok(outcome)
}

fn least<M: Map>(map: &M, rules: &Rules<M::Place>) -> Result<Option<i64>, Error> {
    Ok(checked(map, rules)?
        .solution()
        .map(|solution| solution.least_start()))
}

#[test]
fn extreme_numbers_are_exact_and_answered_where_they_fit() {
    let mut answered_past_overflow = 0;
    let mut refused = 0;
    for seed in 0..6000 {
        let rng = &mut Rng::with_seed(seed);
        let values = [i64::MIN, -i64::MAX, HUGE, -5, -1, 0, 0, 1, i64::MAX];
        let height = rng.usize(1..=3);
        let width = rng.usize(1..=3);
        let rows: Vec<Vec<i64>> = (0..height)
            .map(|_| (0..width).map(|_| rng.choice(values).unwrap()).collect())
            .collect();
        let floor = rng.choice([i64::MIN, -1, 0, 0, 1, 1, i64::MAX]).unwrap();
        let cap = rng
            .choice([
                None,
                None,
                Some(floor),
                Some(floor.saturating_add(9)),
                Some(i64::MAX),
            ])
            .unwrap();
        let grid = Grid::from_rows(&rows).unwrap();
        let rules = cap.into_iter().fold(Rules::new().floor(floor), Rules::cap);

        let under =
            |cap: i128| wide_need(&rows, floor.into(), |need| (need <= cap).then_some(need));
        let wide_cap = cap.map_or(i128::MAX, i128::from);
        let most = i128::from(floor) + MAX;
        let exact = under(wide_cap);
        // An answer is owed if the needs that do not fit make no difference, however small they are taken to be.
        let upper = under(wide_cap.min(most).min(MAX));
        let is_owed = wide_cap <= most
            || upper == wide_need(&rows, floor.into(), |need| Some(need.min(most)));

        let problem = Problem::new(&grid, &rules).unwrap();
        let source = Rows(&rows);
        let answer = problem.least_start();
        let stream = Stream::new(&source, &rules).unwrap();
        assert_eq!(stream.least_start(), answer, "seed {seed}");
        assert_eq!(stream.solve(), checked(&grid, &rules), "seed {seed}");
        let Ok(answer) = answer else {
            assert!(
                !is_owed && matches!(answer, Err(Error::Overflow { .. })),
                "seed {seed}"
            );
            refused += 1;
            continue;
        };
        assert_eq!(answer.map(i128::from), exact, "seed {seed}");
        answered_past_overflow += usize::from(problem.table().is_err());
        match problem.solve() {
            Ok(Outcome::CapTooSmall { least_cap }) => {
                assert!(
                    under(least_cap.into()).is_some() && under(i128::from(least_cap) - 1).is_none(),
                    "seed {seed}"
                );
            }
            Ok(outcome) => assert!(outcome.solution().is_some(), "seed {seed}"),
            Err(_) => assert_eq!(
                (answer, under(most.min(MAX))),
                (None, None),
                "seed {seed}: the least cap fits"
            ),
        }
    }
    assert!(
        answered_past_overflow > 200 && refused > 200,
        "{answered_past_overflow}, {refused}"
    );
}

/// Bellman-Ford in 128 bits. Gains are huge or absent, so that a loop pays in a few laps.
#[test]
fn extreme_graphs_are_exact() {
    let mut answered_past_overflow = 0;
    for seed in 0..4000 {
        let rng = &mut Rng::with_seed(seed);
        let values = [
            i64::MIN,
            -i64::MAX,
            -i64::MAX,
            -(1 << 62),
            -(1 << 61),
            0,
            1 << 61,
            i64::MAX,
        ];
        let values = &values[..rng.choice([6, 8]).unwrap()];
        let arcs: Vec<_> = (0..10)
            .map(|_| {
                (
                    Node(rng.usize(..6)),
                    Node(rng.usize(..6)),
                    *rng.choice(values).unwrap(),
                )
            })
            .collect();
        let mut needs = [Some(0), None, None, None, None, None];
        let settles = (0..200).any(|_| {
            let last = needs;
            for &(from, to, gain) in &arcs {
                let offer = needs[to.0].map(|need: i128| (need - i128::from(gain)).max(0));
                needs[from.0] = needs[from.0].into_iter().chain(offer).min();
            }
            needs == last
        });
        if !settles {
            continue;
        }
        let graph = Graph::new(6, &arcs).unwrap();
        let rules = Rules::new().start(Node(5)).goal(Node(0));
        let problem = Problem::new(&graph, &rules).unwrap();
        let answer = least(&graph, &rules);
        assert_eq!(answer.is_ok(), problem.least_start().is_ok(), "seed {seed}");
        match answer {
            Ok(answer) => {
                assert_eq!(answer.map(i128::from), needs[5], "seed {seed}");
                answered_past_overflow += usize::from(problem.table().is_err());
            }
            Err(_) => assert!(
                values.len() == 8 || needs[5] > Some(MAX),
                "seed {seed}: with only losses, it fits"
            ),
        }
    }
    assert!(answered_past_overflow > 200, "{answered_past_overflow}");
}

#[test]
fn a_need_off_the_route_stops_only_the_table() {
    let grid = |gain| {
        Grid::new(
            vec![-5, -5, gain, HUGE, HUGE, 0, HUGE, HUGE, 0, HUGE, HUGE, 0],
            3,
        )
        .unwrap()
    };
    let free = Rules::new().moves(Moves::Four);
    for (grid, rules) in [
        (grid(0), Rules::new()),
        (grid(0), free.clone()),
        (grid(1), free.clone().gains(Gains::EveryVisit)),
        (grid(1), free.gains(Gains::Once)),
    ] {
        assert_eq!(least(&grid, &rules), Ok(Some(11)), "{rules:?}");
        assert_eq!(
            checked(&grid, &rules.clone().cap(10)),
            Ok(Outcome::CapTooSmall { least_cap: 11 }),
            "{rules:?}"
        );
        assert!(
            matches!(
                Problem::new(&grid, &rules).unwrap().table(),
                Err(Error::Overflow { .. })
            ),
            "{rules:?}"
        );
    }
}

#[test]
fn a_far_cell_of_terrain_may_overflow() {
    let heights = Grid::from_rows(&[[0; 9]]).unwrap();
    let terrain = Terrain::new(&heights, 0, (10.0, 10.0), Vehicle::default()).unwrap();
    let rules = Rules::new().start(Pos::new(0, 7));
    let one_move = least(&terrain, &rules).unwrap().unwrap();
    let rules = rules.arrive(i64::MAX - one_move);
    assert_eq!(least(&terrain, &rules), Ok(Some(i64::MAX)));
    assert_eq!(
        checked(&terrain, &rules.clone().cap(5)),
        Ok(Outcome::CapTooSmall {
            least_cap: i64::MAX
        })
    );
    assert!(Problem::new(&terrain, &rules).unwrap().table().is_err());
}

#[test]
fn the_largest_loss_on_the_largest_need_is_not_taken_for_no_route() {
    let graph = Graph::new(
        3,
        &[(Node(0), Node(1), i64::MIN), (Node(1), Node(2), -i64::MAX)],
    )
    .unwrap();
    assert_eq!(
        least(&graph, &Rules::new().start(Node(0)).goal(Node(2))),
        Err(Error::Overflow { at: None })
    );
}
