//! The files that several commands write alike.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use lowwater_base::Error;
use lowwater_case::write::{self, RouteFormat, TableFormat};
use lowwater_case::{Answer, AnyTable, Case, Reach};
use lowwater_draw::{ImageFormat, draw_needs, draw_reach, draw_route};
use lowwater_io::write::{Guard, SidecarChanges};

use crate::args::MapArgs;
use crate::output::Output;
use crate::save;

#[derive(clap::Args)]
pub(crate) struct RouteArgs {
    /// Draw the map, the route and its reserve in a .png or .svg file
    #[arg(long, value_name = "FILE")]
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
        let image = save::admitted(guard, self.image.as_deref(), ImageFormat::EXTENSIONS)?;
        Ok(RouteFiles { route, image })
    }
}

impl RouteFiles<'_> {
    pub(crate) fn are_wanted(&self) -> bool {
        self.route.is_some() || self.image.is_some()
    }

    /// Refuses, before the work is done, a format that cannot hold this case's route.
    pub(crate) fn check(&self, case: &Case<'_>) -> Result<(), Error> {
        if self.wants_picture() && case.graph().is_some() {
            case.layout()
                .map_err(|error| error.context("cannot draw the route".to_owned()))?;
        }
        self.route
            .map_or(Ok(()), |(_, format)| format.check(case).map(drop))
    }

    pub(crate) fn wants_picture(&self) -> bool {
        self.image.is_some()
    }

    pub(crate) fn save(&self, case: &Case<'_>, answer: &Answer, output: &mut Output) -> Result<()> {
        match (self.route, answer.journey()) {
            (Some((path, format)), Some(journey)) => {
                output.notes(format.check(case)?);
                save::file(path, |out| write::route(out, format, case, journey))?;
            }
            (Some(_), None) => output.notes(["there is no route, so no route file was written"]),
            (None, _) => {}
        }
        if let Some((path, format)) = self.image {
            save::bytes(path, &draw_route(case, answer, format)?)?;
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
pub(crate) enum Format {
    Data(TableFormat),
    Image(ImageFormat),
    /// The zones of a reach, as GeoJSON.
    Zones,
}

pub(crate) const TABLE_FORMATS: &[(&str, Format)] = &[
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
    pub(crate) fn new(
        path: Option<&'a PathBuf>,
        formats: &[(&str, Format)],
        map: &MapArgs,
    ) -> Result<Option<Self>> {
        let mut guard = map.guard();
        let file = save::admitted(&mut guard, path.map(PathBuf::as_path), formats)?;
        let needs_cells = matches!(
            file,
            Some((
                _,
                Format::Data(TableFormat::Npy | TableFormat::Esri | TableFormat::GeoTiff)
            ))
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
        // These are made in memory.
        if matches!(
            self.format,
            Format::Data(TableFormat::GeoTiff) | Format::Zones
        ) {
            case.check_room_for_copies(tables)?;
        }
        if let Format::Zones = self.format {
            write::check_zones(case)?;
        }
        self.sidecar_changes(case).map(drop)
    }

    fn sidecar_changes(&self, case: &Case<'_>) -> Result<SidecarChanges, Error> {
        let raster = match self.format {
            Format::Data(format) => format.raster(),
            Format::Image(_) | Format::Zones => None,
        };
        match raster {
            Some(format) => SidecarChanges::plan(self.path, format, case.georef(), &self.guard),
            None => Ok(SidecarChanges::default()),
        }
    }

    pub(crate) fn save_needs(&self, case: &Case<'_>, needs: &AnyTable) -> Result<()> {
        let sidecars = self.sidecar_changes(case)?;
        match self.format {
            Format::Data(format) => {
                save::file(self.path, |out| write::table(out, format, case, needs))?;
            }
            Format::Image(format) => save::bytes(self.path, &draw_needs(case, needs, format)?)?,
            Format::Zones => unreachable!("it is not among a table's formats"),
        }
        Ok(sidecars.apply()?)
    }

    pub(crate) fn save_reach(
        &self,
        case: &Case<'_>,
        reach: &Reach,
        output: &mut Output,
    ) -> Result<()> {
        let sidecars = self.sidecar_changes(case)?;
        match self.format {
            Format::Data(format) => {
                save::file(self.path, |out| write::reach(out, format, case, reach))?;
            }
            Format::Image(format) => save::bytes(self.path, &draw_reach(case, reach, format)?)?,
            Format::Zones => {
                output.notes(write::check_zones(case)?);
                save::file(self.path, |out| write::zones(out, case, reach))?;
            }
        }
        Ok(sidecars.apply()?)
    }
}
