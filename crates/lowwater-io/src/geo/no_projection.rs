//! What stands in for `projection.rs` in a build without the `projections` feature.

use super::wkt::Node;

pub(super) enum Projection {}

#[derive(Clone, Debug)]
pub(super) struct Datum;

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

    pub(super) fn radii(&self) -> (f64, f64) {
        match *self {}
    }

    pub(super) fn unproject(&self, _: (f64, f64)) -> Option<(f64, f64)> {
        match *self {}
    }

    pub(super) fn project(&self, _: (f64, f64)) -> Option<(f64, f64)> {
        match *self {}
    }
}

impl Datum {
    pub(super) fn of(_: &Node<'_>) -> Self {
        Self
    }

    pub(super) fn to_wgs84(&self, _: (f64, f64), _: (f64, f64)) -> Option<(f64, f64)> {
        None
    }

    pub(super) fn to_own(&self, _: (f64, f64), _: (f64, f64)) -> Option<(f64, f64)> {
        None
    }
}
