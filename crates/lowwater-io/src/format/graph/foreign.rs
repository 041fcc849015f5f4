//! Files that hold a network, but must be made into an edge list first.

use lowwater_base::Error;
use memchr::memmem;

/// Refuses a file that is known by its first bytes, with the way to convert it.
pub(super) fn refuse(head: &[u8]) -> Result<(), Error> {
    const WITH_OSMNX: &str =
        "make an edge list of its roads with OSMnx; docs/roads.md has the recipe";
    const WITH_GEOPANDAS: &str = "save its edges as CSV, as with geopandas.read_file(FILE).to_crs(4326).to_csv(\"edges.csv\")";
    const WITH_NETWORKX: &str =
        "load it with NetworkX or OSMnx, and give that graph to lowwater in Python";
    let holds = |sign: &[u8]| memmem::find(head, sign).is_some();
    let (what, help) = match head {
        [0, ..] if holds(b"OSMHeader") => ("an OpenStreetMap extract", WITH_OSMNX),
        [b'<', ..] if holds(b"<osm") => ("an OpenStreetMap extract", WITH_OSMNX),
        [b'<', ..] if holds(b"<graphml") => ("a GraphML file", WITH_NETWORKX),
        [b'{', ..] if holds(b"FeatureCollection") => ("GeoJSON", WITH_GEOPANDAS),
        [0, 0, 0x27, 0x0a, ..] => ("a shapefile", WITH_GEOPANDAS),
        _ if head.starts_with(b"SQLite format") && holds(b"GPKG") => {
            ("a GeoPackage", WITH_GEOPANDAS)
        }
        _ => return Ok(()),
    };
    Err(Error::bad(format!("this is {what}, and not an edge list")).help(help))
}
