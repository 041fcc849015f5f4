//! What lies on a terrain: closed areas, ground cover and chargers.

use super::Terrain;
use super::energy::{CoverRange, Energy, Stride, require_size};
use super::rows::RowMoves;
use super::vehicle::{require, require_slope};
use crate::error::Error;
use crate::grid::Grid;
use crate::memory;
use crate::place::Pos;

/// A [`Terrain`] with closed areas, ground cover or chargers. It holds what it makes of them.
///
/// ```
/// use lowwater::{Grid, LayeredTerrain, Pos, Problem, Rules, Terrain, Vehicle};
///
/// let heights = Grid::from_rows(&[[0, 0, 36]])?;
/// let bare = Terrain::new(&heights, 0, (100.0, 100.0), Vehicle::default())?;
/// let layered = LayeredTerrain::new(bare).with_chargers(&[Pos::new(0, 1)], 500.0)?;
/// // It takes 1.02 Wh to roll to the charger, which pays for the climb.
/// let rules = Rules::new().cap(500_000_000);
/// assert_eq!(Problem::new(&layered.terrain(), &rules)?.least_start()?, Some(1_021_875));
/// # Ok::<(), lowwater::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LayeredTerrain<'a> {
    base: Terrain<'a>,
    /// The heights with further walls.
    open: Option<Grid<'static>>,
    row_moves: Option<RowMoves>,
    cover: Option<Vec<i32>>,
    most_rolling: f64,
    chargers: Vec<Pos>,
}

impl<'a> LayeredTerrain<'a> {
    /// The memory that [`with_row_sizes`](Self::with_row_sizes) takes for each row.
    pub const BYTES_FOR_A_ROW_SIZE: usize = size_of::<(f64, f64)>() + size_of::<[Stride<f64>; 3]>();

    /// The terrain as it is.
    pub fn new(base: Terrain<'a>) -> Self {
        Self {
            base,
            open: None,
            row_moves: None,
            cover: None,
            most_rolling: base.vehicle().rolling,
            chargers: base.chargers.to_vec(),
        }
    }

    /// The terrain with its layers, to put in a [`Problem`](crate::Problem). Every closed cell is a
    /// wall among its heights.
    pub fn terrain(&self) -> Terrain<'_> {
        Terrain {
            heights: self.open.as_ref().unwrap_or(self.base.heights),
            row_moves: self.row_moves.as_ref().or(self.base.row_moves),
            cover: self.cover.as_deref().or(self.base.cover),
            chargers: &self.chargers,
            ..self.base
        }
    }

    /// The heights before any cell was closed.
    pub fn bare_heights(&self) -> &'a Grid<'a> {
        self.base.heights
    }

    /// The slope in degrees from a cell to the steepest of its 8 neighbours, closed or not. `None` if the
    /// cell has no height.
    pub fn ground_slope(&self, at: Pos) -> Option<f64> {
        self.with_no_cell_closed().slope_at(at)
    }

    /// The largest rolling coefficient of the ground or, with none, the vehicle's.
    pub fn most_rolling(&self) -> f64 {
        self.most_rolling
    }

    /// Gives each row's cells a size of their own, in metres across and down, as a raster in degrees
    /// needs. A move between two rows takes the mean of their sizes. Call this before
    /// [`with_max_ground_slope`](Self::with_max_ground_slope), which measures slopes by these sizes.
    ///
    /// # Errors
    ///
    /// There is not one size for each row, or one is impossible.
    pub fn with_row_sizes(mut self, sizes: Vec<(f64, f64)>) -> Result<Self, Error> {
        require(
            "number of cell sizes",
            "one for each row",
            sizes.len() == self.base.heights.rows(),
        )?;
        sizes.iter().copied().try_for_each(require_size)?;
        self.row_moves = Some(RowMoves::new(&mut self.base.energy, sizes)?);
        Ok(self)
    }

    /// Closes every cell that is not 0 in `closed`, as [`Grid::avoiding`] does.
    ///
    /// # Errors
    ///
    /// The layer has another shape, or closes a charger.
    pub fn avoiding(self, closed: &Grid<'_>) -> Result<Self, Error> {
        let open = self.terrain().heights.avoiding(closed)?;
        self.with_heights(open)
    }

    /// Closes the ground that is too steep for the vehicle: see [`Vehicle::max_ground_slope`].
    ///
    /// # Errors
    ///
    /// It closes a charger.
    ///
    /// [`Vehicle::max_ground_slope`]: crate::Vehicle::max_ground_slope
    pub fn avoiding_steep_ground(self) -> Result<Self, Error> {
        let degrees = self.base.vehicle().ground_slope_limit();
        self.with_max_ground_slope(degrees)
    }

    /// Closes every cell from which the slope to any of its 8 neighbours is over this many degrees,
    /// whatever the vehicle's own limit is. Neighbours count wherever they have a height, closed or not.
    ///
    /// # Errors
    ///
    /// The slope is not from 0 to 90 degrees, or it closes a charger.
    pub fn with_max_ground_slope(mut self, degrees: f64) -> Result<Self, Error> {
        require_slope("maximum slope of the ground", degrees)?;
        self.base.is_steep_ground_closed = true;
        let bare = self.with_no_cell_closed();
        if !bare.has_ground_steeper_than(degrees) {
            return Ok(self);
        }
        let gentle = bare.without_steep_cells(degrees)?;
        let Some(open) = &self.open else {
            return self.with_heights(gentle);
        };
        let open_and_gentle = open.closing(|row, is_closed| {
            for (col, is_closed) in is_closed.iter_mut().enumerate() {
                *is_closed = gentle.get(Pos::new(row, col)).is_none();
            }
        })?;
        self.with_heights(open_and_gentle)
    }

    /// Gives each cell its own rolling coefficient, in units of `10^-decimals`, in place of the
    /// vehicle's. A move takes the mean of its two cells'. The layer's walls are closed.
    ///
    /// # Errors
    ///
    /// The layer has another shape or closes a charger, or a coefficient is impossible.
    pub fn with_ground(mut self, coefficients: &Grid<'_>, decimals: u8) -> Result<Self, Error> {
        let Terrain {
            heights,
            cell_size,
            height_unit,
            energy,
            ..
        } = self.base;
        heights.check_layer(coefficients)?;
        let (least, most) = coefficients.range();
        let allowed = "0 or more, and under 2147, in every cell of the ground";
        require(
            "rolling resistance",
            allowed,
            least >= 0 && most <= i32::MAX.into(),
        )?;
        let range = CoverRange {
            unit: 10_f64.powi(-i32::from(decimals)),
            least: least.min(most).max(0),
            most: most.max(0),
        };
        self.most_rolling = range.most as f64 / 10_f64.powi(decimals.into());
        let span = (energy.lowest, energy.lowest + energy.relief);
        self.base.energy = Energy::new(energy.vehicle, cell_size, height_unit, span, Some(range))?;
        if let Some(sizes) = self.terrain().row_sizes().map(<[_]>::to_vec) {
            self = self.with_row_sizes(sizes)?;
        }

        let mut cover = memory::filled(0, heights.rows() * heights.cols())?;
        let mut wide = memory::filled(0, heights.cols())?;
        for (row, narrow) in cover.chunks_exact_mut(heights.cols()).enumerate() {
            coefficients.widen_row(row, 0, &mut wide);
            for (narrow, &wide) in narrow.iter_mut().zip(&wide) {
                *narrow = wide as i32;
            }
        }
        self.cover = Some(cover);
        if coefficients.wall.is_none() {
            return Ok(self);
        }
        let open = self
            .terrain()
            .heights
            .closing_where(coefficients, |coefficient| coefficient < 0)?;
        self.with_heights(open)
    }

    /// Puts chargers of this power at these cells, in place of any earlier ones. A step from a
    /// charger to itself gains [`Vehicle::gain_at_charger`](crate::Vehicle::gain_at_charger).
    /// The rules must then have a cap.
    ///
    /// # Errors
    ///
    /// A charger is off the map or on a wall, or the power is impossible or no more than the standing load.
    pub fn with_chargers(mut self, cells: &[Pos], watts: f64) -> Result<Self, Error> {
        self.base.lap_gain = self.base.vehicle().gain_at_charger(watts)?;
        self.chargers = cells.to_vec();
        self.chargers.sort_unstable();
        self.chargers.dedup();
        self.check_chargers()
    }

    fn with_no_cell_closed(&self) -> Terrain<'_> {
        Terrain {
            heights: self.base.heights,
            ..self.terrain()
        }
    }

    fn with_heights(self, open: Grid<'static>) -> Result<Self, Error> {
        Self {
            open: Some(open),
            ..self
        }
        .check_chargers()
    }

    fn check_chargers(self) -> Result<Self, Error> {
        let heights = self.terrain().heights;
        match self.chargers.iter().find(|&&at| heights.get(at).is_none()) {
            Some(&at) => Err(Error::BadCharger { at }),
            None => Ok(self),
        }
    }
}
