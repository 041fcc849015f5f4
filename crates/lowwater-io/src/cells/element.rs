//! Cells stored as binary numbers, as in a NumPy array or a TIFF.

use lowwater::Pos;

use super::collect::Collector;
use super::refusal::cell_error;
use crate::error::{Error, quoted};
use crate::number::float::{from_f16, from_f32, from_f64};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Signed,
    Unsigned,
    Float,
}

/// The binary type of one cell.
#[derive(Clone, Copy)]
pub(crate) struct Element {
    pub(crate) kind: Kind,
    /// In bytes: 1, 2, 4 or 8, and at least 2 for a float.
    pub(crate) size: usize,
    pub(crate) big_endian: bool,
}

impl Element {
    /// From a type string such as `<i4`.
    pub(crate) fn of_numpy_type(descr: &str) -> Result<Self, Error> {
        let (kind, size) = match descr.trim_start_matches(['<', '>', '|', '=']).as_bytes() {
            [b'i', size @ (b'1' | b'2' | b'4' | b'8')] => (Kind::Signed, size),
            [b'u', size @ (b'1' | b'2' | b'4' | b'8')] => (Kind::Unsigned, size),
            [b'f', size @ (b'2' | b'4' | b'8')] => (Kind::Float, size),
            other => {
                let what = match other.first() {
                    Some(b'O') => "pickled objects",
                    Some(b'b') => "booleans",
                    Some(b'c') => "complex numbers",
                    Some(b'U' | b'S') => "text",
                    Some(b'f') => "long doubles, whose layout depends on the machine",
                    _ => "neither integers nor floats",
                };
                return Err(Error::bad(format!("the array holds {what} ({})", quoted(descr)))
                    .help("convert it with astype(int) or astype(float)"));
            }
        };
        let big_endian = descr.starts_with('>') || (!descr.starts_with('<') && cfg!(target_endian = "big"));
        Ok(Self { kind, size: usize::from(size - b'0'), big_endian })
    }

    /// Adds the cells in `bytes`. For a refusal, `locate` says where the cell of a given index lies.
    pub(crate) fn decode(
        &self,
        bytes: &[u8],
        cells: &mut Collector<'_>,
        locate: impl Fn(usize) -> Pos,
    ) -> Result<(), Error> {
        let rounding = cells.options.rounding;
        macro_rules! values {
            ($type:ty, $block:expr) => {{
                let from_bytes = |&bytes| {
                    if self.big_endian { <$type>::from_be_bytes(bytes) } else { <$type>::from_le_bytes(bytes) }
                };
                $block.as_chunks().0.iter().map(from_bytes)
            }};
        }
        macro_rules! each {
            ($type:ty, $block:expr, $value:ident => $push:expr) => {
                for $value in values!($type, $block) {
                    $push.map_err(|fault| {
                        let at = locate(cells.len());
                        cell_error(fault, &$value.to_string(), at.row, at.col)
                    })?;
                }
            };
        }
        let mut short = Vec::new();
        for block in bytes.chunks(2048 * self.size) {
            short.clear();
            match (self.kind, self.size) {
                (Kind::Signed, 1) => short.extend(values!(i8, block).map(i64::from)),
                (Kind::Signed, 2) => short.extend(values!(i16, block).map(i64::from)),
                (Kind::Signed, 4) => short.extend(values!(i32, block).map(i64::from)),
                (Kind::Signed, _) if values!(i64, block).all(|value| i32::try_from(value).is_ok()) => {
                    short.extend(values!(i64, block))
                }
                (Kind::Signed, _) => each!(i64, block, value => cells.push_whole(value.into())),
                (Kind::Unsigned, 1) => short.extend(values!(u8, block).map(i64::from)),
                (Kind::Unsigned, 2) => short.extend(values!(u16, block).map(i64::from)),
                (Kind::Unsigned, 4) => short.extend(values!(u32, block).map(i64::from)),
                (Kind::Unsigned, _) => each!(u64, block, value => cells.push_whole(value.into())),
                (Kind::Float, 2) => {
                    each!(half::f16, block, value => cells.push_float(value.into(), from_f16(value, rounding)))
                }
                (Kind::Float, 4) => {
                    each!(f32, block, value => cells.push_float(value.into(), from_f32(value, rounding)))
                }
                (Kind::Float, _) if cells.push_usual_floats(values!(f64, block)) => {}
                (Kind::Float, _) => {
                    each!(f64, block, value => cells.push_float(value, from_f64(value, rounding)))
                }
            }
            cells.push_short(&short);
            cells.settle()?;
        }
        Ok(())
    }
}
