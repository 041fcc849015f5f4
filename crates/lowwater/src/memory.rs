//! Allocations that grow with the map or the route.
//! They fail with an error, where `vec!` would abort.

use crate::error::Error;

pub(crate) fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>, Error> {
    let mut items = with_capacity(len)?;
    ask_for_huge_pages(&mut items);
    items.resize(len, value);
    Ok(items)
}

/// Zeros whose pages the system supplies only when they are first written.
pub(crate) fn zeroed(len: usize) -> Result<Vec<u64>, Error> {
    // There is no fallible form of `vec![0; len]`, so try the size first.
    reserve(&mut Vec::<u64>::new(), len)?;
    let mut zeros = vec![0; len];
    ask_for_huge_pages(&mut zeros);
    Ok(zeros)
}

/// The front of a search touches more ordinary pages than the processor keeps addresses for. On a
/// 2000×2000 grid, huge pages save a tenth to a third of the time.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub fn ask_for_huge_pages<T>(items: &mut Vec<T>) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = items.as_mut_ptr().cast::<u8>();
    let skip = start.addr().wrapping_neg() % HUGE_PAGE;
    let len = (items.capacity() * size_of::<T>()).saturating_sub(skip) / HUGE_PAGE * HUGE_PAGE;
    if len > 0 {
        // SAFETY: the range lies inside this vector's allocation, and the advice changes only how
        // it is backed, never what it holds. A refusal does no harm.
        unsafe { libc::madvise(start.wrapping_add(skip).cast(), len, libc::MADV_HUGEPAGE) };
    }
}

/// Other systems take no such advice.
#[cfg(not(target_os = "linux"))]
pub fn ask_for_huge_pages<T>(_: &mut Vec<T>) {}

/// Asks the processor to begin loading `len` items into its cache. They need not be ours to read.
#[inline(always)]
pub(crate) fn prefetch<T>(first: *const T, len: usize) {
    const CACHE_LINE: usize = 64;
    let first = first.cast::<u8>();
    let bytes = len * size_of::<T>();
    for offset in (0..bytes).step_by(CACHE_LINE) {
        prefetch_line(first.wrapping_add(offset));
    }
    prefetch_line(first.wrapping_add(bytes - 1));
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
#[inline(always)]
fn prefetch_line(address: *const u8) {
    use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
    // SAFETY: every x86-64 processor has this instruction. It is only a hint, which reads nothing
    // and cannot fault at any address.
    unsafe { _mm_prefetch::<_MM_HINT_T1>(address.cast()) };
}

/// Stable Rust has the hint for no other processor.
#[cfg(not(target_arch = "x86_64"))]
fn prefetch_line(_: *const u8) {}

pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    items.try_reserve(more).map_err(|_| Error::OutOfMemory {
        bytes: more.max(items.len()).saturating_mul(size_of::<T>()),
    })
}

pub(crate) fn with_capacity<T>(len: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    reserve(&mut items, len)?;
    Ok(items)
}

pub(crate) fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut collected = with_capacity(items.len())?;
    collected.extend(items);
    Ok(collected)
}

#[inline]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    if items.len() == items.capacity() {
        reserve(items, 1)?;
    }
    items.push(item);
    Ok(())
}
