//! A map with a result on it, as a PNG or an SVG.
//!
//! `results` makes a `Picture` of each kind of result. `layout` turns that into a list of graphics, which `png` and
//! `svg` draw alike. On roads and tracks, `ride` makes that list.

mod chart;
mod colour;
mod graphic;
mod label;
mod layout;
mod legend;
mod overlay;
mod plan;
mod png;
mod profile;
pub(crate) mod results;
mod ride;
mod scale_bar;
mod subject;
mod svg;
