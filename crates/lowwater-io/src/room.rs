//! A limit on memory that the user has given. It covers the input, the copies that the rules make of it,
//! and the solver's tables, and each is counted before it is made.

use lowwater_base::{Error, Setting, message};

/// The limit, if there is one, and how much of it is taken.
///
/// ```
/// use lowwater_io::Room;
///
/// let mut room = Room::new(Some(1000));
/// room.take(600)?;
/// assert!(room.check(400).is_ok() && room.check(401).is_err());
/// # Ok::<(), lowwater_base::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Room {
    limit: Option<u64>,
    taken: usize,
}

impl Room {
    /// With nothing taken.
    pub fn new(limit: Option<u64>) -> Self {
        Self { limit, taken: 0 }
    }

    /// Counts `bytes` that will be held from now on.
    ///
    /// # Errors
    ///
    /// They do not fit.
    pub fn take(&mut self, bytes: usize) -> Result<(), Error> {
        self.check(bytes)?;
        self.taken = self.taken.saturating_add(bytes);
        Ok(())
    }

    /// As [`take`](Self::take), for bytes that are held only for a while.
    ///
    /// # Errors
    ///
    /// They do not fit.
    pub fn check(&self, bytes: usize) -> Result<(), Error> {
        if self.left().is_some_and(|left| bytes > left) {
            Err(self.refusal(bytes))
        } else {
            Ok(())
        }
    }

    /// The bytes that are not taken, if there is a limit.
    pub fn left(&self) -> Option<usize> {
        self.limit.map(|limit| {
            usize::try_from(limit)
                .unwrap_or(usize::MAX)
                .saturating_sub(self.taken)
        })
    }

    /// The refusal of `bytes` beyond those that are taken.
    pub fn refusal(&self, bytes: usize) -> Error {
        let needed = rounded_up(self.taken.saturating_add(bytes) as u64);
        let limit = in_words(self.limit.unwrap_or(u64::MAX));
        Error::over_memory_limit(
            bytes,
            format!(
                "this takes at least {} of memory, and the limit is {limit}",
                in_words(needed)
            ),
        )
        .help(message![
            "raise ",
            Setting::MaxMemory,
            ", or use a smaller map"
        ])
    }
}

/// A size in the largest unit that gives it exactly.
pub(crate) fn in_words(bytes: u64) -> String {
    let units = [(30, "GiB"), (20, "MiB"), (10, "KiB")];
    match units
        .into_iter()
        .find(|(shift, _)| bytes > 0 && bytes.trailing_zeros() >= *shift)
    {
        Some((shift, unit)) => format!("{} {unit}", bytes >> shift),
        None => format!("{bytes} bytes"),
    }
}

/// Up to a size that is easy to give as the limit.
fn rounded_up(bytes: u64) -> u64 {
    let unit = if bytes > 10 << 20 { 1 << 20 } else { 1 << 10 };
    bytes.div_ceil(unit).saturating_mul(unit)
}
