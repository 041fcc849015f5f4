//! Results as text, for a person or for a program.

pub mod check;
mod human;
mod json;
mod needs;

use std::marker::PhantomData;

pub use human::human;
pub use json::json;
use lowwater::{Grid, Place, Pos};
use lowwater_io::Decimal;
pub use needs::grid_table;

/// What a report needs to know about the map.
pub struct Scene<'a, P> {
    /// The decimal places of every amount.
    pub places: u8,
    shape: Option<(usize, usize)>,
    /// The cells, if they are held.
    grid: Option<&'a Grid<'a>>,
    place: PhantomData<P>,
}

impl<'a> Scene<'a, Pos> {
    pub fn of_shape(rows: usize, cols: usize, places: u8) -> Self {
        Self { places, shape: Some((rows, cols)), grid: None, place: PhantomData }
    }

    pub fn of_grid(grid: &'a Grid<'a>, places: u8) -> Self {
        Self { grid: Some(grid), ..Self::of_shape(grid.rows(), grid.cols(), places) }
    }
}

impl<P> Scene<'_, P> {
    pub fn number(&self, units: impl Into<i128>) -> Decimal {
        Decimal::new(units, self.places)
    }

    fn amount(&self, units: impl Into<i128>) -> String {
        self.number(units).to_string()
    }
}

/// A place as reports name it.
pub trait Spoken: Place {
    /// Safe to print on a terminal.
    fn name(self, scene: &Scene<'_, Self>) -> String;
    fn write_json(self, scene: &Scene<'_, Self>, out: &mut String);
    fn cell(self) -> Option<Pos>;
}

impl Spoken for Pos {
    fn name(self, _: &Scene<'_, Self>) -> String {
        self.to_string()
    }

    fn write_json(self, _: &Scene<'_, Self>, out: &mut String) {
        *out += &format!("[{},{}]", self.row, self.col);
    }

    fn cell(self) -> Option<Pos> {
        Some(self)
    }
}

/// "1 step", "2 steps".
pub fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
