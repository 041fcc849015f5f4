//! A case's table, in the format that is asked for.

use std::io::Write;

use lowwater::{Pos, Table};
use lowwater_base::Error;
use lowwater_geo::Georef;
use lowwater_io::write::{RasterFormat, csv, esri, geotiff, json, npy};

use super::answer::TerrainObject;
use super::graph;
use super::serialize::write_json;
use crate::{AnyTable, Case, Reach};

/// A format for a table. A graph's takes only CSV and JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableFormat {
    /// A grid's rows, or a row for each node.
    Csv,
    /// One object, in which each table is a field, and a line end.
    Json,
    /// As [`npy`](lowwater_io::write::npy).
    Npy,
    /// As [`esri`](lowwater_io::write::esri).
    Esri,
    /// As [`geotiff`](lowwater_io::write::geotiff).
    GeoTiff,
}

impl TableFormat {
    /// The same format for a raster, if it is one.
    pub fn raster(self) -> Option<RasterFormat> {
        match self {
            Self::Esri => Some(RasterFormat::Esri),
            Self::GeoTiff => Some(RasterFormat::GeoTiff),
            _ => None,
        }
    }
}

/// Writes the needs of a case. A raster lies where the case's map does, or else at the origin.
///
/// # Errors
///
/// The write failed, or the format cannot hold the table.
pub fn table(
    out: &mut dyn Write,
    format: TableFormat,
    case: &Case<'_>,
    needs: &AnyTable,
) -> Result<(), Error> {
    named_tables(out, format, case, &[("need", needs)], None)
}

/// As [`table`], for a reach. JSON holds the reserves and any margins, and the other formats the
/// [`main_table`](Reach::main_table).
///
/// # Errors
///
/// As `table`.
pub fn reach(
    out: &mut dyn Write,
    format: TableFormat,
    case: &Case<'_>,
    reach: &Reach,
) -> Result<(), Error> {
    let mut tables = vec![("reserve", &reach.reserves)];
    tables.extend(reach.margins.as_ref().map(|margins| ("margin", margins)));
    named_tables(out, format, case, &tables, reach.meets_edge)
}

/// A format with room for one table gets the last. Only JSON has room for `meets_edge`.
fn named_tables(
    out: &mut dyn Write,
    format: TableFormat,
    case: &Case<'_>,
    tables: &[(&str, &AnyTable)],
    meets_edge: Option<bool>,
) -> Result<(), Error> {
    let decimals = case.decimals();
    let (name, last) = tables[tables.len() - 1];
    match (format, last) {
        (TableFormat::Json, _) => json_object(out, case, tables, meets_edge),
        (TableFormat::Csv, AnyTable::Nodes(table)) => graph::csv(out, name, table, case),
        (_, AnyTable::Nodes(_)) => Err(Error::bad("a graph's table is written as CSV or JSON")),
        (TableFormat::Csv, AnyTable::Cells(table)) => {
            csv(out, table.iter(), table.cols(), decimals)
        }
        (TableFormat::Npy, AnyTable::Cells(table)) => {
            npy(out, table.iter(), table.cols(), decimals)
        }
        (TableFormat::Esri, AnyTable::Cells(table)) => {
            esri(out, table, decimals, &placement(case, table))
        }
        (TableFormat::GeoTiff, AnyTable::Cells(table)) => {
            geotiff(out, table, decimals, &placement(case, table))
        }
    }
}

/// The object's braces are written here, so that cells can go through the fast bulk writer.
fn json_object(
    out: &mut dyn Write,
    case: &Case<'_>,
    tables: &[(&str, &AnyTable)],
    meets_edge: Option<bool>,
) -> Result<(), Error> {
    for (index, (name, table)) in tables.iter().enumerate() {
        write!(out, r#"{}"{name}":"#, if index == 0 { '{' } else { ',' })?;
        match table {
            AnyTable::Cells(table) => json(out, table.iter(), table.cols(), case.decimals())?,
            AnyTable::Nodes(table) => graph::json(out, table, case)?,
        }
    }
    if let Some(meets_edge) = meets_edge {
        write!(out, r#","meets_edge":{meets_edge}"#)?;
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
    let (dx, dy) = case
        .terrain()
        .map_or((1.0, 1.0), |terrain| terrain.cell_size());
    case.georef()
        .cloned()
        .unwrap_or_else(|| Georef::at_origin(table.rows(), dx, dy))
}
