//! Whether two rasters lie on the same cells, and how to make them.

use lowwater_base::shell_word;

use crate::Georef;

impl Georef {
    /// Whether two rasters of this shape agree, to a hundredth of a cell.
    pub fn has_same_cells(&self, other: &Self, (rows, cols): (usize, usize)) -> bool {
        let sizes = [self.dx, self.dy, self.dx, self.dy];
        let own = self.bounds(rows, cols);
        let others = other.bounds(rows, cols);
        let same_system = match self.epsg().zip(other.epsg()) {
            Some((code, other_code)) if code == other_code => true,
            // A description may fit several codes, so the one that was found for it proves nothing.
            Some(_) if !self.system.is_described() && !other.system.is_described() => false,
            Some(_) => self.puts_corner_as(other).unwrap_or(false),
            None => self.puts_corner_as(other).unwrap_or(true),
        };
        same_system && (0..4).all(|side| (own[side] - others[side]).abs() <= sizes[side] / 100.0)
    }

    /// Whether both systems put this raster's corner in one place, if both are known.
    fn puts_corner_as(&self, other: &Self) -> Option<bool> {
        let (longitude, latitude) = self.lon_lat((self.left, self.top)).ok()?;
        let ((x, y), there) = (
            self.project(longitude, latitude).ok()?,
            other.project(longitude, latitude).ok()?,
        );
        Some((there.0 - x).abs() <= self.dx / 2.0 && (there.1 - y).abs() <= self.dy / 2.0)
    }

    /// The options that make `gdalwarp` resample onto the cells of a raster of this shape.
    pub fn gdalwarp_options(&self, (rows, cols): (usize, usize)) -> String {
        let [left, bottom, right, top] = self.bounds(rows, cols);
        let system = match self.system.exact_code() {
            Some(code) => format!("-t_srs EPSG:{code} "),
            None => self.system.prj().map_or(String::new(), |text| {
                format!("-t_srs {} ", shell_word(&text))
            }),
        };
        format!("{system}-te {left} {bottom} {right} {top} -ts {cols} {rows}")
    }

    fn bounds(&self, rows: usize, cols: usize) -> [f64; 4] {
        [
            self.left,
            self.top - rows as f64 * self.dy,
            self.left + cols as f64 * self.dx,
            self.top,
        ]
    }
}
