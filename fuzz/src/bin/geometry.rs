//! Edge lists with lines in well-known text, and a route along them on a raster of heights.
#![no_main]

use std::sync::LazyLock;

use lowwater::Node;
use lowwater_base::Error;
use lowwater_case::settings::TerrainRules;
use lowwater_case::{Layer, Maps, Question, Spot};
use lowwater_io::{Input, Options};

static QUESTION: LazyLock<Question> = LazyLock::new(|| {
    let mut question = Question::default();
    question.rules.graph = true;
    question.rules.start = Some(Spot::Node(Node(0)));
    question.rules.goals = vec![Spot::Node(Node(1))];
    question.terrain = Some(TerrainRules {
        heights: Some(concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/valley.asc.gz").into()),
        drag: Some(0.0),
        ..TerrainRules::default()
    });
    question
        .read_layers(&Options::new(), |_, path, options| {
            Layer::read(Input::path(path)?, &options)
        })
        .expect("the example is a raster");
    question
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((options, text)) = lowwater_fuzz::split_options(bytes) {
        drive(text, options)
            .inspect_err(lowwater_fuzz::check_error)
            .ok();
    }
});

fn drive(text: &[u8], options: Options) -> Result<(), Error> {
    let input = Input::bytes("input", text);
    let maps = Maps::read(input, &QUESTION.reading(options)?, &QUESTION)?;
    for (_, case) in maps.cases(&QUESTION) {
        lowwater_fuzz::check_ride(&case?)?;
    }
    Ok(())
}
