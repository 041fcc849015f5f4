//! Copies of a source's rows, for a route to be walked on.

use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};

use crate::error::Error;
use crate::grid::{Grid, with_cells};
use crate::memory;

/// Slabs, each directly above the last, and each in its own type of cell.
#[derive(Default)]
pub(super) struct Kept {
    /// One allocation gets huge pages. The page faults of one for each slab take five times as long.
    words: Vec<u64>,
    slabs: Vec<Slab>,
    is_full: bool,
}

struct Slab {
    rows: Range<usize>,
    cols: usize,
    words: Range<usize>,
    cell_bytes: usize,
    wall: Option<i64>,
}

impl Kept {
    /// Room for `cells` cells of any type. Only the part that is used takes up memory.
    pub(super) fn new(cells: usize) -> Result<Self, Error> {
        Ok(Self {
            words: memory::zeroed(cells)?,
            ..Self::default()
        })
    }

    pub(super) fn clear(&mut self) {
        self.slabs.clear();
    }

    /// As `push`, until the cells and the list of their slabs would outgrow the room.
    pub(super) fn push_if_it_fits(
        &mut self,
        slab: &Grid<'_>,
        top: usize,
        rows: &Range<usize>,
    ) -> Result<(), Error> {
        let next = self.next_slab(slab, top, rows);
        self.is_full |=
            next.words.end + (self.slabs.len() + 1) * size_of::<Slab>() / 8 > self.words.len();
        if self.is_full {
            Ok(())
        } else {
            self.push(slab, top, rows)
        }
    }

    /// Copies those of `rows` that lie in a slab whose first row is `top`.
    pub(super) fn push(
        &mut self,
        slab: &Grid<'_>,
        top: usize,
        rows: &Range<usize>,
    ) -> Result<(), Error> {
        let next = self.next_slab(slab, top, rows);
        if next.rows.is_empty() {
            return Ok(());
        }
        with_cells!(&slab.cells, layout => {
            let copies = cast_slice_mut(&mut self.words[next.words.clone()]).chunks_exact_mut(next.cols);
            copies.zip(next.rows.clone()).for_each(|(copy, row)| copy.copy_from_slice(layout.row(row - top)));
        });
        memory::push(&mut self.slabs, next)
    }

    fn next_slab(&self, slab: &Grid<'_>, top: usize, rows: &Range<usize>) -> Slab {
        let (rows, cols) = (rows_in(slab, top, rows), slab.cols());
        let cell_bytes = with_cells!(&slab.cells, layout => size_of_val(&layout.row(0)[0]));
        let first = self.slabs.last().map_or(0, |last| last.words.end);
        let words = first..first + (rows.len() * cols * cell_bytes).div_ceil(8);
        Slab {
            rows,
            cols,
            words,
            cell_bytes,
            wall: slab.wall,
        }
    }

    /// Those of `rows` that lie above all that are kept.
    pub(super) fn missing(&self, rows: &Range<usize>) -> Range<usize> {
        rows.start
            ..self
                .slabs
                .last()
                .map_or(rows.end, |highest| rows.end.min(highest.rows.start))
    }

    /// The slabs that hold any of `rows`, the lowest first, with the numbers of their first rows.
    pub(super) fn within(
        &self,
        rows: Range<usize>,
    ) -> impl Iterator<Item = Result<(usize, Grid<'_>), Error>> {
        let first = self
            .slabs
            .partition_point(|slab| slab.rows.start >= rows.end);
        let end = self
            .slabs
            .partition_point(|slab| slab.rows.end > rows.start);
        self.slabs[first..end]
            .iter()
            .map(|slab| Ok((slab.rows.start, self.grid(slab)?)))
    }

    fn grid(&self, slab: &Slab) -> Result<Grid<'_>, Error> {
        let words = &self.words[slab.words.clone()];
        let len = slab.rows.len() * slab.cols;
        let grid = match slab.cell_bytes {
            1 => Grid::new(&cast_slice::<_, i8>(words)[..len], slab.cols),
            2 => Grid::new(&cast_slice::<_, i16>(words)[..len], slab.cols),
            4 => Grid::new(&cast_slice::<_, i32>(words)[..len], slab.cols),
            _ => Grid::new(cast_slice::<_, i64>(words), slab.cols),
        };
        slab.wall.into_iter().try_fold(grid?, Grid::with_wall)
    }
}

/// Those of `rows` that lie in a slab whose first row is `top`.
pub(super) fn rows_in(slab: &Grid<'_>, top: usize, rows: &Range<usize>) -> Range<usize> {
    top.max(rows.start)..rows.end.min(top + slab.rows())
}
