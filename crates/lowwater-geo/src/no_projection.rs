//! What stands in for `projection.rs` in a build without the `projections` feature.

use crate::wkt::Node;

pub(crate) enum Projection {}

#[derive(Clone, Debug)]
pub(crate) struct Datum;

pub(crate) fn wkt_of_code(_: u16) -> Option<&'static str> {
    None
}

pub(crate) fn identify(_: &Node<'_>) -> Option<u16> {
    None
}

pub(crate) fn definition(_: Option<u16>, _: Option<&str>) -> Option<String> {
    None
}

impl Projection {
    pub(crate) fn new(_: &str, _: f64) -> Option<Self> {
        None
    }

    pub(crate) fn radii(&self) -> (f64, f64) {
        match *self {}
    }

    pub(crate) fn unproject(&self, _: (f64, f64)) -> Option<(f64, f64)> {
        match *self {}
    }

    pub(crate) fn project(&self, _: (f64, f64)) -> Option<(f64, f64)> {
        match *self {}
    }
}

impl Datum {
    pub(crate) fn of(_: &Node<'_>) -> Self {
        Self
    }

    pub(crate) fn to_wgs84(&self, _: (f64, f64), _: (f64, f64)) -> Option<(f64, f64)> {
        None
    }

    pub(crate) fn to_own(&self, _: (f64, f64), _: (f64, f64)) -> Option<(f64, f64)> {
        None
    }
}
