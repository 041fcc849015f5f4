//! Reading the text that a learner pastes. The page words every refusal itself, from data.

use lowwater::Pos;
use lowwater_base::{Error, Flaw, Message, Note, Setting};
use lowwater_io::{Delimiter, Input, Options, Sheet, read_grids};
use lowwater_tutor::lesson::MAX_PAGE_SIDE;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// The largest size of a cell. It keeps every sum exact in JavaScript's numbers.
const MAX_CELL: u64 = 1_000_000_000;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request {
    /// The most rows or columns, and the largest size of a cell.
    Limits,
    /// `{grid, hasSkipped}` for text in any form that the program reads, or `{refusal}`.
    Text(String),
}

/// Why some text is not a grid for the page.
#[derive(Serialize)]
struct Refusal {
    #[serde(flatten)]
    cause: Cause,
    /// The row and the column, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<[usize; 2]>,
    /// The text before the fault, the fault, and the text after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    excerpt: Option<Box<[String; 3]>>,
}

/// `web/src/editor/refusals.js` has a sentence for each kind.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Cause {
    /// The text is some other kind of thing, such as a graph or a damaged raster.
    NotAGrid,
    SeveralGrids {
        count: usize,
    },
    TooManyCells {
        rows: usize,
        cols: usize,
    },
    Decimals,
    /// It comes last, since it brings its own kind.
    #[serde(untagged)]
    Flaw(Flaw),
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self {
            cause,
            cell: None,
            excerpt: None,
        }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let location = error.location();
        Self {
            cause: error.flaw().map_or(Cause::NotAGrid, Cause::Flaw),
            cell: location.cell().map(|at| [at.row, at.col]),
            excerpt: location
                .excerpt()
                .map(|parts| Box::new(parts.map(str::to_owned))),
        }
    }
}

pub(crate) fn answer(request: Request) -> Value {
    match request {
        Request::Limits => json!({ "side": MAX_PAGE_SIDE, "cell": MAX_CELL }),
        Request::Text(text) => read(&text).unwrap_or_else(|refusal| json!({ "refusal": refusal })),
    }
}

fn read(text: &str) -> Result<Value, Refusal> {
    // A Chinese keyboard gives two dashes for a minus.
    let text = text.replace("——", "-");
    let sheets = read_numbers_as_cells(&text)?;
    let [sheet] = &sheets[..] else {
        let count = sheets.len();
        return Err(Cause::SeveralGrids { count }.into());
    };
    let has_skipped = sheet
        .notes()
        .iter()
        .any(|note| matches!(note, Note::SkippedForGrid { .. } | Note::GridFromKey(_)));
    Ok(json!({ "grid": whole_numbers(sheet)?, "hasSkipped": has_skipped }))
}

/// Where the program would ask whether the first row or column is labels, it is cells: the
/// learner sees what was read, and can undo it.
fn read_numbers_as_cells(text: &str) -> Result<Vec<Sheet>, Error> {
    let read = |options: &Options| read_grids(Input::bytes("grid", text.to_owned()), options);
    let mut options = Options::new();
    // In a spreadsheet's range, a tab at the edge of a line is an empty cell, and no indent.
    if text.contains('\t') && !text.contains([' ', ',', ';', '|']) {
        options = options.delimiter(Delimiter::Tab);
    }
    // One turn for the row and one for the column, which may be asked about in either order.
    for _ in 0..2 {
        options = match read(&options) {
            Err(error) if asks_about(&error, Setting::Header) => options.header(false),
            Err(error) if asks_about(&error, Setting::Index) => options.index(false),
            settled => return settled,
        };
    }
    read(&options)
}

/// A refusal with a flaw is no question, though its advice may name the setting in passing.
fn asks_about(error: &Error, setting: Setting) -> bool {
    let names_it = |advice: &Message| advice.settings().any(|named| named == setting);
    error.flaw().is_none() && error.advice().is_some_and(names_it)
}

/// The sheet's rows, if the lesson can take them.
fn whole_numbers(sheet: &Sheet) -> Result<Vec<Vec<i64>>, Refusal> {
    let rows = sheet.grid().rows();
    let cols = sheet.grid().cols();
    if rows.max(cols) > MAX_PAGE_SIDE {
        return Err(Cause::TooManyCells { rows, cols }.into());
    }
    let units_in_one = 10_i64.pow(sheet.decimals().into());
    let gain_at = |row, col| {
        let cause = match sheet.grid().get(Pos::new(row, col)) {
            None => Cause::Flaw(Flaw::EmptyCell),
            Some(units) if units % units_in_one != 0 => Cause::Decimals,
            Some(units) if (units / units_in_one).unsigned_abs() > MAX_CELL => {
                Cause::Flaw(Flaw::TooLarge)
            }
            Some(units) => return Ok(units / units_in_one),
        };
        Err(Refusal {
            cell: Some([row, col]),
            ..cause.into()
        })
    };
    let gains = (0..rows)
        .map(|row| (0..cols).map(|col| gain_at(row, col)).collect())
        .collect::<Result<_, _>>()?;
    // A fraction as small as 1e-9 was rounded away, and its cell is not known.
    if sheet.notes().contains(&Note::GainsRoundedDown) {
        return Err(Cause::Decimals.into());
    }
    Ok(gains)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply(text: &str) -> Value {
        answer(Request::Text(text.to_owned()))
    }

    #[test]
    fn reads_the_forms_that_learners_paste() {
        for (text, has_skipped) in [
            ("dungeon = [[1,-3],[0,2]]", false),
            ("{{1,-3},{0,2}}", false),
            ("【【１，－３】，【０，２】】", false),
            ("1\t-3\r\n0\t2.0\r\n", false),
            ("1\t——3\n0\t2", false),
            ("\t1 -3\n\t0 2", false),
            ("a,b\n1,-3\n0,2", true),
            (",0,1\n0,1,-3\n1,0,2", true),
            ("   a  b\n0  1 -3\n1  0  2", true),
            ("2\n1 -3\n0 2", true),
        ] {
            let expected = json!({ "grid": [[1, -3], [0, 2]], "hasSkipped": has_skipped });
            assert_eq!(reply(text), expected, "{text}");
        }
    }

    /// Small counts look most like a header, an index or a size line.
    #[test]
    fn every_rectangle_of_numbers_is_cells() {
        let mut random = fastrand::Rng::with_seed(174);
        for _ in 0..1000 {
            let mut grid = vec![vec![0; random.usize(1..=4)]; random.usize(1..=4)];
            let first = random.usize(0..=1);
            let is_counting = random.bool();
            for (row, cells) in grid.iter_mut().enumerate() {
                for (col, cell) in cells.iter_mut().enumerate() {
                    *cell = if is_counting && row.min(col) == 0 {
                        first + row + col
                    } else {
                        random.usize(0..=3)
                    };
                }
            }
            let delimiter = random.choice(["\t", ",", " ", ";"]).unwrap();
            let lines = grid.iter().map(|cells| {
                let cells: Vec<_> = cells.iter().map(usize::to_string).collect();
                cells.join(delimiter) + "\n"
            });
            let text: String = lines.collect();
            let expected = json!({ "grid": grid, "hasSkipped": false });
            assert_eq!(reply(&text), expected, "{text}");
        }
    }

    #[test]
    fn a_refusal_counts_the_grids_own_cells_from_zero() {
        let raster_with_a_gap =
            "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value 9\n1 9\n2 3\n";
        for (text, kind, cell) in [
            ("0\t1\n-4\tx", "notANumber", [1, 1]),
            ("west,east\n1,2\n3,x", "notANumber", [1, 1]),
            ("2\t3\t\n4\t5\t6\n7\t8\t9", "emptyCell", [0, 2]),
            ("5\t\n\t6", "emptyCell", [0, 1]),
            (raster_with_a_gap, "emptyCell", [0, 1]),
            ("[[1,2.5]]", "decimals", [0, 1]),
            ("[[0],[-1000000001]]", "tooLarge", [1, 0]),
        ] {
            let refusal = &reply(text)["refusal"];
            assert_eq!(refusal["kind"], kind, "{text}");
            assert_eq!(refusal["cell"], json!(cell), "{text}");
        }
    }

    #[test]
    fn a_tiny_fraction_is_not_rounded_away() {
        assert_eq!(reply("[[1e-9]]")["refusal"]["kind"], "decimals");
    }
}
