//! Numbers that a person writes with a unit: `40kWh`, `60%`, `25 km/h`.

use std::str::FromStr;

use lowwater_base::number::{Fault, Rounding, read_scaled};
use lowwater_base::{Decimal, Error, Setting, message, quoted};

/// A percentage is held multiplied by ten to this power, so that it keeps 12 decimal places.
const PERCENT_SCALE: u8 = 6;

/// A floor, a cap or a reserve as it was written: a bare number, or one in `Wh`, `kWh` or `%` of the cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    /// The two differ only if it has more decimal places than are held.
    rounded_down: Decimal,
    rounded_up: Decimal,
    unit: Option<AmountUnit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum AmountUnit {
    WattHours,
    PercentOfCap,
}

impl FromStr for Amount {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (number, unit, power_of_ten) = if let Some(number) = before_unit(text, "kWh") {
            (number, Some(AmountUnit::WattHours), 3)
        } else if let Some(number) = before_unit(text, "Wh") {
            (number, Some(AmountUnit::WattHours), 0)
        } else if let Some(number) = before_unit(text, "%") {
            (number, Some(AmountUnit::PercentOfCap), PERCENT_SCALE)
        } else if before_unit(text, "Ah").is_some() {
            return Err(Error::bad(format!(
                "{} is a charge, and not an energy; multiply it by the voltage, as in 14 Ah × 36 V = 504Wh",
                quoted(text)
            )));
        } else {
            (text.trim(), None, 0)
        };
        let read = |rounding| {
            read_scaled(number, power_of_ten, rounding).map_err(|fault| match fault {
                Fault::NotANumber => {
                    not_a_number(text, "500, or for a vehicle 500Wh, 0.5kWh or 60%")
                }
                _ => fault.error(text),
            })
        };
        Ok(Self {
            rounded_down: read(Rounding::Down)?,
            rounded_up: read(Rounding::Up)?,
            unit,
        })
    }
}

impl Amount {
    /// Its value for this setting, rounded against the traveller. Only a vehicle's amounts have units.
    pub(crate) fn value(
        self,
        setting: Setting,
        has_vehicle: bool,
        cap: Option<Decimal>,
    ) -> Result<Decimal, Error> {
        let is_rounded_up = matches!(setting, Setting::Floor | Setting::Arrive);
        let number = if is_rounded_up {
            self.rounded_up
        } else {
            self.rounded_down
        };
        match (self.unit, cap) {
            (None, _) => Ok(number),
            (Some(_), _) if !has_vehicle => {
                let cause = message![
                    setting,
                    " has a unit, and only a vehicle's amounts have one"
                ];
                let help = message![
                    "write a bare number, or pass ",
                    Setting::Terrain.on(),
                    " or ",
                    Setting::Vehicle
                ];
                Err(Error::bad(cause).help(help))
            }
            (Some(AmountUnit::WattHours), _) => Ok(number),
            (Some(AmountUnit::PercentOfCap), Some(cap)) => share_of(cap, number, is_rounded_up)
                .ok_or_else(|| Error::bad(message![setting, " is too large to hold in 64 bits"])),
            (Some(AmountUnit::PercentOfCap), None) => {
                let help = message!["give the battery's size in Wh or kWh with ", Setting::Cap];
                Err(Error::bad(message![
                    setting,
                    " is a percentage, and the battery's size is not known"
                ])
                .help(help))
            }
        }
    }
}

/// `None` if either number is too large.
fn share_of(cap: Decimal, scaled_percent: Decimal, is_rounded_up: bool) -> Option<Decimal> {
    const PLACES: u8 = Decimal::MAX_DECIMALS;
    let product = i128::from(cap.units(PLACES)?) * i128::from(scaled_percent.units(PLACES)?);
    let divisor = 100 * 10_i128.pow((PLACES + PERCENT_SCALE).into());
    let nudge = if is_rounded_up { divisor - 1 } else { 0 };
    Some(Decimal::new((product + nudge).div_euclid(divisor), PLACES))
}

/// Metres a second, written as a bare number or with `m/s`, `km/h` or `mph`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(pub f64);

impl FromStr for Speed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let float = |number: &str| {
            number
                .parse::<f64>()
                .map_err(|_| not_a_number(text, "7, 7m/s, 25km/h or 15mph"))
        };
        let metres_a_second = if let Some(number) = before_unit(text, "km/h") {
            float(number)? * 1000.0 / 3600.0
        } else if let Some(number) = before_unit(text, "mph") {
            float(number)? * 1609.344 / 3600.0
        } else {
            float(before_unit(text, "m/s").unwrap_or(text.trim()))?
        };
        Ok(Self(metres_a_second))
    }
}

/// Kilograms, written as a bare number or with `kg` or `lb`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mass(pub f64);

impl FromStr for Mass {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        const KILOGRAMS_A_POUND: f64 = 0.453_592_37;
        let (number, scale) = match before_unit(text, "lb") {
            Some(number) => (number, KILOGRAMS_A_POUND),
            None => (before_unit(text, "kg").unwrap_or(text.trim()), 1.0),
        };
        match number.parse::<f64>() {
            Ok(number) => Ok(Self(number * scale)),
            Err(_) => Err(not_a_number(text, "115, 115kg or 250lb")),
        }
    }
}

/// Watts, written as a bare number or with `W` or `kW`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Power(pub f64);

impl FromStr for Power {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let watts = match before_unit(text, "kW") {
            // Scaled as a decimal, since as floats 1.1 × 1000 is not 1100.
            Some(number) => read_scaled(number, 3, Rounding::Nearest)
                .ok()
                .map(Decimal::to_f64),
            None => before_unit(text, "W").unwrap_or(text.trim()).parse().ok(),
        };
        watts
            .map(Self)
            .ok_or_else(|| not_a_number(text, "500, 500W or 7.4kW"))
    }
}

/// What stands before this unit, if the text ends with it in any letter case.
fn before_unit<'t>(text: &'t str, unit: &str) -> Option<&'t str> {
    let text = text.trim();
    let (number, ending) = text.split_at_checked(text.len().checked_sub(unit.len())?)?;
    ending.eq_ignore_ascii_case(unit).then(|| number.trim_end())
}

fn not_a_number(text: &str, examples: &str) -> Error {
    Error::bad(format!(
        "{} is not a number, or not in a known unit; write it as {examples}",
        quoted(text)
    ))
}
