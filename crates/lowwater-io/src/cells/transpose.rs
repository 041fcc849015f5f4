//! Putting cells that lie column after column into rows.

/// With fewer rows than this at a time, most of each cache line that is read would go unused.
pub(super) const BAND_ROWS: usize = 32;

/// Fills `band` with whole rows, from row `top` on, of a grid that is `cols` wide.
pub(super) fn copy_rows<T: Copy>(columns: &[T], cols: usize, top: usize, band: &mut [T]) {
    // Several columns are read side by side, so that their waits for memory overlap.
    const GROUP: usize = 8;
    let rows = columns.len() / cols;
    let height = band.len() / cols;
    let column = |col: usize| &columns[col * rows + top..][..height];
    let grouped = cols - cols % GROUP;
    for left in (0..grouped).step_by(GROUP) {
        let group: [_; GROUP] = std::array::from_fn(|col| column(left + col));
        for row in 0..height {
            band[row * cols + left..][..GROUP].copy_from_slice(&group.map(|column| column[row]));
        }
    }
    for col in grouped..cols {
        band[col..]
            .iter_mut()
            .step_by(cols)
            .zip(column(col))
            .for_each(|(cell, &value)| *cell = value);
    }
}

/// As [`copy_rows`], for the bytes of cells that take `size` each.
pub(super) fn copy_rows_of_bytes(
    columns: &[u8],
    size: usize,
    cols: usize,
    top: usize,
    band: &mut [u8],
) {
    match size {
        1 => copy_rows(columns, cols, top, band),
        2 => copy_rows::<[u8; 2]>(columns.as_chunks().0, cols, top, band.as_chunks_mut().0),
        4 => copy_rows::<[u8; 4]>(columns.as_chunks().0, cols, top, band.as_chunks_mut().0),
        _ => copy_rows::<[u8; 8]>(columns.as_chunks().0, cols, top, band.as_chunks_mut().0),
    }
}
