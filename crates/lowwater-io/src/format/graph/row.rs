//! One row of an edge list, whether it is a line of a file or lies in memory.

use lowwater_base::number::float::from_f64;
use lowwater_base::number::{self, Fault, Number, Rounding, Syntax};
use lowwater_base::{Decimal, Error};

use crate::Name;
use crate::fold::fold;
use crate::text::number_error;

pub(super) trait Row {
    fn cell(&self, col: usize) -> Cell<'_>;

    /// Says in which cell `error` lies.
    fn place(&self, col: usize, error: Error) -> Error;

    /// The cell, for a message.
    fn shown(&self, col: usize) -> String {
        self.cell(col).shown()
    }

    #[cold]
    fn refusal(&self, col: usize, fault: Fault) -> Error {
        self.place(col, number_error(fault, &self.shown(col)))
    }
}

/// A row of a file, whose ends are still names.
pub(super) trait Line: Row {
    fn name(&self, col: usize) -> Name<'_>;

    fn is_quoted(&self, col: usize) -> bool;
}

#[derive(Clone, Copy)]
pub(super) enum Cell<'a> {
    /// With the way in which its numbers are spelt.
    Text(&'a str, Syntax),
    Whole(i64),
    Float(f64),
    /// A duration, whatever the column's unit is.
    Seconds(f64),
}

impl Cell<'_> {
    pub(super) const EMPTY: Self = Self::Text("", Syntax::Unsettled);

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        matches!(self, Self::Text("", _))
    }

    #[inline]
    pub(super) fn is_missing(self) -> bool {
        match self {
            Self::Text(text, _) => text.is_empty() || text.eq_ignore_ascii_case("nan"),
            Self::Float(float) | Self::Seconds(float) => float.is_nan(),
            Self::Whole(_) => false,
        }
    }

    #[inline]
    pub(super) fn number(self, rounding: Rounding) -> Result<Number, Fault> {
        match self {
            Self::Text(text, syntax) => number::read(&fold(text), syntax, rounding),
            Self::Whole(whole) => Ok(Number::exact(Decimal::from(whole))),
            Self::Float(float) | Self::Seconds(float) => from_f64(float, rounding),
        }
    }

    /// The number with all its digits. Six places of a grade would put a long road's rise out.
    #[inline]
    pub(super) fn float(self) -> Result<f64, Fault> {
        match self {
            Self::Text(text, syntax) => number::read_float(&fold(text), syntax),
            Self::Whole(whole) => Ok(whole as f64),
            Self::Float(float) if float.is_finite() => Ok(float),
            Self::Float(_) | Self::Seconds(_) => Err(Fault::NotANumber),
        }
    }

    fn shown(self) -> String {
        match self {
            Self::Text(text, _) => text.to_owned(),
            Self::Whole(whole) => whole.to_string(),
            Self::Float(float) => float.to_string(),
            Self::Seconds(seconds) => format!("{seconds} s"),
        }
    }
}
