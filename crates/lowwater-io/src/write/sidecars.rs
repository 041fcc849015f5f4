//! What writing a raster does to the files beside it.
//!
//! A sidecar of the old raster would misdescribe the new one, so it is removed. But `dem.prj` may
//! serve `dem.tif` as well as `dem.asc`, and what another file uses is never changed.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use lowwater_base::Error;
use lowwater_geo::Georef;

use super::atomic::{atomically, follow_links, is_pipe_or_device};
use super::contents::Contents;
use super::guard::Guard;
use super::neighbours::Neighbours;
use super::prj::prj;
use super::raster::RasterFormat;
use crate::format::sidecar::names::{WORLD_FILES, in_both_cases};
use crate::format::sidecar::system_in;

/// What GDAL and ArcGIS add to a raster's whole name: statistics, overviews, masks and attribute tables.
const AFTER_NAME: [&str; 10] = [
    "aux.xml",
    "aux",
    "ovr",
    "ovr.aux.xml",
    "ovr.ovr",
    "msk",
    "msk.aux.xml",
    "msk.ovr",
    "vat.dbf",
    "vat.cpg",
];
/// Overviews in the format of Erdas Imagine, which take the place of a raster's extension.
const ERDAS_OVERVIEWS: [&str; 2] = ["aux", "rrd"];

/// The changes that make a raster's sidecars match it. Plan them, write the raster, and then apply them.
#[derive(Debug, Default)]
#[must_use]
pub struct SidecarChanges {
    stale: Vec<PathBuf>,
    /// Each file to write, with its text.
    fresh: Vec<(PathBuf, String)>,
}

/// A raster that is about to be written, under one of its names.
struct Planned<'a> {
    path: &'a Path,
    format: RasterFormat,
    georef: Option<&'a Georef>,
    neighbours: Neighbours,
}

impl SidecarChanges {
    /// Finds the changes for a raster that will be written to `path`, and makes none.
    ///
    /// # Errors
    ///
    /// A sidecar would misdescribe the raster, and is an input, is read-only or serves another file. Or the
    /// coordinate system cannot be written.
    pub fn plan(
        path: &Path,
        format: RasterFormat,
        georef: Option<&Georef>,
        guard: &Guard,
    ) -> Result<Self, Error> {
        let mut changes = Self::default();
        if is_pipe_or_device(path) {
            return Ok(changes);
        }
        // A raster that is written through a link has sidecars beside both of its names.
        let mut names = vec![path.to_owned(), follow_links(path)?];
        names.dedup();
        for path in &names {
            let raster = Planned {
                path,
                format,
                georef,
                neighbours: Neighbours::of(path, &names)?,
            };
            changes.plan_overviews_and_masks(&raster)?;
            changes.plan_world_files(&raster);
            changes.plan_prj(&raster)?;
        }
        for file in changes
            .stale
            .iter()
            .chain(changes.fresh.iter().map(|(file, _)| file))
        {
            guard.check(file)?;
        }
        Ok(changes)
    }

    /// Adds the `.aux.xml` in which an ESRI grid names the unit of its values, if it needs one.
    ///
    /// # Errors
    ///
    /// That file is an input, or is read-only.
    pub fn plan_unit(
        &mut self,
        grid: &Path,
        contents: Contents,
        georef: &Georef,
        guard: &Guard,
    ) -> Result<(), Error> {
        let Some(unit) = contents.unit(georef).filter(|_| !is_pipe_or_device(grid)) else {
            return Ok(());
        };
        let file = grid.with_added_extension("aux.xml");
        guard.check(&file)?;
        let band =
            format!(r#"<PAMRasterBand band="1"><UnitType>{unit}</UnitType></PAMRasterBand>"#);
        self.fresh
            .push((file, format!("<PAMDataset>{band}</PAMDataset>\n")));
        Ok(())
    }

    /// Makes the changes.
    ///
    /// # Errors
    ///
    /// The system refused.
    pub fn apply(self) -> Result<(), Error> {
        // One file may be listed twice, where names are the same in either case.
        for file in self
            .stale
            .iter()
            .filter(|file| file.symlink_metadata().is_ok())
        {
            let failure =
                |error| Error::from(error).context(format!("cannot remove {}", file.display()));
            fs::remove_file(file).map_err(failure)?;
        }
        for (file, text) in &self.fresh {
            atomically(file, |out| Ok(out.write_all(text.as_bytes())?))?;
        }
        Ok(())
    }

    fn plan_overviews_and_masks(&mut self, raster: &Planned<'_>) -> Result<(), Error> {
        let erdas = raster
            .in_place_of_extension(&ERDAS_OVERVIEWS)
            .filter(|file| is_erdas_file_of(file, raster.path));
        for file in raster.after_name(&AFTER_NAME).chain(erdas) {
            if let Some(user) = raster.neighbours.user_of(&file) {
                return Err(in_use(&file, user, raster));
            }
            self.stale.push(file);
        }
        Ok(())
    }

    /// A TIFF's own position comes first, so a world file that is another's does it no harm.
    fn plan_world_files(&mut self, raster: &Planned<'_>) {
        if raster.format != RasterFormat::Esri {
            let files = raster.in_place_of_extension(&WORLD_FILES);
            self.stale
                .extend(files.filter(|file| raster.neighbours.user_of(file).is_none()));
        }
    }

    fn plan_prj(&mut self, raster: &Planned<'_>) -> Result<(), Error> {
        let is_esri = raster.format == RasterFormat::Esri;
        let has_system = raster
            .georef
            .is_some_and(|georef| georef.system.keys.has_system());
        let mut is_described = false;
        for file in raster.in_place_of_extension(&["prj"]) {
            // It may be the input's own, and say more than the new text would.
            if describes(&file, raster.georef)? {
                is_described = true;
                continue;
            }
            match raster.neighbours.user_of(&file) {
                None if raster.path.exists() => self.stale.push(file),
                // A TIFF's own system comes first.
                _ if has_system && !is_esri => {}
                Some(user) => return Err(in_use(&file, user, raster)),
                None => {
                    let cause = format!(
                        "{} belongs to another file, and would misplace the grid",
                        file.display()
                    );
                    return Err(Error::bad(cause).help("choose another name, or remove that file"));
                }
            }
        }
        if is_described || !is_esri {
            return Ok(());
        }
        let Some(text) = raster.georef.and_then(prj) else {
            if has_system {
                return Err(Error::bad(
                    "the raster's coordinate system has no known description for a .prj file",
                )
                .help("write a .tif, which keeps it"));
            }
            return Ok(());
        };
        let file = raster.path.with_extension("prj");
        if let Some(other) = raster.neighbours.that_would_take_a_prj() {
            let cause = format!(
                "a new {} would give its coordinate system to {} too",
                file.display(),
                other.display()
            );
            return Err(Error::bad(cause).help("choose another name"));
        }
        self.fresh.push((file, text));
        Ok(())
    }
}

/// The files that exist with these extensions.
impl Planned<'_> {
    fn after_name(&self, extensions: &[&str]) -> impl Iterator<Item = PathBuf> {
        let extensions = extensions.iter().copied().flat_map(in_both_cases);
        extensions
            .map(|extension| self.path.with_added_extension(extension))
            .filter(|file| file.is_file())
    }

    fn in_place_of_extension(&self, extensions: &[&str]) -> impl Iterator<Item = PathBuf> {
        let extensions = extensions.iter().copied().flat_map(in_both_cases);
        extensions
            .map(|extension| self.path.with_extension(extension))
            .filter(|file| file.is_file())
    }
}

fn in_use(sidecar: &Path, user: &Path, raster: &Planned<'_>) -> Error {
    let cause = format!(
        "{} goes with {}, and would be wrong for {}",
        sidecar.display(),
        user.display(),
        raster.path.display()
    );
    Error::bad(cause).help("choose another name")
}

/// Whether a `.prj` gives this raster's system.
fn describes(file: &Path, georef: Option<&Georef>) -> Result<bool, Error> {
    let Some(georef) = georef else {
        return Ok(false);
    };
    let old = system_in(file)?;
    let has_same_code = old.epsg().is_some() && old.epsg() == georef.epsg();
    let has_same_text = old.prj().is_some() && old.prj() == prj(georef);
    Ok(has_same_code || has_same_text)
}

/// Such a file names its raster near its beginning. Other programs, such as LaTeX, write `.aux` files too.
fn is_erdas_file_of(file: &Path, raster: &Path) -> bool {
    const SEARCHED_BYTES: u64 = 1 << 20;
    let mut head = Vec::new();
    let read = File::open(file).and_then(|file| file.take(SEARCHED_BYTES).read_to_end(&mut head));
    let name = [
        raster.file_name().unwrap_or_default().as_encoded_bytes(),
        b"\0",
    ]
    .concat();
    read.is_ok()
        && head.starts_with(b"EHFA_HEADER_TAG")
        && memchr::memmem::find(&head, &name).is_some()
}
