//! `lowwater._native`. It only carries values across: `python/lowwater` shapes them for users, and
//! the other crates do the work.

mod ask;
mod cells;
mod edges;
mod explain;
mod georef;
mod graph;
mod keywords;
mod layers;
mod load;
mod nodes;
mod rows;
mod save;
mod values;
mod wording;
mod work;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::ask::{Found, least_start, picture, reach, save_route, solve, table};
    #[pymodule_export]
    use super::edges::{names_edges, read_edges};
    #[pymodule_export]
    use super::explain::explain;
    #[pymodule_export]
    use super::georef::Georef;
    #[pymodule_export]
    use super::graph::Graph;
    #[pymodule_export]
    use super::load::{Loaded, load_graph, load_grids};
    #[pymodule_export]
    use super::nodes::plain_name;
    #[pymodule_export]
    use super::save::save_raster;
}
