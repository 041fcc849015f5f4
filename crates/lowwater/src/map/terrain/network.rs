//! Terrain as the searches see it, with height as the potential.

use fearless_simd::{Simd, f64x8};

use super::Terrain;
use super::energy::Energy;
use crate::map::grid::lattice::{Axis, Lattice};
use crate::map::grid::{Cell, Grid};
use crate::search::network::Network;
use crate::search::tiles::surface::Surface;

pub(crate) struct Slopes<'c, T> {
    pub(crate) lattice: Lattice<'c, T>,
    pub(crate) energy: Energy,
}

impl<T: Cell> Network for Slopes<'_, T> {
    fn len(&self) -> usize {
        self.lattice.cells.len()
    }

    #[inline(always)]
    fn moves_into(&self, to: usize, mut visit: impl FnMut(usize, i64)) {
        let height = self.lattice.value(to);
        self.lattice.around(
            to,
            true,
            #[inline(always)]
            |from, axis| {
                if let Some(gain) = self.energy.gain(self.lattice.value(from), height, axis) {
                    visit(from, gain);
                }
            },
        );
    }

    fn moves_from(&self, from: usize, mut visit: impl FnMut(usize, i64)) {
        let height = self.lattice.value(from);
        self.lattice.around(from, false, |to, axis| {
            if let Some(gain) = self.energy.gain(height, self.lattice.value(to), axis) {
                visit(to, gain);
            }
        });
    }

    fn least_step(&self) -> u64 {
        self.energy.least_step
    }

    fn has_potential(&self) -> bool {
        true
    }

    #[inline(always)]
    fn potential(&self, place: usize) -> u64 {
        self.energy.potential(self.lattice.value(place)) as u64
    }
}

impl Surface for Terrain<'_> {
    const HAS_GAINS: bool = true;

    fn grid(&self) -> &Grid<'_> {
        self.heights()
    }

    fn datum(&self) -> i64 {
        self.energy.lowest
    }

    fn fits_floats(&self) -> bool {
        self.energy.relief < 1 << f64::MANTISSA_DIGITS
    }

    #[inline(always)]
    fn costs<S: Simd>(&self, here: f64x8<S>, there: f64x8<S>, axis: Axis) -> (f64x8<S>, f64x8<S>) {
        self.energy.costs(here, there, axis)
    }

    #[inline(always)]
    fn potential(&self, height: f64) -> f64 {
        (height * self.energy.lift).floor()
    }
}
