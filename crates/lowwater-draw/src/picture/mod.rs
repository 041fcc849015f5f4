//! A map, its table and its route as a PNG or an SVG.
//!
//! `layout` turns a [`Picture`] into plain shapes, which `png` and `svg` draw alike.

mod colour;
mod layout;
mod legend;
mod overlay;
mod png;
mod profile;
mod shape;
mod svg;

use lowwater::{Grid, Pos, Solution, Table, Terrain};
use lowwater_io::Decimal;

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
    cells: &'a Grid<'a>,
    /// The decimal places of `cells`.
    places: u8,
    terrain: Option<&'a Terrain<'a>>,
    needs: Option<&'a Table<Pos>>,
    solution: Option<&'a Solution<Pos>>,
    /// A start from which no route succeeds.
    stranded: Option<Pos>,
    goals: &'a [Pos],
}

impl<'a> Picture<'a> {
    /// A grid's gains, which are held with `places` decimal places.
    pub fn of_grid(grid: &'a Grid<'a>, places: u8) -> Self {
        Self { cells: grid, places, terrain: None, needs: None, solution: None, stranded: None, goals: &[] }
    }

    /// A hill-shaded terrain, whose heights are held with `places` decimal places.
    pub fn of_terrain(terrain: &'a Terrain<'a>, places: u8) -> Self {
        Self { terrain: Some(terrain), ..Self::of_grid(terrain.heights(), places) }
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

    /// The picture as a PNG file.
    pub fn png(self) -> Vec<u8> {
        png::render(&layout::compose(&self))
    }

    /// The picture as an SVG document.
    pub fn svg(self) -> String {
        svg::render(&layout::compose(&self))
    }

    /// A reserve or a need, rounded for a label.
    fn amount(&self, units: impl Into<i128>) -> String {
        short(self.exact(units))
    }

    fn exact(&self, units: impl Into<i128>) -> Decimal {
        Decimal::new(units, if self.terrain.is_some() { Terrain::PLACES } else { self.places })
    }

    fn unit(&self) -> &'static str {
        if self.terrain.is_some() { " Wh" } else { "" }
    }
}

/// The number itself if it is short, and otherwise about four of its digits.
fn short(number: Decimal) -> String {
    let (exact, float) = (number.to_string(), number.to_f64());
    match float.abs() {
        _ if exact.len() <= 5 || (number.places() == 0 && exact.len() <= 8) => exact,
        size if !(0.001..1e7).contains(&size) => format!("{float:.2e}"),
        size => format!("{float:.*}", (3 - size.log10().floor() as i32).max(0) as usize),
    }
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that is no less than `least`.
fn round_step(least: u64) -> u64 {
    let power = 10_u64.pow(least.max(1).ilog10());
    [1, 2, 5, 10].map(|times| power.saturating_mul(times)).into_iter().find(|&step| step >= least).unwrap_or(least)
}
