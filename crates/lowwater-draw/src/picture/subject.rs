//! What a picture is of.

use lowwater::{Grid, Pos, Solution, Table, Terrain};
use lowwater_base::Decimal;

use super::label::short;

/// What to draw.
///
/// ```
/// use lowwater::{Grid, Problem, Rules};
/// use lowwater_draw::Picture;
///
/// let grid = Grid::from_rows(&[[-2, -3], [-5, 9]])?;
/// let solution = Problem::new(&grid, &Rules::new())?.solve()?.solution().expect("there is a route");
/// assert!(Picture::of_grid(&grid, 0).solution(&solution).svg().contains("Least start 6"));
/// # Ok::<(), lowwater::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture<'a> {
    /// Gains, or a terrain's heights.
    pub(super) cells: &'a Grid<'a>,
    /// The decimal places of `cells`.
    pub(super) decimals: u8,
    pub(super) terrain: Option<&'a Terrain<'a>>,
    /// The cells before any was closed.
    pub(super) bare: &'a Grid<'a>,
    pub(super) needs: Option<&'a Table<Pos>>,
    pub(super) solution: Option<&'a Solution<Pos>>,
    /// A start from which no route succeeds.
    pub(super) stranded: Option<Pos>,
    pub(super) goals: &'a [Pos],
    pub(super) reach: Option<Zones<'a>>,
    /// In place of the one that follows from what is drawn.
    pub(super) title: Option<&'a str>,
}

/// What makes a picture one of reach. Its `needs` are then the margins or, with no goal, the reserves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Zones<'a> {
    pub(super) start: Pos,
    /// Given along with margins. A cell that has a reserve and no margin is reached one way only.
    pub(super) reserves: Option<&'a Table<Pos>>,
    /// What the key calls the cells that are coloured by their amounts.
    pub(super) name: &'static str,
}

impl<'a> Picture<'a> {
    /// A grid's gains, which are held with `places` decimal places.
    pub fn of_grid(grid: &'a Grid<'a>, places: u8) -> Self {
        Self {
            cells: grid,
            decimals: places,
            terrain: None,
            bare: grid,
            needs: None,
            solution: None,
            stranded: None,
            goals: &[],
            reach: None,
            title: None,
        }
    }

    /// A hill-shaded terrain, whose heights are held with `places` decimal places, and its chargers.
    pub fn of_terrain(terrain: &'a Terrain<'a>, places: u8) -> Self {
        Self { terrain: Some(terrain), ..Self::of_grid(terrain.heights(), places) }
    }

    /// Tells closed cells from those with no data. A wall is closed if it has a height in `bare`.
    pub fn bare_heights(self, bare: &'a Grid<'a>) -> Self {
        Self { bare, ..self }
    }

    /// Colours the cells by their needs.
    pub fn needs(self, needs: &'a Table<Pos>) -> Self {
        Self { needs: Some(needs), ..self }
    }

    /// Adds a route, and a chart of the reserve along it.
    pub fn solution(self, solution: &'a Solution<Pos>) -> Self {
        Self { solution: Some(solution), ..self }
    }

    /// Marks the start, and says that no route from it succeeds.
    pub fn no_route(self, start: Pos) -> Self {
        Self { stranded: Some(start), ..self }
    }

    /// Marks the goals.
    pub fn goals(self, goals: &'a [Pos]) -> Self {
        Self { goals, ..self }
    }

    /// The start, where no route shows it.
    pub(super) fn lone_start(&self) -> Option<Pos> {
        self.stranded.or(self.reach.map(|zones| zones.start))
    }

    pub(super) fn chargers(&self) -> &'a [Pos] {
        self.terrain.map_or(&[], Terrain::chargers)
    }

    /// A reserve or a need, rounded for a label.
    pub(super) fn amount(&self, units: impl Into<i128>) -> String {
        short(self.exact(units))
    }

    pub(super) fn exact(&self, units: impl Into<i128>) -> Decimal {
        Decimal::new(units, if self.terrain.is_some() { Terrain::PLACES } else { self.decimals })
    }

    pub(super) fn unit(&self) -> &'static str {
        if self.terrain.is_some() { " Wh" } else { "" }
    }
}
