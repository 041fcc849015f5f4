//! The `.prj` file beside an ESRI grid.
#![no_main]

use std::sync::LazyLock;

use lowwater_io::{Input, Options, read_grids};
use tempfile::TempDir;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("grid.asc"),
        "ncols 1\nnrows 1\ncellsize 1\n0\n",
    )
    .unwrap();
    folder
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    std::fs::write(FOLDER.path().join("grid.prj"), bytes).unwrap();
    let sheets = read_grids(
        Input::path(FOLDER.path().join("grid.asc")).unwrap(),
        &Options::new(),
    )
    .unwrap();
    let georef = sheets[0].georef().unwrap();
    georef
        .lon_lat((1.0, 1.0))
        .inspect_err(lowwater_fuzz::check_error)
        .ok();
    lowwater_io::write::prj(georef);
    lowwater_fuzz::terrain(&sheets[0], lowwater::Vehicle::default())
        .inspect_err(lowwater_fuzz::check_error)
        .ok();
});
