//! What lies on a terrain: closed areas, ground cover and chargers.

use super::Terrain;
use super::energy::{CoverRange, Energy, Stride, require_size};
use super::rows::RowMoves;
use super::vehicle::{Vehicle, most_rise, require};
use crate::backend::on_vectors;
use crate::error::Error;
use crate::map::grid::Grid;
use crate::map::grid::lattice::Axis;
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
/// assert_eq!(Problem::new(&layered.terrain(), &Rules::new())?.least_start()?, Some(1_021_875));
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
        require("number of cell sizes", "one for each row", sizes.len() == self.base.heights.rows())?;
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

    /// Closes every cell from which the slope to any of its 8 neighbours is over this many degrees.
    /// Neighbours count wherever they have a height, closed or not.
    ///
    /// # Errors
    ///
    /// The slope is not from 0 to 90 degrees, or it closes a charger.
    pub fn with_max_ground_slope(self, degrees: f64) -> Result<Self, Error> {
        require("maximum slope of the ground", "from 0 to 90 degrees", (0.0..=90.0).contains(&degrees))?;
        let Terrain { heights, energy, height_unit, .. } = self.base;
        let (rows, cols) = (heights.rows(), heights.cols());
        let limits = self.base.lengths(0).map(|length| most_rise(Some(degrees), length) / height_unit);
        // Three rows of heights, with NaN for walls and all round. No comparison with NaN holds.
        let mut window = [vec![f64::NAN; cols + 2], vec![f64::NAN; cols + 2], vec![f64::NAN; cols + 2]];
        heights.row_as_floats(0, energy.lowest, &mut window[2][1..=cols]);
        let open = self.terrain().heights.closing(|row, is_closed| {
            window.rotate_left(1);
            window[2].fill(f64::NAN);
            if row + 1 < rows {
                heights.row_as_floats(row + 1, energy.lowest, &mut window[2][1..=cols]);
            }
            on_vectors(
                #[inline(always)]
                || mark_steep(&window, limits, is_closed),
            );
        })?;
        self.with_heights(open)
    }

    /// Gives each cell its own rolling coefficient, in units of `10^-decimals`, in place of the
    /// vehicle's. A move takes the mean of its two cells'. The layer's walls are closed.
    ///
    /// # Errors
    ///
    /// The layer has another shape or closes a charger, or a coefficient is impossible.
    pub fn with_ground(mut self, coefficients: &Grid<'_>, decimals: u8) -> Result<Self, Error> {
        let Terrain { heights, cell_size, height_unit, energy, .. } = self.base;
        heights.check_layer(coefficients)?;
        let (least, most) = coefficients.range();
        let allowed = "0 or more, and under 2147, in every cell of the ground";
        require("rolling resistance", allowed, least >= 0 && most <= i32::MAX.into())?;
        let range =
            CoverRange { unit: 10_f64.powi(-i32::from(decimals)), least: least.min(most).max(0), most: most.max(0) };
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
        let open = self.terrain().heights.closing_where(coefficients, |coefficient| coefficient < 0)?;
        self.with_heights(open)
    }

    /// Puts chargers of this power at these cells, in place of any earlier ones. A step from a
    /// charger to itself gains [`Vehicle::lap_gain`].
    ///
    /// # Errors
    ///
    /// A charger is off the map or on a wall, or the power is impossible.
    pub fn with_chargers(mut self, cells: &[Pos], watts: f64) -> Result<Self, Error> {
        self.base.lap_gain = Vehicle::lap_gain(watts)?;
        self.chargers = cells.to_vec();
        self.chargers.sort_unstable();
        self.chargers.dedup();
        self.check_chargers()
    }

    fn with_heights(self, open: Grid<'static>) -> Result<Self, Error> {
        Self { open: Some(open), ..self }.check_chargers()
    }

    fn check_chargers(self) -> Result<Self, Error> {
        let heights = self.terrain().heights;
        match self.chargers.iter().find(|&&at| heights.get(at).is_none()) {
            Some(&at) => Err(Error::BadCharger { at }),
            None => Ok(self),
        }
    }
}

/// Marks the cells of the middle row that differ from a neighbour by more than the limit for its
/// `Axis`. Each row of `window` has a further cell at both ends.
#[inline(always)]
fn mark_steep(window: &[Vec<f64>; 3], limits: [f64; 3], is_steep: &mut [bool]) {
    let cols = is_steep.len();
    let [above, level, below] = [&window[0][..cols + 2], &window[1][..cols + 2], &window[2][..cols + 2]];
    for col in 0..cols {
        let is_over = |neighbour: f64, axis: Axis| (neighbour - level[col + 1]).abs() > limits[axis as usize];
        let beside = |row: &[f64], axis: Axis| is_over(row[col], axis) | is_over(row[col + 2], axis);
        is_steep[col] = beside(level, Axis::Across)
            | is_over(above[col + 1], Axis::Down)
            | is_over(below[col + 1], Axis::Down)
            | beside(above, Axis::Diagonal)
            | beside(below, Axis::Diagonal);
    }
}
