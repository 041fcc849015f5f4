//! The value that marks a raster's missing cells.

use crate::Options;
use crate::cells::element::{Element, Kind};
use crate::options::wall::Walls;

pub(super) struct NoData {
    /// As the file spells it, which is exact even for an integer of 64 bits.
    text: String,
    value: Option<f64>,
}

impl NoData {
    /// `None` if cells of this value are to be read as they are.
    pub(super) fn new(text: &str, options: &Options) -> Option<Self> {
        let (mut text, mut value) = (text.trim().to_owned(), text.trim().parse::<f64>().ok());
        // The extreme of `f64`, when it is printed with fewer digits, is rounded beyond the range.
        if let Some(beyond) = value.filter(|value| value.is_infinite() && text.contains(['e', 'E']))
        {
            let extreme = f64::MAX.copysign(beyond);
            (text, value) = (format!("{extreme:e}"), Some(extreme));
        }
        (!(options.keeps_zero && value == Some(0.0))).then_some(Self { text, value })
    }

    pub(super) fn add_for_text(&self, walls: &mut Walls) {
        walls.add(&self.text);
        if let Some(value) = self.value {
            walls.add_as_single(value);
        }
    }

    /// The value is written as a double, and stands for the nearest one of the cells' own type.
    pub(super) fn add_for_binary(&self, element: Element, walls: &mut Walls) {
        let single = self
            .value
            .map(|value| value as f32)
            .filter(|single| single.is_finite());
        match (single, element.kind, element.size) {
            (Some(single), Kind::Float, 4) => walls.add(&format!("{single:e}")),
            // A raster that was widened from `f32` keeps that type's error in its cells.
            (Some(single), Kind::Float, 8)
                if Some(f64::from(single)) != self.value && single != 0.0 =>
            {
                walls.add(&self.text);
                walls.add(&format!("{:e}", f64::from(single)));
            }
            _ => walls.add(&self.text),
        }
    }
}
