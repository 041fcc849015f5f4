//! Slabs of a C-ordered `.npy` file.

use lowwater::Grid;
use lowwater_base::Error;

use super::slab::{BAND, Cut, MAX_SLAB_BLOCKS};
use crate::Options;
use crate::cells::element::Kind;
use crate::format::npy::Header;

/// `None` if the rows do not lie one after another, or do not fill the file's `len` bytes.
pub(super) fn cuts(header: &Header, len: u64, options: &Options) -> Option<Vec<Cut>> {
    if header.by_columns || (header.offset + header.data_len()) as u64 != len {
        return None;
    }
    let row_bytes = header.cols * header.element.size;
    let whole_bands = (options.block / row_bytes).next_multiple_of(BAND).max(BAND);
    let most_rows = (MAX_SLAB_BLOCKS * options.block / row_bytes).max(1);
    let tops = (0..header.rows)
        .step_by(whole_bands.min(most_rows))
        .chain([header.rows]);
    Some(
        tops.map(|row| Cut {
            row,
            byte: (header.offset + row * row_bytes) as u64,
        })
        .collect(),
    )
}

/// The bytes themselves as a grid, if the solver can take them as they are.
pub(super) fn in_place<'b>(
    header: &Header,
    bytes: &'b [u8],
    decimals: u8,
    options: &Options,
) -> Result<Option<Grid<'b>>, Error> {
    if header.element.kind != Kind::Signed
        || decimals > 0
        || header.element.big_endian != cfg!(target_endian = "big")
    {
        return Ok(None);
    }
    let grid = match header.element.size {
        1 => Grid::new(bytemuck::cast_slice::<_, i8>(bytes), header.cols),
        2 => Grid::new(bytemuck::cast_slice::<_, i16>(bytes), header.cols),
        4 => Grid::new(bytemuck::cast_slice::<_, i32>(bytes), header.cols),
        _ => Grid::new(bytemuck::cast_slice::<_, i64>(bytes), header.cols),
    };
    let mut grid = grid?;
    for &wall in &options.walls.whole {
        grid = grid.with_wall(wall)?;
    }
    Ok(Some(grid))
}
