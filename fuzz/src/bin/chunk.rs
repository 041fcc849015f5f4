//! One strip of a TIFF in PackBits, LERC or ZSTD, which the `geotiff` target seldom reaches.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [method, strip @ ..] = bytes else { return };
    let compression = [32773, 34887, 50000][usize::from(method % 3)];
    // 8 by 8 cells of 16 bits, in a strip that follows the header and the seven tags.
    let tags = [
        (256, 8),
        (257, 8),
        (258, 16),
        (259, compression),
        (262, 1),
        (273, 98),
        (279, strip.len() as u32),
    ];
    let mut file = b"II*\0\x08\0\0\0\x07\0".to_vec();
    for (tag, value) in tags {
        file.extend(
            [
                &u16::to_le_bytes(tag)[..],
                &[4, 0, 1, 0, 0, 0],
                &u32::to_le_bytes(value),
            ]
            .concat(),
        );
    }
    file.extend([0; 4].iter().chain(strip));
    lowwater_fuzz::check_grids(
        file,
        &lowwater_io::Options::new().max_memory(1 << 20).heights(),
    );
});
