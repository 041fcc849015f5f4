//! Where a raster's sidecars are.

use std::path::{Path, PathBuf};

/// The extensions of a TIFF's world file, in the order in which they are tried.
pub(crate) const WORLD_FILES: [&str; 4] = ["tfw", "tifw", "tiffw", "wld"];

/// The sidecars that are read with a raster.
pub(crate) fn sidecars_read_with(raster: &Path) -> impl Iterator<Item = PathBuf> {
    [prj(raster), aux(raster), mask(raster), world_file(raster)]
        .into_iter()
        .flatten()
}

pub(super) fn prj(raster: &Path) -> Option<PathBuf> {
    in_place_of_extension(raster, "prj")
}

pub(super) fn aux(raster: &Path) -> Option<PathBuf> {
    after_name(raster, "aux.xml")
}

pub(super) fn mask(raster: &Path) -> Option<PathBuf> {
    after_name(raster, "msk")
}

pub(super) fn world_file(raster: &Path) -> Option<PathBuf> {
    WORLD_FILES
        .into_iter()
        .find_map(|extension| in_place_of_extension(raster, extension))
}

/// Such as `dem.prj`, for `dem.asc` or `dem.asc.gz`.
fn in_place_of_extension(raster: &Path, extension: &str) -> Option<PathBuf> {
    in_either_case(extension, |extension| {
        without_gz(raster).with_extension(extension)
    })
}

/// Such as `dem.tif.msk`, for `dem.tif` or `dem.tif.gz`.
fn after_name(raster: &Path, extension: &str) -> Option<PathBuf> {
    let after =
        |name: &Path| in_either_case(extension, |extension| name.with_added_extension(extension));
    after(raster).or_else(|| after(&without_gz(raster)))
}

pub(crate) fn without_gz(path: &Path) -> PathBuf {
    if path.extension().is_some_and(|last| last == "gz") {
        path.with_extension("")
    } else {
        path.into()
    }
}

/// The file that `path` names with this extension, in lower or upper case.
fn in_either_case(extension: &str, path: impl Fn(&str) -> PathBuf) -> Option<PathBuf> {
    in_both_cases(extension)
        .into_iter()
        .map(|extension| path(&extension))
        .find(|path| path.is_file())
}

pub(crate) fn in_both_cases(extension: &str) -> [String; 2] {
    [extension.to_owned(), extension.to_ascii_uppercase()]
}
