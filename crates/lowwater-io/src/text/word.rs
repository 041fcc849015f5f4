//! Short numbers, checked and converted within a word of 64 bits.
//!
//! A word holds the last eight bytes of some text, the very last at the top. The conversions have no
//! branch, so that a loop over them is vectorised.

/// Stands for a cell that the careful number reader must judge.
pub(super) const UNUSUAL: i64 = i64::MIN;

const ZEROS: u64 = u64::from_ne_bytes([b'0'; 8]);

/// The word that ends where `text` does.
#[inline(always)]
pub(super) fn last(text: &[u8]) -> u64 {
    match text.last_chunk() {
        Some(bytes) => u64::from_le_bytes(*bytes),
        None => text
            .iter()
            .fold(0, |word, &byte| word >> 8 | u64::from(byte) << 56),
    }
}

/// The value of the last `len` bytes of `word`, if they are an optional space, an optional minus
/// sign, and digits with no leading zero.
#[inline(always)]
pub(super) fn whole_number(word: u64, len: u64) -> i64 {
    signed(word, len, |magnitude| magnitude)
}

/// As `whole_number`, in units of which `unit` make one, and with a `fraction` in those units after it.
#[inline(always)]
pub(super) fn decimal_number(word: u64, len: u64, unit: u32, fraction: i64) -> i64 {
    let units = signed(word, len, |whole| {
        (u64::from(whole as u32) * u64::from(unit)).wrapping_add(fraction as u64)
    });
    if fraction == UNUSUAL { UNUSUAL } else { units }
}

/// The fraction that ends a cell of `len` bytes: its value in units of `10^-decimals`, and its length
/// with the `mark`. Both are 0 unless the cell ends in the mark and one to six digits. The value is
/// `UNUSUAL` if it needs more than `decimals` places.
#[inline(always)]
pub(super) fn fraction(word: u64, len: u64, mark: u8, decimals: u8) -> (i64, u64) {
    // The last byte that is no digit is flagged, and then all those before it.
    let mut flags = over_nine(word ^ ZEROS);
    flags |= flags >> 8;
    flags |= flags >> 16;
    flags |= flags >> 32;
    let before = u64::from(flags.count_ones());
    let count = 8 - before;
    let is_marked = byte_at(word, (8 * before).wrapping_sub(8)) == u64::from(mark);
    let is_fraction = is_marked & (1..=6).contains(&count) & (count < len);
    let digits = if is_fraction {
        (word ^ ZEROS) >> (8 * before % 64)
    } else {
        0
    };
    let kept_bits = 8 * u64::from(decimals);
    let units = value(digits << ((64 - kept_bits) % 64)) as i64;
    (
        if digits >> kept_bits == 0 {
            units
        } else {
            UNUSUAL
        },
        if is_fraction { count + 1 } else { 0 },
    )
}

/// The whole number that `text` begins with, and its length. It has up to 16 digits, and is written
/// as it would be printed. Near the end of the text none is found.
#[inline(always)]
pub(crate) fn leading_whole(text: &[u8]) -> Option<(i64, usize)> {
    const POWERS: [u64; 9] = [
        1,
        10,
        100,
        1000,
        10_000,
        100_000,
        1_000_000,
        10_000_000,
        100_000_000,
    ];
    let is_negative = text.first() == Some(&b'-');
    let sign_len = usize::from(is_negative);
    let (first, rest) = text[sign_len..].split_first_chunk()?;
    let (mut magnitude, mut count) = leading_digits(first);
    if count == 8 {
        let (low, more) = leading_digits(rest.first_chunk()?);
        magnitude = magnitude * POWERS[more] + low;
        count += more;
    }
    let len = sign_len + count;
    if count == 0 || (first[0] == b'0' && len > 1) {
        return None;
    }
    let whole = magnitude as i64;
    Some((if is_negative { -whole } else { whole }, len))
}

/// The value of the digits that `bytes` begin with, and how many there are.
#[inline(always)]
fn leading_digits(bytes: &[u8; 8]) -> (u64, usize) {
    let digits = u64::from_le_bytes(*bytes) ^ ZEROS;
    let count = over_nine(digits).trailing_zeros() / 8;
    (value(digits.unbounded_shl(64 - 8 * count)), count as usize)
}

/// Reads a whole number, and gives its sign to what `scale` makes of its magnitude.
#[inline(always)]
fn signed(word: u64, len: u64, scale: impl Fn(u64) -> u64) -> i64 {
    // The first byte of the cell lies `shift` bits up. Shifts past 63 wrap, and are caught below.
    let mut shift = 8_u64.wrapping_sub(len).wrapping_mul(8) % 128;
    shift += 8 * u64::from(byte_at(word, shift) == u64::from(b' '));
    let negative = u64::from(byte_at(word, shift) == u64::from(b'-'));
    shift += 8 * negative;
    let digits = (word ^ ZEROS) & (u64::MAX << (shift % 64));
    let leading_zero = (byte_at(digits, shift) == 0) & (shift != 56);
    let is_unusual = (over_nine(digits) != 0) | leading_zero | (shift > 56) | (len > 8);
    let magnitude = scale(value(digits));
    if is_unusual {
        UNUSUAL
    } else {
        (magnitude ^ negative.wrapping_neg()).wrapping_add(negative) as i64
    }
}

#[inline(always)]
fn byte_at(word: u64, shift: u64) -> u64 {
    (word >> (shift % 64)) & 0xff
}

/// The top bit of each byte that is over nine. A byte that is not ASCII may also flag the next.
#[inline(always)]
fn over_nine(digits: u64) -> u64 {
    (digits | digits.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080
}

/// The number that has these eight digits, the first of them in the lowest byte.
#[inline(always)]
fn value(digits: u64) -> u64 {
    // Neighbouring digits are joined, then pairs, and then fours.
    let pairs = digits.wrapping_mul(10).wrapping_add(digits >> 8) & 0x00ff_00ff_00ff_00ff;
    // As halves, since a vector has no multiplication of 64 bits.
    let four = |pairs: u64| (((pairs & 0xffff_ffff) * (1 + (100 << 16))) >> 16) & 0xffff;
    four(pairs) * 10_000 + four(pairs >> 32)
}
