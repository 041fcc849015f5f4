//! A grid of heights, and the energy that a vehicle spends and regains on it.

mod chargers;
mod energy;
pub(crate) mod layers;
pub(crate) mod network;
pub(crate) mod preset;
mod rows;
mod solve;
mod steep;
pub(crate) mod vehicle;

use self::energy::Energy;
use self::rows::RowMoves;
use self::vehicle::Vehicle;
use crate::error::Error;
use crate::grid::Grid;
use crate::grid::lattice::Axis;
use crate::place::Pos;

/// A map of heights. Every amount on it, in rules and in results, is in millionths of a watt-hour,
/// and each move is rounded against the traveller. By default there are 8 moves and the floor is 0.
///
/// Where any ground is too steep for the vehicle, a [`Problem`](crate::Problem) is refused until
/// [`LayeredTerrain::avoiding_steep_ground`](crate::LayeredTerrain::avoiding_steep_ground) has closed it.
///
/// ```
/// use lowwater::{Grid, Problem, Rules, Terrain, Vehicle};
///
/// let heights = Grid::from_rows(&[[0, 36, 0]])?;
/// let mut vehicle = Vehicle::default();
/// vehicle.rolling = 0.0;
/// let terrain = Terrain::new(&heights, 0, (100.0, 100.0), vehicle)?;
/// // Lifting 100 kg by 36 m takes 9.81 Wh, and the drive wastes a fifth of what it is given.
/// assert_eq!(Problem::new(&terrain, &Rules::new())?.least_start()?, Some(12_262_500));
/// # Ok::<(), lowwater::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Terrain<'a> {
    heights: &'a Grid<'a>,
    cell_size: (f64, f64),
    /// `None` if all cells have `cell_size`.
    row_moves: Option<&'a RowMoves>,
    height_unit: f64,
    energy: Energy,
    /// Each cell's rolling coefficient, row after row, in the units that `energy` expects.
    cover: Option<&'a [i32]>,
    /// Sorted.
    chargers: &'a [Pos],
    lap_gain: i64,
    /// A layer has made walls of whatever ground is too steep.
    is_steep_ground_closed: bool,
    /// The searches are to see every move turned round.
    is_reversed: bool,
}

impl<'a> Terrain<'a> {
    /// The decimal places of a watt-hour in which amounts are counted.
    pub const PLACES: u8 = 6;

    /// Heights in units of `10^-decimals` metres, on cells that measure `cell_size` metres across
    /// and down. Walls cannot be entered.
    ///
    /// # Errors
    ///
    /// A value is impossible, or one move could take more than 70 MWh.
    pub fn new(
        heights: &'a Grid<'a>,
        decimals: u8,
        cell_size: (f64, f64),
        vehicle: Vehicle,
    ) -> Result<Self, Error> {
        Self::with_height_unit(
            heights,
            10_f64.powi(-i32::from(decimals)),
            cell_size,
            vehicle,
        )
    }

    /// As [`new`](Self::new), for heights in units of this many metres: 0.3048 for whole feet.
    ///
    /// # Errors
    ///
    /// As `new`.
    pub fn with_height_unit(
        heights: &'a Grid<'a>,
        height_unit: f64,
        cell_size: (f64, f64),
        vehicle: Vehicle,
    ) -> Result<Self, Error> {
        let energy = Energy::new(vehicle, cell_size, height_unit, heights.range(), None)?;
        Ok(Self {
            heights,
            cell_size,
            row_moves: None,
            height_unit,
            energy,
            cover: None,
            chargers: &[],
            lap_gain: 0,
            is_steep_ground_closed: false,
            is_reversed: false,
        })
    }

    /// The metres in one unit of the heights.
    pub fn height_unit(&self) -> f64 {
        self.height_unit
    }

    /// The cells that have a charger, in order. [`LayeredTerrain`](crate::LayeredTerrain) adds them.
    pub fn chargers(&self) -> &'a [Pos] {
        self.chargers
    }

    /// The heights.
    pub fn heights(&self) -> &'a Grid<'a> {
        self.heights
    }

    /// The lowest height that is not a wall.
    pub fn lowest_height(&self) -> i64 {
        self.energy.lowest
    }

    /// The highest height that is not a wall.
    pub fn highest_height(&self) -> i64 {
        self.energy.lowest + self.energy.relief
    }

    /// A cell's size in metres, across and down, as it was given to [`new`](Self::new).
    pub fn cell_size(&self) -> (f64, f64) {
        self.cell_size
    }

    /// Each row's own cell size, if [`LayeredTerrain::with_row_sizes`](crate::LayeredTerrain::with_row_sizes) gave any.
    pub fn row_sizes(&self) -> Option<&'a [(f64, f64)]> {
        self.row_moves.map(|moves| moves.sizes.as_slice())
    }

    /// The size of the cells in a row.
    ///
    /// # Panics
    ///
    /// The rows have sizes of their own, and there is no such row.
    pub fn cell_size_in(&self, row: usize) -> (f64, f64) {
        self.row_sizes().map_or(self.cell_size, |sizes| sizes[row])
    }

    /// The horizontal length in metres of a move between two neighbouring cells.
    ///
    /// # Panics
    ///
    /// As [`cell_size_in`](Self::cell_size_in).
    pub fn move_length(&self, from: Pos, to: Pos) -> f64 {
        let axis = Axis::of(from.row != to.row, from.col != to.col);
        self.lengths(from.row.min(to.row))[axis as usize]
    }

    /// The lengths of the moves along a row, and to the row below it, by `Axis`.
    fn lengths(&self, row: usize) -> [f64; 3] {
        match self.row_moves {
            Some(moves) => moves.lengths(row),
            None => rows::lengths(self.cell_size, self.cell_size),
        }
    }

    /// The vehicle.
    pub fn vehicle(&self) -> Vehicle {
        self.energy.vehicle
    }
}
