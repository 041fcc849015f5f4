//! The lesson as one HTML page. Everything is computed here: the script only plays it.

use lowwater::Pos;
use serde_json::{Value as Json, json};

use super::catalogue::say;
use super::outline::helper;
use super::{Attempt, Block, Board, Language, Lesson, narrate};
use crate::methods::{BUDGET, Method, Run};

pub(super) use lowwater_draw::escape_markup as escape;

pub(super) fn render(lesson: Lesson<'_>, source: &str, runs: &[Attempt], first: Method) -> String {
    let Lesson { puzzle, language } = lesson;
    let words = json!({
        "play": say!(language, Play), "pause": say!(language, Pause), "ready": say!(language, Ready),
        "correct": say!(language, Correct), "tryAgain": say!(language, TryAgain),
    });
    let data = json!({
        "rows": puzzle.rows(), "cols": puzzle.cols(), "words": words, "first": first.name(),
        "gains": puzzle.cells().map(|at| puzzle[at].to_string()).collect::<Vec<_>>(),
        "methods": runs.iter().map(|(method, run)| player_data(lesson, *method, run.as_ref())).collect::<Vec<_>>(),
    });
    let tab = |id: &str, label: &str| {
        format!(r#"<button type="button" role="tab" id="tab-{id}" data-tab="{id}">{}</button>"#, escape(label))
    };
    let tabs: String = runs.iter().map(|&(method, _)| tab(method.name(), &narrate::name(method, language))).collect();
    let lesson_blocks: Vec<_> = lesson
        .four_steps()
        .into_iter()
        .chain(lesson.route())
        .chain(lesson.why_forward_fails())
        .chain(lesson.comparison(runs))
        .collect();

    // Slots are filled in one pass, so that text from the user cannot become a slot.
    let mut pieces = include_str!("page.html").split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for (slot, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
        page += &match slot {
            "language" => language.tag().to_owned(),
            "style" => include_str!("page.css").to_owned(),
            "script" => include_str!("page.js").to_owned(),
            "data" => data.to_string().replace('<', "\\u003c"),
            "tabs" => tabs.clone() + &tab("versus", &say!(language, Versus)),
            "versus" => html(&lesson.why_forward_fails()[1..], language),
            "lesson" => html(&lesson_blocks, language),
            _ => escape(&label(slot, lesson, source)),
        };
        page += rest;
    }
    page
}

fn label(slot: &str, Lesson { puzzle, language }: Lesson<'_>, source: &str) -> String {
    match slot {
        "source" => source.to_owned(),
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

/// Numbers travel as text, since a script's own numbers are exact only up to 2^53.
fn player_data(lesson: Lesson<'_>, method: Method, run: Option<&Run>) -> Json {
    let Lesson { puzzle, language } = lesson;
    let about = narrate::about(method, language);
    let Some(run) = run else {
        return json!({ "name": method.name(), "about": about, "fixed": [], "steps": [], "ending": say!(language, Skipped, BUDGET) });
    };
    let trace = run.trace();
    let steps = trace.steps.iter().map(|why| {
        let step = why.step(puzzle);
        let prediction = narrate::prediction(why, puzzle, language).map(|(question, answer, slips)| {
            let slips: Vec<_> = slips.into_iter().map(|(slip, hint)| [slip.to_string(), hint]).collect();
            json!({ "question": question, "answer": answer.to_string(), "slips": slips })
        });
        json!({
            "text": narrate::step(why, puzzle, language), "clears": step.clears, "prediction": prediction,
            "reads": step.reads.iter().map(|at| [at.row, at.col]).collect::<Vec<_>>(),
            "writes": step.writes.iter().map(|(at, value)| (at.row, at.col, value.to_string())).collect::<Vec<_>>(),
        })
    });
    let with_helpers = (0..=puzzle.rows()).flat_map(|row| (0..=puzzle.cols()).map(move |col| Pos::new(row, col)));
    let fixed: Vec<_> = with_helpers
        .filter(|_| method == Method::Need)
        .filter_map(|at| Some((at.row, at.col, helper(at, puzzle)?)))
        .collect();
    let cut_short = (trace.steps.len() < trace.step_count)
        .then(|| say!(language, MoreSteps, trace.steps.len(), trace.step_count) + " ");
    let ending = cut_short.unwrap_or_default() + &lesson.conclusion(method, run);
    json!({ "name": method.name(), "about": about, "fixed": fixed, "steps": steps.collect::<Vec<_>>(), "ending": ending })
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
