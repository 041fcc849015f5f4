//! A GeoTIFF's tags, strips and tiles.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if matches!(
        bytes,
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..]
    ) {
        lowwater_fuzz::check_grids(
            bytes.to_vec(),
            &lowwater_io::Options::new().max_memory(1 << 20).heights(),
        );
    }
});
