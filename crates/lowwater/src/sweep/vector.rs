//! Sweeping a tile on vectors, with the cheapest form of the kernel that its limits allow.

use fearless_simd::Simd;

use super::kernel;
use super::kernel::Buffers;
use super::lane::Lane;
use super::mask::{Masked, Unmasked};
use super::tile::{Borders, Limits, Tile};
use crate::backend::{Backend, Kernel};
use crate::grid::Cell;

/// Runs the kernel in lanes of type `L`. If they are too narrow it returns `false`, and leaves the
/// borders as they were.
pub(super) fn sweep<L: Lane, T: Cell>(
    backend: Backend,
    tile: &Tile<'_, T>,
    limits: &Limits,
    borders: Borders<'_>,
    buffers: &mut Buffers<L>,
) -> bool {
    backend
        .run(Sweep {
            tile,
            limits,
            borders,
            buffers,
        })
        .unwrap_or(false)
}

struct Sweep<'a, 'b, L: Lane, T: Cell> {
    tile: &'a Tile<'a, T>,
    limits: &'a Limits,
    borders: Borders<'b>,
    buffers: &'a mut Buffers<L>,
}

impl<L: Lane, T: Cell> Kernel for Sweep<'_, '_, L, T> {
    type Output = bool;

    /// It would speed up small grids by a tenth or more, and slow down large ones.
    const GAINS_FROM_AVX512: bool = false;

    fn run<S: Simd>(self, simd: S) -> bool {
        let Self {
            tile,
            limits,
            borders,
            buffers,
        } = self;
        macro_rules! sweep {
            ($mask:ty) => {
                simd.vectorize(
                    #[inline(always)]
                    || kernel::sweep::<S, L, T, $mask>(simd, tile, limits, borders, buffers),
                )
            };
        }
        match limits.cap {
            Some(cap) if cap <= L::MAX.into() as u64 => sweep!(Masked<S, L, true>),
            _ if limits.dead_ends => sweep!(Masked<S, L, false>),
            _ => sweep!(Unmasked),
        }
    }
}
