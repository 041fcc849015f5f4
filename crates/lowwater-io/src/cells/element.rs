//! Cells stored as binary numbers, as in a NumPy array or a TIFF.

use lowwater::Pos;
use lowwater_base::number::float::{Float, from_f16};
use lowwater_base::{Error, quoted};

use super::collect::Collector;
use super::floats::Floats;
use super::refusal::cell_error;

/// How many cells are converted at a time: few enough to stay in the first-level cache.
const BLOCK: usize = 1024;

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
                return Err(
                    Error::bad(format!("the array holds {what} ({})", quoted(descr)))
                        .help("convert it with astype(int) or astype(float)"),
                );
            }
        };
        let big_endian =
            descr.starts_with('>') || (!descr.starts_with('<') && cfg!(target_endian = "big"));
        Ok(Self {
            kind,
            size: usize::from(size - b'0'),
            big_endian,
        })
    }

    /// Adds the cells in `bytes`. Those for which `masked`, which may be shorter, holds `true` are
    /// walls. For a refusal, `locate` says where the cell of a given index lies.
    pub(crate) fn decode(
        &self,
        bytes: &[u8],
        masked: &[bool],
        cells: &mut Collector<'_>,
        locate: impl Fn(usize) -> Pos,
    ) -> Result<(), Error> {
        match (self.kind, self.size) {
            (Kind::Float, 4) => self.decode_floats::<f32>(bytes, masked, cells, &locate),
            (Kind::Float, 8) => self.decode_floats::<f64>(bytes, masked, cells, &locate),
            _ => self.decode_between_walls(bytes, masked, cells, &locate),
        }
    }

    fn decode_floats<F: Float>(
        &self,
        bytes: &[u8],
        masked: &[bool],
        cells: &mut Collector<'_>,
        locate: &dyn Fn(usize) -> Pos,
    ) -> Result<(), Error> {
        let mut floats = Floats::<F>::new(self.big_endian, cells.options);
        let mut masks = masked.chunks(BLOCK);
        for block in bytes.chunks(BLOCK * self.size) {
            let masked = masks.next().unwrap_or_default();
            if !floats.push(block, masked, cells) {
                self.decode_between_walls(block, masked, cells, locate)?;
            }
            cells.settle()?;
        }
        Ok(())
    }

    fn decode_between_walls(
        &self,
        mut bytes: &[u8],
        masked: &[bool],
        cells: &mut Collector<'_>,
        locate: &dyn Fn(usize) -> Pos,
    ) -> Result<(), Error> {
        for run in masked.chunk_by(bool::eq) {
            let (these, rest) = bytes.split_at(run.len() * self.size);
            if run[0] {
                for _ in run {
                    cells.push_wall();
                    cells.settle()?;
                }
            } else {
                self.decode_run(these, cells, locate)?;
            }
            bytes = rest;
        }
        self.decode_run(bytes, cells, locate)
    }

    /// Takes short integers by the block, and all else cell by cell.
    fn decode_run(
        &self,
        bytes: &[u8],
        cells: &mut Collector<'_>,
        locate: &dyn Fn(usize) -> Pos,
    ) -> Result<(), Error> {
        let rounding = cells.options.rounding;
        macro_rules! values {
            ($type:ty, $block:expr) => {{
                let from_bytes = |&bytes| {
                    if self.big_endian {
                        <$type>::from_be_bytes(bytes)
                    } else {
                        <$type>::from_le_bytes(bytes)
                    }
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
        for block in bytes.chunks(BLOCK * self.size) {
            short.clear();
            match (self.kind, self.size) {
                (Kind::Signed, 1) => short.extend(values!(i8, block).map(i64::from)),
                (Kind::Signed, 2) => short.extend(values!(i16, block).map(i64::from)),
                (Kind::Signed, 4) => short.extend(values!(i32, block).map(i64::from)),
                (Kind::Signed, _)
                    if values!(i64, block).all(|value| i32::try_from(value).is_ok()) =>
                {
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
                    each!(f32, block, value => cells.push_float(value.into(), value.number(rounding)))
                }
                (Kind::Float, _) => {
                    each!(f64, block, value => cells.push_float(value, value.number(rounding)))
                }
            }
            cells.push_short(&short);
            cells.settle()?;
        }
        Ok(())
    }
}
