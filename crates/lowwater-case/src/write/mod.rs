//! The results of a [`Case`](crate::Case) as files.

mod answer;
mod coordinates;
mod course;
mod features;
mod geojson;
mod gpx;
mod graph;
mod measures;
mod polygons;
mod route;
mod serialize;
mod table;
mod zones;

pub use answer::answer_json;
pub use route::{RouteFormat, route};
pub use table::{TableFormat, reach, table};
pub use zones::{check_zones, zones};
