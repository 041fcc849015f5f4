//! A grid that is laid over a map: ground cover, or closed areas.

use std::sync::Arc;

use lowwater::Grid;

use crate::error::{Error, Note, Setting, message};
use crate::format::foreign::{WARP_OPTIONS, shell_word};
use crate::{Georef, Input, Options, Sheet, read_grids};

/// A grid on the same cells as a map. Two are equal only if one is a clone of the other.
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
    /// Adds what a layer asks of the reader. NaN is no-data, as among heights. A 0 stays a 0 even
    /// where it is the no-data value, which is how a GIS saves the ground outside its polygons.
    pub fn reading(options: Options, setting: Setting) -> Options {
        Options { keeps_zero: setting == Setting::Avoid, reads_heights: false, ..options.heights() }
    }

    /// Cells that were read under [`reading`](Self::reading), and where they lie if that is known.
    pub fn new(mut sheet: Sheet, georef: Option<Georef>) -> Self {
        sheet.georef = georef.map(Box::new);
        Self { file: None, sheet: Arc::new(sheet) }
    }

    /// Reads the one grid of a file, under [`reading`](Self::reading).
    ///
    /// # Errors
    ///
    /// As [`read_grids`], or there are several grids.
    pub fn read(input: Input, options: &Options) -> Result<Self, Error> {
        let file = input.name.clone();
        match <[Sheet; 1]>::try_from(read_grids(input, options).map_err(Error::without_settings)?) {
            Ok([sheet]) => Ok(Self { file: Some(file), sheet: Arc::new(sheet) }),
            Err(sheets) => {
                Err(Error::bad(format!("a layer is one grid, and this holds {}", sheets.len())).in_source(file))
            }
        }
    }

    /// The cells and their decimal places, if they lie on those of the map.
    pub(super) fn on(
        &self,
        map: &Grid<'_>,
        georef: Option<&Georef>,
        setting: Setting,
    ) -> Result<(&Grid<'static>, u8), Error> {
        let (grid, shape) = (self.sheet.grid(), (map.rows(), map.cols()));
        let both = georef.zip(self.sheet.georef());
        let difference = if (grid.rows(), grid.cols()) != shape {
            format!("has {}×{} cells, and the map {}×{}", grid.rows(), grid.cols(), shape.0, shape.1)
        } else if both.is_some_and(|(map, layer)| !map.has_same_cells(layer, shape)) {
            "lies elsewhere than the map, or in another coordinate system".to_owned()
        } else {
            return Ok((grid, self.sheet.places()));
        };
        let mut error = Error::bad(message!["the layer for ", setting, " ", difference]);
        if let Some((map, _)) = both {
            // A cell is closed if any part of it is.
            let resampling =
                if setting == Setting::Avoid { "max".to_owned() } else { format!("average {WARP_OPTIONS}") };
            let file = shell_word(self.file.as_deref().unwrap_or("layer.tif"));
            let options = map.gdalwarp_options(shape);
            error = error.help(format!("align it with: gdalwarp {options} -r {resampling} {file} aligned.tif"));
        }
        Err(self.in_file(error))
    }

    pub(super) fn bytes(&self) -> usize {
        self.sheet.grid().bytes()
    }

    /// Names the layer's file in a refusal.
    pub(super) fn in_file(&self, error: impl Into<Error>) -> Error {
        match &self.file {
            Some(file) => error.into().in_source(file),
            None => error.into(),
        }
    }

    /// What was skipped or assumed in reading it.
    pub(super) fn notes(&self) -> impl Iterator<Item = Note> {
        self.sheet.typed_notes().iter().filter(|&note| *note != Note::HeightsRounded).cloned()
    }
}
