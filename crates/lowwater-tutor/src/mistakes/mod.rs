//! What learners get wrong, each as a *model*: a function that gives the same wrong answers.
//! Nothing here runs a learner's code.

pub(crate) mod forward;
pub(crate) mod hints;
pub(crate) mod known;
pub(crate) mod models;

pub use known::Mistake;
