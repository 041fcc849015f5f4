//! Six ways to solve the plain puzzle, one of them wrong on purpose. Each is written as a
//! textbook would write it, and tells a [`Trace`] what it does.

pub(crate) mod bisect;
pub(crate) mod forward;
mod lowest;
pub(crate) mod method;
mod need;
mod pareto;
mod paths;
pub(crate) mod run;
pub(crate) mod table;
pub(crate) mod trace;

pub use bisect::bisect;
pub use forward::forward;
pub use lowest::lowest;
pub use method::{BUDGET, Method};
pub use need::need;
pub use pareto::pareto;
pub use paths::paths;
pub use run::Run;
pub use trace::{Pair, Trace, Value};
