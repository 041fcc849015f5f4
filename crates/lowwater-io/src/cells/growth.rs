//! Lists with an item for each arc or node. They fail with an error where `Vec` would abort, and lie
//! on huge pages: the system takes longer to supply small ones than the arcs take to read.

use lowwater::{Error, ask_for_huge_pages};

/// An empty list with room for `count` items.
pub(crate) fn reserved<T>(count: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items
        .try_reserve_exact(count)
        .map_err(|_| Error::OutOfMemory {
            bytes: count.saturating_mul(size_of::<T>()),
        })?;
    ask_for_huge_pages(&mut items);
    Ok(items)
}

pub(crate) fn filled<T: Copy>(value: T, count: usize) -> Result<Vec<T>, Error> {
    let mut items = reserved(count)?;
    items.resize(count, value);
    Ok(items)
}

#[inline]
pub(crate) fn make_room<T: Copy>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    grow(items, more)
}

#[inline]
pub(crate) fn push<T: Copy>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    make_room(items, 1)?;
    items.push(item);
    Ok(())
}

/// Appends what `change` makes of the items at these positions.
pub(crate) fn repeat<T: Copy>(
    items: &mut Vec<T>,
    positions: &[usize],
    change: impl Fn(T) -> T,
) -> Result<(), Error> {
    make_room(items, positions.len())?;
    for &position in positions {
        items.push(change(items[position]));
    }
    Ok(())
}

/// Huge pages must be asked for before the items are written, so the list is moved by hand.
#[cold]
fn grow<T: Copy>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    let mut larger = reserved(items.len().saturating_add(more.max(items.len())))?;
    larger.extend_from_slice(items);
    *items = larger;
    Ok(())
}
