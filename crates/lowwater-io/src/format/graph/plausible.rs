//! Refusing roads that cannot exist in the units that were assumed for them.
//!
//! Each test is of the network as a whole. Real ones have a few absurd roads, most of them short,
//! where a raster's noise falls between two nodes.

use lowwater_base::{Error, Setting, message};

use super::measure::Measure;
use crate::options::roles::Role;
use crate::{Options, Road};

/// A rise over a length. No street is half as steep.
const CLIFF: f64 = 1.0;
/// Cliffs are no noise once they are both of these shares, by length: of the roads that slope, and of all.
const MOST_CLIFFS_OF_SLOPES: f64 = 0.2;
const MOST_CLIFFS_OF_ALL: f64 = 0.05;
/// In metres a second.
const FASTEST: f64 = 100.0;
const SLOWEST: f64 = 0.05;
/// In metres.
const SHORTEST: f64 = 1.0;

pub(super) fn check(
    roads: &[Road],
    length: &Measure,
    slope: Option<&Measure>,
    time: Option<&Measure>,
    options: &Options,
) -> Result<(), Error> {
    // Either of two units may be at fault. Once the user has given the likelier, the numbers are meant.
    let is_in_doubt = |likelier: &Measure, other: &Measure| {
        options.units.get(likelier.role).is_none()
            && (likelier.unit_was_assumed() || other.unit_was_assumed())
    };
    let refuse = |cause: &str, likely: &'static str, assumed: &'static str| {
        Err(Error::bad(cause).help(message![
            "give the units, as in ",
            Setting::Units.choice(likely),
            "; if the numbers are right as they stand, pass ",
            Setting::Units.choice(assumed)
        ]))
    };
    if is_in_doubt(length, length) && holds_for_most(roads, |road| road.length < SHORTEST) {
        return refuse(
            "most of these roads are under a metre long",
            "length=km",
            "length=m",
        );
    }
    if let Some(slope) = slope
        && has_cliffs(roads)
    {
        if slope.role == Role::Grade && is_in_doubt(slope, slope) {
            let cause =
                "many of these roads are steeper than 45°, since a grade of 1 is a rise of 100%";
            return refuse(cause, "grade=%", "grade=ratio");
        }
        if slope.role == Role::Rise && is_in_doubt(length, slope) {
            let cause = "many of these roads are steeper than 45°, if their lengths and rises are in metres";
            return refuse(cause, "length=km,rise=ft", "length=m");
        }
    }
    let Some(time) = time else { return Ok(()) };
    let speed = |road: &Road| {
        road.time
            .filter(|&time| time > 0)
            .map(|time| road.length / (time as f64 / 1e6))
    };
    if is_in_doubt(time, length)
        && holds_for_most(roads, |road| {
            speed(road).is_some_and(|speed| speed > FASTEST)
        })
    {
        return refuse(
            &format!("most of these roads are driven at over {FASTEST} m/s"),
            "time=min",
            "time=s",
        );
    }
    if is_in_doubt(length, time)
        && holds_for_most(roads, |road| {
            speed(road).is_some_and(|speed| speed < SLOWEST)
        })
    {
        return refuse(
            &format!("most of these roads are driven at under {SLOWEST} m/s"),
            "length=km",
            "length=m",
        );
    }
    Ok(())
}

/// Roads of length 0 join nodes or stand for a wait, and say nothing about units.
fn holds_for_most(roads: &[Road], test: impl Fn(&Road) -> bool) -> bool {
    let with_length = roads.iter().filter(|road| road.length > 0.0);
    2 * with_length.clone().filter(|road| test(road)).count() > with_length.count()
}

fn has_cliffs(roads: &[Road]) -> bool {
    let length_steeper_than = |grade: f64| -> f64 {
        roads
            .iter()
            .filter(|road| road.rise.abs() > grade * road.length)
            .map(|road| road.length)
            .sum()
    };
    let total: f64 = roads.iter().map(|road| road.length).sum();
    let cliffs = length_steeper_than(CLIFF);
    cliffs > MOST_CLIFFS_OF_SLOPES * length_steeper_than(0.0) && cliffs > MOST_CLIFFS_OF_ALL * total
}
