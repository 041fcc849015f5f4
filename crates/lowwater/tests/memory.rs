//! A long route under a limit on memory ends in an answer or an error. An abort fails the test.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use lowwater::{Error, Gains, Graph, Grid, Map, Moves, Node, Problem, Rules, Terrain, Vehicle};

const STEPS: usize = 40_000;
/// Smaller requests always succeed: they do not grow with the route.
const LARGE: usize = 2 * STEPS;

static USED: AtomicUsize = AtomicUsize::new(0);
static LIMIT: AtomicUsize = AtomicUsize::new(usize::MAX);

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
            USED.fetch_add(layout.size(), Relaxed);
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
            assert!(room > 0 && solution.route().places().len() >= STEPS && solution.replay().succeeds());
            return;
        }
        room += (4 * STEPS).max(room / 12);
    }
}

// One test, since the limit is shared by all threads.
#[test]
fn long_routes_never_abort() {
    let row = |first: &[i32], rest| Grid::new([first, &vec![rest; STEPS]].concat(), first.len() + STEPS).unwrap();
    let (losses, with_loop, gains) = (row(&[], -1), row(&[1, 1], -1), row(&[], 1));
    let free = Rules::new().moves(Moves::Four);
    solve_in_little_memory(&losses, Rules::new());
    solve_in_little_memory(&Grid::new(vec![-1; STEPS], 1).unwrap(), Rules::new());
    solve_in_little_memory(&losses, free.clone());
    solve_in_little_memory(&with_loop, free.clone().gains(Gains::EveryVisit));
    solve_in_little_memory(&with_loop, free.clone().gains(Gains::Once));
    solve_in_little_memory(&gains, free.gains(Gains::Once));
    solve_in_little_memory(&Terrain::new(&losses, 0, (1.0, 1.0), Vehicle::default()).unwrap(), Rules::new());

    // One loop through every node gains 1 a lap.
    let mut arcs: Vec<_> =
        (0..STEPS).map(|node| (Node(node), Node((node + 1) % STEPS), i64::from(node == 0))).collect();
    arcs.push((Node(0), Node(STEPS), -5));
    solve_in_little_memory(&Graph::new(STEPS + 1, &arcs).unwrap(), Rules::new().start(Node(0)).goal(Node(STEPS)));
}
