//! A case's table, in the format that is asked for.

use std::io::Write;

use lowwater::{Pos, Table};

use super::answer::TerrainObject;
use super::esri::esri;
use super::npy::npy;
use super::serialize::write_json;
use super::{graph, grid};
use crate::{AnyTable, Case, Error, Georef};

/// A format for a table. A graph's takes only CSV and JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableFormat {
    /// As [`csv`](super::csv) or [`graph_csv`](super::graph_csv).
    Csv,
    /// One object, whose field `need` is the table, and a line end.
    Json,
    /// As [`npy`](super::npy).
    Npy,
    /// As [`esri`](super::esri).
    Esri,
    /// As [`geotiff`](super::geotiff).
    #[cfg(feature = "geotiff")]
    GeoTiff,
}

/// Writes the table of a case. A raster lies where the case's map does, or else at the origin.
///
/// # Errors
///
/// The write failed, or the format cannot hold the table.
pub fn table(out: &mut dyn Write, format: TableFormat, case: &Case<'_>, needs: &AnyTable) -> Result<(), Error> {
    let decimals = case.places();
    match (format, needs, case.graph()) {
        (TableFormat::Json, ..) => need_object(out, case, needs),
        (TableFormat::Csv, AnyTable::Nodes(table), Some(names)) => graph::csv(out, table, names, decimals),
        (_, AnyTable::Nodes(_), _) => Err(Error::bad("a graph's table is written as CSV or JSON")),
        (TableFormat::Csv, AnyTable::Cells(table), _) => grid::csv(out, table.iter(), table.cols(), decimals),
        (TableFormat::Npy, AnyTable::Cells(table), _) => npy(out, table.iter(), table.cols(), decimals),
        (TableFormat::Esri, AnyTable::Cells(table), _) => esri(out, table, decimals, &placement(case, table)),
        #[cfg(feature = "geotiff")]
        (TableFormat::GeoTiff, AnyTable::Cells(table), _) => {
            super::geotiff::geotiff(out, table, decimals, &placement(case, table))
        }
    }
}

/// The object's braces are written here, so that cells can go through the fast bulk writer.
fn need_object(out: &mut dyn Write, case: &Case<'_>, needs: &AnyTable) -> Result<(), Error> {
    out.write_all(br#"{"need":"#)?;
    match (needs, case.graph()) {
        (AnyTable::Cells(table), _) => grid::json(out, table.iter(), table.cols(), case.places())?,
        (AnyTable::Nodes(table), Some(names)) => graph::json(out, table, names, case.places())?,
        (AnyTable::Nodes(_), None) => return Err(Error::bad("the table is of another map")),
    }
    if let Some(terrain) = TerrainObject::of(case) {
        out.write_all(br#","unit":"#)?;
        write_json(out, &case.unit())?;
        out.write_all(br#","terrain":"#)?;
        write_json(out, &terrain)?;
    }
    Ok(out.write_all(b"}\n")?)
}

fn placement(case: &Case<'_>, table: &Table<Pos>) -> Georef {
    let (dx, dy) = case.terrain().map_or((1.0, 1.0), |terrain| terrain.cell_size());
    case.georef().cloned().unwrap_or_else(|| Georef::at_origin(table.rows(), dx, dy))
}
