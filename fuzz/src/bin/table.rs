//! The decoder, the choice of a format, delimited tables and contest input.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| lowwater_fuzz::read_as_grids(b"", bytes));
