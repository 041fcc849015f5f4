//! Results as files.

mod atomic;
mod grid;

pub use atomic::atomically;
pub use grid::{csv, json, npy, whole_npy};
