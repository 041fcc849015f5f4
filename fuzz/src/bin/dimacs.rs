//! DIMACS files, and the search on whatever they hold.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    lowwater_fuzz::check_graph(
        [b"p sp ", bytes].concat(),
        &lowwater_io::Options::new().max_memory(1 << 20),
    );
});
