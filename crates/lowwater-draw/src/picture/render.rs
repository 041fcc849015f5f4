//! From a picture to the bytes of a file.

use super::layout::compose;
use super::subject::Picture;
use super::{png, svg};

impl Picture<'_> {
    /// The picture as a PNG file.
    pub fn png(self) -> Vec<u8> {
        png::render(&compose(&self))
    }

    /// The picture as an SVG document.
    pub fn svg(self) -> String {
        svg::render(&compose(&self))
    }
}
