//! A map with a result on it, as a PNG or an SVG.
//!
//! `results` makes a `Picture` of each kind of result. `layout` turns that into a list of graphics, which `png` and
//! `svg` draw alike.

mod colour;
mod graphic;
mod label;
mod layout;
mod legend;
mod overlay;
mod png;
mod profile;
pub(crate) mod results;
mod subject;
mod svg;
