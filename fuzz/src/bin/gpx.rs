//! GPX files, and the ride along whatever they hold.
#![no_main]

use lowwater_base::Error;
use lowwater_case::settings::TerrainRules;
use lowwater_case::{Maps, Question};
use lowwater_io::{Input, Options};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((options, text)) = lowwater_fuzz::split_options(bytes) {
        ride(text, options)
            .inspect_err(lowwater_fuzz::check_error)
            .ok();
    }
});

fn ride(text: &[u8], options: Options) -> Result<(), Error> {
    let mut question = Question::default();
    question.terrain = Some(TerrainRules::default());
    let input = Input::bytes("input", [b"<gpx".as_slice(), text].concat());
    let maps = Maps::read(input, &question.reading(options)?, &question)?;
    for (_, case) in maps.cases(&question) {
        lowwater_fuzz::check_ride(&case?)?;
    }
    Ok(())
}
