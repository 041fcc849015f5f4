//! The `.aux.xml`, world file or mask beside a TIFF. The first byte says which.
#![no_main]

use lowwater_io::{Input, Options, read_grids};

const TIFF: &[u8] = include_bytes!("../../../crates/lowwater-io/tests/rasters/packbits.tif");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [kind, content @ ..] = bytes else { return };
    let folder = tempfile::tempdir().unwrap();
    let raster = folder.path().join("a.tif");
    let sidecar = ["a.tif.aux.xml", "a.tfw", "a.tif.msk"][usize::from(kind % 3)];
    std::fs::write(&raster, TIFF).unwrap();
    std::fs::write(folder.path().join(sidecar), content).unwrap();
    read_grids(
        Input::path(raster).unwrap(),
        &Options::new().max_memory(1 << 20).heights(),
    )
    .and_then(|sheets| lowwater_fuzz::terrain(&sheets[0], lowwater::Vehicle::default()).map(drop))
    .inspect_err(lowwater_fuzz::check_error)
    .ok();
});
