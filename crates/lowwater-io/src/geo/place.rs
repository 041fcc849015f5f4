//! Between a raster's map coordinates and longitude and latitude on WGS84.

use super::georef::Georef;
use super::keys::WGS84;
use super::projection::Projection;
use super::system::Measure;
use crate::Error;

impl Georef {
    /// The map coordinates of a longitude and a latitude on WGS84.
    pub(crate) fn project(&self, longitude: f64, latitude: f64) -> Result<(f64, f64), Error> {
        if !(latitude.abs() <= 90.0 && longitude.abs() <= 360.0) {
            return Err(Error::bad(format!("there is no place at longitude {longitude} and latitude {latitude}"))
                .help("the longitude comes first"));
        }
        let place = (longitude, latitude);
        let point = self.shift()?.map_or(Some(place), |projection| projection.wgs84_to_map(place));
        let (x, y) = point.ok_or_else(|| {
            Error::bad(format!("longitude {longitude} and latitude {latitude} lie outside the raster's projection"))
        })?;
        // A raster's longitudes may run from 0 to 360, or across the 180th meridian.
        if let Measure::Angle(unit) = self.system.measure() {
            let turn = 360.0 / unit.to_degrees();
            let turns = ((x - self.left) / turn).floor();
            // A place a little to the west is off the map, and is best named as it was given.
            let is_just_west = (self.left - turn / 8.0..self.left).contains(&x) && self.left.abs() > self.dx;
            return Ok((if is_just_west { x } else { x - turns * turn }, y));
        }
        Ok((x, y))
    }

    /// The longitude and latitude on WGS84 of a point in map coordinates.
    ///
    /// # Errors
    ///
    /// The coordinate system or its datum is unknown, or the point is not on the Earth.
    pub fn lon_lat(&self, point: (f64, f64)) -> Result<(f64, f64), Error> {
        let place = self.shift()?.map_or(Some(point), |projection| projection.map_to_wgs84(point));
        let (longitude, latitude) = place
            .filter(|(longitude, latitude)| longitude.is_finite() && latitude.abs() <= 90.0)
            .ok_or_else(|| Error::bad(format!("the point {},{} is not on the Earth", point.0, point.1)))?;
        Ok((if longitude.abs() > 180.0 { (longitude + 180.0).rem_euclid(360.0) - 180.0 } else { longitude }, latitude))
    }

    /// What leads to WGS84, or `None` if the raster is in that already.
    fn shift(&self) -> Result<Option<Projection>, Error> {
        if self.epsg() == Some(WGS84) && self.system.measure() == Measure::Angle(1_f64.to_radians()) {
            return Ok(None);
        }
        let cause = match self.system.projection() {
            _ if self.system.other_planet().is_some() => "the raster is not of the Earth",
            Some(projection) if projection.reaches_wgs84() => return Ok(Some(projection)),
            Some(_) => "the shift from the raster's datum to WGS84 is unknown",
            None => "the raster's coordinate system is unknown",
        };
        Err(Error::bad(format!("{cause}, so it has no longitudes and latitudes"))
            .help("use its own map coordinates, or reproject it with gdalwarp -t_srs"))
    }
}
