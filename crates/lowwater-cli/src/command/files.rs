//! The files that several commands write alike.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use lowwater_base::Error;
use lowwater_case::write::{self, RouteFormat, TableFormat};
use lowwater_case::{Answer, Case};
use lowwater_draw::ImageFormat;
use lowwater_io::write::{Guard, SidecarChanges};

use crate::args::MapArgs;
use crate::output::Output;
use crate::save;

const IMAGE_FORMATS: [(&str, ImageFormat); 2] =
    [("png", ImageFormat::Png), ("svg", ImageFormat::Svg)];

#[derive(clap::Args)]
pub(crate) struct RouteArgs {
    /// Draw the map, the route and its reserve in a .png or .svg file
    #[arg(long, value_name = "FILE", conflicts_with = "graph")]
    image: Option<PathBuf>,

    /// Write the route to a .csv, .geojson or .gpx file
    #[arg(long, visible_short_alias = 'o', value_name = "FILE")]
    route: Option<PathBuf>,
}

/// Where `solve` and `trip` write.
pub(crate) struct RouteFiles<'a> {
    route: Option<(&'a Path, RouteFormat)>,
    image: Option<(&'a Path, ImageFormat)>,
}

impl RouteArgs {
    /// Refuses a file that must not or cannot be written.
    pub(crate) fn files(&self, map: &MapArgs) -> Result<RouteFiles<'_>> {
        let guard = &mut map.guard();
        let route = save::admitted(guard, self.route.as_deref(), RouteFormat::EXTENSIONS)?;
        let image = save::admitted(guard, self.image.as_deref(), &IMAGE_FORMATS)?;
        Ok(RouteFiles { route, image })
    }
}

impl RouteFiles<'_> {
    pub(crate) fn are_wanted(&self) -> bool {
        self.route.is_some() || self.image.is_some()
    }

    /// Refuses, before the work is done, a format that cannot hold this case's route.
    pub(crate) fn check(&self, case: &Case<'_>) -> Result<(), Error> {
        self.route
            .map_or(Ok(()), |(_, format)| format.check(case).map(drop))
    }

    pub(crate) fn image_format(&self) -> Option<ImageFormat> {
        self.image.map(|(_, format)| format)
    }

    pub(crate) fn save(
        &self,
        case: &Case<'_>,
        answer: &Answer,
        picture: Option<&[u8]>,
        output: &mut Output,
    ) -> Result<()> {
        match (self.route, answer.journey()) {
            (Some((path, format)), Some(journey)) => {
                output.notes(format.check(case)?);
                save::file(path, |out| write::route(out, format, case, journey))?;
            }
            (Some(_), None) => output.notes(["there is no route, so no route file was written"]),
            (None, _) => {}
        }
        if let (Some((path, _)), Some(picture)) = (self.image, picture) {
            save::bytes(path, picture)?;
        }
        Ok(())
    }
}

/// Where `table` and `reach` write.
pub(crate) struct TableFile<'a> {
    path: &'a Path,
    format: Format,
    guard: Guard,
}

#[derive(Clone, Copy)]
enum Format {
    Data(TableFormat),
    Image(ImageFormat),
}

const TABLE_FORMATS: [(&str, Format); 8] = [
    ("csv", Format::Data(TableFormat::Csv)),
    ("json", Format::Data(TableFormat::Json)),
    ("npy", Format::Data(TableFormat::Npy)),
    ("asc", Format::Data(TableFormat::Esri)),
    ("tif", Format::Data(TableFormat::GeoTiff)),
    ("tiff", Format::Data(TableFormat::GeoTiff)),
    ("png", Format::Image(ImageFormat::Png)),
    ("svg", Format::Image(ImageFormat::Svg)),
];

impl<'a> TableFile<'a> {
    /// Refuses a file that must not or cannot be written.
    pub(crate) fn new(path: Option<&'a PathBuf>, map: &MapArgs) -> Result<Option<Self>> {
        let mut guard = map.guard();
        let file = save::admitted(&mut guard, path.map(PathBuf::as_path), &TABLE_FORMATS)?;
        let needs_cells = !matches!(
            file,
            None | Some((_, Format::Data(TableFormat::Csv | TableFormat::Json)))
        );
        ensure!(
            !(needs_cells && map.rules.graph),
            "a graph's table has no cells\nhelp: write it to a .csv or .json file"
        );
        Ok(file.map(|(path, format)| Self {
            path,
            format,
            guard,
        }))
    }

    /// Refuses, before the work is done, a file that cannot be written for a case that gives so many tables.
    pub(crate) fn check(&self, case: &Case<'_>, tables: usize) -> Result<(), Error> {
        // A GeoTIFF is made in memory.
        if matches!(self.format, Format::Data(TableFormat::GeoTiff)) {
            case.check_room_for_copies(tables)?;
        }
        self.sidecar_changes(case).map(drop)
    }

    fn sidecar_changes(&self, case: &Case<'_>) -> Result<SidecarChanges, Error> {
        let raster = match self.format {
            Format::Data(format) => format.raster(),
            Format::Image(_) => None,
        };
        match raster {
            Some(format) => SidecarChanges::plan(self.path, format, case.georef(), &self.guard),
            None => Ok(SidecarChanges::default()),
        }
    }

    /// Calls `data` or `image`, as the format needs.
    pub(crate) fn save(
        &self,
        case: &Case<'_>,
        data: impl Fn(&mut dyn Write, TableFormat) -> Result<(), Error>,
        image: impl Fn(ImageFormat) -> Result<Vec<u8>, Error>,
    ) -> Result<()> {
        let sidecars = self.sidecar_changes(case)?;
        match self.format {
            Format::Data(format) => save::file(self.path, |out| data(out, format))?,
            Format::Image(format) => save::bytes(self.path, &image(format)?)?,
        }
        Ok(sidecars.apply()?)
    }
}
