//! What stands in for `projection.rs` in a build without the `projections` feature.

use super::wkt::Node;

pub(super) enum Projection {}

pub(super) fn wkt_of_code(_: u16) -> Option<&'static str> {
    None
}

pub(super) fn identify(_: &Node<'_>) -> Option<u16> {
    None
}

pub(super) fn definition(_: Option<u16>, _: Option<&str>) -> Option<String> {
    None
}

impl Projection {
    pub(super) fn new(_: &str, _: f64) -> Option<Self> {
        None
    }

    pub(super) fn reaches_wgs84(&self) -> bool {
        match *self {}
    }

    pub(super) fn unproject(&self, _: (f64, f64)) -> Option<(f64, f64)> {
        match *self {}
    }

    pub(super) fn map_to_wgs84(&self, _: (f64, f64)) -> Option<(f64, f64)> {
        match *self {}
    }

    pub(super) fn wgs84_to_map(&self, _: (f64, f64)) -> Option<(f64, f64)> {
        match *self {}
    }
}
