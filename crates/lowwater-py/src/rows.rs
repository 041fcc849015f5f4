//! Cells from nested lists.

use lowwater_io::{Options, SheetBuilder};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt};

use crate::wording::refusal;

pub(crate) fn read_rows<'o>(
    rows: &Bound<'_, PyAny>,
    options: &'o Options,
) -> PyResult<SheetBuilder<'o>> {
    let cols = rows.get_item(0)?.len()?;
    let mut builder = SheetBuilder::new(cols, options);
    let masked = rows.py().import("numpy.ma")?.getattr("masked")?;
    for row in rows.try_iter()? {
        rows.py().check_signals()?;
        for cell in row?.try_iter()? {
            let cell = cell?;
            let added = match cell.is_exact_instance_of::<PyInt>().then(|| cell.extract()) {
                Some(Ok(whole)) => builder.whole(whole),
                _ if cell.is_exact_instance_of::<PyFloat>() => builder.float(cell.extract()?),
                _ if cell.is(&masked) => builder.wall(),
                _ => builder.text(&cell.str()?.to_cow()?),
            };
            added.map_err(refusal)?;
        }
    }
    Ok(builder)
}
