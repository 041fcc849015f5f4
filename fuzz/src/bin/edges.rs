//! Edge lists, as arcs with times and as roads, and each question on whatever they hold.
#![no_main]

use lowwater::Node;
use lowwater_case::settings::TerrainRules;
use lowwater_case::{Case, Question, Spot, write};
use lowwater_io::{Input, Options, read_graph};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((options, text)) = lowwater_fuzz::split_options(bytes) {
        lowwater_fuzz::check_graph(text.to_vec(), &options);
        for terrain in [None, Some(TerrainRules::default())] {
            check_trip(text, &options, terrain)
                .inspect_err(lowwater_fuzz::check_error)
                .ok();
        }
    }
});

/// There is a trip just where the start has a margin, and it survives.
fn check_trip(
    text: &[u8],
    options: &Options,
    terrain: Option<TerrainRules>,
) -> Result<(), lowwater_base::Error> {
    let mut question = Question::default();
    (question.terrain, question.max_labels) = (terrain, Some(2000));
    (question.reserve, question.cap) = (Some(9.into()), Some(20.into()));
    let graph = read_graph(
        Input::bytes("input", text),
        &question.reading(options.clone().times())?,
    )?;
    let start = Node(0);
    let nodes = graph.graph().nodes();
    if !(1..400).contains(&nodes) {
        return Ok(());
    }
    question.rules.start = Some(Spot::Node(start));
    question.rules.goals = vec![Spot::Node(Node(nodes - 1))];
    let case = Case::of_graph(&graph, &question)?;
    let answer = case.trip()?;
    let reach = case.reach()?;
    assert_eq!(
        answer.journey().is_some(),
        reach.main_table().get(start.into()).is_some()
    );
    assert!(
        answer
            .journey()
            .is_none_or(|trip| trip.in_units().replay().succeeds())
    );
    write::answer_json(&mut Vec::new(), &case, &answer)
}
