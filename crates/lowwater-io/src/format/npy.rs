//! NumPy's `.npy`: a header that is a Python literal, then the cells.

use std::io::Read;

use lowwater::Pos;
use lowwater_base::{Error, quoted};

use crate::cells::collect::Collector;
use crate::cells::element::Element;
use crate::{Options, Sheet};

/// NumPy itself refuses headers past 10,000 bytes unless told otherwise.
const MAX_HEADER: usize = 1 << 16;

#[derive(Clone, Copy)]
pub(crate) struct Header {
    pub(crate) element: Element,
    pub(crate) by_columns: bool,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// Where the cells begin.
    #[cfg_attr(
        not(feature = "files"),
        expect(dead_code, reason = "only a streamed file is read out of order")
    )]
    pub(crate) offset: usize,
}

/// What a header says, whether or not the array is a grid.
pub(super) struct Description {
    /// The type of an element, such as `<i4`.
    descr: String,
    shape: Vec<usize>,
    by_columns: bool,
    /// Where the elements begin.
    offset: usize,
}

impl Description {
    /// Reads a header such as `{'descr': '<i4', 'fortran_order': False, 'shape': (2, 3), }`.
    pub(super) fn read(reader: &mut impl Read) -> Result<Self, Error> {
        let mut take = |len: usize| {
            let mut bytes = Vec::new();
            if reader.take(len as u64).read_to_end(&mut bytes)? < len {
                return Err(Error::bad("the .npy file ends inside its header"));
            }
            Ok(bytes)
        };
        let length_bytes = match take(8)?[..] {
            [0x93, b'N', b'U', b'M', b'P', b'Y', 1, _] => 2,
            [0x93, b'N', b'U', b'M', b'P', b'Y', 2 | 3, _] => 4,
            _ => return Err(Error::bad("this is not a .npy file of version 1, 2 or 3")),
        };
        let len = take(length_bytes)?
            .iter()
            .rev()
            .fold(0, |len, &byte| len << 8 | usize::from(byte));
        if len > MAX_HEADER {
            return Err(Error::limit(format!(
                "the .npy header is longer than the limit of {MAX_HEADER} bytes"
            )));
        }
        let literal = String::from_utf8_lossy(&take(len)?).replace('"', "'");
        let damaged = || {
            Error::bad(format!(
                "the .npy header {} cannot be read",
                quoted(literal.trim())
            ))
        };
        let value = |key: &str| {
            Some(
                literal
                    .split_once(key)?
                    .1
                    .trim_start()
                    .strip_prefix(':')?
                    .trim_start(),
            )
        };

        let descr = value("'descr'").ok_or_else(damaged)?;
        let descr = descr
            .strip_prefix('\'')
            .and_then(|rest| rest.split('\'').next())
            .unwrap_or("a record");
        let by_columns = match value("'fortran_order'") {
            Some(flag) if flag.starts_with("True") => true,
            Some(flag) if flag.starts_with("False") => false,
            _ => return Err(damaged()),
        };
        let shape = value("'shape'")
            .and_then(|rest| rest.strip_prefix('(')?.split_once(')'))
            .ok_or_else(damaged)?
            .0;
        let mut sides = Vec::new();
        for side in shape
            .split(',')
            .map(str::trim)
            .filter(|side| !side.is_empty())
        {
            // Python 2 wrote `3L`.
            sides.push(side.trim_end_matches('L').parse().map_err(|_| damaged())?);
        }
        Ok(Self {
            descr: descr.to_owned(),
            shape: sides,
            by_columns,
            offset: 8 + length_bytes + len,
        })
    }

    /// Whether this is a scalar, a vector or text, such as is saved beside a grid to describe it.
    #[cfg(feature = "archives")]
    pub(super) fn is_side_data(&self) -> bool {
        self.shape.len() < 2
            || self
                .descr
                .trim_start_matches(['<', '>', '|', '='])
                .starts_with(['U', 'S'])
    }
}

impl Header {
    pub(crate) fn read(reader: &mut impl Read) -> Result<Self, Error> {
        let Description {
            descr,
            shape,
            by_columns,
            offset,
        } = Description::read(reader)?;
        let element = Element::of_numpy_type(&descr)?;
        let [rows, cols] = shape[..] else {
            let error = Error::bad(format!(
                "the array has the shape {shape:?}, where two dimensions are needed"
            ));
            return Err(error.help("choose one layer of it, or reshape it to (rows, cols)"));
        };
        match rows
            .checked_mul(cols)
            .and_then(|cells| cells.checked_mul(element.size))
            .filter(|&bytes| bytes < usize::MAX / 2)
        {
            Some(0) => return Err(Error::bad("the array has no cells")),
            None => {
                return Err(Error::bad(format!(
                    "the header promises {rows}×{cols} cells, which no file holds"
                )));
            }
            Some(_) => {}
        }
        Ok(Self {
            element,
            by_columns: by_columns && rows > 1 && cols > 1,
            rows,
            cols,
            offset,
        })
    }

    pub(crate) fn data_len(&self) -> usize {
        self.rows * self.cols * self.element.size
    }

    /// Adds the cells in `bytes`.
    pub(crate) fn decode(&self, bytes: &[u8], cells: &mut Collector<'_>) -> Result<(), Error> {
        self.element
            .decode(bytes, &[], cells, |index| match self.by_columns {
                true => Pos::new(index % self.rows, index / self.rows),
                false => Pos::new(index / self.cols, index % self.cols),
            })
    }

    pub(crate) fn finish(&self, cells: Collector<'_>) -> Result<Sheet, Error> {
        if self.by_columns {
            cells.finish_by_columns(self.cols)
        } else {
            cells.finish(self.cols)
        }
    }
}

/// Memory grows with the cells that arrive, never on the header's word.
pub(super) fn read(mut reader: impl Read, options: &Options) -> Result<Sheet, Error> {
    let header = Header::read(&mut reader)?;
    let promise = format!("the header promises {}×{} cells", header.rows, header.cols);
    let mut cells = Collector::new(options);
    let mut block = Vec::new();
    cells.expect_promised(header.rows * header.cols);
    let mut left = header.data_len();
    while left > 0 {
        let wanted = left.min(options.block.next_multiple_of(8));
        block.clear();
        if reader
            .by_ref()
            .take(wanted as u64)
            .read_to_end(&mut block)?
            < wanted
        {
            let found = cells.len() + block.len() / header.element.size;
            return Err(
                Error::bad(format!("{promise}, but the data ends after {found}"))
                    .help("the file may have been cut short"),
            );
        }
        header.decode(&block, &mut cells)?;
        left -= wanted;
    }
    // Reading to the end also makes a gzip or zip wrapping check its sum.
    if reader.read(&mut [0])? > 0 {
        return Err(Error::bad(format!("{promise}, but more data follows"))
            .help("save several arrays with numpy.savez"));
    }
    header.finish(cells)
}
