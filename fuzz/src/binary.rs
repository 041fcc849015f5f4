//! `.npy` and GeoTIFF. The signature is put in front, so that every input reaches a parser.
#![no_main]

use lowwater_io::{Input, Options, read_grids};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let signature: &[u8] = if bytes.starts_with(b"II") || bytes.starts_with(b"MM") { b"" } else { b"\x93NUMPY" };
    for sheet in read_grids(Input::bytes("input", [signature, bytes].concat()), &Options::new().max_memory(1 << 20))
        .into_iter()
        .flatten()
    {
        sheet.terrain(None, lowwater::Vehicle::default()).ok();
    }
});
