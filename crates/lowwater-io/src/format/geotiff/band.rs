//! A TIFF's stored values as cells: north first, scaled, and with walls where data is missing.

use lowwater::Pos;
use lowwater_base::Error;
use lowwater_base::number::Rounding;
use lowwater_base::number::float::{Float, from_f64};

use super::chunks::{Layout, Scratch};
use crate::cells::collect::Collector;
use crate::cells::element::{Element, Kind};
use crate::cells::pieces::{PIECE_CELLS, gather};
use crate::format::no_data::NoData;
use crate::options::wall::{CUSTOMARY_MARKS, Walls};
use crate::{Options, Sheet};

const DOUBLE: Element = Element {
    kind: Kind::Float,
    size: 8,
    big_endian: false,
};

pub(super) struct Band<'f> {
    pub(super) layout: Layout<'f>,
    pub(super) no_data: Option<NoData>,
    /// The scale and the offset.
    pub(super) scaling: Option<(f64, f64)>,
    /// Whether each stored cell is missing. It is empty if there is no mask.
    pub(super) mask: Vec<bool>,
    pub(super) is_south_up: bool,
}

impl Band<'_> {
    pub(super) fn read(&self, options: &Options) -> Result<Sheet, Error> {
        let Layout {
            rows,
            cols,
            stripe_rows,
            element,
            ..
        } = self.layout;
        // No-data is a stored value, where the caller's walls are values after scaling.
        let mut options = options.clone();
        let mut stored_walls = Walls::default();
        if let Some(no_data) = &self.no_data {
            no_data.add_for_binary(
                element,
                if self.scaling.is_some() {
                    &mut stored_walls
                } else {
                    &mut options.walls
                },
            );
        }
        if options.reads_heights {
            self.scaled_marks()
                .iter()
                .for_each(|mark| options.walls.add(mark));
        }
        // Chunks that are left out take no room in the file, so a small file may be a vast raster.
        if self.layout.leaves_out_any() {
            options.allow(rows.saturating_mul(cols))?;
        }
        let stripes = self.layout.stripes();
        let per_piece = (PIECE_CELLS / cols.max(1)).max(1).div_ceil(stripe_rows);
        let mut cells = Collector::new(&options);
        cells.expect_promised(rows.saturating_mul(cols));
        let piece_cells = (per_piece * stripe_rows).saturating_mul(cols);
        gather(
            &mut cells,
            stripes.div_ceil(per_piece),
            piece_cells,
            |piece, scratch, cells| {
                (piece * per_piece..stripes)
                    .take(per_piece)
                    .try_for_each(|nth| {
                        let stripe = if self.is_south_up {
                            stripes - 1 - nth
                        } else {
                            nth
                        };
                        self.read_stripe(stripe, &stored_walls, scratch, cells)
                    })
            },
        )?;
        cells.finish(cols)
    }

    /// What the customary marks of no-data become, if the cells are scaled.
    pub(super) fn scaled_marks(&self) -> Vec<String> {
        let Some(scaling) = self.scaling else {
            return Vec::new();
        };
        // A positive mark is a likely count of centimetres, unless it is the most that a cell can hold.
        let negative = CUSTOMARY_MARKS
            .into_iter()
            .filter(|&mark| mark < 0)
            .map(f64::from);
        let marks: Vec<f64> = match (self.layout.element.kind, self.layout.element.size) {
            (Kind::Unsigned, 2) => vec![u16::MAX.into()],
            (Kind::Unsigned, _) => Vec::new(),
            (Kind::Signed, 2) => negative.chain([i16::MAX.into()]).collect(),
            (Kind::Signed, _) => negative.collect(),
            (Kind::Float, _) => negative
                .chain([f32::MIN, f32::MAX].map(f64::from))
                .collect(),
        };
        marks
            .into_iter()
            .map(|mark| apply(scaling, mark).to_string())
            .collect()
    }

    fn read_stripe(
        &self,
        stripe: usize,
        stored_walls: &Walls,
        scratch: &mut Scratch,
        cells: &mut Collector<'_>,
    ) -> Result<(), Error> {
        let Layout { cols, element, .. } = self.layout;
        let locate = |index| Pos::new(index / cols, index % cols);
        self.layout.unpack(stripe, scratch, cells.options)?;
        // As in GDAL, what is left out is no-data if there is such a value, and otherwise 0.
        let left_out: Vec<_> = self
            .layout
            .left_out(stripe)
            .filter(|_| self.no_data.is_some())
            .collect();
        let rows = self.layout.rows_of(stripe);
        let mut masked = Vec::new();
        let mut scaled = Vec::new();
        for nth in 0..rows.len() {
            let row = if self.is_south_up {
                rows.end - 1 - nth
            } else {
                rows.start + nth
            };
            let line = self.layout.line(row, scratch);
            masked.clear();
            masked.extend_from_slice(self.mask.chunks(cols).nth(row).unwrap_or_default());
            for columns in &left_out {
                masked.resize(cols, false);
                masked[columns.clone()].fill(true);
            }
            let Some(scaling) = self.scaling else {
                element.decode(line, &masked, cells, locate)?;
                continue;
            };
            masked.resize(cols, false);
            scaled.clear();
            for (bytes, masked) in line.chunks_exact(element.size).zip(&mut masked) {
                let stored = value(bytes, element);
                *masked |= is_wall(stored, element, stored_walls);
                scaled.extend(apply(scaling, stored).to_le_bytes());
            }
            DOUBLE.decode(&scaled, &masked, cells, locate)?;
        }
        Ok(())
    }
}

fn value(bytes: &[u8], element: Element) -> f64 {
    let push = |bits: u64, byte: &u8| bits << 8 | u64::from(*byte);
    let bits = if element.big_endian {
        bytes.iter().fold(0, push)
    } else {
        bytes.iter().rfold(0, push)
    };
    let unused = 64 - 8 * element.size;
    match (element.kind, element.size) {
        (Kind::Unsigned, _) => bits as f64,
        (Kind::Signed, _) => ((bits << unused).cast_signed() >> unused) as f64,
        (Kind::Float, 2) => half::f16::from_bits(bits as u16).into(),
        (Kind::Float, 4) => f32::from_bits(bits as u32).into(),
        (Kind::Float, _) => f64::from_bits(bits),
    }
}

fn is_wall(stored: f64, element: Element, walls: &Walls) -> bool {
    let number = match (element.kind, element.size) {
        (Kind::Float, 4) => (stored as f32).number(Rounding::Nearest),
        _ => from_f64(stored, Rounding::Nearest),
    };
    walls.has(number, || walls.has_float(stored))
}

/// Scales a value, and takes away the error of binary arithmetic: 3 × 0.1 is to be 0.3.
fn apply((scale, offset): (f64, f64), stored: f64) -> f64 {
    let scaled = stored * scale + offset;
    let decimal = (scaled * 1e6).round() / 1e6;
    let noise = 4.0 * f64::EPSILON * ((stored * scale).abs() + offset.abs());
    if (decimal - scaled).abs() <= noise {
        decimal
    } else {
        scaled
    }
}
