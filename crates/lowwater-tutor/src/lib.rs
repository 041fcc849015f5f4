//! Teaching the plain puzzle: six [`methods`], a [`lesson`] on any grid, and a [`judge`] that
//! finds the mistake in a learner's own solution.
//!
//! ```
//! use lowwater_tutor::Puzzle;
//! use lowwater_tutor::methods::Method;
//!
//! let puzzle = Puzzle::new(vec![vec![1, -3, 3], vec![0, -2, 0], vec![-3, -3, -3]])?;
//! assert_eq!(Method::Need.run(&puzzle, 0)?.answer(), 3);
//! assert_eq!(Method::Forward.run(&puzzle, 0)?.answer(), 5); // wrong on purpose
//! # Ok::<(), lowwater_tutor::Error>(())
//! ```
//!
//! The feature `run`, which is on by default, adds `judge::Check`. Without it the crate starts no
//! process and makes no Unix call.

// The test grids and hints that only `Check` uses are unreachable without it.
#![cfg_attr(not(feature = "run"), allow(dead_code))]

mod error;
pub mod generate;
pub mod judge;
pub mod lesson;
pub mod methods;
pub mod mistakes;
mod puzzle;
mod words;

pub use error::Error;
pub use puzzle::Puzzle;
