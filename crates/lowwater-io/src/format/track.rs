//! A vehicle's input, which may be a track where it would otherwise be grids.

use lowwater_base::Error;

use super::gpx::{self, Recording};
use super::{foreign, read_opened};
use crate::{Input, Options, Sheet};

/// What a vehicle's input holds, if it is no edge list.
#[derive(Debug)]
pub enum GridsOrTrack {
    /// One or more grids.
    Grids(Vec<Sheet>),
    /// The points of a GPX file.
    Track(Recording),
}

/// As [`read_grids`](crate::read_grids), but under [`Options::heights`] it also reads GPX.
///
/// # Errors
///
/// As `read_grids`.
pub fn read_grids_or_track(input: Input, options: &Options) -> Result<GridsOrTrack, Error> {
    let name = input.name().to_owned();
    let path = input.path.clone();
    let in_input = |error: Error| error.in_source(&name);
    let bytes = input.open(options).map_err(in_input)?;
    if !(options.reads_heights && gpx::may_open(bytes.head())) {
        return read_opened(bytes, &name, path.as_deref(), options).map(GridsOrTrack::Grids);
    }
    // GDAL's mosaics are XML too.
    let file = foreign::file_name(path.as_deref());
    foreign::refuse_by_signature(bytes.head(), &file, options).map_err(in_input)?;
    let recording = gpx::read(bytes, options).map_err(in_input)?;
    Ok(GridsOrTrack::Track(recording))
}
