//! Allocations that grow with the map. They fail with an error, where `vec!` would abort.

use crate::Error;

pub(crate) fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    reserve(&mut items, len)?;
    items.resize(len, value);
    Ok(items)
}

/// Zeros whose pages the system supplies only when they are first written.
pub(crate) fn zeroed(len: usize) -> Result<Vec<u64>, Error> {
    // There is no fallible form of `vec![0; len]`, so try the size first.
    reserve(&mut Vec::<u64>::new(), len)?;
    Ok(vec![0; len])
}

pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    items
        .try_reserve(more)
        .map_err(|_| Error::OutOfMemory { bytes: more.max(items.len()).saturating_mul(size_of::<T>()) })
}
