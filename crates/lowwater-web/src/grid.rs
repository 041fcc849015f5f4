//! The learner's dungeon: reading one, drawing one at random, and its lesson.

use lowwater_base::{Message, Setting};
use lowwater_io::{Input, Options, read_grids};
use lowwater_tutor::Puzzle;
use lowwater_tutor::generate::{self, Kind};
use lowwater_tutor::lesson::{Language, Lesson, MAX_PAGE_SIDE};
use lowwater_tutor::methods::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// The largest size of a cell. It keeps every sum exact in JavaScript's numbers.
const MAX_CELL: u64 = 1_000_000_000;

type Rows = Vec<Vec<i64>>;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request {
    /// The most rows or columns, and the largest size of a cell.
    Limits,
    /// `{grid, notes}` for text in any form that the program reads, or `{refusal}`.
    Read { text: String },
    /// A random grid. With `trap`, one on which going forward fails.
    Draw {
        rows: usize,
        cols: usize,
        seed: u64,
        trap: bool,
    },
    /// The lesson's HTML, and the JSON that its player needs at once.
    Lesson { grid: Rows, language: LanguageCode },
    /// The HTML of a part that the lesson's own leaves empty.
    Part {
        grid: Rows,
        language: LanguageCode,
        id: String,
    },
    /// The JSON of one method's steps.
    Method {
        grid: Rows,
        language: LanguageCode,
        name: String,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LanguageCode {
    En,
    Zh,
}

impl From<LanguageCode> for Language {
    fn from(code: LanguageCode) -> Self {
        match code {
            LanguageCode::En => Self::English,
            LanguageCode::Zh => Self::Chinese,
        }
    }
}

/// Why some text is not a grid for the page. `web/src/words.js` has a sentence for each kind.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Refusal {
    Unreadable {
        message: String,
        flags: Vec<&'static str>,
    },
    SeveralGrids {
        count: usize,
    },
    TooManyCells {
        rows: usize,
        cols: usize,
        most: usize,
    },
    Decimals,
    Wall {
        row: usize,
        col: usize,
    },
    CellTooLarge {
        row: usize,
        col: usize,
        most: u64,
    },
}

pub(crate) fn answer(request: Request) -> Result<Value, String> {
    match request {
        Request::Limits => Ok(json!({ "side": MAX_PAGE_SIDE, "cell": MAX_CELL })),
        Request::Read { text } => Ok(match read(text) {
            Ok((grid, notes)) => json!({ "grid": grid, "notes": notes }),
            Err(refusal) => json!({ "refusal": refusal }),
        }),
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
        Request::Lesson { grid, language } => {
            let puzzle = Puzzle::new(grid).map_err(|error| error.to_string())?;
            let lesson = Lesson::new(&puzzle, language.into());
            let body = lesson.body().map_err(|error| error.to_string())?;
            Ok(json!({ "body": body, "player": lesson.player_json() }))
        }
        Request::Part { grid, language, id } => {
            let puzzle = Puzzle::new(grid).map_err(|error| error.to_string())?;
            let part = Lesson::new(&puzzle, language.into()).hidden_part(&id);
            Ok(part
                .ok_or_else(|| format!("there is no part {id:?}"))?
                .into())
        }
        Request::Method {
            grid,
            language,
            name,
        } => {
            let puzzle = Puzzle::new(grid).map_err(|error| error.to_string())?;
            let method = Method::ALL.iter().find(|method| method.name() == name);
            let method = *method.ok_or_else(|| format!("there is no method {name:?}"))?;
            Ok(Lesson::new(&puzzle, language.into())
                .method_json(method)
                .into())
        }
    }
}

/// The one grid in `text`, and the reader's notes on what it skipped or assumed.
fn read(text: String) -> Result<(Rows, Vec<String>), Refusal> {
    let sheets = read_grids(Input::bytes("grid", text), &Options::new()).map_err(|error| {
        let flags = error
            .advice()
            .into_iter()
            .flat_map(Message::settings)
            .map(Setting::name)
            .collect();
        Refusal::Unreadable {
            message: error.to_string(),
            flags,
        }
    })?;
    let [sheet] = &sheets[..] else {
        return Err(Refusal::SeveralGrids {
            count: sheets.len(),
        });
    };
    let (rows, cols) = (sheet.grid().rows(), sheet.grid().cols());
    if rows.max(cols) > MAX_PAGE_SIDE {
        return Err(Refusal::TooManyCells {
            rows,
            cols,
            most: MAX_PAGE_SIDE,
        });
    }
    if sheet.places() > 0 {
        return Err(Refusal::Decimals);
    }
    let cell = |row, col| match sheet.grid().get(lowwater::Pos::new(row, col)) {
        None => Err(Refusal::Wall { row, col }),
        Some(gain) if gain.unsigned_abs() > MAX_CELL => Err(Refusal::CellTooLarge {
            row,
            col,
            most: MAX_CELL,
        }),
        Some(gain) => Ok(gain),
    };
    let grid = (0..rows)
        .map(|row| (0..cols).map(|col| cell(row, col)).collect())
        .collect::<Result<_, _>>()?;
    Ok((
        grid,
        sheet.notes().iter().map(ToString::to_string).collect(),
    ))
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
    use super::*;

    const ESRI_WITH_A_GAP: &str =
        "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value 9\n1 9\n2 3\n";

    fn read_reply(text: &str) -> Value {
        answer(Request::Read {
            text: text.to_owned(),
        })
        .unwrap()
    }

    #[test]
    fn reads_the_forms_that_learners_paste() {
        for text in [
            "[[1,-3],[0,2]]",
            "dungeon = [[1,-3],[0,2]]",
            "{{1,-3},{0,2}}",
            "1\t-3\r\n0\t2\r\n",
        ] {
            assert_eq!(read_reply(text)["grid"], json!([[1, -3], [0, 2]]), "{text}");
        }
    }

    #[test]
    fn names_what_the_page_cannot_take() {
        let wide = json!([vec![0; 41]]).to_string();
        for (text, refusal) in [
            ("[[1,2.5]]", json!({ "kind": "decimals" })),
            (
                ESRI_WITH_A_GAP,
                json!({ "kind": "wall", "row": 0, "col": 1 }),
            ),
            (
                "[[1]]\n[[2]]",
                json!({ "kind": "severalGrids", "count": 2 }),
            ),
            (
                "[[0],[-1000000001]]",
                json!({ "kind": "cellTooLarge", "row": 1, "col": 0, "most": MAX_CELL }),
            ),
            (
                &wide,
                json!({ "kind": "tooManyCells", "rows": 1, "cols": 41, "most": 40 }),
            ),
        ] {
            assert_eq!(read_reply(text)["refusal"], refusal);
        }
        assert_eq!(read_reply("[[1,2],[3]]")["refusal"]["kind"], "unreadable");
    }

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
