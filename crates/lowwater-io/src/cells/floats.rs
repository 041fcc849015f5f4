//! Converting a block of `f32` or `f64` cells at once, in loops that the compiler puts on vectors.

use fearless_simd::{Level, dispatch};
use lowwater_base::Decimal;
use lowwater_base::number::Rounding;
use lowwater_base::number::float::{Float, Millionths, nearest_whole};

use super::collect::Collector;
use super::store::WALL;
use crate::Options;

/// Converts the blocks of one run of cells.
pub(super) struct Floats<F> {
    swaps_bytes: bool,
    /// Every float in the range of arithmetic that is a wall, and the usual ones beyond it.
    walls: Vec<F>,
    /// A block that cannot be used as it lies, with zeros for its walls.
    copy: Vec<F>,
    is_wall: Vec<bool>,
}

impl<F: Float> Floats<F> {
    pub(super) fn new(big_endian: bool, options: &Options) -> Self {
        let Options {
            walls, rounding, ..
        } = options;
        let is_wall =
            |&float: &F| walls.has(float.number(*rounding), || walls.has_float(float.into()));
        let mut walls: Vec<F> = walls
            .as_floats()
            .map(F::nearest_to)
            .filter(is_wall)
            .collect();
        walls.dedup();
        Self {
            swaps_bytes: big_endian != cfg!(target_endian = "big"),
            walls,
            copy: Vec::new(),
            is_wall: Vec::new(),
        }
    }

    /// Adds the cells in `bytes`, with walls where `masked` holds `true`. If one is out of the range
    /// of arithmetic, or needs more decimal places than those before, it adds none and returns `false`.
    pub(super) fn push(
        &mut self,
        bytes: &[u8],
        masked: &[bool],
        cells: &mut Collector<'_>,
    ) -> bool {
        let rounding = cells.options.rounding;
        let decimals = cells.decimals();
        let is_plain = !self.swaps_bytes && masked.is_empty();
        let (floats, is_wall) = match bytemuck::try_cast_slice(bytes) {
            Ok(floats)
                if is_plain && !dispatch!(Level::new(), _ => self.may_have_walls(floats)) =>
            {
                (floats, &[][..])
            }
            _ => {
                let has_walls = dispatch!(Level::new(), _ => self.part_from_walls(bytes, masked));
                (
                    &self.copy[..],
                    if has_walls { &self.is_wall[..] } else { &[] },
                )
            }
        };
        cells.push_block(
            floats.len(),
            !is_wall.is_empty(),
            |units| dispatch!(Level::new(), _ => convert(floats, is_wall, rounding, decimals, units)),
        )
    }

    /// Most walls are NaN or lie far from 0, so one pass usually rules them all out.
    #[inline(always)]
    fn may_have_walls(&self, floats: &[F]) -> bool {
        if self.walls.is_empty() {
            return false;
        }
        let nearest = self
            .walls
            .iter()
            .fold(f64::INFINITY, |least, &wall| least.min(wall.into().abs()));
        !floats.iter().fold(true, |are_nearer, &float| {
            are_nearer & (float.into().abs() < nearest)
        })
    }

    /// Fills `copy` and `is_wall`, and says whether there is any wall.
    #[inline(always)]
    fn part_from_walls(&mut self, bytes: &[u8], masked: &[bool]) -> bool {
        self.copy.resize(bytes.len() / size_of::<F>(), F::zeroed());
        let copy: &mut [u8] = bytemuck::cast_slice_mut(&mut self.copy);
        copy.copy_from_slice(&bytes[..copy.len()]);
        if self.swaps_bytes {
            copy.chunks_exact_mut(size_of::<F>())
                .for_each(<[u8]>::reverse);
        }
        self.is_wall.clear();
        self.is_wall.extend_from_slice(masked);
        self.is_wall.resize(self.copy.len(), false);
        for &wall in &self.walls {
            let is_nan = wall.into().is_nan();
            for (is_wall, &float) in self.is_wall.iter_mut().zip(&self.copy) {
                *is_wall |= (float == wall) | (is_nan & float.into().is_nan());
            }
        }
        let mut has_walls = false;
        for (float, &is_wall) in self.copy.iter_mut().zip(&self.is_wall) {
            *float = if is_wall { F::zeroed() } else { *float };
            has_walls |= is_wall;
        }
        has_walls
    }
}

/// Writes the floats in units of `10^-decimals`, if they all fit, and says whether any was rounded.
#[inline(always)]
fn convert<F: Float>(
    floats: &[F],
    is_wall: &[bool],
    rounding: Rounding,
    decimals: u8,
    units: &mut [i64],
) -> Option<bool> {
    let counts = bytemuck::cast_slice_mut(units);
    F::prepare(floats, counts);
    // Each rounding gets a loop of its own, with no branch in it.
    let rounded = match rounding {
        Rounding::Down => to_millionths(floats, Rounding::Down, counts),
        Rounding::Up => to_millionths(floats, Rounding::Up, counts),
        Rounding::Nearest => to_millionths(floats, Rounding::Nearest, counts),
    }?;
    let fits = to_units(decimals, units);
    for (cell, &is_wall) in units.iter_mut().zip(is_wall) {
        *cell |= if is_wall { WALL } else { 0 };
    }
    fits.then_some(rounded)
}

/// Replaces what was prepared for each float by its millionths.
#[inline(always)]
fn to_millionths<F: Float>(floats: &[F], rounding: Rounding, counts: &mut [f64]) -> Option<bool> {
    // Flags as wide as the cells need no packing.
    let mut any_out_of_range = 0_u64;
    let mut any_rounded = 0_u64;
    for (cell, float) in counts.iter_mut().zip(floats) {
        let Millionths {
            count,
            rounded,
            in_range,
        } = float.millionths(*cell, rounding);
        *cell = count;
        any_out_of_range |= u64::from(!in_range);
        any_rounded |= u64::from(rounded);
    }
    (any_out_of_range == 0).then_some(any_rounded != 0)
}

/// Replaces the bits of each count of millionths by its units, and says whether all were whole.
#[inline(always)]
fn to_units(decimals: u8, cells: &mut [i64]) -> bool {
    let unit = f64::from(10_u32.pow((Decimal::MAX_DECIMALS - decimals).into()));
    let per_unit = unit.recip();
    let mut any_misfit = 0_u64;
    for cell in cells {
        let count = f64::from_bits(cell.cast_unsigned());
        let (near, whole) = nearest_whole(count * per_unit);
        *cell = whole;
        any_misfit |= u64::from(near * unit != count);
    }
    any_misfit == 0
}
