//! A map, its table and its route as a PNG or an SVG.
//!
//! `layout` turns a [`Picture`] into plain shapes, which `png` and `svg` draw alike.

pub(crate) mod case;
mod colour;
mod label;
mod layout;
mod legend;
mod overlay;
mod png;
mod profile;
mod render;
mod shape;
pub(crate) mod subject;
mod svg;
