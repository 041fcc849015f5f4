//! The one place that chooses an instruction set for the kernel.

use fearless_simd::{Level, Simd};

use super::kernel;
use super::kernel::Buffers;
use super::lane::Lane;
use super::mask::{Masked, Unmasked};
use super::tile::{Borders, Limits, Tile};
use crate::map::grid::Cell;

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Backend(Level);

impl Backend {
    pub(super) fn best() -> Self {
        Self(Level::new())
    }

    /// Every back end that this processor can run.
    #[cfg(test)]
    pub(super) fn all() -> Vec<(&'static str, Self)> {
        let best = Level::new();
        let levels = [
            ("portable", Some(Level::fallback())),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("SSE4.2", best.as_sse4_2().map(Level::Sse4_2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("AVX2", best.as_avx2().map(Level::Avx2)),
            #[cfg(target_arch = "aarch64")]
            ("NEON", best.as_neon().map(Level::Neon)),
        ];
        levels.into_iter().filter_map(|(name, level)| Some((name, Self(level?)))).collect()
    }

    /// Runs the kernel in lanes of type `L`. If they are too narrow it returns `false`, and
    /// leaves the borders as they were.
    pub(super) fn sweep<L: Lane, T: Cell>(
        self,
        tile: &Tile<'_, T>,
        limits: &Limits,
        borders: Borders<'_>,
        buffers: &mut Buffers<L>,
    ) -> bool {
        // `dispatch!` would also build an AVX-512 kernel, which is untested and no wider, and one for
        // the few processors that lack SSE4.2, which are left to the scalar sweep.
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            if let Some(avx2) = self.0.as_avx2() {
                return run(avx2, tile, limits, borders, buffers);
            }
            if let Some(sse4) = self.0.as_sse4_2() {
                return run(sse4, tile, limits, borders, buffers);
            }
        }
        #[cfg(any(test, not(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))))]
        if self.0.is_fallback() {
            return run(fearless_simd::Fallback::new(), tile, limits, borders, buffers);
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(neon) = self.0.as_neon() {
            return run(neon, tile, limits, borders, buffers);
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        if let Some(simd128) = self.0.as_wasm_simd128() {
            return run(simd128, tile, limits, borders, buffers);
        }
        false
    }
}

fn run<S: Simd, L: Lane, T: Cell>(
    simd: S,
    tile: &Tile<'_, T>,
    limits: &Limits,
    borders: Borders<'_>,
    buffers: &mut Buffers<L>,
) -> bool {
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
