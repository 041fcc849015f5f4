//! The course as HTML. Everything is computed here, and the scripts in `page/` only play it.

mod board;
mod chart;
mod document;
mod screen;

pub(super) use document::{document, outline};
use lowwater_draw::escape_markup as escape;

use super::block::{Block, Span, spans};
use super::listing::{CodeLanguage, Line, Version};
use crate::words::{Language, say};

/// Draws blocks as HTML.
#[derive(Clone, Copy)]
pub(super) struct Html {
    pub(super) language: Language,
    /// The listings hold every language, and show this one at first.
    pub(super) code: CodeLanguage,
    /// Paper cannot scroll, so a large board is cut into pieces.
    pub(super) is_paper: bool,
}

impl Html {
    pub(super) fn blocks(self, blocks: &[Block<'_>]) -> String {
        blocks.iter().map(|block| self.block(block)).collect()
    }

    fn block(self, block: &Block<'_>) -> String {
        match block {
            Block::Heading(title) => format!("<h2>{}</h2>", escape(title)),
            Block::Subheading(title) => format!("<h3>{}</h3>", escape(title)),
            Block::Text(text) => format!("<p>{}</p>", inline(text)),
            Block::Aside(text) => format!(r#"<p class="aside">{}</p>"#, inline(text)),
            Block::Tip(_) => String::new(),
            Block::Worked(lines) => {
                let lines: Vec<String> = lines.iter().map(|line| unbroken_terms(line)).collect();
                format!(r#"<p class="worked">{}</p>"#, lines.join("\n"))
            }
            Block::Listing(version) => self.listings(*version),
            Block::Boards(boards) => self.boards(boards),
            Block::Comparison(rows) => comparison(rows),
            Block::Chart(race) => chart::draw(race, self.language),
            Block::Lines(count) => r#"<div class="answer-line"></div>"#.repeat(*count),
        }
    }

    fn listings(self, version: Version) -> String {
        let mut buttons = String::new();
        let mut listings = String::new();
        for &code in CodeLanguage::ALL {
            let name = code.name();
            let hidden = if code == self.code { "" } else { " hidden" };
            let lines: String = version.source(code).lines().map(listing_line).collect();
            buttons += &format!(
                r#"<button type="button" data-code="{name}">{}</button>"#,
                code.title()
            );
            listings += &format!(
                r#"<pre class="listing" tabindex="0" data-written-in="{name}"{hidden}><code>{lines}</code></pre>"#
            );
        }
        let label = escape(&say!(self.language, CodeLanguageLabel));
        format!(
            r#"<div class="code"><div class="code-choice" role="group" aria-label="{label}">{buttons}</div>{listings}</div>"#
        )
    }
}

/// A sentence, with its terms and its code marked up.
fn inline(text: &str) -> String {
    let marked = |span| match span {
        Span::Plain(text) => escape(text).replace('\n', "<br>"),
        Span::Term(text) => format!("<strong>{}</strong>", escape(text)),
        Span::Code(text) => format!("<code>{}</code>", escape(text)),
    };
    spans(text).into_iter().map(marked).collect()
}

/// The indentation has an element of its own, so that a phone can draw it narrower.
fn listing_line(text: &str) -> String {
    let statement = text.trim_start();
    let indent = &text[..text.len() - statement.len()];
    let job = match Line::of(text) {
        Some(line) => format!(" data-line={}", serde_json::json!(line)),
        None => String::new(),
    };
    format!(
        "<span{job}><span class=\"indent\">{indent}</span>{}\n</span>",
        escape(statement)
    )
}

/// A browser would otherwise break a line between the two indices of `need[r][c]`.
fn unbroken_terms(line: &str) -> String {
    let term = |text: &str| match text.contains("][") {
        true => format!(r#"<span class="term">{}</span>"#, escape(text)),
        false => escape(text).to_string(),
    };
    line.split(' ').map(term).collect::<Vec<_>>().join(" ")
}

fn comparison(rows: &[Vec<String>]) -> String {
    let mut html = String::new();
    for (number, row) in rows.iter().enumerate() {
        let tag = if number == 0 { "th" } else { "td" };
        let field = |text: &String| format!("<{tag}>{}</{tag}>", escape(text));
        html += &format!("<tr>{}</tr>", row.iter().map(field).collect::<String>());
    }
    format!(r#"<table class="comparison">{html}</table>"#)
}
