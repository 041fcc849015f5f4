//! A column of lengths, rises, grades or times, read in metres, ratios and seconds.

use lowwater::Vehicle;
use lowwater_base::number::{Fault, Number};
use lowwater_base::{Decimal, Error, Setting, message, quoted};

use super::duration;
use super::header::Header;
use super::row::{Cell, Row};
use crate::fold::fold;
use crate::options::roles::Role;
use crate::options::units::{Unit, split_unit};

/// A cell's own unit comes first, then the one that the user gives, and then the one in the header.
#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub(super) col: usize,
    pub(super) role: Role,
    unit: Option<Unit>,
    /// What an empty cell stands for.
    blank: Option<f64>,
    /// Some number so far, other than 0, had no unit.
    unit_was_assumed: bool,
}

impl Measure {
    pub(super) fn new(header: Header<'_>, col: usize, role: Role) -> Result<Self, Error> {
        let options = header.options;
        let label = header.label(col);
        // Beside gains a time may be in any unit, so a column named just `minutes` stays in minutes.
        let is_only_a_name =
            !options.reads_roads && label.words.len() == 1 && label.bracketed.is_none();
        let unit = options
            .units
            .get(role)
            .or(header.unit(col, role).filter(|_| !is_only_a_name));
        if unit.is_none()
            && options.reads_roads
            && let Some(written) = label.bracketed
        {
            let cause = format!(
                "{} in the column {} is no known unit",
                quoted(&written),
                quoted(header.names[col])
            );
            let choices = format!(": a {} is in {}", role.name(), Unit::choices(role));
            return Err(Error::bad(cause).help(message![
                "give its unit with ",
                Setting::Units,
                choices
            ]));
        }
        Ok(Self {
            col,
            role,
            unit,
            blank: options.blank.map(Decimal::to_f64),
            unit_was_assumed: false,
        })
    }

    /// The same measure in another column.
    pub(super) fn at(self, col: usize) -> Self {
        Self { col, ..self }
    }

    pub(super) fn unit_was_assumed(&self) -> bool {
        self.unit_was_assumed
    }

    /// A length, a rise or a grade.
    #[inline]
    pub(super) fn float(&mut self, row: &impl Row) -> Result<f64, Error> {
        let cell = self.cell(row)?;
        let number = match (cell.float(), cell) {
            (Ok(number), _) => Ok(self.unit_of_bare(number == 0.0).convert(number)),
            (Err(Fault::NotANumber), Cell::Text(text, syntax)) => {
                let text = fold(text);
                let (number, unit) = split_unit(&text);
                let unit = Unit::named(unit, self.role).ok_or(Fault::NotANumber);
                unit.and_then(|unit| Ok(unit.convert(Cell::Text(number, syntax).float()?)))
            }
            (Err(fault), _) => Err(fault),
        };
        number.map_err(|fault| row.refusal(self.col, fault))
    }

    /// A time, exactly.
    #[inline]
    pub(super) fn seconds(&mut self, row: &impl Row) -> Result<Number, Error> {
        let cell = self.cell(row)?;
        let is_duration = matches!(cell, Cell::Seconds(_));
        let unit = self.unit.filter(|_| !is_duration).unwrap_or(Unit::BASE);
        let time = match (duration::in_seconds(cell, unit), cell) {
            (Ok(time), _) => {
                self.unit_was_assumed |=
                    self.unit.is_none() && !is_duration && time.value != 0.into();
                time
            }
            (Err(Fault::NotANumber), Cell::Text(text, syntax)) => {
                duration::read(&fold(text), syntax, self.unit)
                    .map_err(|error| row.place(self.col, error))?
            }
            (Err(fault), _) => return Err(row.refusal(self.col, fault)),
        };
        // Only a negative number is rounded up to 0.
        if time.value.to_f64() < 0.0 || (time.rounded && time.value == 0.into()) {
            return Err(row.place(self.col, Error::bad("a time cannot be negative")));
        }
        Ok(time)
    }

    pub(super) fn microseconds(&mut self, row: &impl Row) -> Result<u64, Error> {
        let units = self.seconds(row)?.value.units(Vehicle::TIME_PLACES);
        units
            .map(i64::unsigned_abs)
            .ok_or_else(|| row.refusal(self.col, Fault::TooLarge))
    }

    fn unit_of_bare(&mut self, is_zero: bool) -> Unit {
        self.unit_was_assumed |= self.unit.is_none() && !is_zero;
        self.unit.unwrap_or(Unit::BASE)
    }

    #[inline]
    fn cell<'r>(&self, row: &'r impl Row) -> Result<Cell<'r>, Error> {
        let cell = row.cell(self.col);
        match self.blank {
            Some(blank) if cell.is_empty() => Ok(Cell::Float(blank)),
            _ if cell.is_missing() => {
                let error = Error::bad(format!("this arc has no {}", self.role.name()));
                Err(row.place(self.col, error.help("fill it in, or remove the arc")))
            }
            _ => Ok(cell),
        }
    }
}
