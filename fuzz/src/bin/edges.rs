//! Edge lists, and the search on whatever they hold.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((options, text)) = lowwater_fuzz::split_options(bytes) {
        lowwater_fuzz::check_graph(text.to_vec(), &options);
    }
});
