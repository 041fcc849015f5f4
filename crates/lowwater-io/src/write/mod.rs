//! Results as files.

mod atomic;
mod graph;
mod grid;
mod raster;
mod route;

pub use atomic::atomically;
pub use graph::{graph_csv, graph_json, json_text};
pub use grid::{csv, json, npy, whole_npy};
pub use raster::{esri, geotiff};
pub use route::{geojson, graph_route_csv, route_csv};
