//! The other files that may use a raster's sidecars.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use lowwater_base::Error;
use same_file::is_same_file;

use super::atomic::folder_of;
use crate::format::detect::{Binary, binary_format};
use crate::format::esri;
use crate::format::sidecar::names::{WORLD_FILES, without_gz};
use crate::{Input, Options};

const TIFF_EXTENSIONS: [&str; 2] = ["tif", "tiff"];
/// Pictures that a `.wld` file may place.
const PICTURE_EXTENSIONS: [&str; 6] = ["bmp", "gif", "jp2", "jpeg", "jpg", "png"];
/// Other formats that a GIS reads with a `.prj`, and the world files that make maps of pictures.
const MAP_EXTENSIONS: [&str; 14] = [
    "asc", "bil", "bip", "bsq", "flt", "grd", "img", "sdat", "shp", "xyz", "bpw", "j2w", "jgw",
    "pgw",
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Tiff,
    Picture,
    OtherMap,
}

/// What lies in a raster's folder.
pub(super) struct Neighbours {
    raster: PathBuf,
    /// The maps and pictures whose names differ from the raster's only in their extensions.
    namesakes: Vec<(PathBuf, Kind)>,
    links: Vec<PathBuf>,
}

impl Neighbours {
    /// `own_names` are the paths of the raster itself.
    pub(super) fn of(raster: &Path, own_names: &[PathBuf]) -> Result<Self, Error> {
        let folder = folder_of(raster);
        let failure = |error| {
            Error::from(error).context(format!("cannot list the folder {}", folder.display()))
        };
        let mut neighbours = Self {
            raster: raster.to_owned(),
            namesakes: Vec::new(),
            links: Vec::new(),
        };
        for entry in fs::read_dir(folder).map_err(failure)? {
            let entry = entry.map_err(failure)?;
            let path = raster.with_file_name(entry.file_name());
            if entry.file_type().is_ok_and(|kind| kind.is_symlink()) {
                neighbours.links.push(path.clone());
            }
            if are_alike(without_gz(&path).file_stem(), raster.file_stem())
                && path.is_file()
                && !own_names.iter().any(|own| is_one_entry(own, &path))
                && let Some(kind) = kind_of(&path)
            {
                neighbours.namesakes.push((path, kind));
            }
        }
        Ok(neighbours)
    }

    /// Another file that may use one of the raster's sidecars.
    pub(super) fn user_of(&self, sidecar: &Path) -> Option<&Path> {
        let may_use = |(path, kind): &&(PathBuf, Kind)| {
            if has_extension(sidecar, &["prj"]) {
                *kind != Kind::Picture
            } else if has_extension(sidecar, &WORLD_FILES) {
                *kind == Kind::Tiff || (*kind == Kind::Picture && has_extension(sidecar, &["wld"]))
            } else {
                // `dem.tif.gz` is read with `dem.tif.msk`.
                are_alike(without_gz(path).file_name(), self.raster.file_name())
            }
        };
        let namesake = self.namesakes.iter().find(may_use).map(|(path, _)| path);
        // Removing a link leaves its target as it is.
        let leads_here = |link: &&PathBuf| {
            !sidecar.is_symlink() && link.is_file() && is_same_file(link, sidecar).unwrap_or(false)
        };
        namesake
            .or_else(|| self.links.iter().find(leads_here))
            .map(PathBuf::as_path)
    }

    /// A file with no system of its own, which would be read with a new `.prj`.
    pub(super) fn that_would_take_a_prj(&self) -> Option<&Path> {
        let would_take = |(path, kind): &&(PathBuf, Kind)| match kind {
            Kind::Tiff => !has_own_system(path),
            Kind::Picture => false,
            Kind::OtherMap => true,
        };
        self.namesakes
            .iter()
            .find(would_take)
            .map(|(path, _)| path.as_path())
    }
}

/// A map is read by its content, so it may have any extension.
fn kind_of(path: &Path) -> Option<Kind> {
    let name = without_gz(path);
    let head = first_bytes(path).unwrap_or_default();
    if has_extension(&name, &TIFF_EXTENSIONS)
        || matches!(binary_format(&head), Ok(Some(Binary::Tiff)))
    {
        Some(Kind::Tiff)
    } else if has_extension(&name, &MAP_EXTENSIONS) || esri::opens(&String::from_utf8_lossy(&head))
    {
        Some(Kind::OtherMap)
    } else {
        has_extension(&name, &PICTURE_EXTENSIONS).then_some(Kind::Picture)
    }
}

fn first_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    Ok(Input::path(path)?.open(&Options::new())?.head().to_vec())
}

#[cfg(feature = "geotiff")]
fn has_own_system(tiff: &Path) -> bool {
    use tiff::decoder::Decoder;
    use tiff::tags::Tag;

    let mut decoder =
        match fs::File::open(tiff).map(|file| Decoder::new(std::io::BufReader::new(file))) {
            Ok(Ok(decoder)) => decoder,
            _ => return false,
        };
    decoder.get_tag(Tag::GeoKeyDirectoryTag).is_ok()
}

#[cfg(not(feature = "geotiff"))]
fn has_own_system(_: &Path) -> bool {
    false
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions
        .iter()
        .any(|extension| are_alike(path.extension(), Some(OsStr::new(extension))))
}

/// Windows, macOS and GDAL take no notice of a name's case.
fn are_alike(a: Option<&OsStr>, b: Option<&OsStr>) -> bool {
    a.zip(b).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
}

/// Unlike a hard link, which keeps the old content when the raster is replaced.
fn is_one_entry(a: &Path, b: &Path) -> bool {
    are_alike(a.file_name(), b.file_name()) && is_same_file(a, b).unwrap_or(false)
}
