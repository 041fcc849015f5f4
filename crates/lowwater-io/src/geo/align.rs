//! Whether two rasters lie on the same cells, and how to make them.

use super::georef::Georef;

impl Georef {
    /// Whether two rasters of this shape agree, to a hundredth of a cell.
    pub(crate) fn has_same_cells(&self, other: &Self, (rows, cols): (usize, usize)) -> bool {
        let sizes = [self.dx, self.dy, self.dx, self.dy];
        let (own, others) = (self.bounds(rows, cols), other.bounds(rows, cols));
        let same_system = self.epsg().zip(other.epsg()).is_none_or(|(own, other)| own == other);
        same_system && (0..4).all(|side| (own[side] - others[side]).abs() <= sizes[side] / 100.0)
    }

    /// The options that make `gdalwarp` resample onto the cells of a raster of this shape.
    pub(crate) fn gdalwarp_options(&self, (rows, cols): (usize, usize)) -> String {
        let [left, bottom, right, top] = self.bounds(rows, cols);
        let system = self.epsg().map(|code| format!("-t_srs EPSG:{code} ")).unwrap_or_default();
        format!("{system}-te {left} {bottom} {right} {top} -ts {cols} {rows}")
    }

    fn bounds(&self, rows: usize, cols: usize) -> [f64; 4] {
        [self.left, self.top - rows as f64 * self.dy, self.left + cols as f64 * self.dx, self.top]
    }
}
