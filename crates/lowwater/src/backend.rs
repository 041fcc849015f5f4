//! The one place that chooses an instruction set.

use fearless_simd::{Level, Simd, dispatch};

/// Runs a plain loop that the compiler can put on the widest vectors that this processor has. The
/// closure must be `#[inline(always)]`.
#[inline(always)]
pub(crate) fn on_vectors<R>(work: impl FnOnce() -> R) -> R {
    dispatch!(Level::new(), _ => work())
}

/// Work that is written once, for any instruction set.
pub(crate) trait Kernel {
    type Output;

    /// If not, a processor with AVX-512 runs the AVX2 code.
    #[cfg_attr(
        not(any(target_arch = "x86", target_arch = "x86_64")),
        allow(dead_code)
    )]
    const GAINS_FROM_AVX512: bool;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Backend(Level);

impl Backend {
    pub(crate) fn best() -> Self {
        Self(Level::new())
    }

    /// Every back end that this processor can run.
    #[cfg(test)]
    pub(crate) fn all() -> Vec<(&'static str, Self)> {
        let best = Level::new();
        let levels = [
            ("portable", Some(Level::fallback())),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("SSE4.2", best.as_sse4_2().map(Level::Sse4_2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("AVX2", best.as_avx2().map(Level::Avx2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("AVX-512", best.as_avx512().map(Level::Avx512)),
            #[cfg(target_arch = "aarch64")]
            ("NEON", best.as_neon().map(Level::Neon)),
        ];
        levels
            .into_iter()
            .filter_map(|(name, level)| Some((name, Self(level?))))
            .collect()
    }

    /// `None` on a processor with no vectors to speak of, which is left to the plain methods.
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> Option<K::Output> {
        // `dispatch!` would build every kernel for SSE2 and for AVX-512 too.
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            if K::GAINS_FROM_AVX512
                && let Some(avx512) = self.0.as_avx512()
            {
                return Some(kernel.run(avx512));
            }
            if let Some(avx2) = self.0.as_avx2() {
                return Some(kernel.run(avx2));
            }
            if let Some(sse4) = self.0.as_sse4_2() {
                return Some(kernel.run(sse4));
            }
        }
        #[cfg(any(
            test,
            not(any(
                target_arch = "x86_64",
                target_arch = "aarch64",
                target_feature = "simd128"
            ))
        ))]
        if self.0.is_fallback() {
            return Some(kernel.run(fearless_simd::Fallback::new()));
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(neon) = self.0.as_neon() {
            return Some(kernel.run(neon));
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        if let Some(simd128) = self.0.as_wasm_simd128() {
            return Some(kernel.run(simd128));
        }
        None
    }
}
