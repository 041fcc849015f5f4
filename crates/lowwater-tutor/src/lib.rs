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
//! It starts no process: `lowwater-run` builds and runs solutions for the judge.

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
