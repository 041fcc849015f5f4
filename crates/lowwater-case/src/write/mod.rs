//! The results of a [`Case`](crate::Case) as files.

mod answer;
mod coordinates;
mod geojson;
mod gpx;
mod graph;
mod measures;
mod route;
mod serialize;
mod table;

pub use answer::answer_json;
pub use route::{RouteFormat, route};
pub use table::{TableFormat, reach, table};
