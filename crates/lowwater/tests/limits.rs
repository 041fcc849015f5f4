//! What is refused, and what is reported on the way, on every kind of map.

use std::ops::ControlFlow;
use std::sync::Mutex;

use lowwater::{
    Error, Gains, Graph, Grid, Map, Moves, Node, Pos, Problem, Role, Route, Rules, Terrain,
    Vehicle, least_start,
};

fn refusal<M: Map>(map: &M, rules: Rules<M::Place>) -> Error {
    Problem::new(map, &rules)
        .and_then(|problem| problem.solve())
        .unwrap_err()
}

#[test]
fn places_just_off_the_map() {
    let grid = Grid::from_rows(&[[1, 2], [3, 4], [5, 6]]).unwrap();
    let table = Problem::new(&grid, &Rules::new().floor(7))
        .unwrap()
        .table()
        .unwrap();
    assert_eq!((table.rows(), table.cols(), table.max()), (3, 2, Some(7)));
    let terrain = Terrain::new(&grid, 0, (10.0, 10.0), Vehicle::default()).unwrap();
    for at in [Pos::new(0, 2), Pos::new(3, 0)] {
        assert_eq!((grid.get(at), table.get(at)), (None, None));
        let off_map = Error::OffMap {
            role: Role::Start,
            at,
            rows: 3,
            cols: 2,
        };
        assert_eq!(refusal(&grid, Rules::new().start(at)), off_map);
        assert_eq!(refusal(&terrain, Rules::new().start(at)), off_map);
        let problem = Problem::new(&terrain, &Rules::new()).unwrap();
        assert_eq!(
            problem.replay(&Route::new(at, []), 0).unwrap_err(),
            Error::NoSuchMove { step: 0 }
        );
    }
    let graph = Graph::new(2, &[]).unwrap();
    assert_eq!(
        refusal(&graph, Rules::new().start(Node(0)).goal(Node(2))),
        Error::NoSuchNode(Node(2))
    );
}

#[test]
fn rules_that_a_map_cannot_follow() {
    let grid = Grid::from_rows(&[[0]]).unwrap();
    let terrain = Terrain::new(&grid, 0, (1.0, 1.0), Vehicle::default());
    let graph = Graph::new(1, &[]);
    let on_graph = Rules::new().start(Node(0)).goal(Node(0)).gains(Gains::Once);
    for error in [
        refusal(&terrain.unwrap(), Rules::new().gains(Gains::Once)),
        refusal(&graph.unwrap(), on_graph),
    ] {
        assert!(matches!(error, Error::DoesNotApply { .. }), "{error}");
    }
}

#[test]
fn an_overflow_names_its_cell_and_no_node() {
    assert_eq!(
        least_start(&[[0, i64::MIN]]).unwrap_err().to_string(),
        "the need at (0,1) is too large to hold in 64 bits"
    );
    let graph = Graph::new(2, &[(Node(0), Node(1), i64::MIN)]).unwrap();
    assert_eq!(
        refusal(&graph, Rules::new().start(Node(0)).goal(Node(1))),
        Error::Overflow { at: None }
    );
}

#[test]
fn a_replay_counts_its_laps_and_refuses_too_many() {
    let graph = Graph::new(1, &[(Node(0), Node(0), i64::MAX)]).unwrap();
    let problem = Problem::new(&graph, &Rules::new().goal(Node(0))).unwrap();
    let laps = |count| Route::new(Node(0), []).then([Node(0)], count);
    let shown: Vec<_> = problem
        .replay(&laps(5), 0)
        .unwrap()
        .steps()
        .map(|step| (step.lap(), step.laps()))
        .collect();
    assert_eq!(shown, [(1, 1), (1, 5), (5, 5)]);
    assert_eq!(
        problem.replay(&laps(u64::MAX), 0).unwrap_err(),
        Error::Overflow { at: None }
    );
    assert_eq!(
        problem.replay(&laps(0), 0).unwrap_err(),
        Error::BadRepeat { leg: 0, repeat: 0 }
    );
}

#[test]
fn a_replay_gives_a_potion_once() {
    let grid = Grid::from_rows(&[[5, -1]]).unwrap();
    let route = Route::new(Pos::new(0, 0), [1, 0, 1].map(|col| Pos::new(0, col)));
    let arrival = |gains| {
        let problem = Problem::new(&grid, &Rules::new().moves(Moves::Four).gains(gains)).unwrap();
        problem.replay(&route, 1).unwrap().arrival()
    };
    assert_eq!([Gains::Once, Gains::EveryVisit].map(arrival), [4, 9]);
}

/// Every method reports a fraction that rises, neither seldom nor for every cell, and can be stopped.
#[test]
fn a_watch_follows_every_method() {
    let with_gain = |gain| {
        Grid::new(
            (0..90_000)
                .map(|at| if at == 7 { gain } else { -1_i8 })
                .collect::<Vec<_>>(),
            300,
        )
    };
    let losses = with_gain(0).unwrap();
    let gains = with_gain(1).unwrap();
    let free = Rules::new().moves(Moves::Four);
    for (grid, rules) in [
        (&losses, Rules::new()),
        (&losses, free.clone()),
        (&gains, free.clone().gains(Gains::EveryVisit)),
        (&gains, free.gains(Gains::Once)),
    ] {
        let seen = Mutex::new(Vec::new());
        let watch = |done| {
            seen.lock().unwrap().push(done);
            ControlFlow::Continue(())
        };
        Problem::new(grid, &rules)
            .unwrap()
            .watch(&watch)
            .table()
            .unwrap();
        let seen = seen.into_inner().unwrap();
        assert!(
            (4..40).contains(&seen.len()) && seen[..4].is_sorted_by(|a, b| a < b),
            "{rules:?}: {seen:?}"
        );
        assert!(seen[0] > 0.0 && seen[0] < 0.3, "{rules:?}: {seen:?}");
        let stopped = Problem::new(grid, &rules)
            .unwrap()
            .watch(&|_| ControlFlow::Break(()))
            .solve();
        assert_eq!(stopped, Err(Error::Stopped));
    }
}
