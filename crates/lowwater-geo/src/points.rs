//! Telling a list of X, Y, Z points from a grid of heights that is three or four cells wide.

use std::collections::BTreeSet;

use lowwater::Grid;
use lowwater_base::{Error, shell_word};

/// How many rows are looked at.
const SAMPLE: usize = 1 << 16;
/// No height on the Earth is so many metres from sea level, but most map coordinates are.
pub(crate) const BEYOND_ANY_HEIGHT: f64 = 20_000.0;

/// Refuses cells that are coordinates beside heights. `file` is the name to give in the advice.
pub fn refuse_points(cells: &Grid<'_>, decimals: u8, file: &str) -> Result<(), Error> {
    let cols = cells.cols();
    if !(3..=4).contains(&cols) || cells.rows() < 3 {
        return Ok(());
    }
    let column = |col: usize| -> Vec<f64> {
        let units = cells.iter().skip(col).step_by(cols).take(SAMPLE).flatten();
        units
            .map(|units| units as f64 / 10_f64.powi(decimals.into()))
            .collect()
    };
    let columns: Vec<Vec<f64>> = (0..cols).map(column).collect();
    // A fourth column may number the points, or say something more of each.
    let are_points = |columns: &[Vec<f64>]| {
        let [x, y, z] = [&columns[0][..], &columns[1][..], &columns[2][..]];
        is_lattice(x, y) || are_projected(x, y, z) || are_degrees(x, y, z)
    };
    if !columns.windows(3).any(are_points) {
        return Ok(());
    }
    let source = shell_word(&format!("CSV:{file}"));
    let file = shell_word(file);
    Err(Error::bad("this is a list of X, Y, Z points, and not a grid of heights").help(format!(
        "if they lie on a grid, convert it with: gdal_translate {file} converted.tif ; if they are scattered, with: \
        ogr2ogr -oo 'X_POSSIBLE_NAMES=field_1,x,lon*,east*' -oo 'Y_POSSIBLE_NAMES=field_2,y,lat*,north*' \
        -oo 'Z_POSSIBLE_NAMES=field_3,z,ele*,height,alt*' points.shp {source} \
        && gdal_grid -a linear:radius=0:nodata=-9999 points.shp converted.tif ; \
        points name no coordinate system, so give it to the last command with -a_srs"
    )))
}

/// Whether the pairs are all different, and fill a rectangle of values as heights would not by chance.
fn is_lattice(x: &[f64], y: &[f64]) -> bool {
    fn count_different<T: Ord>(items: impl Iterator<Item = T>) -> usize {
        items.collect::<BTreeSet<T>>().len()
    }
    let across = count_different(x.iter().map(|x| x.to_bits()));
    let down = count_different(y.iter().map(|y| y.to_bits()));
    let points = count_different(x.iter().zip(y).map(|(x, y)| (x.to_bits(), y.to_bits())));
    let is_full = points >= 9 && across.min(down) >= 2 && across * down == points;
    // Points with no data may be left out.
    let is_half_full = points >= 30 && across.min(down) >= 3 && across * down <= 2 * points;
    points == x.len() && (is_full || is_half_full)
}

fn are_projected(x: &[f64], y: &[f64], z: &[f64]) -> bool {
    let is_far = |value: &f64| value.abs() > BEYOND_ANY_HEIGHT;
    (x.iter().all(is_far) || y.iter().all(is_far)) && !z.is_empty() && !z.iter().any(is_far)
}

/// Degrees change by thousandths from point to point, where heights change by metres.
fn are_degrees(x: &[f64], y: &[f64], z: &[f64]) -> bool {
    let spread = |values: &[f64]| {
        values.iter().copied().fold(f64::MIN, f64::max)
            - values.iter().copied().fold(f64::MAX, f64::min)
    };
    let is_angle = |values: &[f64]| {
        let has_thousandths = values
            .iter()
            .any(|value| (value * 100.0 - (value * 100.0).round()).abs() > 1e-6);
        has_thousandths
            && values.iter().all(|value| value.abs() <= 360.0)
            && spread(values) < spread(z) / 20.0
    };
    is_angle(x) && is_angle(y)
}
