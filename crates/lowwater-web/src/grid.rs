//! Drawing a dungeon at random.

use lowwater_tutor::Puzzle;
use lowwater_tutor::generate::{self, Kind};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request {
    /// A random grid. With `trap`, one on which going forward fails.
    Draw {
        rows: usize,
        cols: usize,
        seed: u64,
        trap: bool,
    },
}

pub(crate) fn answer(request: Request) -> Result<Value, String> {
    match request {
        Request::Draw {
            rows,
            cols,
            seed,
            trap,
        } => Ok(json!(
            draw(rows, cols, seed, trap)
                .map_err(|error| error.to_string())?
                .gains()
        )),
    }
}

fn draw(rows: usize, cols: usize, seed: u64, trap: bool) -> Result<Puzzle, lowwater_tutor::Error> {
    // One digit is easy to add in the head, and more loss than gain keeps the answer away from 1.
    let mut cells = generate::cells(Kind::Uniform, -9..=6, seed)?;
    if trap {
        // A smaller grid has few traps or none, and the search for one would hold up the page.
        return generate::forward_trap(rows.max(3), cols.max(3), cells);
    }
    Puzzle::new(
        (0..rows)
            .map(|_| cells.by_ref().take(cols).collect())
            .collect(),
    )
}

#[cfg(test)]
mod tests {
    use lowwater_tutor::methods::Method;

    use super::*;

    #[test]
    fn forward_fails_on_every_trap() {
        for (seed, (rows, cols)) in (0..).zip([(1, 1), (3, 3), (2, 9), (40, 3), (40, 40)]) {
            let puzzle = draw(rows, cols, seed, true).unwrap();
            assert_ne!(
                Method::Forward.run(&puzzle, 0).unwrap().answer(),
                puzzle.least_start()
            );
        }
    }
}
