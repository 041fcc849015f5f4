//! `lowwater._native`. It only carries values across: `python/lowwater` shapes them for users, and
//! the other crates do the work.

mod ask;
mod cells;
mod column;
mod edges;
mod ends;
mod explain;
mod found;
mod georef;
mod graph;
mod keywords;
mod layers;
mod load;
mod nodes;
mod ride;
mod rows;
mod save;
mod values;
mod wording;
mod work;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::ask::{least_start, reach, solve, table};
    #[pymodule_export]
    use super::edges::{names_edges, read_edges};
    #[pymodule_export]
    use super::explain::explain;
    #[pymodule_export]
    use super::found::{Found, picture, save_found};
    #[pymodule_export]
    use super::georef::Georef;
    #[pymodule_export]
    use super::graph::Graph;
    #[pymodule_export]
    use super::load::{Loaded, load_graph, load_grids_or_track};
    #[pymodule_export]
    use super::nodes::{Nodes, plain_name};
    #[pymodule_export]
    use super::ride::{kilometres_of, lay_roads, lines_of, points_of, track_through, with_lines};
    #[pymodule_export]
    use super::save::save_raster;
}
