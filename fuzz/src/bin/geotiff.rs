//! A GeoTIFF's tags, strips and tiles.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"II") || bytes.starts_with(b"MM") {
        lowwater_fuzz::check_grids(bytes.to_vec(), &lowwater_io::Options::new().max_memory(1 << 20).heights());
    }
});
