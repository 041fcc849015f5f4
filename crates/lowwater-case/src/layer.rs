//! A grid that is laid over a map: ground cover, closed areas, or the heights under roads.

use std::sync::Arc;

use lowwater::Grid;
use lowwater_base::{Error, Note, Setting, message, shell_word};
use lowwater_geo::ride::Surface;
use lowwater_geo::{Georef, HeightUnit, WARP_OPTIONS};
use lowwater_io::{Input, Options, Sheet, read_grids};

/// A grid that goes with a map. Two are equal only if one is a clone of the other.
#[derive(Clone, Debug)]
pub struct Layer {
    /// The file's name, if it came from one.
    file: Option<String>,
    sheet: Arc<Sheet>,
}

impl PartialEq for Layer {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.sheet, &other.sheet)
    }
}

impl Layer {
    /// Cells that were read under [`Options::layer`], and where they lie if that is known.
    pub fn new(sheet: Sheet, georef: Option<Georef>) -> Self {
        Self {
            file: None,
            sheet: Arc::new(sheet.placed(georef)),
        }
    }

    /// Reads the one grid of a file, under [`Options::layer`].
    ///
    /// # Errors
    ///
    /// As [`read_grids`], or there are several grids.
    pub fn read(input: Input, options: &Options) -> Result<Self, Error> {
        let file = input.name().to_owned();
        match <[Sheet; 1]>::try_from(read_grids(input, options).map_err(Error::without_settings)?) {
            Ok([sheet]) => Ok(Self {
                file: Some(file),
                sheet: Arc::new(sheet),
            }),
            Err(sheets) => Err(Error::bad(format!(
                "a layer is one grid, and this holds {}",
                sheets.len()
            ))
            .in_source(file)),
        }
    }

    /// The cells and their decimal places, if they lie on those of the map.
    pub(crate) fn on(
        &self,
        map: &Grid<'_>,
        georef: Option<&Georef>,
        setting: Setting,
    ) -> Result<(&Grid<'static>, u8), Error> {
        let grid = self.sheet.grid();
        let shape = (map.rows(), map.cols());
        let both = georef.zip(self.sheet.georef());
        let difference = if (grid.rows(), grid.cols()) != shape {
            format!(
                "has {}×{} cells, and the map {}×{}",
                grid.rows(),
                grid.cols(),
                shape.0,
                shape.1
            )
        } else if both.is_some_and(|(map, layer)| !map.has_same_cells(layer, shape)) {
            "lies elsewhere than the map, or in another coordinate system".to_owned()
        } else {
            return Ok((grid, self.sheet.decimals()));
        };
        let mut error = Error::bad(message!["the layer for ", setting, " ", difference]);
        if let Some((map, _)) = both {
            // A cell is closed if any part of it is.
            let resampling = if setting == Setting::Avoid {
                "max".to_owned()
            } else {
                format!("average {WARP_OPTIONS}")
            };
            let file = shell_word(self.file.as_deref().unwrap_or("layer.tif"));
            let options = map.gdalwarp_options(shape);
            error = error.help(format!(
                "align it with: gdalwarp {options} -r {resampling} {file} aligned.tif"
            ));
        }
        Err(self.in_file(error))
    }

    /// The cells as the ground under a track or roads.
    pub(crate) fn surface(&self, unit: Option<HeightUnit>) -> Result<Surface<'_>, Error> {
        let sheet = &self.sheet;
        Surface::new(sheet.grid(), sheet.decimals(), sheet.georef(), unit)
            .map_err(|error| self.in_file(error))
    }

    pub(crate) fn bytes(&self) -> usize {
        self.sheet.grid().bytes()
    }

    /// Names the layer's file in a refusal.
    pub(crate) fn in_file(&self, error: impl Into<Error>) -> Error {
        match &self.file {
            Some(file) => error.into().in_source(file),
            None => error.into(),
        }
    }

    /// What was skipped or assumed in reading it.
    pub(crate) fn notes(&self) -> impl Iterator<Item = Note> {
        self.sheet
            .notes()
            .iter()
            .filter(|&note| *note != Note::HeightsRounded)
            .cloned()
    }
}
