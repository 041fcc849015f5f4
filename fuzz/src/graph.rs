//! Edge lists and DIMACS, and the search on whatever they hold.
#![no_main]

use lowwater::{Node, Outcome, Problem, Rules};
use lowwater_io::{Input, Options, read_graph};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(named) = read_graph(Input::bytes("input", bytes), &Options::new().max_memory(1 << 20)) else { return };
    let (graph, last) = (named.graph(), Node(named.graph().nodes() - 1));
    if graph.nodes() < 1000
        && let Ok(Outcome::Solved(solution)) =
            Problem::new(graph, &Rules::new().start(Node(0)).goal(last)).and_then(|problem| problem.solve())
    {
        assert!(solution.replay().succeeds());
    }
});
