//! Maps as they are held once read: cells at one decimal scale, and graphs with their names.

pub(crate) mod batch;
pub(crate) mod builder;
pub(crate) mod collect;
pub(crate) mod element;
mod floats;
pub(crate) mod graph;
pub(crate) mod growth;
mod name_index;
pub(crate) mod names;
pub(crate) mod pieces;
pub(crate) mod refusal;
pub(crate) mod ride;
pub(crate) mod roads;
pub(crate) mod sheet;
pub(crate) mod sheets;
pub(crate) mod store;
#[cfg(test)]
mod tests;
mod transpose;
