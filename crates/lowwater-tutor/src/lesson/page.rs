//! The lesson as one HTML page. Everything is computed here: the script only plays it.

use std::fmt::Write;

use lowwater::Pos;
use lowwater_draw::escape_markup as escape;

use super::block::{Block, Board};
use super::code::{CodeLanguage, Line, Version};
use super::outline::Outline;
use super::{narrate, player, why};
use crate::methods::method::Method;
use crate::words::{Language, say};

/// The modules of the page's script, each after those that it imports.
const MODULES: &[&str] = &[
    include_str!("theme.js"),
    include_str!("boards.js"),
    include_str!("paper.js"),
    include_str!("stepper.js"),
    include_str!("player.js"),
    include_str!("standalone.js"),
];

/// The parts of the body that start out of sight, by their ids.
const HIDDEN_PARTS: [&str; 6] = [
    "finished-table",
    "best-route",
    "why",
    "six-methods",
    "sheet-worksheet",
    "sheet-key",
];

pub(super) fn render(outline: Outline<'_>, source: &str, first: Method) -> String {
    fill(include_str!("page.html"), |slot| match slot {
        "language" => outline.language.tag().to_owned(),
        "style" => include_str!("page.css").to_owned(),
        "source" => escape(source),
        "first" => first.name().to_owned(),
        "body" => body(outline, |id| hidden_part(outline, id)),
        "data" => embedded_data(outline),
        "script" => script(),
        _ => escape(&label(slot, outline)),
    })
}

/// A hidden part for which `part` gives nothing is left empty.
pub(super) fn body(outline: Outline<'_>, part: impl Fn(&str) -> Option<String>) -> String {
    let language = outline.language;
    let tab = |id: &str, label: &str| {
        format!(
            r#"<button type="button" role="tab" id="tab-{id}" data-tab="{id}">{}</button>"#,
            escape(label)
        )
    };
    let tabs: String = Method::ALL
        .iter()
        .map(|&method| tab(method.name(), &narrate::title(method, language)))
        .collect();
    fill(include_str!("body.html"), |slot| match slot {
        "tabs" => tabs.clone() + &tab("versus", &say!(language, Versus)),
        "versions" => choices(
            "version",
            &say!(language, CodeHeading),
            Version::ALL.map(|version| (version.name(), version.title(language))),
        ),
        "code-choice" => html(&[Block::CodeChoice], language),
        "four-steps" => html(&outline.four_steps(), language),
        "listings" => html(&outline.listings(), language),
        _ if HIDDEN_PARTS.contains(&slot) => part(slot).unwrap_or_default(),
        _ => escape(&label(slot, outline)),
    })
}

/// What one of `HIDDEN_PARTS` holds.
pub(super) fn hidden_part(outline: Outline<'_>, id: &str) -> Option<String> {
    let language = outline.language;
    let blocks = match id {
        "finished-table" => outline.finished_table(),
        "best-route" => outline.route(),
        "why" => why::forward_fails(outline.puzzle, language),
        "six-methods" => outline.comparison(),
        "sheet-worksheet" => outline.worksheet(),
        "sheet-key" => outline.key(),
        _ => return None,
    };
    Some(html(&blocks, language))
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
        format!(
            r#"<script type="application/json" id="data-{name}">{}</script>"#,
            json.replace('<', "\\u003c")
        )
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
    lines
        .filter(|line| !line.starts_with("import "))
        .collect::<Vec<_>>()
        .join("\n")
}

fn label(
    slot: &str,
    Outline {
        puzzle, language, ..
    }: Outline<'_>,
) -> String {
    match slot {
        "title" => say!(language, Title),
        "question" => say!(language, Question),
        "verdict" => say!(language, AnswerIs, puzzle.least_start()),
        "show-solution" => say!(language, ShowSolution),
        "print" => say!(language, Print),
        "print-lesson" => say!(language, PrintLesson),
        "print-worksheet" => say!(language, PrintWorksheet),
        "print-key" => say!(language, PrintKey),
        "theme" => say!(language, Theme),
        "player" => say!(language, PlayerHeading),
        "needs-script" => say!(language, NeedsScript),
        "gains" => say!(language, Gains),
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
        Block::Subheading(title) => format!("<h3>{}</h3>", escape(title)),
        Block::CodeChoice => {
            let options = CodeLanguage::ALL
                .iter()
                .map(|code| (code.name(), code.title().to_owned()));
            choices("code", &say!(language, CodeLanguageLabel), options)
        }
        &Block::Code(version, shown) => CodeLanguage::ALL
            .iter()
            .map(|&code| listing(version, code, code == shown))
            .collect(),
        Block::Text(text) => format!("<p>{}</p>", escape(text)),
        Block::Worked(lines) => format!(r#"<p class="worked">{}</p>"#, escape(&lines.join("\n"))),
        Block::Boards(boards) => {
            format!(
                r#"<div class="boards">{}</div>"#,
                boards.iter().map(board).collect::<String>()
            )
        }
        Block::Chart(chart) => chart.html(language),
        Block::Comparison(rows) => {
            let row = |(number, row): (usize, &Vec<String>)| {
                let tag = if number == 0 { "th" } else { "td" };
                format!(
                    "<tr>{}</tr>",
                    row.iter()
                        .map(|field| format!("<{tag}>{}</{tag}>", escape(field)))
                        .collect::<String>()
                )
            };
            format!(
                r#"<table class="comparison">{}</table>"#,
                rows.iter().enumerate().map(row).collect::<String>()
            )
        }
    });
    shown.collect::<Vec<_>>().join("\n")
}

/// Buttons of which one is pressed. Each has its value in the attribute `data-{kind}`.
fn choices(
    kind: &str,
    label: &str,
    options: impl IntoIterator<Item = (&'static str, String)>,
) -> String {
    let button = |(value, title): (&str, String)| {
        format!(
            r#"<button type="button" data-{kind}="{value}">{}</button>"#,
            escape(&title)
        )
    };
    let buttons: String = options.into_iter().map(button).collect();
    format!(
        r#"<div class="choices" role="group" aria-label="{}">{buttons}</div>"#,
        escape(label)
    )
}

fn listing(version: Version, code: CodeLanguage, is_shown: bool) -> String {
    let line = |text: &str| match Line::of(text) {
        Some(line) => format!(
            "<span data-line={}>{}\n</span>",
            serde_json::json!(line),
            escape(text)
        ),
        None => format!("<span>{}\n</span>", escape(text)),
    };
    format!(
        r#"<pre class="listing" tabindex="0" data-listing="{}" data-written-in="{}"{}><code>{}</code></pre>"#,
        version.name(),
        code.name(),
        if is_shown { "" } else { " hidden" },
        version.source(code).lines().map(line).collect::<String>()
    )
}

fn board(board: &Board<'_>) -> String {
    let cell = |at: Pos| {
        let step = at.row + at.col;
        let class = match (
            board.route.get(step) == Some(&at),
            board.route.get(step + 1),
        ) {
            (false, _) => "",
            (true, Some(next)) if next.row == at.row => r#" class="route right""#,
            (true, Some(_)) => r#" class="route down""#,
            (true, None) => r#" class="route""#,
        };
        let mark = board
            .mark(at)
            .map(|letter| format!(r#"<b class="mark">{letter}</b>"#))
            .unwrap_or_default();
        format!("<td{class}>{mark}{}</td>", escape(&(board.cell)(at)))
    };
    let numbers: String = (0..board.cols)
        .map(|col| format!(r#"<th scope="col">{col}</th>"#))
        .collect();
    let mut rows = String::new();
    for row in 0..board.rows {
        let cells: String = (0..board.cols)
            .map(|col| cell(Pos::new(row, col)))
            .collect();
        write!(rows, r#"<tr><th scope="row">{row}</th>{cells}</tr>"#)
            .expect("a string takes any text");
    }
    let title = escape(&board.title);
    format!(
        r#"<figure><figcaption>{title}</figcaption><div class="scroll" tabindex="0" role="group" aria-label="{title}"><table class="board"><tr><th></th>{numbers}</tr>{rows}</table></div></figure>"#
    )
}
