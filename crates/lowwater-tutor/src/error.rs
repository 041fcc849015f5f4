//! Why a lesson or a check could not be given.

/// Why a lesson or a check could not be given.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The grid is empty or ragged.
    #[error(transparent)]
    Grid(#[from] lowwater::Error),
    /// The grid is not a plain puzzle, or is past a stated limit.
    #[error("{0}")]
    Unsuitable(String),
    /// A method would take more work than it is allowed.
    #[error("`{method}` would take more than {budget} steps on this grid, which is its budget")]
    OverBudget {
        /// The method's name.
        method: &'static str,
        /// The most steps that it may take.
        budget: u64,
    },
}
