//! A [`Grid`](crate::Grid) as a map: its moves, and the choice of method.

mod free;
pub(crate) mod network;
mod potions;
mod solve;
pub(super) mod timed;
