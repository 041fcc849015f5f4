//! Times in other units than the second, and times that are written out: `2 min`, `0:02:10`, `1 day, 3:00:00`.

use lowwater::Vehicle;
use lowwater_base::number::float::from_f64;
use lowwater_base::number::{Fault, Number, Rounding, Syntax};
use lowwater_base::{Decimal, DecimalMark, Error, Setting, message, quoted};

use super::row::Cell;
use crate::options::roles::Role;
use crate::options::units::Unit;
use crate::text::number_error;

const MILLION: i128 = 1_000_000;

/// A number of some unit as seconds, rounded up to a microsecond.
#[inline]
pub(super) fn in_seconds(cell: Cell<'_>, unit: Unit) -> Result<Number, Fault> {
    let number = cell.number(Rounding::Up)?;
    if unit == Unit::BASE {
        return Ok(number);
    }
    // The digits that were rounded away would be multiplied too.
    if number.rounded {
        return from_f64(unit.convert(cell.float()?), Rounding::Up);
    }
    let unit_in_microseconds = unit.convert(MILLION as f64).round() as i128;
    let picoseconds = millionths(number)? * unit_in_microseconds;
    let rounded = picoseconds % MILLION != 0;
    let microseconds = picoseconds.div_euclid(MILLION) + i128::from(rounded);
    Ok(Number {
        value: Decimal::new(microseconds, Vehicle::TIME_PLACES),
        rounded,
    })
}

/// The seconds of a time that is written out. `unit` is the column's, which settles `2:10`.
pub(super) fn read(text: &str, syntax: Syntax, unit: Option<Unit>) -> Result<Number, Error> {
    let refusal =
        |fault| number_error(fault, text).or_help("a time is written as 130, 2.5 min or 0:02:10");
    let mut sum = Sum::default();
    let mut rest = text;
    while !rest.is_empty() {
        let (amount, after) = split_while(rest, |c| c.is_ascii_digit() || ".,:".contains(c));
        let (name, after) = split_while(after.trim_start(), char::is_alphabetic);
        let own_unit = Unit::named(name, Role::Time);
        let is_clock = amount.contains(':') && (name.is_empty() || own_unit.is_some());
        let added = match own_unit {
            _ if is_clock => sum.add_clock(amount, units_of_clock(amount, own_unit.or(unit))?),
            Some(unit) => sum.add(Cell::Text(amount, syntax), unit),
            None => Err(Fault::NotANumber),
        };
        added.map_err(refusal)?;
        rest = after.trim_start_matches([',', ' ']);
    }
    Ok(Number {
        value: Decimal::new(sum.microseconds, Vehicle::TIME_PLACES),
        rounded: sum.rounded,
    })
}

fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

/// The unit of each part of a clock's time.
fn units_of_clock(clock: &str, unit: Option<Unit>) -> Result<&'static [Unit], Error> {
    if clock.matches(':').count() > 1 {
        return Ok(&[Unit::HOUR, Unit::MINUTE, Unit::BASE]);
    }
    if unit == Some(Unit::HOUR) {
        return Ok(&[Unit::HOUR, Unit::MINUTE]);
    }
    if unit == Some(Unit::MINUTE) {
        return Ok(&[Unit::MINUTE, Unit::BASE]);
    }
    Err(Error::bad(format!(
        "{} may be minutes and seconds, or hours and minutes",
        quoted(clock)
    ))
    .help(message![
        "pass ",
        Setting::Units.choice("time=min"),
        " for the first, or ",
        Setting::Units.choice("time=h"),
        " for the second"
    ]))
}

fn millionths(number: Number) -> Result<i128, Fault> {
    number
        .value
        .units(Vehicle::TIME_PLACES)
        .map(i128::from)
        .ok_or(Fault::TooLarge)
}

#[derive(Default)]
struct Sum {
    microseconds: i128,
    rounded: bool,
}

impl Sum {
    fn add(&mut self, amount: Cell<'_>, unit: Unit) -> Result<(), Fault> {
        let seconds = in_seconds(amount, unit)?;
        self.microseconds += millionths(seconds)?;
        self.rounded |= seconds.rounded;
        Ok(())
    }

    fn add_clock(&mut self, clock: &str, units: &[Unit]) -> Result<(), Fault> {
        // A clock groups no digits, so either mark begins a fraction.
        let mark = if clock.contains(',') {
            DecimalMark::Comma
        } else {
            DecimalMark::Point
        };
        for (part, &unit) in clock.splitn(units.len(), ':').zip(units) {
            self.add(Cell::Text(part, Syntax::Plain(mark)), unit)?;
        }
        Ok(())
    }
}
