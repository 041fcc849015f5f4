//! The lesson as one HTML page. Everything is computed here: the script only plays it.

use lowwater::Pos;
use lowwater_draw::escape_markup as escape;

use super::block::{Block, Board};
use super::outline::Outline;
use super::{narrate, player};
use crate::methods::method::Method;
use crate::words::{Language, say};

/// The modules of the page's script, each after those that it imports.
const MODULES: &[&str] = &[include_str!("theme.js"), include_str!("player.js"), include_str!("standalone.js")];

pub(super) fn render(outline: Outline<'_>, source: &str, first: Method) -> String {
    fill(include_str!("page.html"), |slot| match slot {
        "language" => outline.language.tag().to_owned(),
        "style" => include_str!("page.css").to_owned(),
        "source" => escape(source),
        "first" => first.name().to_owned(),
        "body" => body(outline),
        "data" => embedded_data(outline),
        "script" => script(),
        _ => escape(&label(slot, outline)),
    })
}

pub(super) fn body(outline: Outline<'_>) -> String {
    let language = outline.language;
    let tab = |id: &str, label: &str| {
        format!(r#"<button type="button" role="tab" id="tab-{id}" data-tab="{id}">{}</button>"#, escape(label))
    };
    let tabs: String = Method::ALL.iter().map(|&method| tab(method.name(), &narrate::name(method, language))).collect();
    fill(include_str!("body.html"), |slot| match slot {
        "tabs" => tabs.clone() + &tab("versus", &say!(language, Versus)),
        "versus" => html(&outline.why_forward_fails()[1..], language),
        "lesson" => html(&outline.sections(), language),
        _ => escape(&label(slot, outline)),
    })
}

/// Fills each `{{slot}}` in one pass, so that text from the user cannot become a slot.
fn fill(template: &str, content: impl Fn(&str) -> String) -> String {
    let mut pieces = template.split("{{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (slot, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
        filled += &content(slot);
        filled += rest;
    }
    filled
}

/// Each method has an element of its own, so that it is parsed only when its tab is opened.
fn embedded_data(outline: Outline<'_>) -> String {
    let element = |name: &str, json: String| {
        format!(r#"<script type="application/json" id="data-{name}">{}</script>"#, json.replace('<', "\\u003c"))
    };
    let mut elements = element("player", player::data(outline));
    for &method in Method::ALL {
        elements += &element(method.name(), player::method_data(outline, method));
    }
    elements
}

/// The modules as one. They share its scope, so no two may declare the same name.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    lines.filter(|line| !line.starts_with("import ")).collect::<Vec<_>>().join("\n")
}

fn label(slot: &str, Outline { puzzle, language }: Outline<'_>) -> String {
    match slot {
        "title" => say!(language, Title),
        "question" => say!(language, Question, puzzle.least_start()),
        "theme" => say!(language, Theme),
        "player" => say!(language, PlayerHeading),
        "needs-script" => say!(language, NeedsScript),
        "gains" => say!(language, Gains),
        "table" => say!(language, Table),
        "back" => say!(language, Back),
        "next" => say!(language, Next),
        "step" => say!(language, StepLabel),
        "legend" => say!(language, Legend),
        "predict" => say!(language, Predict),
        "check" => say!(language, Check),
        _ => unreachable!("the template has no slot {slot}"),
    }
}

fn html(blocks: &[Block<'_>], language: Language) -> String {
    let shown = blocks.iter().map(|block| match block {
        Block::Heading(title) => format!("<h2>{}</h2>", escape(title)),
        Block::Text(text) => format!("<p>{}</p>", escape(text)),
        Block::Worked(lines) => format!(r#"<p class="worked">{}</p>"#, escape(&lines.join("\n"))),
        Block::Boards(boards) => {
            format!(r#"<div class="boards">{}</div>"#, boards.iter().map(board).collect::<String>())
        }
        Block::Chart(chart) => chart.html(language),
        Block::Comparison(rows) => {
            let row = |(number, row): (usize, &Vec<String>)| {
                let tag = if number == 0 { "th" } else { "td" };
                format!(
                    "<tr>{}</tr>",
                    row.iter().map(|field| format!("<{tag}>{}</{tag}>", escape(field))).collect::<String>()
                )
            };
            format!(r#"<table class="comparison">{}</table>"#, rows.iter().enumerate().map(row).collect::<String>())
        }
    });
    shown.collect::<Vec<_>>().join("\n")
}

fn board(board: &Board<'_>) -> String {
    let cell = |at: Pos| {
        let step = at.row + at.col;
        let class = match (board.route.get(step) == Some(&at), board.route.get(step + 1)) {
            (false, _) => "",
            (true, Some(next)) if next.row == at.row => r#" class="route right""#,
            (true, Some(_)) => r#" class="route down""#,
            (true, None) => r#" class="route""#,
        };
        let mark = board.mark(at).map(|letter| format!(r#"<b class="mark">{letter}</b>"#)).unwrap_or_default();
        format!("<td{class}>{mark}{}</td>", escape(&(board.cell)(at)))
    };
    let numbers: String = (0..board.cols).map(|col| format!("<th>{col}</th>")).collect();
    let rows: String = (0..board.rows)
        .map(|row| {
            format!(
                "<tr><th>{row}</th>{}</tr>",
                (0..board.cols).map(|col| cell(Pos::new(row, col))).collect::<String>()
            )
        })
        .collect();
    format!(
        r#"<figure><figcaption>{}</figcaption><div class="scroll" tabindex="0"><table class="board"><tr><th></th>{numbers}</tr>{rows}</table></div></figure>"#,
        escape(&board.title)
    )
}
