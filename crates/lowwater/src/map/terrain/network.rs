//! Terrain as a network, with height as the potential.

use super::Energy;
use crate::map::grid::Cell;
use crate::map::grid::lattice::Lattice;
use crate::search::network::Network;

pub(super) struct Slopes<'c, T> {
    pub(super) lattice: Lattice<'c, T>,
    pub(super) energy: Energy,
}

impl<T: Cell> Network for Slopes<'_, T> {
    fn len(&self) -> usize {
        self.lattice.cells.len()
    }

    #[inline(always)]
    fn moves_into(&self, to: usize, mut visit: impl FnMut(usize, i64)) {
        let height = self.lattice.value(to);
        if let Some((places, heights)) = self.lattice.all_around(to)
            && let Some(gains) = self.energy.gains_into(height, heights)
        {
            return places.into_iter().zip(gains).for_each(
                #[inline(always)]
                |(from, gain)| visit(from, gain),
            );
        }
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
