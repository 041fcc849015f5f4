//! Between a raster's map coordinates and longitude and latitude on WGS84.

use lowwater_base::Error;

use crate::keys::WGS84;
use crate::projection::{Datum, Projection};
use crate::system::Measure;
use crate::{Georef, WARP_OPTIONS};

/// Gives longitudes and latitudes for a raster. It is slow to make, and quick for each point.
pub struct Locator {
    /// `None` if the raster is in degrees on WGS84 already.
    system: Option<(Projection, Datum)>,
}

impl Locator {
    /// As [`Georef::lon_lat`].
    pub fn lon_lat(&self, point: (f64, f64)) -> Result<(f64, f64), Error> {
        let off_earth = || {
            Error::bad(format!(
                "the point {},{} is not on the Earth",
                point.0, point.1
            ))
        };
        let (longitude, latitude) = match &self.system {
            None => point,
            Some((projection, datum)) => {
                let own = projection.unproject(point).ok_or_else(off_earth)?;
                datum
                    .to_wgs84(projection.radii(), own)
                    .ok_or_else(no_shift)?
            }
        };
        if !(longitude.is_finite() && latitude.abs() <= 90.0) {
            return Err(off_earth());
        }
        Ok((
            if longitude.abs() > 180.0 {
                (longitude + 180.0).rem_euclid(360.0) - 180.0
            } else {
                longitude
            },
            latitude,
        ))
    }

    pub(crate) fn point(&self, (longitude, latitude): (f64, f64)) -> Result<(f64, f64), Error> {
        let Some((projection, datum)) = &self.system else {
            return Ok((longitude, latitude));
        };
        let own = datum.to_own(projection.radii(), (longitude, latitude));
        let own = own.ok_or_else(|| {
            no_shift().context(format!("at longitude {longitude} and latitude {latitude}"))
        })?;
        projection.project(own).ok_or_else(|| {
            Error::bad(format!(
                "longitude {longitude} and latitude {latitude} lie outside the raster's projection"
            ))
        })
    }
}

impl Georef {
    /// The map coordinates of a longitude and a latitude on WGS84.
    pub fn project(&self, longitude: f64, latitude: f64) -> Result<(f64, f64), Error> {
        if !(latitude.abs() <= 90.0 && longitude.abs() <= 360.0) {
            return Err(Error::bad(format!(
                "there is no place at longitude {longitude} and latitude {latitude}"
            ))
            .help("the longitude comes first"));
        }
        let (x, y) = self.locator()?.point((longitude, latitude))?;
        // A raster's longitudes may run from 0 to 360, or across the 180th meridian.
        if let Measure::Angle(unit) = self.system.measure() {
            let turn = 360.0 / unit.to_degrees();
            let turns = ((x - self.left) / turn).floor();
            // A place a little to the west is off the map, and is best named as it was given.
            let is_just_west =
                (self.left - turn / 8.0..self.left).contains(&x) && self.left.abs() > self.dx;
            return Ok((if is_just_west { x } else { x - turns * turn }, y));
        }
        Ok((x, y))
    }

    /// The longitude, from -180 to 180, and the latitude on WGS84 of a point in map coordinates.
    ///
    /// # Errors
    ///
    /// The coordinate system or the shift of its datum is unknown, or the point is not on the Earth.
    pub fn lon_lat(&self, point: (f64, f64)) -> Result<(f64, f64), Error> {
        self.locator()?.lon_lat(point)
    }

    /// What turns map coordinates into longitudes and latitudes. It is refused if those are unknown.
    pub fn locator(&self) -> Result<Locator, Error> {
        if self.epsg() == Some(WGS84) && self.system.measure() == Measure::Angle(1_f64.to_radians())
        {
            return Ok(Locator { system: None });
        }
        if self.system.other_planet().is_some() {
            return Err(no_longitudes("the raster is not of the Earth"));
        }
        let system = self.system.projection().zip(self.system.datum());
        let system =
            system.ok_or_else(|| no_longitudes("the raster's coordinate system is unknown"))?;
        Ok(Locator {
            system: Some(system),
        })
    }
}

fn no_shift() -> Error {
    no_longitudes("no shift from the raster's datum to WGS84 is known to be good to 10 m there")
}

fn no_longitudes(cause: &str) -> Error {
    Error::bad(format!("{cause}, so it has no longitudes and latitudes")).help(format!(
        "use its own map coordinates, or reproject it with: gdalwarp -t_srs EPSG:4326 -r bilinear {WARP_OPTIONS} \
        FILE converted.tif"
    ))
}
