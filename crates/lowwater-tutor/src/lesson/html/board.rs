//! A board as an HTML table. A cell has its own number in an `<i>`, and the table's in a `<b>`.

use std::ops::Range;

use lowwater::Pos;

use super::{Html, escape};
use crate::lesson::board::Board;
use crate::words::say;

/// In millimetres: the room for cells on A4 or Letter, and a character and the padding of a dense cell.
const PAPER_WIDTH: f64 = 172.0;
const DENSE_CHARACTER: f64 = 1.75;
const DENSE_PADDING: f64 = 2.4;
/// So many dense rows fill half a sheet.
const MAX_PAPER_ROWS: usize = 21;
/// A board within these bounds is printed with large cells.
const MAX_ROOMY_SIDE: usize = 11;
const MAX_ROOMY_CHARACTERS: usize = 48;

impl Html {
    pub(super) fn boards(self, boards: &[Board<'_>]) -> String {
        let draw = |board: &Board<'_>| {
            if self.is_paper {
                self.on_paper(board)
            } else {
                figure(board, &board.title, 0..board.rows, 0..board.cols, "")
            }
        };
        let figures: String = boards.iter().map(draw).collect();
        format!(r#"<div class="boards">{figures}</div>"#)
    }

    /// Cuts a board into pieces that fit the paper, each with its own row and column numbers.
    fn on_paper(self, board: &Board<'_>) -> String {
        let longest = longest_text(board);
        let is_roomy = board.rows.max(board.cols) <= MAX_ROOMY_SIDE
            && board.cols * longest <= MAX_ROOMY_CHARACTERS;
        if is_roomy {
            return figure(board, &board.title, 0..board.rows, 0..board.cols, "");
        }
        let max_cols = (PAPER_WIDTH / (longest as f64 * DENSE_CHARACTER + DENSE_PADDING)) as usize;
        let mut html = String::new();
        for rows in even_pieces(board.rows, MAX_PAPER_ROWS) {
            for cols in even_pieces(board.cols, max_cols.max(1)) {
                let title = if rows.len() == board.rows && cols.len() == board.cols {
                    board.title.clone()
                } else {
                    let [rows, cols] =
                        [&rows, &cols].map(|range| format!("{}–{}", range.start, range.end - 1));
                    say!(self.language, PrintedPiece, board.title, rows, cols)
                };
                html += &figure(board, &title, rows.clone(), cols, "dense");
            }
        }
        html
    }
}

/// The characters that a cell needs. An empty one needs room for a pen.
fn longest_text(board: &Board<'_>) -> usize {
    let mut longest = 4;
    for row in 0..board.rows {
        for at in (0..board.cols).map(|col| Pos::new(row, col)) {
            let gain = (board.gain)(at).map_or(0, |gain| gain.to_string().len());
            let value = board
                .value
                .as_ref()
                .map_or(0, |value| value(at).chars().count());
            longest = longest.max(gain).max(value);
        }
    }
    longest
}

fn even_pieces(len: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    let size = len.div_ceil(len.div_ceil(most));
    (0..len)
        .step_by(size)
        .map(move |first| first..len.min(first + size))
}

fn figure(
    board: &Board<'_>,
    title: &str,
    rows: Range<usize>,
    cols: Range<usize>,
    class: &str,
) -> String {
    let numbers: String = cols
        .clone()
        .map(|col| format!(r#"<th scope="col">{col}</th>"#))
        .collect();
    let mut table = format!("<tr><th></th>{numbers}</tr>");
    for row in rows {
        table += &format!(r#"<tr><th scope="row">{row}</th>"#);
        table.extend(cols.clone().map(|col| cell(board, Pos::new(row, col))));
        table += "</tr>";
    }
    let title = escape(title);
    let kind = if board.value.is_some() {
        "valued"
    } else {
        "bare"
    };
    format!(
        r#"<figure><figcaption>{title}</figcaption><div class="scroll" role="group" aria-label="{title}"><table class="board {kind} {class}">{table}</table></div></figure>"#
    )
}

fn cell(board: &Board<'_>, at: Pos) -> String {
    let gain = (board.gain)(at);
    let is_dungeon = board.princess.is_some();
    let mut classes = Vec::new();
    match gain {
        None => classes.push("outside"),
        Some(gain) if is_dungeon && gain < 0 => classes.push("hurts"),
        Some(gain) if is_dungeon && gain > 0 => classes.push("heals"),
        Some(_) => {}
    }
    if let Some(step) = board.route.iter().position(|&cell| cell == at) {
        classes.push("route");
        classes.extend(board.route.get(step + 1).map(|next| direction(at, *next)));
    }
    if board.current == Some(at) {
        classes.push("current");
    }
    if board.reads.contains(&at) {
        classes.push("read");
    }

    let mut content = match gain {
        Some(gain @ 1..) if is_dungeon => format!("<i>+{gain}</i>"),
        Some(gain) => format!("<i>{gain}</i>"),
        None => "<i></i>".to_owned(),
    };
    if let Some(value) = &board.value {
        content += &format!("<b>{}</b>", escape(&value(at)));
    }
    if let Some(letter) = board.mark(at) {
        classes.push("marked");
        content += &format!(r#"<span class="mark">{letter}</span>"#);
    }
    let mut cast = Vec::new();
    if let Some(knight) = board.knight.filter(|knight| knight.at == at) {
        cast.push(if knight.has_fallen {
            "fallen"
        } else {
            "knight"
        });
    }
    if board.princess == Some(at) {
        cast.push("princess");
    }
    if !cast.is_empty() {
        classes.push("occupied");
        content.extend(cast.into_iter().map(sprite));
    }
    format!(r#"<td class="{}">{content}</td>"#, classes.join(" "))
}

fn direction(from: Pos, to: Pos) -> &'static str {
    if to.row == from.row {
        "right"
    } else if to.col == from.col {
        "down"
    } else {
        "across"
    }
}

/// One of the drawings in `sprites.svg`.
pub(super) fn sprite(name: &str) -> String {
    format!(r##"<svg class="sprite {name}" aria-hidden="true"><use href="#sprite-{name}"/></svg>"##)
}
