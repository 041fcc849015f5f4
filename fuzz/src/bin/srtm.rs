//! The name of an SRTM tile. Any cells are valid, so they are left out.
#![no_main]

use lowwater_io::{Input, Options, read_grids};

libfuzzer_sys::fuzz_target!(|name: &str| {
    let error =
        read_grids(Input::bytes(format!("{name}.hgt"), [0; 8]), &Options::new()).unwrap_err();
    lowwater_fuzz::check_error(&error);
});
