//! The files beside a raster that change its meaning: `.prj`, `.aux.xml`, `.msk` and world files.

pub(super) mod aux_xml;
pub(crate) mod names;
mod prj;

use std::fs::File;
use std::path::{Path, PathBuf};

use aux_xml::AuxXml;
use lowwater_base::{Error, Note};
use lowwater_geo::Georef;
use lowwater_geo::system::System;

use crate::Options;
use crate::input::Bytes;
use lowwater_geo::WARP_OPTIONS;

/// An `.aux.xml` may hold long histograms and attribute tables.
const MAX_TEXT_BYTES: u64 = 64 << 20;

const MOVE_IT_AWAY: &str = "move that file away to read the raster without it";

/// An affine transform in GDAL's order.
pub(super) type Transform = [f64; 6];

/// Whether two transforms agree, as far as the digits of a text file can.
pub(super) fn agree(a: Transform, b: Transform) -> bool {
    let cell = a[1].abs().min(a[5].abs());
    (0..6).all(|term| (a[term] - b[term]).abs() <= cell * if term % 3 == 0 { 0.01 } else { 1e-4 })
}

pub(super) struct Sidecar(PathBuf);

impl Sidecar {
    pub(super) fn name(&self) -> String {
        self.0.file_name().unwrap_or_default().display().to_string()
    }

    pub(super) fn bytes(&self, options: &Options) -> Result<Vec<u8>, Error> {
        let read = || Bytes::new(File::open(&self.0)?)?.hold(options);
        read().map_err(|error| error.context(format!("cannot read {}", self.name())))
    }

    fn text(&self) -> Result<String, Error> {
        let bytes = self.bytes(&Options::new().max_memory(MAX_TEXT_BYTES))?;
        Ok(lowwater_base::decode(&bytes).trim().to_owned())
    }

    fn aux_xml(&self) -> Result<AuxXml, Error> {
        let parsed = AuxXml::parse(&self.text()?);
        let aux = parsed.map_err(|error| {
            error
                .context(format!("cannot read {}", self.name()))
                .help(MOVE_IT_AWAY)
        })?;
        if aux.has_control_points {
            return Err(self.refusal("places the raster by control points"));
        }
        Ok(aux)
    }

    fn refusal(&self, cause: &str) -> Error {
        Error::bad(format!("{} {cause}", self.name())).help(format!(
            "{MOVE_IT_AWAY}, or make one GeoTIFF of both with: gdalwarp {WARP_OPTIONS} FILE converted.tif"
        ))
    }
}

#[derive(Default)]
pub(super) struct Sidecars {
    raster: Option<PathBuf>,
    prj: Option<String>,
    aux_file: Option<Sidecar>,
    aux: AuxXml,
    pub(super) mask: Option<Sidecar>,
}

impl Sidecars {
    pub(super) fn beside(path: Option<&Path>) -> Result<Self, Error> {
        // A web page has no files, and is spared the code for them.
        let Some(path) = path.filter(|_| !cfg!(all(target_family = "wasm", target_os = "unknown")))
        else {
            return Ok(Self::default());
        };
        let prj = names::prj(path)
            .map(|file| Sidecar(file).text())
            .transpose()?;
        let aux_file = names::aux(path).map(Sidecar);
        let aux = aux_file
            .as_ref()
            .map(Sidecar::aux_xml)
            .transpose()?
            .unwrap_or_default();
        let mask = names::mask(path).map(Sidecar);
        Ok(Self {
            raster: Some(path.into()),
            prj: prj.filter(|text| !text.is_empty()),
            aux_file,
            aux,
            mask,
        })
    }

    /// Most `.aux.xml` files hold only statistics, and get no note.
    pub(super) fn aux_note(&self) -> Option<Note> {
        let file = self
            .aux_file
            .as_ref()
            .filter(|_| self.aux != AuxXml::default())?;
        Some(Note::SidecarRead(file.name()))
    }

    pub(super) fn no_data(&self) -> Option<String> {
        self.aux.band.no_data.clone()
    }

    /// The scale and the offset.
    pub(super) fn scaling(&self) -> Result<Option<(f64, f64)>, Error> {
        self.aux.band.scaling()
    }

    pub(super) fn unit(&self) -> Option<String> {
        self.aux
            .band
            .unit
            .clone()
            .or_else(|| prj::unit(self.prj.as_ref()?))
    }

    /// The system that overrides a TIFF's own.
    pub(super) fn aux_system(&self) -> Option<System> {
        self.aux.system.as_deref().map(System::of_text)
    }

    /// The system for a raster that has none of its own.
    pub(super) fn system(&self) -> Option<System> {
        self.prj
            .as_deref()
            .map(prj::system)
            .or_else(|| self.aux_system())
    }

    pub(super) fn aux_transform(&self) -> Result<Option<Transform>, Error> {
        let (Some(file), Some(text)) = (&self.aux_file, &self.aux.transform) else {
            return Ok(None);
        };
        six_numbers(text.split(','))
            .map(Some)
            .ok_or_else(|| file.refusal("has a GeoTransform that is not six numbers"))
    }

    /// A TIFF's world file, and the transform in it.
    pub(super) fn world_file(&self) -> Result<Option<(Sidecar, Transform)>, Error> {
        let Some(file) = self
            .raster
            .as_deref()
            .and_then(names::world_file)
            .map(Sidecar)
        else {
            return Ok(None);
        };
        let [a, d, b, e, x, y] = six_numbers(file.text()?.replace(',', ".").split_whitespace())
            .ok_or_else(|| file.refusal("does not hold the six numbers of a world file"))?;
        // It gives the first cell's centre.
        Ok(Some((
            file,
            [x - (a + b) / 2.0, a, b, y - (d + e) / 2.0, d, e],
        )))
    }

    /// Refuses what is honoured only beside a TIFF: a mask, a scale, and another position.
    pub(super) fn refuse_those_for_tiff(&self, georef: Option<&Georef>) -> Result<(), Error> {
        if let Some(mask) = &self.mask {
            return Err(mask.refusal("masks some cells, and a mask is read only with a TIFF"));
        }
        let Some(file) = &self.aux_file else {
            return Ok(());
        };
        if self.scaling()?.is_some_and(|scaling| scaling != (1.0, 0.0)) {
            return Err(Error::bad(format!(
                "{} gives a scale or offset, which is read only with a TIFF",
                file.name()
            ))
            .help("gdal_translate makes a GeoTIFF that keeps it"));
        }
        if self
            .aux_transform()?
            .is_some_and(|other| georef.is_none_or(|own| !agree(own.transform(), other)))
        {
            return Err(file.refusal("gives another position than the raster itself"));
        }
        Ok(())
    }
}

/// The system that a `.prj` file gives.
pub(crate) fn system_in(file: &Path) -> Result<System, Error> {
    Ok(prj::system(&Sidecar(file.to_owned()).text()?))
}

fn six_numbers<'t>(words: impl Iterator<Item = &'t str>) -> Option<[f64; 6]> {
    let numbers: Option<Vec<f64>> = words.take(7).map(|word| word.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}
