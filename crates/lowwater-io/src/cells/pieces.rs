//! Reading the pieces of a grid on several threads, with the result that one thread would have.

use lowwater_base::Error;

use super::collect::Collector;

/// Enough cells that taking turns costs little, and few enough to stay in a core's own cache.
pub(crate) const PIECE_CELLS: usize = 1 << 16;

/// Calls `fill` to add each of `count` pieces to `cells`, in order. A piece has up to
/// `piece_cells` cells, and each thread has a scratch space `S` of its own.
pub(crate) fn gather<'o, S: Default>(
    cells: &mut Collector<'o>,
    count: usize,
    piece_cells: usize,
    fill: impl Fn(usize, &mut S, &mut Collector<'o>) -> Result<(), Error> + Sync,
) -> Result<(), Error> {
    let options = cells.options;
    let report = |piece: usize| options.report(piece as f64 / count as f64);
    #[cfg(feature = "files")]
    if threads_pay(count, piece_cells, options) {
        let scratch = || (S::default(), Collector::new(options));
        return crate::ordered::for_each(
            count,
            options,
            cells,
            scratch,
            |piece, (scratch, own), turn| {
                let filled = fill(piece, scratch, own).and_then(|()| own.flush());
                turn.take(|cells| {
                    report(piece)?;
                    // Which cell is the first to be refused may depend on the pieces before.
                    if filled.is_err() || !cells.absorb(own)? {
                        fill(piece, scratch, cells)?;
                    }
                    own.restart(cells.decimals());
                    Ok(())
                })
            },
        );
    }
    #[cfg(not(feature = "files"))]
    let _ = piece_cells;
    let mut scratch = S::default();
    (0..count).try_for_each(|piece| report(piece).and_then(|()| fill(piece, &mut scratch, cells)))
}

/// Each thread holds a piece twice over, so pieces must be small beside the grid and the limit.
#[cfg(feature = "files")]
fn threads_pay(count: usize, piece_cells: usize, options: &crate::Options) -> bool {
    const MIN_PIECES: usize = 4;
    const MAX_BYTES_PER_CELL: usize = 8 * 2 * size_of::<i64>();
    count >= MIN_PIECES
        && options.threads.is_none_or(|threads| threads.get() > 1)
        && options
            .allow(piece_cells.saturating_mul(MAX_BYTES_PER_CELL))
            .is_ok()
}
