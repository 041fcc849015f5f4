//! Results as files. [`answer_json`], [`table`], [`reach`] and [`route`] write those of a
//! [`Case`](crate::Case), and the other functions write one format each.

mod answer;
#[cfg(feature = "files")]
mod atomic;
mod contents;
mod coordinates;
mod esri;
mod extension;
mod field;
mod floats;
mod geojson;
#[cfg(feature = "geotiff")]
mod geotiff;
mod gpx;
mod graph;
mod grid;
#[cfg(feature = "files")]
mod guard;
mod measures;
#[cfg(feature = "files")]
mod neighbours;
mod npy;
mod prj;
mod raster;
mod route;
mod serialize;
#[cfg(feature = "files")]
mod sidecars;
mod table;

pub use answer::answer_json;
#[cfg(feature = "files")]
pub use atomic::{atomically, is_pipe_or_device};
pub use contents::Contents;
pub use esri::esri;
pub use extension::format_of;
pub use field::csv_text;
pub use floats::exact_floats;
#[cfg(feature = "geotiff")]
pub use geotiff::geotiff;
pub use graph::{graph_csv, graph_json};
pub use grid::{csv, json};
#[cfg(feature = "files")]
pub use guard::Guard;
pub use npy::{npy, whole_npy};
pub use prj::prj;
pub use raster::{RasterFormat, raster};
pub use route::{RouteFormat, graph_route_csv, route, route_csv};
pub use serialize::json_text;
#[cfg(feature = "files")]
pub use sidecars::SidecarChanges;
pub use table::{TableFormat, reach, table};
