//! The numbers in an edge list's fields: weights, times, and the measures of roads.

use lowwater::Vehicle;

use super::records::Record;
use crate::cells::collect::Collector;
use crate::format::table::line::Style;
use crate::number::{self, Fault, Number, Rounding, Syntax};
use crate::text::{fold, number_error};
use crate::{Decimal, Error};

/// Reads fields as numbers, and refuses a bad one with its place.
pub(super) struct Values {
    pub(super) syntax: Syntax,
    /// What an empty field stands for.
    pub(super) blank: Option<Decimal>,
    pub(super) style: Style,
}

impl Values {
    #[inline]
    pub(super) fn push_weight(&self, record: &Record, col: usize, weights: &mut Collector<'_>) -> Result<(), Error> {
        weights.push_text(&fold(record.field(col)), self.syntax).map_err(|fault| self.refusal(record, col, fault))
    }

    pub(super) fn push_time(&self, record: &Record, col: usize, times: &mut Collector<'_>) -> Result<(), Error> {
        let time = self.time(record, col)?;
        times.push_float(time.value.to_f64(), Ok(time)).map_err(|fault| self.refusal(record, col, fault))?;
        times.settle()
    }

    /// A time in seconds, as microseconds.
    pub(super) fn microseconds(&self, record: &Record, col: usize) -> Result<u64, Error> {
        let units = self.time(record, col)?.value.units(Vehicle::TIME_PLACES);
        units.map(i64::unsigned_abs).ok_or_else(|| self.refusal(record, col, Fault::TooLarge))
    }

    fn time(&self, record: &Record, col: usize) -> Result<Number, Error> {
        let time = match self.blank_for(record, col, "time")? {
            Some(blank) => Number::exact(blank),
            None => number::read(&fold(record.field(col)), self.syntax, Rounding::Up)
                .map_err(|fault| self.refusal(record, col, fault))?,
        };
        // Only a negative number is rounded up to 0.
        if time.value.to_f64() < 0.0 || (time.rounded && time.value == 0.into()) {
            return Err(record.error_in_field(col, Error::bad("a time cannot be negative"), self.style));
        }
        Ok(time)
    }

    pub(super) fn length(&self, record: &Record, col: usize) -> Result<f64, Error> {
        let length = self.measure(record, col, "length")?;
        if length < 0.0 {
            return Err(record.error_in_field(col, Error::bad("a length cannot be negative"), self.style));
        }
        Ok(length)
    }

    /// A number with all its digits. Six places of a grade would put a long road's rise out.
    pub(super) fn measure(&self, record: &Record, col: usize, name: &str) -> Result<f64, Error> {
        match self.blank_for(record, col, name)? {
            Some(blank) => Ok(blank.to_f64()),
            None => number::read_float(&fold(record.field(col)), self.syntax)
                .map_err(|fault| self.refusal(record, col, fault)),
        }
    }

    /// What stands for the field if it is empty, and `None` if it is not.
    fn blank_for(&self, record: &Record, col: usize, name: &str) -> Result<Option<Decimal>, Error> {
        let text = record.field(col);
        match self.blank {
            Some(blank) if text.is_empty() => Ok(Some(blank)),
            _ if text.is_empty() || text.eq_ignore_ascii_case("nan") => {
                let error = Error::bad(format!("this arc has no {name}")).help("fill it in, or remove the line");
                Err(record.error_in_field(col, error, self.style))
            }
            _ => Ok(None),
        }
    }

    #[cold]
    fn refusal(&self, record: &Record, col: usize, fault: Fault) -> Error {
        record.error_in_field(col, number_error(fault, record.field(col)), self.style)
    }
}
