//! What is the least you must start with to get there without ever running out?
//!
//! A traveller holds a **reserve** and follows a **route** from a start to a goal. Each step adds a
//! **gain**, which is negative for a loss, and the reserve may never be under the **floor**. The
//! **least start** is the smallest reserve with which some route succeeds. A place's **need** is
//! the least start from that place, and the **table** holds every need.
//!
//! The plain puzzle (LeetCode 174, *Dungeon Game*) takes one call:
//!
//! ```
//! let dungeon = vec![vec![-2, -3, 3], vec![-5, -10, 1], vec![10, 30, -5]];
//! assert_eq!(lowwater::least_start(&dungeon)?, 7);
//! # Ok::<(), lowwater::Error>(())
//! ```
//!
//! Anything more is a [`Problem`]: a [`Map`] and its [`Rules`].
//!
//! ```
//! use lowwater::{Grid, Pos, Problem, Rules};
//!
//! let grid = Grid::from_rows(&[[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! let problem = Problem::new(&grid, &Rules::new())?;
//!
//! let solution = problem.solve()?.solution().expect("the plain puzzle always has a route");
//! assert_eq!(solution.least_start(), 7);
//! assert_eq!(solution.replay().tightest().place(), Pos::new(2, 2));
//! assert_eq!(problem.table()?.get(Pos::new(1, 1)), Some(11));
//! # Ok::<(), lowwater::Error>(())
//! ```
//!
//! For a traveller who knows what they hold, [`Problem::reach`] finds where they can go, and
//! [`Problem::trip`] the quickest route that survives.
//!
//! All numbers are integers and every answer is exact: a need that 64 bits cannot hold is an
//! [`Error`], unless it is known to lie off the best route. For decimals, count in the smallest unit.

mod backend;
mod error;
mod footprint;
mod grid;
mod least_cap;
mod map;
mod memory;
mod outcome;
mod overflow;
mod place;
mod plan;
mod problem;
mod reach;
mod replay;
mod room;
mod route;
mod row_source;
mod rules;
mod search;
mod slack;
mod slack_table;
mod solver;
mod stream;
mod sweep;
mod table;
mod timed;
mod transpose;
mod trip;
mod vias;

pub use error::{Error, Role};
pub use grid::{Cell, Grid};
pub use map::Map;
pub use map::graph::Graph;
pub use map::terrain::Terrain;
pub use map::terrain::layers::LayeredTerrain;
pub use map::terrain::preset::Preset;
pub use map::terrain::vehicle::Vehicle;
// For the reader, so that the `unsafe` in it stands once.
#[doc(hidden)]
pub use memory::ask_for_huge_pages;
pub use outcome::{Outcome, Solution};
pub use place::{Node, Place, Pos};
pub use plan::Watch;
pub use problem::{DEFAULT_MAX_LABELS, Problem};
pub use replay::{Replay, Step};
pub use route::{Leg, Route};
pub use row_source::{RowSource, Visit};
pub use rules::{Gains, MAX_POTIONS, Moves, Rules};
pub use stream::Stream;
pub use table::Table;
pub use trip::LABEL_BYTES;
pub use trip::outcome::{Trip, TripOutcome};

/// The least start of the plain puzzle: from the top-left to the bottom-right, moving right or
/// down, with the reserve never under 1. The rows are borrowed, not copied.
///
/// ```
/// assert_eq!(lowwater::least_start(&[[1, -3, 3], [0, -2, 0], [-3, -3, -3]]), Ok(3));
/// ```
///
/// # Errors
///
/// The grid is empty or ragged, or a need passes 64 bits.
pub fn least_start<T: Cell, R: AsRef<[T]>>(rows: &[R]) -> Result<i64, Error> {
    plain(&Grid::from_rows(rows)?)
}

/// [`least_start`] for cells that lie row after row in one slice, `cols` to a row.
///
/// ```
/// assert_eq!(lowwater::least_start_flat(&[-2_i8, -3, 3, -5, -10, 1], 3), Ok(6));
/// ```
///
/// # Errors
///
/// The cells do not make whole rows, or a need passes 64 bits.
pub fn least_start_flat<T: Cell>(cells: &[T], cols: usize) -> Result<i64, Error> {
    plain(&Grid::new(cells, cols)?)
}

fn plain(grid: &Grid<'_>) -> Result<i64, Error> {
    let least = Problem::new(grid, &Rules::new())?.least_start()?;
    Ok(least.expect("a grid with no wall and no cap has a route"))
}
