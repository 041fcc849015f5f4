//! Limits on memory: the system's, under which an abort fails the test, and `Problem::max_memory`.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use lowwater::{Error, Gains, Graph, Grid, Map, Moves, Node, Problem, Rules, Terrain, Vehicle};

const STEPS: usize = 40_000;
/// Smaller requests always succeed: they do not grow with the route.
const LARGE: usize = 2 * STEPS;

static USED: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);
static LIMIT: AtomicUsize = AtomicUsize::new(usize::MAX);
/// The counts are shared by all threads, so tests take turns.
static TURN: Mutex<()> = Mutex::new(());

struct Limited;

#[global_allocator]
static ALLOCATOR: Limited = Limited;

#[allow(unsafe_code)]
// SAFETY: every request is passed unchanged to the system's allocator, or refused with null.
unsafe impl GlobalAlloc for Limited {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() >= LARGE {
            if USED.load(Relaxed) + layout.size() > LIMIT.load(Relaxed) {
                return std::ptr::null_mut();
            }
            PEAK.fetch_max(
                USED.fetch_add(layout.size(), Relaxed) + layout.size(),
                Relaxed,
            );
        }
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        if layout.size() >= LARGE {
            USED.fetch_sub(layout.size(), Relaxed);
        }
        // SAFETY: the pointer came from `System.alloc` with this layout.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Raises the limit until the problem is solved, so that one allocation after another fails.
fn solve_in_little_memory<M: Map>(map: &M, rules: Rules<M::Place>) {
    let problem = Problem::new(map, &rules).unwrap();
    let mut room = 0;
    loop {
        LIMIT.store(USED.load(Relaxed) + room, Relaxed);
        let outcome = problem.solve();
        LIMIT.store(usize::MAX, Relaxed);
        if !matches!(outcome, Err(Error::OutOfMemory { .. })) {
            let solution = outcome.unwrap().solution().unwrap();
            assert!(
                room > 0
                    && solution.route().places().len() >= STEPS
                    && solution.replay().succeeds()
            );
            return;
        }
        room += (4 * STEPS).max(room / 12);
    }
}

#[test]
fn long_routes_never_abort() {
    let _turn = TURN.lock();
    let row = |first: &[i32], rest| {
        Grid::new([first, &vec![rest; STEPS]].concat(), first.len() + STEPS).unwrap()
    };
    let losses = row(&[], -1);
    let with_loop = row(&[1, 1], -1);
    let gains = row(&[], 1);
    let free = Rules::new().moves(Moves::Four);
    solve_in_little_memory(&losses, Rules::new());
    solve_in_little_memory(&Grid::new(vec![-1; STEPS], 1).unwrap(), Rules::new());
    solve_in_little_memory(&losses, free.clone());
    solve_in_little_memory(&with_loop, free.clone().gains(Gains::EveryVisit));
    solve_in_little_memory(&with_loop, free.clone().gains(Gains::Once));
    solve_in_little_memory(&gains, free.gains(Gains::Once));
    solve_in_little_memory(
        &Terrain::new(&losses, 0, (30.0, 30.0), Vehicle::default()).unwrap(),
        Rules::new(),
    );

    // One loop through every node gains 1 a lap.
    let mut arcs: Vec<_> = (0..STEPS)
        .map(|node| (Node(node), Node((node + 1) % STEPS), i64::from(node == 0)))
        .collect();
    arcs.push((Node(0), Node(STEPS), -5));
    solve_in_little_memory(
        &Graph::new(STEPS + 1, &arcs).unwrap(),
        Rules::new().start(Node(0)).goal(Node(STEPS)),
    );
}

/// Finds the least limit under which each question is answered, and compares it with what is allocated.
fn keeps_to_its_limit<M: Map>(name: &str, map: &M, rules: Rules<M::Place>, reserve: Option<i64>) {
    type Question<'q, M> = &'q dyn Fn(&Problem<'_, M>) -> Result<(), Error>;
    let questions: [(&str, Question<'_, M>); 6] = [
        ("least start", &|problem| problem.least_start().map(drop)),
        ("solve", &|problem| problem.solve().map(drop)),
        ("table", &|problem| problem.table().map(drop)),
        ("reach", &|problem| {
            problem.reach(reserve.unwrap()).map(drop)
        }),
        ("margins", &|problem| {
            problem.reach_with_margins(reserve.unwrap()).map(drop)
        }),
        ("trip", &|problem| problem.trip(reserve.unwrap()).map(drop)),
    ];
    for (question, ask) in &questions[..if reserve.is_some() { 6 } else { 3 }] {
        let peak_under = |limit| {
            let before = USED.load(Relaxed);
            PEAK.store(before, Relaxed);
            let result = ask(&Problem::new(map, &rules)
                .unwrap()
                .threads(1)
                .max_memory(limit));
            (result, PEAK.load(Relaxed) - before)
        };
        let mut limit = 0;
        let peak = loop {
            match peak_under(limit) {
                (Err(Error::OverMemoryLimit { bytes }), peak) => {
                    assert!(
                        bytes > limit && peak <= limit,
                        "{name}, {question}: {peak} bytes before the refusal"
                    );
                    limit = bytes;
                }
                (Ok(()) | Err(Error::TooManyLabels { .. }), peak) => break peak,
                (Err(error), _) => panic!("{name}, {question}: {error}"),
            }
        };
        // A tile takes the same on any map, and is not counted.
        let tile = 1 << 18;
        assert!(
            peak <= limit + tile && limit <= 3 * peak + tile,
            "{name}, {question}: {peak} bytes under {limit}"
        );
    }
}

#[test]
fn tables_keep_to_the_limit_that_is_given() {
    const SIDE: usize = 400;
    let _turn = TURN.lock();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut grid = |most: i32| {
        Grid::new(
            (0..SIDE * SIDE)
                .map(|_| rng.i32(-9..=most))
                .collect::<Vec<_>>(),
            SIDE,
        )
        .unwrap()
    };
    let losses = grid(0);
    let mixed = grid(3);
    let free = Rules::new().moves(Moves::Four);
    keeps_to_its_limit("right-down", &mixed, Rules::new(), Some(9999));
    keeps_to_its_limit("losses", &losses, free.clone(), Some(9999));
    keeps_to_its_limit(
        "chargers",
        &mixed,
        free.clone().gains(Gains::EveryVisit).cap(99),
        None,
    );
    let terrain = Terrain::new(&mixed, 0, (30.0, 30.0), Vehicle::default()).unwrap();
    keeps_to_its_limit("terrain", &terrain, Rules::new(), Some(i64::MAX / 4));

    let potions = Grid::new(
        (0..900)
            .map(|cell| if cell % 60 == 7 { 2 } else { -1 })
            .collect::<Vec<_>>(),
        30,
    )
    .unwrap();
    keeps_to_its_limit("potions", &potions, free.gains(Gains::Once), None);

    for most in [0, 2] {
        let mut arc = |from| {
            (
                Node(from % STEPS),
                Node(rng.usize(..STEPS)),
                rng.i64(-9..=most),
            )
        };
        let arcs: Vec<_> = (0..4 * STEPS).map(&mut arc).collect();
        let graph = Graph::new(STEPS, &arcs)
            .unwrap()
            .with_times(vec![1; arcs.len()])
            .unwrap();
        keeps_to_its_limit(
            "graph",
            &graph,
            Rules::new().start(Node(0)).goal(Node(1)).cap(99),
            Some(99),
        );
    }
}
