//! What a person types: numbers, places, ranges and walls.
#![no_main]

use lowwater_base::Decimal;
use lowwater_case::{Question, Spot};
use lowwater_io::{Options, SheetBuilder};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Decimal>() {
        Ok(number) => {
            assert_eq!(number.to_string().parse::<Decimal>().unwrap(), number);
            let float: f64 = text.parse().unwrap();
            assert!((number.to_f64() - float).abs() <= float.abs() * 1e-15);
        }
        Err(error) => lowwater_fuzz::check_error(&error),
    }
    let mut question = Question::default();
    question.rules.start = Some(Spot::Text(text.to_owned()));
    question
        .for_grid(3, 3, 0, None)
        .inspect_err(lowwater_fuzz::check_error)
        .ok();

    Options::new()
        .range(text)
        .inspect_err(lowwater_fuzz::check_error)
        .ok();

    let options = Options::new().wall(text);
    let mut builder = SheetBuilder::new(1, &options);
    builder.text(text.trim()).unwrap();
    assert_eq!(builder.finish().unwrap().grid().iter().next(), Some(None));
});
